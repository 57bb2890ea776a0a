"""What each number beside a player's name is, worked out from the sums.

The numbers in one slot of one wording make a column. A column means whatever most of its numbers
agree with, and the rest of them are slips. Only if it agrees with nothing do its words decide.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate

from whoseturn.games.golf.course import SHOT_LENGTHS, Hole
from whoseturn.marking.checker.mentions import FRACTION, Mention, is_running_number
from whoseturn.marking.checker.tally import Standing, Turn
from whoseturn.marking.checker.turns import ends_hole
from whoseturn.marking.checker.wording import Role, Wording
from whoseturn.marking.referee.claims import Count

SAMPLE = 60
ENOUGH_TO_JUDGE = 8
SO_FAR = "total|so far|overall|running|cumul|round|game"


class Distance(Enum):
    """A way of saying where a ball is."""

    TO_GO = auto()
    TRAVELLED = auto()
    TO_GO_BEFORE = auto()  # before the shot that was just told
    TRAVELLED_BEFORE = auto()

    def to_go(self, value: int, standing: Standing) -> int:
        """Turn a number into yards to go. Past the marker, 0 and the excess are both right."""
        lie = self.lie(standing)
        if self in (Distance.TRAVELLED, Distance.TRAVELLED_BEFORE):
            value = standing.length - value
        return lie if abs(value) == abs(lie) or value == 0 > lie else value

    def lie(self, standing: Standing) -> int:
        """Return the yards to go at the time that is meant."""
        if self in (Distance.TO_GO_BEFORE, Distance.TRAVELLED_BEFORE) and standing.strokes:
            return standing.lie + standing.yards
        return standing.lie


STROKES, TOTAL, EARLIER_TOTAL = Count(True, False), Count(True, True), Count(False, True)
SCORES = [each._replace(is_score=True) for each in (STROKES, TOTAL, EARLIER_TOTAL)]
Column = list[tuple[int, Standing]]


class Meanings:
    """The distances and the counts in each wording of one output."""

    def __init__(self, turns: Sequence[Turn], holes: Sequence[Hole]) -> None:
        """Gather the columns, and work each one out."""
        self.distances: defaultdict[Wording, list[tuple[int, Distance]]] = defaultdict(list)
        self.counts: defaultdict[Wording, list[tuple[int, list[Count]]]] = defaultdict(list)
        self.finishes: set[Wording] = set()
        self.is_borne_out = False  # whether anything shows that the shots were rightly read
        self.riddles: list[Mention] = []  # where a column of distances fits nothing
        self._pars = [hole.par for hole in holes]
        self._earlier_pars = [0, *accumulate(self._pars)]
        self._shot_slots = {turn.said.wording: turn.slot for turn in turns}
        self._of_shots = set(self._shot_slots)  # and of the lines that go on about them
        uses: defaultdict[Wording, list[tuple[Mention, Standing]]] = defaultdict(list)
        for index, turn in enumerate(turns):
            uses[turn.said.wording].append((turn.said, turn.standing))
            later = [] if ends_hole(turns, index) else turn.later
            for said, standing in turn.follow_ups + later:
                if standing:
                    uses[said.wording].append((said, standing))
            for said, _ in turn.follow_ups:
                self._of_shots.add(said.wording)
        for wording, each in uses.items():
            self._study(wording, each)
        if not self._has_rests():
            self._doubt_stale_distances()
        self.gives_rests = self._has_rests()

    def _study(self, wording: Wording, uses: list[tuple[Mention, Standing]]) -> None:
        """Work out every column of one wording."""
        sample = uses[:: 1 + len(uses) // SAMPLE]
        finished = sum(standing.lie <= 0 for _, standing in sample) / len(sample)
        if wording.says_finished and wording in self._of_shots and finished > 1 / 3:
            self.finishes.add(wording)
            self.is_borne_out |= finished == 1 and len(sample) > 1
        for slot, role in enumerate(wording.roles):
            signs = {said.figures[slot].sign for said, _ in sample}
            if "+" in signs and role in (Role.HOLE, Role.PAR):  # as in "this hole: +1"
                role = Role.SCORE
            is_aside = role in (Role.ASIDE, Role.HOLE, Role.PAR) or FRACTION in signs
            if is_aside or slot == self._shot_slots.get(wording):
                continue
            column = [(said.figures[slot].value, standing) for said, standing in sample]
            opening = [(said.figures[slot].value, standing) for said, standing in uses[:SAMPLE]]
            if distance := self._distance(uses[0][0], slot, column, opening):
                self.distances[wording].append((slot, distance))
            elif (
                not is_running_number([value for value, _ in opening])
                and not wording.are_yards[slot]
            ):
                if signs - {""} and role is Role.FREE and finished == 1 and _is_small(column):
                    role = Role.SCORE
                if counts := self._counts(uses[0][0], slot, role, column):
                    self.counts[wording].append((slot, counts))

    def _distance(
        self, said: Mention, slot: int, column: Column, opening: Column
    ) -> Distance | None:
        """Say which distance a column gives, if any."""
        wording, role = said.wording, said.wording.roles[slot]
        if role in (Role.STROKES, Role.SCORE, Role.TURN) and _is_small(column):
            return None
        ways = [Distance.TO_GO, Distance.TRAVELLED]
        if wording in self._of_shots:
            ways += [Distance.TO_GO_BEFORE, Distance.TRAVELLED_BEFORE]
        if role is Role.TO_GO:
            ways = ways[::2]
        fits = {way: sum(way.to_go(v, at) == way.lie(at) for v, at in column) for way in ways}
        best = max(ways, key=fits.__getitem__)
        is_known = all(value in (at.yards, at.length) for value, at in column)
        in_play = sum(best.to_go(v, at) == best.lie(at) > 0 for v, at in column if v)
        is_mostly = 3 * fits[best] > len(column) and in_play >= 3 and not is_known
        if fits[best] == len(column) or is_mostly:
            if role is Role.FREE and not any(value for value, _ in column):
                return None
            self.is_borne_out |= 2 * fits[best] > len(column)
            return best
        if role is Role.TO_GO and (said.name or wording in self._of_shots):
            if _is_small(column) and not wording.are_yards[slot]:
                return None  # as in "3 left", of players
            self.is_borne_out |= any(
                shot is not None and each.roles[shot] is Role.SHOT
                for each, shot in self._shot_slots.items()
            )
            return Distance.TO_GO
        if is_known or _is_small(column) or is_running_number([value for value, _ in opening]):
            return None
        trend = _trend(opening)
        self.is_borne_out |= trend is not None
        if trend is None and said.name and len(column) >= ENOUGH_TO_JUDGE:
            self.riddles.append(said)
        return trend

    def _counts(self, said: Mention, slot: int, role: Role, column: Column) -> list[Count]:
        """Say which count a column gives. If it gives none but should, list those that would do."""
        wording = said.wording
        ways = self._ways_to_count(wording, slot, role)
        fits = {way: sum(self._count(way, at) == value for value, at in column) for way in ways}
        best = max(ways, key=fits.__getitem__)
        is_labelled = role in (Role.STROKES, Role.SCORE)
        is_clear = len(column) >= ENOUGH_TO_JUDGE and fits[best] > 0.85 * len(column)
        if fits[best] == len(column) or is_clear:
            # A total may take in this hole as soon as the player has finished it.
            return [best, best._replace(has_this_hole=True)]
        if is_labelled and wording in self.finishes:
            return ways
        if role is Role.STROKES and said.name and wording.says("stroke"):
            return ways
        is_about_finish = wording in self._of_shots and all(at.lie <= 0 for _, at in column)
        return ways if is_labelled and is_about_finish else []

    def _ways_to_count(self, wording: Wording, slot: int, role: Role) -> list[Count]:
        """List what a count could rightly be, where it stands."""
        ways = [STROKES, TOTAL, EARLIER_TOTAL]
        if role is Role.SCORE:
            return SCORES + ways
        if role is Role.STROKES and wording in self.finishes:
            is_only_count = wording.roles.count(Role.STROKES) == 1 and not wording.says(SO_FAR)
            return [STROKES] if is_only_count else ways
        shot = self._shot_slots.get(wording)
        if wording not in self._of_shots:
            ways += [STROKES._replace(ahead=1), TOTAL._replace(ahead=1)]
        elif shot is not None and slot < shot and wording.says(r"strokes|so far|taken"):
            ways += [STROKES._replace(ahead=-1), TOTAL._replace(ahead=-1)]
        return ways if role is Role.STROKES else ways + SCORES

    def _count(self, way: Count, at: Standing) -> int:
        """Count a player's strokes in one way."""
        par, earlier_par = self._pars[at.hole], self._earlier_pars[at.hole]
        return way.of(at.strokes, at.earlier_strokes, par, earlier_par)

    def _has_rests(self) -> bool:
        """Whether a shot comes with where it left the ball."""
        ways = (way for wording in self._of_shots for _, way in self.distances.get(wording, ()))
        return any(way in (Distance.TO_GO, Distance.TRAVELLED) for way in ways)

    def _doubt_stale_distances(self) -> None:
        """Hold "hits it 75 yards (700 to go)" to its word: that is not what is left."""
        for wording, columns in self.distances.items():
            shot = self._shot_slots.get(wording)
            for index, (slot, way) in enumerate(columns):
                is_after_shot = shot is None or slot > shot
                is_called_rest = wording.roles[slot] is Role.TO_GO and not wording.says("with 9")
                is_stale = way is Distance.TO_GO_BEFORE and is_after_shot and is_called_rest
                if is_stale and wording not in self.finishes:
                    columns[index] = (slot, Distance.TO_GO)


def _is_small(column: Column) -> bool:
    """Whether most numbers of a column are too small to be distances."""
    return 2 * sum(abs(value) < SHOT_LENGTHS[0] for value, _ in column) > len(column)


def _trend(column: Column) -> Distance | None:
    """Know a distance whose sums are wrong: it still moves a shot's length with each stroke."""
    last: dict[str, tuple[int, Standing]] = {}
    steps = []
    for value, now in column:
        before, then = last.get(now.name, (0, now))
        if now.strokes == then.strokes + 1 and now.hole == then.hole:
            steps.append((value - before, now.yards))
        last[now.name] = (value, now)
    needed = max(3, 0.75 * len(steps))
    if sum(abs(step) == yards for step, yards in steps) >= needed:
        return None  # the sums are right, and count from somewhere else
    if sum(-step in SHOT_LENGTHS for step, _ in steps) >= needed:
        return Distance.TO_GO
    if sum(step in SHOT_LENGTHS for step, _ in steps) >= needed:
        return Distance.TRAVELLED
    return None
