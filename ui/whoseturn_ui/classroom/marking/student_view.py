"""One student: their points, which the grader can change, a remark, and the evidence."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from whoseturn.errors import WhoseTurnError
from whoseturn.marking.kinds import Kind
from whoseturn.marking.results import Criterion
from whoseturn.marking.work.marking import Marking, parse_points
from whoseturn.marking.work.record import LONGEST_REMARK, Result
from whoseturn.marking.work.standing import Standing
from whoseturn.submissions.submission import Student
from whoseturn_ui.classroom.marking.fields import LONGEST_NUMBER, text_field
from whoseturn_ui.classroom.marking.findings_view import FindingsView
from whoseturn_ui.classroom.marking.outdated_bar import OutdatedBar
from whoseturn_ui.classroom.marking.tables import CriteriaTable
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.widgets import ShortLabel, column, label, row
from whoseturn_ui.kit.words import in_order

SAVE_WITHIN_MILLISECONDS = 300


class StudentView(QWidget):
    """Saves points when their field is left, and a remark as it is typed."""

    changed = Signal()

    def __init__(self, problem: ProblemLine) -> None:
        """Lay the parts out. `show_student` must be called before any is used."""
        super().__init__()
        self._problem = problem
        self._marking: Marking
        self.standing: Standing
        self.result: Result
        self._criterion_number = 0
        self.name = ShortLabel("prompt")
        self.criterion_title = ShortLabel("heading")
        self.criteria = CriteriaTable()
        self.criteria.picked.connect(self._pick_criterion)
        self.criteria.opened.connect(self._start_typing)
        self.criteria.digit_typed.connect(self._type_digit)
        self.findings = FindingsView()
        self.outdated = OutdatedBar(problem, self._decide_again)
        self.points = text_field("Points", LONGEST_NUMBER)
        self.points.returnPressed.connect(self._enter_points)
        self.points.editingFinished.connect(self.save)
        self.points.setToolTip("Leave this empty for the marker's own points.")
        self._out_of = label(style="muted")
        self._zero = problem.button("Give &0 for all that is open", self._give_zero)
        size = self._zero.sizePolicy()
        size.setRetainSizeWhenHidden(True)  # so that nothing moves from student to student
        self._zero.setSizePolicy(size)
        self.remark = text_field("Remark", LONGEST_REMARK)
        self.remark.setPlaceholderText("For the student's feedback")
        self.remark.returnPressed.connect(self.criteria.setFocus)
        self._saver = QTimer(self, singleShot=True, interval=SAVE_WITHIN_MILLISECONDS)
        self._saver.timeout.connect(lambda: problem.attempt(self._save_remark))
        self.remark.textEdited.connect(self._save_soon)
        points = row(_caption("&Points", self.points), self.points, self._out_of, grow=self.points)
        left = column(self.name, self.criteria, self._zero, points, grow=self.criteria)
        right = column(self.criterion_title, self.findings, grow=self.findings)
        both = row(left, right)
        both.setStretch(0, 1)
        both.setStretch(1, 3)
        self.excused = QCheckBox("E&xcuse the lateness")
        self.excused.clicked.connect(lambda: problem.attempt(self._excuse_lateness))
        remark = row(_caption("&Remark", self.remark), self.remark, self.excused, grow=self.remark)
        self.setLayout(column(self.outdated, both, remark, grow=both))

    @property
    def student(self) -> Student:
        """The student on show."""
        return self.standing.student

    def show_student(self, marking: Marking, standing: Standing) -> None:
        """Show another student or another result, at the first criterion that needs attention."""
        self._marking = marking
        self.standing = standing
        self.result = marking.with_evidence(standing).result
        self.remark.setText(standing.change.remark)
        self.remark.setCursorPosition(0)
        self._criterion_number = standing.first_to_see()
        self.update_student(standing)
        self._show_criterion()

    def update_student(self, standing: Standing) -> None:
        """Show the same student's new points, and disturb no typing."""
        has_other_words = self._words_for(standing) != self._words_for(self.standing)
        self.standing = standing
        if has_other_words:
            self.findings.show_findings(standing, self._criterion, self.result)
        self.name.say(in_order(standing.full_name))
        self.criteria.show_points(standing, self._criterion_number)
        self.outdated.show_change(standing)
        can_change = standing.outdated_change is None
        self._zero.setVisible(can_change and standing.points is None and not self.result.is_missing)
        self.points.setEnabled(can_change)
        self.remark.setEnabled(can_change)
        costs_late = standing.attempt.is_late and standing.rubric.cost_of(Kind.LATE) > 0
        self.excused.setVisible(can_change and costs_late)
        self.excused.setChecked(standing.change.is_lateness_excused)
        if not self.points.isModified():
            self._show_points()
        if not self.remark.isModified() and self.remark.text() != standing.change.remark:
            self.remark.setText(standing.change.remark)

    def save(self) -> bool:
        """Save whatever has been typed, and return whether that worked. If not, say why."""
        try:
            self._save_remark()
            self._save_points()
        except WhoseTurnError as error:
            self._problem.say(str(error))
            return False
        return True

    @property
    def _criterion(self) -> Criterion:
        """The criterion on show."""
        return self.standing.criteria[self._criterion_number]

    def _words_for(self, standing: Standing) -> list[object]:
        """List all that the findings on show are written from."""
        criterion = standing.criteria[self._criterion_number]
        return [standing.flags(), standing.notes(), criterion.findings, standing.rubric]

    def _pick_criterion(self, number: int) -> None:
        """Go to another criterion."""
        if number >= 0:
            self.save()
            self._criterion_number = number
            self.update_student(self.standing)
            self._show_criterion()

    def _show_criterion(self) -> None:
        """Show the criterion's title, points and findings."""
        criterion = self._criterion
        self.criterion_title.say(self.standing.rubric.title_of(criterion.criterion))
        self._show_points()
        self._out_of.setText(f"of {criterion.out_of:g}")
        self.points.setAccessibleName(f"Points for {criterion.criterion}, of {criterion.out_of:g}")
        self.findings.show_findings(self.standing, criterion, self.result)

    def _show_points(self) -> None:
        """Put the criterion's points into their field."""
        points = self._criterion.points
        text = "" if points is None else f"{points:g}"
        if text != self.points.text():  # otherwise what is selected stays so
            self.points.setText(text)

    def _start_typing(self) -> None:
        """Go to the field of points, ready to replace them."""
        self.points.setFocus()
        self.points.selectAll()

    def _type_digit(self, digit: str) -> None:
        """Replace the points with a first digit."""
        if self.points.isEnabled():
            self._start_typing()
            self.points.insert(digit)

    def _enter_points(self) -> None:
        """Save the points, and go back to the table, at any criterion that is still open."""
        if not self.save():
            self._start_typing()
            return
        if self.standing.points is None:
            self.criteria.selectRow(self.standing.first_to_see())
        self.criteria.setFocus()

    def _save_points(self) -> None:
        """Save typed points. If they are refused, the field shows those that stand."""
        if not self.points.isModified():
            return
        self.points.setModified(False)
        try:
            points = parse_points(self.points.text())
            self._marking.set_points(self.standing, self._criterion.criterion, points)
            self._problem.say("")
            self.changed.emit()
        finally:
            self._show_points()

    def _save_soon(self) -> None:
        """Have the remark saved in a moment, however fast it is typed."""
        if not self._saver.isActive():
            self._saver.start()

    def _save_remark(self) -> None:
        """Save a typed remark."""
        if self.remark.isModified():
            self._marking.set_remark(self.standing, self.remark.text())
            self.remark.setModified(False)
            self.changed.emit()

    def _give_zero(self) -> None:
        """Give no points for each criterion that is left to a person."""
        self.save()
        for criterion in self.standing.criteria:
            if criterion.points is None:
                self._marking.set_points(self.standing, criterion.criterion, 0)
        self.criteria.setFocus()
        self.changed.emit()

    def _excuse_lateness(self) -> None:
        """Let the student off what late work costs, or charge it again."""
        self._marking.excuse_lateness(self.standing, is_excused=self.excused.isChecked())
        self.changed.emit()

    def _decide_again(self, keep: bool) -> None:
        """Keep or drop what was given for the student's earlier source."""
        self._marking.decide_again(self.standing, keep=keep)
        self.criteria.setFocus()
        self.changed.emit()


def _caption(text: str, field: QLineEdit) -> QLabel:
    """Make a label whose Alt key goes to a field."""
    caption = label(text)
    caption.setBuddy(field)
    return caption
