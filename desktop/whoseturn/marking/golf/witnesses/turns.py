"""Who hit, how far, and on which hole: read from how the players' distances move between draws."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from whoseturn.marking.golf.playing import Attempt
from whoseturn.marking.golf.witnesses.distance import Distance
from whoseturn.marking.golf.witnesses.numbers import Change
from whoseturn.marking.golf.witnesses.printed import Printed
from whoseturn.programs.java.record import Act


@dataclass
class Stroke:
    """One turn, in yards to go. It lasts from its draw until the next turn's."""

    time: int
    seat: int
    before: float
    after: float
    draws: list[int]  # the times of the draws that it may come from
    end: int = 0

    @property
    def yards(self) -> float:
        """How far the ball moved."""
        return self.before - self.after

    @property
    def is_measured(self) -> bool:
        """Whether that is surely the whole shot. Many a program stops a ball at the marker."""
        return self.after > 0


@dataclass
class PlayedHole:
    """The turns of one hole."""

    number: int  # its index in the file
    start: int  # the time of the turn before its first, or 0
    strokes: list[Stroke] = field(default_factory=list)

    def first_strokes(self) -> dict[int, Stroke]:
        """Give the first turn of each seat that had one."""
        return {stroke.seat: stroke for stroke in reversed(self.strokes)}

    def last_strokes(self) -> dict[int, Stroke]:
        """Give the last turn of each seat that had one."""
        return {stroke.seat: stroke for stroke in self.strokes}

    def count(self, seat: int) -> int:
        """Count a player's turns."""
        return sum(stroke.seat == seat for stroke in self.strokes)


