"""Do the results after the last shot give each player's score, with its sign?"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.games.golf.course import signed
from whoseturn.marking.checker.mentions import FRACTION, Mention
from whoseturn.marking.checker.tally import Remark, Turn
from whoseturn.marking.checker.wording import NAME, NUMBER, Shape, Wording
from whoseturn.marking.referee.ball import Ball, few, sums
from whoseturn.marking.referee.faults import FaultList, Rule
from whoseturn.names import listed


class Cell(NamedTuple):
    """One whole number of a player's row."""

    said: Mention
    value: int
    sign: str

    def is_score(self, scores: set[int]) -> bool:
        """Whether it is one of these, with its sign. A minus may stand apart, as in "- 2"."""
        if len(self.sign) == 1 or self.value == 0:
            return self.value in scores
        return not self.sign and -self.value in scores and self.said.wording.says("- 9")


class Row:
    """All that the results say of one player, and what they could rightly say."""

    def __init__(self, ball: Ball, mentions: list[Mention], pars: set[int]) -> None:
        """Add up the card. `pars` are the course's, in the file and as they were printed."""
        self.ball, self.mentions = ball, mentions
        self.total = sum(ball.true_card)
        self.scores = sums(ball.totals, [-par for par in pars])
        cells = [Cell(said, *figure) for said in mentions for figure in said.figures]
        self.cells = [cell for cell in cells if cell.sign != FRACTION]
        self.counts = [cell for cell in cells if cell.value and not cell.sign]
        self.score_lines = [cell.said for cell in self.cells if cell.is_score(self.scores)]

    @property
    def has_total(self) -> bool:
        """Whether it gives the strokes of the whole round."""
        return any(cell.value in self.ball.totals for cell in self.counts)

    @property
    def has_card(self) -> bool:
        """Whether it gives the strokes of each hole, in order, with anything between them."""
        values = (cell.value for cell in self.counts)
        return all(any(value in hole for value in values) for hole in self.ball.card)

    @property
    def has_last_hole_as_total(self) -> bool:
        """Whether its one count is the last hole's, and stands beside the score of the round."""
        if len(self.counts) != 1:
            return False
        said, value, _ = self.counts[0]
        is_beside_score = said in self.score_lines and not said.wording.says("hole")
        return is_beside_score and value == self.ball.true_card[-1]


