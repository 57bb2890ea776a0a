"""Stepping through a student's own queue: their source, their nodes, and what each line did.

    view = OwnListView()
    view.show_run(run, sources)     # a run with `own_list`, and each file's text by its name
    view.bug_wanted.connect(...)    # gives the name of a `Bug`; its button shows once connected

It opens at the fault, if there is one. It takes the usual keys while the focus is within it, and a
page can hand it others through `take_key`. `stepped` gives the index of each step that is shown.
"""

import html
import re
from collections.abc import Mapping
from pathlib import PurePath

from PySide6.QtCore import SIGNAL, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from whoseturn.marking.own_list import OwnList
from whoseturn.marking.results import Run
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.appearance import prefers_stillness
from whoseturn_ui.kit.clicks import count_every_click
from whoseturn_ui.kit.source_view import FAMILIES, SourceView, syntax_of
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import ShortLabel, button, column, holder, label, row
from whoseturn_ui.my_program.own_list_picture import OwnListPicture
from whoseturn_ui.views.step_slider import StepSlider, step_for_key

PICTURES_SHARE = 0.58  # of the height that it shares with the source, at most
SHORTEST_SOURCE = 70
WIDTH_FOR_PLACE = 720


class OwnListView(QWidget):
    """Shows one step at a time."""

    stepped = Signal(int)
    bug_wanted = Signal(str)

    def __init__(self) -> None:
        """Start with nothing to show."""
        super().__init__()
        self.own = OwnList()
        self.index = 0
        self.may_move = not prefers_stillness()  # a page sets this from the user's preference
        self._sources: Mapping[str, str] = {}
        self._file = ""  # that is on show
        self._said = "", ""  # the words on show, and their file
        self.words = label(style="own_words", wrap=True)
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.picture = OwnListPicture()
        self.picture.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.source = SourceView("Your source")
        self.source.setMinimumHeight(SHORTEST_SOURCE)
        self.place = ShortLabel("muted")
        self._bar = self._make_bar()
        parts = (self.words, self.picture, self.source, self._bar)
        layout = column(*parts, grow=self.source)
        layout.setStretchFactor(self.picture, 100)  # up to the height that it is allowed
        self.setLayout(layout)
        self.setFocusProxy(self.picture)
        self.source.installEventFilter(self)

    def show_run(self, run: Run, sources: Mapping[str, str], index: int | None = None) -> None:
        """Show a run's list at a step: by default that of the fault, or else the first."""
        self.own, self._sources, self._file = run.own_list or OwnList(), sources, ""
        self.picture.show_list(self.own, run.players)
        is_heard = self.receivers(SIGNAL("bug_wanted(QString)")) > 0
        self.bug_button.setVisible(bool(self.own.bug) and is_heard)
        self.fault_button.setVisible(self.own.fault is not None)
        for part in (self.words, self.source, self._bar):
            part.setVisible(bool(self.own.steps))
        self._share_room()
        self._show((self.own.fault or 0) if index is None else index, is_animated=False)

    def go_to(self, index: int) -> None:
        """Show a step, or the nearest that there is."""
        if max(0, min(index, len(self.own.steps) - 1)) != self.index:
            had_focus = self.isAncestorOf(self.window().focusWidget() or self)
            focus = self.focusWidget()
            self._show(index, is_animated=self.may_move)
            if had_focus and focus and not focus.isEnabled():
                self.picture.setFocus()  # so that the keys go on stepping

    def forward(self) -> None:
        """Take a step forward."""
        self.go_to(self.index + 1)

    def back(self) -> None:
        """Take a step back."""
        self.go_to(self.index - 1)

    def to_fault(self) -> None:
        """Go to the line that broke the list."""
        self.go_to(self.own.fault or 0)

    def take_key(self, event: QKeyEvent) -> bool:
        """Step, if this is one of the keys that do. Say whether it was."""
        step = step_for_key(event.key(), self.index, len(self.own.steps))
        if step is not None:
            self.go_to(step)
        return step is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the keys that no control wanted."""
        if not self.take_key(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the keys step from a control too, but leave Space to a button."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return event.key() != Qt.Key.Key_Space and self.take_key(event)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share the new room."""
        self._share_room()

    def showEvent(self, event: QShowEvent) -> None:
        """Share the room, now that the style sheet has sized the words."""
        self._share_room()

    def changeEvent(self, event: QEvent) -> None:
        """Share the room again once a new style sheet has reached the words too."""
        if event.type() == QEvent.Type.StyleChange:
            QTimer.singleShot(0, self, self._share_room)

    def _make_bar(self) -> QWidget:
        """Make the buttons and the slider."""
        self.back_button = button("Back", self.back, "previous_step")
        self.back_button.setToolTip("Page Up")
        self.next_button = button("Next line", self.forward, "next_step")
        self.next_button.setToolTip("Page Down")
        count_every_click(self.back_button)
        count_every_click(self.next_button)
        self.fault_button = button("To the fault", self.to_fault, "to_fault")
        self.bug_button = button("See the lesson", self._ask_for_bug, "classic_bug")
        self.steps = StepSlider(self.go_to)
        controls = (self.back_button, self.next_button, self.steps)
        buttons = (self.fault_button, self.bug_button)
        for control in (*controls, *buttons):
            control.installEventFilter(self)
        layout = row(*controls, self.place, *buttons, grow=self.steps)
        layout.setStretchFactor(self.place, 1)
        return holder(layout)

    def _share_room(self) -> None:
        """Give the words and the picture heights that suit every step, so that nothing jumps."""
        self.place.setVisible(self.width() > scaled(WIDTH_FOR_PLACE))
        if not self.own.steps:
            self.picture.setMaximumHeight(self.maximumHeight())
            return
        longest_file = max((each.file for each in self.own.steps), key=len)
        self.words.setMinimumHeight(0)
        heights = []
        for words in (self.own.sentence, max((each.words for each in self.own.steps), key=len)):
            self._say(words, longest_file)
            heights.append(self.words.heightForWidth(self.width()))
        self._say(*self._said)
        self.words.setFixedHeight(max(heights))
        spare = self.height() - max(heights) - self._bar.sizeHint().height() - 3 * GAP
        height = min(self.picture.height_for(self.width()), round(spare * PICTURES_SHARE))
        self.picture.setMaximumHeight(max(height, self.picture.minimumHeight()))

    def _say(self, words: str, file: str) -> None:
        """Show some words, and name their file if the bar has no room for that."""
        name = f" (`{PurePath(file).name}`)" if self.place.isHidden() else ""
        self.words.setText(_with_code(words + name))

    def _ask_for_bug(self) -> None:
        """Ask for the lesson's classic bug."""
        self.bug_wanted.emit(self.own.bug)

    def _show(self, index: int, *, is_animated: bool) -> None:
        """Bring the words, the picture, the source and the bar to a step."""
        steps = self.own.steps
        self.index = max(0, min(index, len(steps) - 1))
        if not steps:
            return
        step, is_fault = steps[self.index], self.index == self.own.fault
        words = self.own.sentence if is_fault else step.words
        self._said = words, step.file
        self._say(words, step.file)
        self.words.setProperty("fault", is_fault)
        self.words.style().polish(self.words)
        self.picture.show_step(self.index, is_animated=is_animated)
        if step.file != self._file:
            self._file = step.file
            self.source.show_source(
                self._sources.get(step.file, ""), syntax_of(step.file), step.line
            )
        self.source.light(step.line)
        self.steps.show_step(self.index, len(steps))
        self.place.say(f"{PurePath(step.file).name}, line {step.line}")
        self.back_button.setEnabled(self.index > 0)
        self.next_button.setEnabled(self.index < len(steps) - 1)
        self.fault_button.setEnabled(not is_fault)
        speak(self.picture, f"Line {step.line}. {words.replace('`', '')}")
        self.stepped.emit(self.index)


def _with_code(words: str) -> str:
    """Make words into rich text, with what stands between backquotes in the font of code."""
    style = f"font-family: {', '.join(map(repr, FAMILIES))}"
    return re.sub(r"`(.+?)`", rf'<span style="{style}">\1</span>', html.escape(words))