class TurnReader:
    """Reads one run's holes. It takes the program as it is, and judges nothing."""

    def __init__(self, attempt: Attempt, changes: Sequence[Change], printed: Printed) -> None:
        """Take a run, with its players' numbers and its output."""
        self._round, self._events = attempt.round, attempt.outcome.events
        self._changes, self._printed = changes, printed
        self._draws = [
            time
            for time, event in enumerate(self._events)
            if event.act is Act.DRAW and event.site not in attempt.way.left_to_chance
            if attempt.way.draws_each_shot
        ]
        self._lengths = [hole.yards for hole in self._round.holes]
        self._holes: list[PlayedHole] = []
        self._last: Stroke | None = None
        self._last_move = 0
        self._latest: dict[int, Stroke] = {}  # each player's last turn on this hole
        self._teed: set[int] = set()  # those whose distance was set since then

    def holes(self, distance: Distance) -> list[PlayedHole]:
        """Read the holes."""
        values: dict[int, float] = {}
        for time, key, seat, value in self._changes:
            if key == distance.key:
                self._take(time, seat, values.get(seat, 0), value, distance.counts_up)
                values[seat] = value
        ends = [hole.strokes[0].time for hole in self._holes[1:]] + [len(self._events)]
        for hole, end in zip(self._holes, ends, strict=False):
            self._add_unmoved(hole, end)
        strokes = [stroke for hole in self._holes for stroke in hole.strokes]
        for stroke, following in zip(strokes, [*strokes[1:], None], strict=False):
            stroke.end = following.time if following else len(self._events)
        for earlier, hole in zip(self._holes, self._holes[1:], strict=False):
            hole.start = earlier.strokes[-1].time
        return self._holes

    def _take(self, time: int, seat: int, old: float, new: float, counts_up: bool) -> None:
        """Take one change of a distance: a tee, a shot, or a touch to the last shot."""
        draws = self._draws[
            bisect_left(self._draws, self._last_move) : bisect_left(self._draws, time)
        ]
        if counts_up:
            is_tee = new <= 0 or (new < old and not draws)
        else:
            is_tee = new >= old or not draws if new in self._lengths else new >= old and not draws
        if is_tee:
            self._teed.add(seat)
        elif self._last and self._last.seat == seat and self._last.draws and not draws:
            if self._last.after > 0:
                self._last.after -= new - old if counts_up else old - new
        elif draws or (new != 0 and (counts_up or old > 0)) or self._is_drawless():
            self._add_stroke(Stroke(draws[-1] if draws else time, seat, old, new, draws), counts_up)
            self._last_move = time

    def _is_drawless(self) -> bool:
        """Whether the last turn had no draw, so that this one may well have none."""
        return self._last is not None and not self._last.draws

    def _add_stroke(self, stroke: Stroke, counts_up: bool) -> None:
        """Put a turn on its hole, and its distances into yards to go."""
        # Some programs only set a distance with the first shot.
        is_unset = stroke.after < stroke.before if counts_up else stroke.before <= 0 < stroke.after
        tee = None if counts_up or is_unset else stroke.before
        if self._starts_hole(stroke, tee, is_unset):
            start = self._last.time if self._last else 0
            self._holes.append(PlayedHole(self._number_of_hole(start, stroke.time, tee), start))
            self._latest = {}
        length = self._lengths[self._holes[-1].number]
        if counts_up:
            stroke.before, stroke.after = length - stroke.before, length - stroke.after
        if is_unset:
            stroke.before = length
        self._holes[-1].strokes.append(stroke)
        self._latest[stroke.seat] = self._last = stroke
        self._teed.discard(stroke.seat)

    def _starts_hole(self, stroke: Stroke, tee: float | None, is_unset: bool) -> bool:
        """Whether a turn is the first of a hole."""
        if self._last is None:
            return True
        if stroke.seat not in self._latest:  # their first turn here, or they were never let play
            return tee in self._lengths and tee != self._holes[-1].strokes[0].before
        if stroke.seat in self._teed or is_unset:
            return True
        # A program may go on to the next hole, and leave the distances as they were.
        following = self._lengths[self._holes[-1].number + 1 :][:1]
        is_announced = any(self._shows(self._last.time, stroke.time, each) for each in following)
        return is_announced and self._latest[stroke.seat].after <= 0

    def _number_of_hole(self, start: int, end: int, tee: float | None) -> int:
        """Tell a hole by its length: the next if that is played or printed, or else any that is."""
        following = self._holes[-1].number + 1 if self._holes else 0
        played = [number for number, yards in enumerate(self._lengths) if yards == tee]
        shown = [n for n, yards in enumerate(self._lengths) if self._shows(start, end, yards)]
        if following in played or (following in shown and len(shown) == 1):
            return following
        likely = played or (shown if following not in shown else [])
        return likely[0] if likely else min(following, len(self._lengths) - 1)

    def _shows(self, start: int, end: int, yards: int) -> bool:
        """Whether a length was printed between two times."""
        return any(token.shows(yards) for token in self._printed.between(start, end))

    def _add_unmoved(self, hole: PlayedHole, end: int) -> None:
        """Add the shots that finish a hole in a program that then leaves the distance as it is."""
        last = hole.last_strokes()
        near = {
            seat for seat, each in last.items() if 0 < each.after <= 2 * self._round.lengths[-1]
        }
        taken = {stroke.time for stroke in hole.strokes}
        times = [change.time for change in self._changes] if near else []
        for time, following in zip(
            self._draws, [*self._draws[1:], len(self._events)], strict=False
        ):
            waiting = [seat for seat in near if last[seat].time < time < end]
            if not waiting or time in taken:
                continue
            changes = self._changes[bisect_right(times, time) : bisect_right(times, following)]
            tokens = self._printed.between(time, following)
            changed = [each.seat for each in changes]
            named = [each.seat for each in tokens if each.seat is not None][:1]
            seat = max(waiting, key=lambda s: (changed.count(s), s in named, last[s].after))
            if seat in changed or seat in named:
                near.remove(seat)
                hole.strokes.append(Stroke(time, seat, last[seat].after, 0, [time]))
        hole.strokes.sort(key=lambda stroke: stroke.time)
