"""The question that every download gets: a new marking, or late work for one that there is?"""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QRadioButton, QWidget

from whoseturn.marking.gradebook.export import read_export
from whoseturn.marking.rubric import RUBRICS, Rubric, read_rubric
from whoseturn.marking.work.jobs import Question, Request
from whoseturn.marking.work.late_work import OtherAssignmentError
from whoseturn.marking.work.shelf import LONGEST_TITLE, checked_title, new_folder
from whoseturn.marking.work.storage import Register
from whoseturn.submissions.entries import safe_name
from whoseturn_ui.classroom.marking.file_field import GRADEBOOKS, RUBRIC_FILES, FileField
from whoseturn_ui.classroom.marking.known import known_markings, last_exercise, markings_home
from whoseturn_ui.kit.dialog import Dialog
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import Part, ShortLabel, column, holder, row, wide_list


class DownloadDialog(Dialog):
    """Starts on "a new marking", which can harm no other. The app never guesses between them."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        path: Path,
        start: Callable[[Request], None],
        draft: Rubric | None = None,
    ) -> None:
        """Offer the markings that there are. A new one starts from the `draft`, if there is one."""
        self._draft = draft
        self._markings = known_markings(preferences)
        title = "A new marking, or late work?" if self._markings else "A new marking"
        super().__init__(title, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it may have to ask again
        self._path = path
        self._start = start
        self._question: Question | None = None
        self._is_one_student = False
        download = ShortLabel("muted")
        download.say(path.name)
        self.is_new = QRadioButton("A &new marking: one assignment of one class")
        self.is_new.setChecked(True)
        self.is_late = QRadioButton("&Late work for")
        self.exercises = QComboBox()
        self.exercises.setAccessibleName("Exercise")
        for exercise in RUBRICS:
            self.exercises.addItem(exercise.capitalize(), exercise)
        usual = draft.exercise if draft else last_exercise(preferences)
        self.exercises.setCurrentIndex(max(0, self.exercises.findData(usual)))
        self.name = QLineEdit(maxLength=LONGEST_TITLE)
        self.name.setAccessibleName("Name of the new marking")
        without = f"As on the Assignment tab, for {usual}" if draft else "The usual rubric"
        self.rubric = FileField(preferences, "&rubric", RUBRIC_FILES, without)
        self.markings = wide_list("Marking that the late work is for")
        self.markings.addItems([each.register.name for each in self._markings])
        self.markings.activated.connect(lambda: self.is_late.setChecked(True))
        self.gradebook = FileField(
            preferences, "&gradebook", GRADEBOOKS, "A gradebook gives the real names (optional)"
        )
        self.insist = QCheckBox()
        self.insist.hide()
        self._new = holder(column(row(self.exercises, self.name, grow=self.name), self.rubric))
        self._new.setContentsMargins(3 * GAP if self._markings else 0, 0, 0, 0)
        self.is_new.toggled.connect(self._new.setEnabled)
        self.exercises.currentIndexChanged.connect(self._suggest_name)
        self._suggest_name()
        late = row(self.is_late, self.markings, grow=self.markings)
        buttons = [self.action("Cancel", self.reject), self.action("Mark", self._mark, main=True)]
        parts: list[Part] = [download, self.is_new, self._new, late, self.gradebook, self.insist]
        self.lay_out(*parts, buttons=[None, *buttons])
        for part in (self.is_new, self.is_late, self.markings):
            part.setVisible(bool(self._markings))
        self.name.setFocus()
        self.size_to(520)

    def offer(self, folder: Path, *, is_late: bool = False) -> None:
        """Put one marking first among those that late work could be for."""
        folders = [each.folder for each in self._markings]
        if folder in folders:
            self.markings.setCurrentIndex(folders.index(folder))
            (self.is_late if is_late else self.is_new).setChecked(True)

    def ask_again(self, question: Question) -> None:
        """Come back with the grader's answers as they were, and say why nothing was marked."""
        self._question = question
        if isinstance(question.error, OtherAssignmentError):
            self.insist.setText("It is the &same assignment: replace their work")
            advice = "Nothing was changed. Make it a new marking, or tick the box"
        else:
            self.insist.setText("It is all one &student's project")
            advice = "If so, choose its gradebook or give each student a folder"
        self.insist.setChecked(False)
        self.insist.show()
        self.problem.say(f"{question.error}. {advice}")
        self.open()

    def _suggest_name(self) -> None:
        """Suggest the exercise and the day, with a number if that name is taken."""
        taken = {each.register.name.casefold() for each in self._markings}
        usual = f"{self.exercises.currentText()}, {time.strftime('%Y-%m-%d')}"
        names = [usual, *(f"{usual} ({number})" for number in range(2, len(taken) + 2))]
        if not self.name.isModified():
            self.name.setText(next(name for name in names if name.casefold() not in taken))
            self.name.selectAll()

    def _mark(self) -> None:
        """Refuse what cannot be read, and start."""
        if self.gradebook.path:
            read_export(self.gradebook.path)
        if self.is_new.isChecked():
            register = self._new_register()
            folder = new_folder(markings_home(), register.rubric.exercise)
            request = Request(self._path, folder, register, self.gradebook.path)
        else:
            folder = self._markings[self.markings.currentIndex()].folder
            request = Request(self._path, folder, None, self.gradebook.path)
        if self._question and self.insist.isChecked():
            is_same = isinstance(self._question.error, OtherAssignmentError)
            self._is_one_student |= not is_same
            request = request._replace(force=is_same)
        request = request._replace(is_one_student=self._is_one_student)
        self.problem.say("")
        self._start(request)
        self.accept()

    def _new_register(self) -> Register:
        """Make the new marking, which hands back to a folder of its own beside the download."""
        name = checked_title(self.name.text(), self._markings)
        rubric = read_rubric(self.exercises.currentData(), self.rubric.path)
        if self._draft and self._draft.exercise == rubric.exercise and not self.rubric.path:
            rubric = self._draft
        return Register(name, rubric, hand_back_folder=str(self._path.parent / safe_name(name)))
