"""Where to hand back to, and which gradebook to fill; and afterwards, what was done."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from whoseturn.errors import SetupError, brief
from whoseturn.marking.handing_back.hand_back import Destination
from whoseturn.marking.handing_back.outbox import Outbox
from whoseturn.marking.work.marking import Marking
from whoseturn.names import counted
from whoseturn.submissions.entries import safe_name
from whoseturn_ui.classroom.marking.file_field import GRADEBOOKS, FileField
from whoseturn_ui.classroom.marking.gradebook_preview import GradebookPreview
from whoseturn_ui.classroom.marking.known import (
    known_markings,
    last_download,
    markings_home,
)
from whoseturn_ui.kit.dialog import Dialog
from whoseturn_ui.kit.file_dialogs import ask_for_folder
from whoseturn_ui.kit.messages import confirm
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import column, label, row

NO_EXPORT = "None: you get a plain table of marks."
NOT_IN_USE = (
    "Your changes on the Assignment tab are not in use yet, so these marks do not follow them. "
    "To use them, cancel and go to that tab."
)


class HandBackDialog(Dialog):
    """Asks for a folder and, if the teacher has one, the course's export."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        marking: Marking,
        start: Callable[[Destination], None],
        *,
        has_unused_settings: bool,
    ) -> None:
        """Suggest the marking's own folder for handing back."""
        super().__init__("Hand back", parent)
        self._preferences = preferences
        self._marking = marking
        self._start = start
        self.folder = QLineEdit(str(_usual_folder(marking)))
        self.folder.setAccessibleName("Folder for the feedback and the gradebook")
        choose_folder = self.action(
            "Choose a f&older…",
            lambda: ask_for_folder(self, preferences, "Hand back to", self._take_folder),
        )
        self.export = FileField(preferences, "&export", GRADEBOOKS, NO_EXPORT)
        self.export.changed.connect(lambda: self.problem.attempt(self._show_export))
        self.preview = GradebookPreview(marking, self.problem)
        self.preview.hide()
        self._open = label(_what_is_open(marking), "muted")
        heading = label("Your course's gradebook, exported as CSV", "heading")
        gradebook = column(heading, self.export, self.preview, grow=self.preview)
        self.unused = label(NOT_IN_USE, "notice", wrap=True)
        self.unused.setMargin(GAP)
        self.lay_out(
            self.unused,
            column(
                label("Folder for the feedback files and gradebook.csv", "heading"),
                row(self.folder, choose_folder, grow=self.folder),
            ),
            gradebook,
            buttons=[
                self._open,
                None,
                self.action("Cancel", self.reject),
                self.action("Hand back", self._check, main=True),
            ],
            grow=gradebook,
        )
        self.unused.setVisible(has_unused_settings)
        self.size_to(560)

    def _show_export(self) -> None:
        """Show the rows of the gradebook that was chosen, if one was."""
        if self.export.path is None:
            self.preview.hide()
            self.size_to(560)
        else:
            self.size_to(860, 600)
            self.preview.show_export(self.export.path)

    def _take_folder(self, paths: Sequence[Path]) -> None:
        """Put a chosen folder into the field."""
        self.folder.setText(str(paths[0]))

    def _check(self) -> None:
        """Refuse what cannot be written, and ask before replacing what somebody has edited."""
        folder = self._checked_folder()
        if self.export.path and self.preview.isHidden():
            self._show_export()  # it could not be read before
            return
        self._marking.read()
        self._open.setText(_what_is_open(self._marking))
        gradebook = self.preview.checked() if self.export.path else None
        inputs = tuple(filter(None, (last_download(self._preferences), self.export.path)))
        outbox = Outbox(
            self._marking.folder, folder, self._marking.students, has_export=bool(gradebook)
        )
        outbox.check(inputs, force=True)
        in_the_way = outbox.in_the_way()
        go = partial(self._go, Destination(folder, gradebook, inputs, force=bool(in_the_way)))
        if in_the_way:
            names = brief(", ".join(path.name for path in in_the_way), 200)
            question = f"These were edited, or not written by this marking: {names}. Replace them?"
            confirm(self, question, "Replace", go)
        else:
            go()

    def _checked_folder(self) -> Path:
        """Return the folder that was typed, unless it is another marking's."""
        folder = Path(os.path.expanduser(self.folder.text().strip()))
        if not folder.is_absolute():
            raise SetupError("choose a folder, or type its whole path")
        for other in known_markings(self._preferences):
            is_theirs = other.hand_back_folder.resolve() == folder.resolve()
            if is_theirs and other.folder != self._marking.folder:
                raise SetupError(f'"{other.register.name}" hands back there; choose another folder')
        return folder

    def _go(self, destination: Destination) -> None:
        """Start handing back."""
        self._start(destination)
        self.accept()


def _usual_folder(marking: Marking) -> Path:
    """Return the folder that a marking keeps, or else one that the grader will find."""
    if marking.register.hand_back_folder:
        return Path(marking.register.hand_back_folder)
    if marking.folder.parent == markings_home():
        return Path.home() / safe_name(marking.register.name)
    return marking.folder


def _what_is_open(marking: Marking) -> str:
    """Say how many students would be left without a mark."""
    waiting = sum(each.final_points is None for each in marking.standings())
    if not waiting:
        return "Every student has a mark."
    return f"{counted(waiting, 'student')} still to be decided."


class ReportDialog(Dialog):
    """What was handed back, and who is left to be entered by hand."""

    def __init__(self, parent: QWidget, report: Sequence[str]) -> None:
        """Show the report."""
        super().__init__("Handed back", parent)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setPlainText("\n".join(report))
        self.text.setAccessibleName("Report")
        kept = label("This is also in the folder, as report.txt.", "muted")
        close = self.action("Close", self.accept, main=True)
        self.lay_out(self.text, buttons=[kept, None, close], grow=self.text)
        self.size_to(620, 400)