class Results:
    """The rows that follow the last shot of a round."""

    def __init__(
        self, turns: Sequence[Turn], balls: list[Ball], pars: Sequence[set[int]], par: int
    ) -> None:
        """Give each player a row. `pars` hold each hole's par in the file, and as printed."""
        self._par, self._holes, self._last_par = par, len(pars), min(pars[-1])
        course_pars = {0}
        for each in pars:
            course_pars = few(sums(course_pars, each), par)
        usual = {
            said.wording.shape for turn in turns[:-1] for said, at in turn.later if at.lie <= 0
        }
        said_of = defaultdict(list)
        for said in _with_names(turns[-1].later):
            said_of[said.name].append(said)
        whole = [Row(ball, said_of[ball.name], course_pars) for ball in balls]
        final = [Row(ball, _unusual(said_of[ball.name], usual), course_pars) for ball in balls]
        # The scoreboard that follows every hole will do, unless final scores come after it.
        rows = final if all(map(self._may_have_score, final)) else whole
        self._rows = [
            row
            for row, its_final in zip(rows, final, strict=True)
            if row.score_lines or its_final.cells or (row.mentions and 0 in row.scores)
        ]
        self._missing = [row.ball.name for row in rows if row not in self._rows]
        self.has_cards = all(row.has_card for row in whole)

    def check(self, faults: FaultList, last_line: int, cause: str) -> None:
        """Check each player's strokes, and that each has a score."""
        rows = self._rows
        if self._holes > 1:
            self._check_strokes(faults, [row for row in rows if row.counts])
        of_scores = {said.wording for row in rows for said in row.score_lines}
        for row in rows:
            # Level par may be any word, so it is only wrong to have a number where others do.
            has_words = any(said.wording not in of_scores for said in row.mentions)
            if not row.score_lines and not (0 in row.scores and has_words):
                self._wrong_score(faults, row, of_scores)
        if self._missing:
            message = f"there is no final score for {listed(self._missing[:5])}.{cause}"
            if not rows:
                message = f"the final scores are never printed.{cause}"
            faults.add(last_line, Rule.SCORE, message.removesuffix("."), "missing")

    def _may_have_score(self, row: Row) -> bool:
        """Whether a row has its score, or one with the wrong sign, or that of the last hole."""
        sizes = [abs(score) for score in (*row.scores, row.ball.true_card[-1] - self._last_par)]
        return any(0 in sizes or said.holds(*sizes) for said in row.mentions)

    def _check_strokes(self, faults: FaultList, rows: list[Row]) -> None:
        """Report a row that lacks the total or the card which nearly all the others have."""
        without_card = [row for row in rows if not row.has_card]
        if self._holes > 2 and 4 * len(without_card) <= len(rows):
            for row in without_card:
                right = " ".join(map(str, row.ball.true_card))
                message = f"{row.ball.name}'s strokes, hole by hole, are {right}"
                faults.add(row.counts[0].said.line, Rule.STROKES, message, "card")
        without_total = [row for row in rows if not row.has_total]
        if 4 * len(without_total) <= len(rows) or self._are_totals_miscounted(without_total):
            for row in without_total:
                nearest = min(row.counts, key=lambda cell: abs(cell.value - row.total))
                _wrong_total(faults, row, nearest)

    def _are_totals_miscounted(self, rows: list[Row]) -> bool:
        """Whether every total is only the last hole's, or is out by one, or by one a hole."""
        if len(rows) < len(self._rows) or len({row.total for row in rows}) < 2:
            return False
        if any(row.has_card for row in rows):
            return False
        errors = [{cell.value - row.total for cell in row.counts} for row in rows]
        is_out = bool({1, -1, self._holes, -self._holes}.intersection(*errors))
        return is_out or all(row.has_last_hole_as_total for row in rows)

    def _wrong_score(self, faults: FaultList, row: Row, of_scores: set[Wording]) -> None:
        """Say what a row has in place of the score."""
        name, right = row.ball.name, signed(row.total - self._par)
        cells = [cell for cell in row.cells if cell.said.wording in of_scores] or row.cells
        unsigned = [cell for cell in cells if cell.value in row.scores]
        scores = [cell for cell in cells if cell.sign or not cell.value]
        shown = (unsigned or scores or cells)[-1]
        written = f"{shown.sign}{abs(shown.value)}"
        totals = [cell for cell in row.counts if cell.value == shown.value + self._par]
        if totals and scores and not row.has_total:
            _wrong_total(faults, row, totals[0])
        elif unsigned:
            message = f"{name}'s score should read {signed(shown.value)}, not {written}"
            faults.add(shown.said.line, Rule.SCORE, message, "sign")
        elif not scores and shown.value in row.ball.totals:
            message = "the results give only strokes; print strokes minus par, as +3, -2 or 0"
            faults.add(shown.said.line, Rule.SCORE, message, "strokes")
        else:
            working = f"{row.total} strokes against a par of {self._par}"
            message = f"{name}'s final score is {right} ({working}), not {written}"
            faults.add(shown.said.line, Rule.SCORE, message, "final")


def _wrong_total(faults: FaultList, row: Row, cell: Cell) -> None:
    """Report a wrong count of a round's strokes."""
    message = f"{row.ball.name} took {row.total} strokes in all, not {cell.value}"
    faults.add(cell.said.line, Rule.STROKES, message, "total")


def _unusual(mentions: list[Mention], usual: set[Shape]) -> list[Mention]:
    """Leave out the first use of each wording that has followed a finish or a hole before."""
    shapes = [said.wording.shape for said in mentions]
    return [
        said
        for index, said in enumerate(mentions)
        if shapes[index] not in usual or shapes.index(shapes[index]) < index
    ]


def _with_names(remarks: list[Remark]) -> list[Mention]:
    """Put a name to each line. A table may have a column for each player, and not a row."""
    named: list[Mention] = []
    heads: list[Mention] = []
    for said, at in remarks:
        if said.name:
            is_same_line = bool(heads) and heads[0].line == said.line
            heads = [*heads, said] if is_same_line else [said]
            named.append(said)
        elif 1 < len(heads) <= len(said.figures) and not any(head.figures for head in heads):
            wording = Wording(f"{NAME} {NUMBER}")
            for head, figure in zip(heads, said.figures[-len(heads) :], strict=True):
                named.append(Mention(said.line, head.name, wording, [figure]))
        elif heads and said.figures:
            named.append(said._replace(name=at.name))
    return named
