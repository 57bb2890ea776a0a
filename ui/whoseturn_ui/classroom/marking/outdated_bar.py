"""The question about points and a remark whose source has since been replaced."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from whoseturn.errors import brief
from whoseturn.marking.work.standing import Standing
from whoseturn.names import listed
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import label, row

LONGEST_QUOTE = 200


class OutdatedBar(QFrame):
    """Shows what the grader gave before, to be kept or dropped. It is hidden if there is none."""

    def __init__(self, problem: ProblemLine, decide: Callable[[bool], None]) -> None:
        """Make the two buttons. `decide` is told whether to keep."""
        super().__init__()
        self.setObjectName("notice")
        self.words = label(wrap=True)
        keep = problem.button("&Keep", lambda: decide(True))
        drop = problem.button("&Drop", lambda: decide(False))
        layout = row(self.words, keep, drop, grow=self.words)
        layout.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        self.setLayout(layout)
        self.hide()

    def show_change(self, standing: Standing) -> None:
        """Ask about some earlier work of the grader's, or about nothing."""
        change = standing.outdated_change
        self.setVisible(change is not None)
        if change:
            given = [
                f"{criterion} {points:g} of {out_of:g}"
                for criterion, (points, out_of) in change.points.items()
            ]
            if change.remark:
                given.append(f'the remark "{brief(change.remark, LONGEST_QUOTE)}"')
            why = standing.why_outdated.capitalize()
            self.words.setText(f"{why}. For the earlier work you gave {listed(given)}.")
