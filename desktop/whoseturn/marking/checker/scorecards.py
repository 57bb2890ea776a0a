"""Are the strokes and scores in a table right, and do the final scores have their signs?"""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from whoseturn.games.golf.course import signed
from whoseturn.marking.checker.rows import LEVEL, Cell, Row, Table
from whoseturn.marking.checker.wording import Role
from whoseturn.marking.referee.ball import Ball, few, sums
from whoseturn.marking.referee.faults import FaultList, Rule
from whoseturn.names import counted, listed

FINAL = "final"  # the kind of a fault in the final scores


class Card:
    """Every number that could rightly stand in one player's row."""

    def __init__(self, ball: Ball, pars: Sequence[set[int]], par: int) -> None:
        """Add up the holes played. `pars` hold each one's par in the file, and as printed."""
        self.ball, self.par = ball, par
        self.total = sum(ball.true_card)
        self.strokes = ball.card
        self.hole_scores = [
            _less(strokes, each) for strokes, each in zip(ball.card, pars, strict=True)
        ]
        self.running_totals = _running(ball.card)
        self.running_scores = _running(self.hole_scores)
        self.pars = _running(pars)[-1] | {par}
        self.scores = _less(ball.totals, self.pars)

    def is_in(self, cells: list[Cell]) -> bool:
        """Whether a row goes through the holes one by one, in strokes or against par."""
        values = [cell.value for cell in cells]
        # Level par may be written as a word.
        scores = [each for each in self.hole_scores if 0 not in each]
        ways = [self.strokes, self.running_totals, self.running_scores]
        counts = [cell.value for cell in cells if not cell.sign and cell.value > 0]
        hole_numbers = list(range(1, len(self.strokes) + 1))
        if _goes_through(values[: len(hole_numbers)], self.hole_scores):
            return True  # a list of scores, such as Java prints with no plus signs
        if len(counts) < len(hole_numbers) or counts[: len(hole_numbers)] == hole_numbers:
            ways.append(scores)
        return any(_goes_through(values, way) for way in ways)


