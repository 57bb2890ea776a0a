"""A class as a whole: the spread of its marks, beside each kind of fault that it has."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from whoseturn.marking.kinds import Kind
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.overview import faults_of, figures_of, spread_of
from whoseturn.marking.work.standing import Standing
from whoseturn.names import counted
from whoseturn_ui.classroom.marking.fault_row import FaultRow
from whoseturn_ui.classroom.marking.name_links import NameLinks
from whoseturn_ui.classroom.marking.spread_chart import SpreadChart
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import Card, column, holder, label, order_tabs, row, scroller

FIGURES = ("median", "mean", "lowest", "highest")


class Overview(QWidget):
    """Follows a marking as results come in. A cost that is changed here counts at once."""

    student_wanted = Signal(str, str)  # the student's key, and any criterion to go to
    changed = Signal()

    def __init__(self, problem: ProblemLine) -> None:
        """Lay the cards out. `show_class` fills them."""
        super().__init__()
        self._problem = problem
        self._marking: Marking
        self.rows: dict[Kind, FaultRow] = {}
        self.chart = SpreadChart()
        self.figures = {name: label(style="figure") for name in FIGURES}
        figures = row()
        for name, figure in self.figures.items():
            caption = label(name, "muted")
            for part in (figure, caption):
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            figures.addLayout(pair := column(figure, caption))
            pair.setSpacing(0)
        spread = column(figures, self.chart, grow=self.chart)
        spread.setContentsMargins(GAP, GAP // 2, GAP // 2, GAP // 2)
        self._marks = Card("Marks", holder(spread))
        self.remark = label(style="muted", wrap=True)
        self.remark.setMargin(GAP // 2)
        self._list = column()
        self._list.setSpacing(0)
        faults = Card("Faults", scroller(holder(column(self._list, self.remark, None))))
        faults.remark.say("Points off, for everyone who has it")
        self.waiting = NameLinks("Students who are left to you")
        self.waiting.setMargin(GAP // 2)
        self.waiting.student_wanted.connect(lambda key: self.student_wanted.emit(key, ""))
        self._left = Card("Left to you", self.waiting)
        layout = row(self._marks, column(faults, self._left, grow=faults))
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def show_class(self, marking: Marking, standings: Sequence[Standing]) -> None:
        """Show the class as it now is."""
        self._marking = marking
        counts, figures = spread_of(standings), figures_of(standings)
        self.chart.show_spread(counts, marking.rubric.out_of)
        self._marks.remark.say(f"{sum(counts):,} of {len(standings):,} decided")
        for name, figure in self.figures.items():
            figure.setText(f"{figures[name]:g}" if figures else "–")
        waiting = [each for each in standings if each.final_points is None and not each.is_unmarked]
        self.waiting.show_names(waiting)
        self._left.remark.say(f"{counted(len(waiting), 'student')} without a mark")
        self._left.setVisible(bool(waiting))
        faults = faults_of(standings)
        if list(faults) != list(self.rows):
            self._arrange(list(faults))
        for kind, having in faults.items():
            self.rows[kind].show_fault(having, len(standings), marking.rubric)
        self.remark.setText(_remark_on(standings, has_faults=bool(faults)))

    def save(self) -> None:
        """Keep a cost that is still being typed."""
        for each in list(self.rows.values()):
            each.save()

    def _arrange(self, kinds: list[Kind]) -> None:
        """Have a row for each of these kinds, in this order."""
        old = self.rows
        for each in old.values():
            self._list.removeWidget(each)
        self.rows = {kind: old.pop(kind) if kind in old else self._new_row(kind) for kind in kinds}
        for each in self.rows.values():
            self._list.addWidget(each)
        for each in old.values():
            each.hide()
            each.deleteLater()
        order_tabs(self)

    def _new_row(self, kind: Kind) -> FaultRow:
        """Make the row of a kind of fault."""
        new = FaultRow(kind, self._problem, self._set_cost)
        new.names.student_wanted.connect(lambda key: self.student_wanted.emit(key, kind.criterion))
        return new

    def _set_cost(self, kind: Kind, cost: float) -> None:
        """Change what a kind of fault costs."""
        self._marking.set_cost(kind, cost)
        self.changed.emit()


def _remark_on(standings: Sequence[Standing], *, has_faults: bool) -> str:
    """Say whose faults are not in the list, or that there are none."""
    if earlier := sum(each.result.assignment is None for each in standings):
        return (
            f"An earlier version marked {counted(earlier, 'student')}, whose points stand as they "
            "are. To list their faults and change the costs, choose More… > Mark everyone again."
        )
    if has_faults:
        return ""
    return "No faults so far." if any(one.is_unmarked for one in standings) else "No faults found."
