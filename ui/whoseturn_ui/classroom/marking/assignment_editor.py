"""The teacher's own assignment: its settings, its points and its costs."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QWidget

from whoseturn.errors import FileError, SetupError
from whoseturn.files.disk import write_text
from whoseturn.marking.rubric import RUBRICS, Rubric, read_rubric, rubric_text
from whoseturn_ui.classroom.marking.file_field import RUBRIC_FILES
from whoseturn_ui.classroom.marking.known import last_exercise
from whoseturn_ui.classroom.marking.rubric_form import RubricForm
from whoseturn_ui.classroom.marking.solution_panel import SolutionPanel
from whoseturn_ui.kit.file_dialogs import ask_to_open, ask_to_save, dropped_paths
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.widgets import Card, column, holder, row, scroller
from whoseturn_ui.play.services import Services


class AssignmentEditor(QWidget):
    """Edits the rubric of the marking on show or, without one, the rubric of the next."""

    changed = Signal()

    def __init__(self, services: Services, problem: ProblemLine) -> None:
        """Make a form for each exercise, and start on the usual rubric."""
        super().__init__()
        self._services = services
        self._problem = problem
        self._in_use: Rubric | None = None
        self._typed: Rubric | None = None  # or None while the fields cannot be read
        self.forms = {exercise: RubricForm(exercise, self) for exercise in RUBRICS}
        self.exercises = QComboBox()
        self.exercises.setAccessibleName("Exercise")
        for exercise, form in self.forms.items():
            self.exercises.addItem(exercise.capitalize(), exercise)
            form.show_rubric(RUBRICS[exercise])
            form.edited.connect(self._follow_edit)
        self.solution = SolutionPanel(services.preferences, problem, self.rubric)
        self.solution.taken.connect(self.fill)
        settings = column(self.exercises, *(each.settings_panel for each in self.forms.values()))
        points = column(*(each.points_panel for each in self.forms.values()))
        self._points = Card("Points, and what each fault costs", scroller(holder(points)))
        left = column(Card("Settings", holder(settings)), self.solution, grow=self.solution)
        layout = row(left, self._points)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self._choose(last_exercise(services.preferences))
        self.exercises.currentIndexChanged.connect(self._follow_edit)
        self._follow_edit()

    @property
    def form(self) -> RubricForm:
        """The form on show."""
        return self.forms[self.exercises.currentData()]

    def rubric(self) -> Rubric:
        """Return the rubric as it is typed, or refuse it."""
        return self.form.rubric()

    def draft(self) -> Rubric | None:
        """Return the rubric as it is typed, unless that is the marking's own or a usual one."""
        rubric = self.rubric()
        return None if rubric in (self._in_use, *RUBRICS.values()) else rubric

    @property
    def is_changed(self) -> bool:
        """Whether the fields say something other than the marking's rubric."""
        return self._in_use is not None and self._typed != self._in_use

    @property
    def must_mark(self) -> bool:
        """Whether the fields differ from the marking's rubric in more than its costs."""
        return not (self._in_use and self._typed and self._typed.marks_as(self._in_use))

    def follow(self, in_use: Rubric | None) -> None:
        """Show a marking's rubric whenever that changes. With none, start from the usual ones."""
        if in_use != self._in_use:
            self._in_use = in_use
            self.exercises.setVisible(in_use is None)
            self.undo()

    def undo(self) -> None:
        """Go back to the marking's rubric."""
        for exercise, form in self.forms.items():
            form.show_rubric(RUBRICS[exercise])
        self.fill(self._in_use or self.rubric())

    def fill(self, rubric: Rubric) -> None:
        """Put a rubric into the fields."""
        self._choose(rubric.exercise)
        self.form.show_rubric(rubric)
        self._follow_edit()

    def ask_to_open(self) -> None:
        """Ask for a rubric file to put into the fields."""
        ask_to_open(self, self._services.preferences, "Rubric", RUBRIC_FILES, self._open)

    def ask_to_save(self) -> None:
        """Ask where to write the rubric file."""
        save = partial(self._save, rubric_text(self.rubric()))
        ask_to_save(self, self._services.preferences, "Save the rubric", "rubric.toml", save)

    def take_dropped(self, paths: list[Path]) -> None:
        """Read a rubric file, or try a solution."""
        if len(paths) != 1:
            raise FileError("drop one file, zip or folder; for several files, drop their folder")
        if paths[0].suffix.lower() == ".toml":
            self._open(paths[0])
        else:
            self.solution.take(paths[0])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files."""
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """Take the files."""
        self._problem.attempt(partial(self.take_dropped, dropped_paths(event)))

    def _choose(self, exercise: str) -> None:
        """Show an exercise's form."""
        self.exercises.setCurrentIndex(max(0, self.exercises.findData(exercise)))

    def _open(self, path: Path) -> None:
        """Put a rubric file into the fields."""
        self.fill(read_rubric(self.exercises.currentData(), path))

    def _save(self, text: str, path: Path) -> None:
        """Write the rubric file."""
        write_text(path, text)
        self._services.notices.confirm("Saved. Students put it in their project's folder.")

    def _follow_edit(self) -> None:
        """Show what follows from the fields. What is half typed is refused only when it is used."""
        for form in self.forms.values():
            form.settings_panel.setVisible(form is self.form)
            form.points_panel.setVisible(form is self.form)
        self.solution.forget()
        self._typed = None
        with suppress(SetupError):
            self._typed = self.rubric()
            self.form.show_what_follows(self._typed)
        self._points.remark.say(f"{self._typed.out_of:g} in all" if self._typed else "")
        self.changed.emit()