class TableChecker:
    """Checks the table that follows a hole."""

    def __init__(self, table: Table, cards: list[Card], is_final: bool, faults: FaultList) -> None:
        """Give each row its player's card, and see what kind of table this is."""
        self._is_final, self._faults, self._cards = is_final, faults, cards
        self._rows = _paired(table.rows, cards)
        self._holes = len(cards[0].strokes)
        self._titles = table.titles
        with_totals = with_cards = 0
        for _, cells, card in self._rows:
            with_totals += any(c.value in card.ball.totals and not c.sign for c in cells)
            with_cards += len(cells) > self._holes and card.is_in(cells)
        self._has_totals = 2 * with_totals >= len(self._rows)
        self._has_cards = 2 * with_cards >= len(self._rows) and self._holes > 2

    def check(self, last_line: int, cause: str) -> None:
        """Check every row and, at the end of the round, that each player has a score."""
        for row, cells, card in self._rows:
            slip = self._check_strokes(row, cells, card)
            if slip is not None:
                card.scores |= _less([slip], card.pars)
            if self._is_final:
                self._check_final_score(row, cells, card)
            self._check_other_scores(cells, card)
        scored = {card.ball for _, _, card in self._rows}
        missing = [card.ball.name for card in self._cards if card.ball not in scored]
        if self._is_final and missing:
            message = f"there is no final score for {listed(missing[:5])}.{cause}"
            if not scored:
                message = f"the final scores are never printed.{cause}"
            self._faults.add(last_line, Rule.SCORE, message.removesuffix("."), "missing")

    def _check_strokes(self, row: Row, cells: list[Cell], card: Card) -> int | None:
        """Check a row's counts of strokes, and return any total that is wrong."""
        counts = [cell for cell in cells if not cell.sign and cell.value > 0]
        doubtful = [cell for cell in counts if cell.value not in card.ball.totals | card.pars]
        is_card = len(cells) >= self._holes > 1 and card.is_in(cells)
        if not is_card and self._should_be_card(row, cells, doubtful):
            line = _first_misfit(doubtful, card.strokes).line
            right = " ".join(map(str, card.ball.true_card))
            message = f"{card.ball.name}'s strokes, hole by hole, are {right}"
            self._faults.add(line, Rule.STROKES, message, "card")
            return sum(cell.value for cell in doubtful[: self._holes])
        of_any_hole = set().union(*card.strokes, *card.running_totals)
        for cell in reversed(doubtful):
            if (is_card or cell.is_of_hole) and cell.value in of_any_hole:
                continue
            if not self._is_final and cell.value in card.strokes[-1]:
                continue
            if cell.value in card.scores and len(doubtful) < len(counts):
                continue  # the score, without its sign
            if cell.role is Role.STROKES or self._stands_for_total(cell, cells, card):
                return self._wrong_count(cell, card)
        return None

    def _should_be_card(self, row: Row, cells: list[Cell], doubtful: list[Cell]) -> bool:
        """Whether a row is meant to give the strokes hole by hole."""
        is_score_among_them = self._is_final and not _scores(cells)
        if self._holes == 1 or len(doubtful) - is_score_among_them < self._holes:
            return False
        is_called_card = row.says(r"\[|\bholes?\b|card") or re.search("hole|card|h9", self._titles)
        return self._has_cards or (self._is_final and bool(is_called_card))

    def _stands_for_total(self, cell: Cell, cells: list[Cell], card: Card) -> bool:
        """Whether a number with no label is where the row's total should be, and is not."""
        if any(each.value in card.ball.totals and not each.sign for each in cells):
            return False
        scores = [each.value for each in _scores(cells)]
        if not scores:  # so this may be the score, without its sign
            is_score = cell.role is Role.SCORE or {cell.value, -cell.value} & card.scores
            return self._has_totals and not is_score
        is_titled = self._is_final and re.search("stroke|turn|shot|total", self._titles)
        return self._has_totals or bool(is_titled) or cell.value - card.par in scores

    def _wrong_count(self, cell: Cell, card: Card) -> int:
        """Report a count, as that of the last hole or of the round, whichever it is nearer."""
        ball, last = card.ball, card.ball.true_card[-1]
        is_of_hole = cell.is_of_hole or not self._is_final
        if is_of_hole and abs(cell.value - last) <= abs(cell.value - card.total):
            message = f"{ball.name} took {counted(last, 'stroke')} on this hole, not {cell.value}"
            self._faults.add(cell.line, Rule.STROKES, message)
        else:
            message = f"{ball.name} took {card.total} strokes in all, not {cell.value}"
            self._faults.add(cell.line, Rule.STROKES, message, "total")
        if is_of_hole:
            ball.allow_on_card(cell.value)
            card.scores |= _less(ball.totals, card.pars)
            card.hole_scores[-1] |= sums(card.hole_scores[-1], [cell.value - last])
        return cell.value

    def _check_final_score(self, row: Row, cells: list[Cell], card: Card) -> None:
        """Check that a row has the player's score, and that it has its sign."""
        name = card.ball.name
        of_round = [cell for cell in cells if not cell.is_of_hole]
        if any(cell.sign or cell.value not in card.ball.totals | card.pars for cell in of_round):
            cells = of_round if _scores(of_round) or len(of_round) < self._holes + 2 else cells
        for cell in cells:
            if cell.value in card.scores and (len(cell.sign) == 1 or not cell.value):
                return
            if cell.follows_dash and not cell.sign and -cell.value in card.scores:
                return
        scores = _scores(cells)
        if 0 in card.scores and row.says(LEVEL):
            return
        right = signed(card.total - card.par)
        if not scores and row.says(LEVEL + r"\W*$"):
            message = f"{name}'s final score is {right}, not level par"
            self._faults.add(row.line, Rule.SCORE, message, FINAL)
            return
        if not scores and all(cell.value in card.ball.totals for cell in cells[-1:]):
            message = "the results give only strokes; print strokes minus par, as +3, -2 or 0"
            self._faults.add(row.line, Rule.SCORE, message, "strokes")
            return
        unsigned = [cell for cell in cells if cell.value in card.scores]
        shown = (scores or unsigned or cells)[-1]
        if shown.value in card.scores:
            message = f"{name}'s score should read {signed(shown.value)}, not {_written(shown)}"
            self._faults.add(shown.line, Rule.SCORE, message, "sign")
        else:
            working = f"{card.total} strokes against a par of {card.par}"
            message = f"{name}'s final score is {right} ({working}), not {_written(shown)}"
            self._faults.add(shown.line, Rule.SCORE, message, FINAL)

    def _check_other_scores(self, cells: list[Cell], card: Card) -> None:
        """Check that each number with a sign is the score of a hole, or of the round so far."""
        scores = [cell for cell in cells if cell.sign]
        right = card.scores.union(*card.hole_scores, *card.running_scores)
        if len(scores) == 1:
            right = card.scores | card.hole_scores[-1]
        if not self._is_final and len(scores) > self._holes + 1:
            return  # a card with room for the holes to come
        for cell in scores:
            if cell.value not in right:
                so_far = signed(card.total - card.par)
                message = f"{card.ball.name} is {so_far} so far, and no score of theirs is "
                self._faults.add(cell.line, Rule.SCORE, message + _written(cell), "in play")
                return


def _paired(rows: list[Row], cards: list[Card]) -> list[tuple[Row, list[Cell], Card]]:
    """Give each row its card. Of namesakes, that is the one which fits."""
    free: dict[str, list[Card]] = {}
    for card in cards:
        free.setdefault(card.ball.name, []).append(card)
    paired = []
    for row in rows:
        if namesakes := free.get(row.name):
            cells = row.cells()
            card = max(namesakes, key=lambda each: _fit(cells, each))
            namesakes.remove(card)
            paired.append((row, cells, card))
    return paired


def _scores(cells: list[Cell]) -> list[Cell]:
    """Return the cells that look like scores: those with a sign, or 0."""
    return [cell for cell in cells if cell.sign or not cell.value]


def _fit(cells: list[Cell], card: Card) -> int:
    """Count the numbers of a row that agree with a card."""
    right = {card.total, card.total - card.par, card.ball.true_card[-1]}
    return sum(cell.value in right for cell in cells)


def _less(strokes: Iterable[int], pars: set[int]) -> set[int]:
    """Return every score that these strokes and pars could make."""
    return sums(strokes, [-par for par in pars])


def _running(holes: Sequence[set[int]]) -> list[set[int]]:
    """Return the sums so far after each hole."""
    return list(accumulate(holes, lambda before, hole: few(sums(before, hole))))


def _goes_through(values: list[int], holes: Sequence[set[int]]) -> bool:
    """Whether the values hold one for each hole, in order, with anything between them."""
    remaining = iter(values)
    return all(any(value in hole for value in remaining) for hole in holes)


def _first_misfit(cells: list[Cell], holes: Sequence[set[int]]) -> Cell:
    """Find the first cell that is not its hole's count."""
    pairs = zip(cells, holes, strict=False)
    return next((cell for cell, hole in pairs if cell.value not in hole), cells[0])


def _written(score: Cell) -> str:
    """Write a score as the program did."""
    return f"{score.sign}{abs(score.value)}"
