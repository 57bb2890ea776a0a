"""What a column of numbers is, worked out from the sums.

The numbers in one slot of one wording make a column. A column means whatever nearly all its numbers
agree with, and the rest of them are slips. One that agrees with nothing is an extra.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from statistics import median

from whoseturn.games.golf.course import SHOT_LENGTHS, Hole
from whoseturn.marking.checker.mentions import FRACTION
from whoseturn.marking.checker.tally import Remark, Standing
from whoseturn.marking.checker.wording import Label, Wording
from whoseturn.marking.referee.claims import Count

SAMPLE = 120
MOSTLY = 0.85
ENOUGH_TO_JUDGE = 8
STROKES, TOTAL, EARLIER_TOTAL = Count(True, False), Count(True, True), Count(False, True)
COUNTS = [STROKES, TOTAL, EARLIER_TOTAL]
SCORES = [each._replace(is_score=True) for each in COUNTS]


class Distance(Enum):
    """A way of saying where a ball is."""

    TO_GO = auto()
    TRAVELLED = auto()
    TO_GO_BEFORE = auto()  # before the shot that was just told
    TRAVELLED_BEFORE = auto()

    @property
    def is_before(self) -> bool:
        """Whether it is where the last shot was played from."""
        return self in (Distance.TO_GO_BEFORE, Distance.TRAVELLED_BEFORE)

    def to_go(self, value: int, at: Standing) -> int:
        """Turn a number into yards to go. Past the marker, 0 and the excess are both right."""
        lie = self.lie(at)
        if self in (Distance.TRAVELLED, Distance.TRAVELLED_BEFORE):
            value = at.length - value
        if abs(value) == abs(lie) or (value == 0 and lie < 0):
            return lie
        return value

    def lie(self, at: Standing) -> int:
        """Return the yards to go at the time that is meant."""
        return at.lie + at.yards if self.is_before else at.lie


@dataclass
class Column:
    """The numbers in one slot of one wording, each with where its player stood."""

    wording: Wording
    slot: int
    cells: list[tuple[int, Standing]]
    has_signs: bool

    @property
    def label(self) -> Label | None:
        """What its numbers are called."""
        return self.wording.labels[self.slot]

    @property
    def is_of_finished(self) -> bool:
        """Whether it is only about players who have finished the hole."""
        return all(at.lie <= 0 for _, at in self.cells)

    def distance(self) -> Distance | None:
        """Say which distance it gives, if any."""
        if all(value in (0, at.length) for value, at in self.cells):
            return None
        return next((way for way in Distance if self._agrees_with(way)), None)

    def wrong_distance(self) -> Distance | None:
        """Know a distance whose sums are wrong: by its label, or by how it moves with each shot."""
        steps = [
            (value - before, now.yards)
            for (before, then), (value, now) in pairwise(self.cells)
            if now.yards and (now.name, now.strokes) == (then.name, then.strokes + 1)
        ]
        most = max(3, 0.75 * len(steps))
        scale = median(step / yards for step, yards in steps) if steps else 0
        to_scale = sum(abs(step - scale * yards) <= 2 for step, yards in steps) if scale else 0
        is_often_right = sum(value == at.lie for value, at in self.cells) > len(self.cells) / 3
        if self._is_small() or self.is_of_finished or (to_scale >= most and not is_often_right):
            return None  # the sums may be right, in other units or from somewhere else
        if self.label is Label.TO_GO or sum(-step in SHOT_LENGTHS for step, _ in steps) >= most:
            return Distance.TO_GO
        if sum(step in SHOT_LENGTHS for step, _ in steps) >= most:
            return Distance.TRAVELLED
        return None

    def count(self, holes: Sequence[Hole]) -> Count | None:
        """Say which count it gives, if any. A number that all players share is about the hole."""
        values = {(at.hole, value) for value, at in self.cells}
        if len(values) == len({hole for hole, _ in values}) and self.label is not Label.STROKES:
            return None
        ways = COUNTS + SCORES if self.has_signs else COUNTS
        fits = {
            way: sum(value == _count(way, at, holes) for value, at in self.cells) for way in ways
        }
        best = max(ways, key=fits.__getitem__)
        size = len(self.cells)
        is_clear = size >= ENOUGH_TO_JUDGE and fits[best] > MOSTLY * size
        return best if fits[best] == size or is_clear else None

    def is_out_by_one(self) -> bool:
        """Whether it is always one more than the strokes on the hole, or always one less."""
        errors = {value - at.strokes for value, at in self.cells}
        is_no_chance = self.label is Label.STROKES or len(self.cells) >= ENOUGH_TO_JUDGE
        return errors in ({-1}, {1}) and is_no_chance

    def _agrees_with(self, way: Distance) -> bool:
        """Whether it gives this distance. A slip may be carried on for the rest of its hole."""
        errors: dict[tuple[str, int], int] = {}  # the latest of each ball that was once right
        right = carried = 0
        for value, at in self.cells:
            error, ball = way.to_go(value, at) - way.lie(at), (at.name, at.hole)
            if error == 0:
                right += 1
            elif error == errors.get(ball):
                carried += 1
            if error == 0 or ball in errors:
                errors[ball] = error
        size = len(self.cells)
        is_clear = right > size / 3 and right + carried > MOSTLY * size
        return right == size or (is_clear and size >= 2 * ENOUGH_TO_JUDGE and not self._is_small())

    def _is_small(self) -> bool:
        """Whether most of its numbers are too small to be distances."""
        return median(abs(value) for value, _ in self.cells) < SHOT_LENGTHS[0]


def columns_of(remarks: list[Remark]) -> list[Column]:
    """Gather the columns of whole numbers. In a large round, the first few players will do."""
    uses: defaultdict[Wording, list[Remark]] = defaultdict(list)
    for remark in remarks:
        uses[remark.said.wording].append(remark)
    columns = []
    for wording, each in uses.items():
        sample = sorted(each, key=lambda remark: remark.at.name)[:SAMPLE]
        for slot in range(len(wording.labels)):
            signs = {said.figures[slot].sign for said, _ in sample}
            if FRACTION not in signs:
                cells = [(said.figures[slot].value, at) for said, at in sample]
                columns.append(Column(wording, slot, cells, any(signs)))
    return columns


def _count(way: Count, at: Standing, holes: Sequence[Hole]) -> int:
    """Count a player's strokes in one way."""
    earlier_par = sum(hole.par for hole in holes[: at.hole])
    return way.of(at.strokes, sum(at.card), holes[at.hole].par, earlier_par)
