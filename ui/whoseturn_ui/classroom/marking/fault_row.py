"""One kind of fault in a class: who has it, and what it costs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar

from whoseturn.marking.kinds import Kind
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.work.marking import parse_points
from whoseturn.marking.work.standing import Standing
from whoseturn_ui.classroom.marking.fields import number_field
from whoseturn_ui.classroom.marking.name_links import NameLinks
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import column, label, row


class FaultRow(QFrame):
    """A title, a bar, the students as links, and a cost that can be typed over or forgiven."""

    def __init__(
        self, kind: Kind, problem: ProblemLine, set_cost: Callable[[Kind, float], None]
    ) -> None:
        """Lay the row out. `show_fault` fills it."""
        super().__init__()
        self.setObjectName("fault")
        self._kind = kind
        self._problem = problem
        self._set_cost = set_cost
        self._usual = self._cost = self._last_charged = 0.0
        self._count = label(style="figure")
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._share = QProgressBar(textVisible=False)
        self._share.setObjectName("share")
        self._share.setAccessibleName("Share of the class")
        self.names = NameLinks(f"Students with: {kind.title}")
        self.cost = number_field(f"Cost of: {kind.title}")
        self.cost.setToolTip(f"Its name in a rubric file's [costs] is {kind.key}.")
        self.cost.editingFinished.connect(self._finish_typing)
        self._out_of = label(style="out_of")
        self.forgive = problem.button("Forgive", self._forgive_or_charge)
        self.forgive.setObjectName("forgive")
        size = self.forgive.sizePolicy()
        size.setRetainSizeWhenHidden(True)  # so that the costs stay in one column
        self.forgive.setSizePolicy(size)
        how_many = column(self._count, self._share, None)
        words = column(label(kind.title, "prompt", wrap=True), self.names, None)
        for stack in (how_many, words):
            stack.setSpacing(2)
        price = column(row(self.cost, self._out_of, self.forgive), None)
        layout = row(how_many, words, price, grow=words)
        layout.setContentsMargins(GAP // 2, GAP, GAP // 2, GAP)
        layout.setSpacing(GAP + GAP // 2)
        self.setLayout(layout)

    def show_fault(self, having: Sequence[Standing], class_size: int, rubric: Rubric) -> None:
        """Show who has the fault and what it costs, and disturb no typing."""
        kind = self._kind
        self._usual, self._cost = rubric.usual_cost(kind), rubric.cost_of(kind)
        self._last_charged = self._cost or self._last_charged or self._usual
        self._count.setText(f"{len(having):,}")
        self._share.setRange(0, class_size)
        self._share.setValue(len(having))
        self._out_of.setText(f"of {rubric.most_for(kind):g}\n{kind.criterion or 'in all'}")
        self.forgive.setText("Forgive" if self._cost else "Charge")
        self.forgive.setAccessibleName(f"{self.forgive.text()}: {kind.title}")
        self.forgive.setVisible(self._last_charged > 0)
        if not self.cost.isModified():
            self.cost.setText(f"{self._cost:g}")
        self.names.show_names(having)

    def save(self) -> None:
        """Keep a typed cost. An empty field is the usual cost, and a refused one is put back."""
        if self.cost.isModified():
            typed = self.cost.text()
            self.cost.setText(f"{self._cost:g}")
            cost = parse_points(typed)
            self._set_cost(self._kind, self._usual if cost is None else cost)

    def _finish_typing(self) -> None:
        """Keep a typed cost, or say why not."""
        if self.cost.isModified():
            self._problem.attempt(self.save)

    def _forgive_or_charge(self) -> None:
        """Make the fault free for everyone, or give it its cost again."""
        self.cost.setModified(False)
        self._set_cost(self._kind, 0 if self._cost else self._last_charged)
