"""A marked class: its students beside the one who is picked."""

from PySide6.QtCore import Qt, Signal

from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.standing import Standing, next_to_look_at
from whoseturn_ui.classroom.marking.splitter import Splitter
from whoseturn_ui.classroom.marking.student_view import StudentView
from whoseturn_ui.classroom.marking.tables import StudentsTable
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.problem_line import ProblemLine

STUDENTS_WIDTH = 340


class ClassView(Splitter):
    """Follows a marking as results come in and as the grader changes it."""

    changed = Signal()

    def __init__(self, problem: ProblemLine) -> None:
        """Start with no class."""
        super().__init__(Qt.Orientation.Horizontal, STUDENTS_WIDTH)
        self.marking: Marking | None = None
        self.standings: list[Standing] = []
        self.is_untouched = True  # whether the grader has yet to pick or change anything
        self.students = StudentsTable()
        self.students.picked.connect(self._pick)
        self.one = StudentView(problem)
        self.one.changed.connect(self._follow_change)
        self.students.opened.connect(lambda: self.one.criteria.setFocus())
        self.lay_out(self.students, self.one)

    def show_marking(self, marking: Marking | None) -> None:
        """Show another class, or none."""
        if self.marking:
            self.one.save()
        self.marking = marking
        self.standings = marking.standings() if marking else []
        self.is_untouched = True
        if self.standings:
            self._go_to(0)
        self.changed.emit()

    def refresh(self) -> None:
        """Show the marking as it now is, and stay with the same student."""
        assert self.marking is not None
        self.standings = self.marking.standings()
        keys = [each.student.key for each in self.standings]
        number = keys.index(self.one.student.key) if self.one.student.key in keys else 0
        standing = self.standings[number]
        self.students.show_class(self.standings, number)
        if standing.result == self.one.standing.result and standing.student == self.one.student:
            self.one.update_student(standing)
        elif self.one.points.isModified() or self.one.remark.isModified():
            self.one.save()  # which comes back here
        else:
            self.one.show_student(self.marking, standing)
        self.changed.emit()

    def take_keys(self) -> None:
        """Give the keys to the students or, once the grader is at work, to the criteria."""
        if self.standings and self.isEnabled():
            (self.students if self.is_untouched else self.one.criteria).setFocus()

    def go_to_first(self) -> None:
        """Go to the first student who needs a look, unless the grader is already at work."""
        if self.standings and self.is_untouched and self.one.save():
            self._go_to(next_to_look_at(self.standings, -1) or 0)

    def go_to_student(self, key: str, criterion: str) -> None:
        """Go to a student, and to one of their criteria if it is named."""
        self._pick([each.student.key for each in self.standings].index(key))
        criteria = [each.criterion for each in self.one.standing.criteria]
        if criterion in criteria:
            self.one.criteria.selectRow(criteria.index(criterion))
        self.one.criteria.setFocus()

    def go_to_next(self, *, is_seen: bool) -> None:
        """Count this student as looked at, if they were seen, and go to the next who needs it."""
        if self.marking is None or not self.one.save():
            return
        if is_seen and self.one.standing.wants_a_look and not self.one.standing.outdated_change:
            self.marking.set_looked_at(self.one.standing)
        self._follow_change()
        number = next_to_look_at(self.standings, self.students.current_row if is_seen else -1)
        if number is not None:
            self._go_to(number)
            speak(self.students, f"{self.one.standing.name}: {self.one.standing.summary}")
        self.one.criteria.setFocus()

    def _follow_change(self) -> None:
        """Show what the grader has changed."""
        self.is_untouched = False
        self.refresh()

    def _pick(self, number: int) -> None:
        """Go to the student whom the grader has picked."""
        if number >= 0:
            self.is_untouched = False
            if self.one.save():
                self._go_to(number)
            else:  # stay with what could not be saved
                self.refresh()

    def _go_to(self, number: int) -> None:
        """Show one student."""
        assert self.marking is not None
        if self.students.current_row != number or self.is_untouched:
            self.students.show_class(self.standings, number)
        self.one.show_student(self.marking, self.standings[number])
