"""Where the round stands at any time: who is still on the hole, and how far each has to go."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import NamedTuple

from whoseturn.marking.golf.witnesses.watched import Watched


class Turn(NamedTuple):
    """One shot, at the last moment before the ball moves."""

    time: int
    seat: int
    hole: int  # an index into `Watched.holes`
    left: float  # the yards to go afterwards


class Turns:
    """Reads the players' distances in one run."""

    def __init__(self, watched: Watched, last_time: int) -> None:
        """Gather the changes of each player's distance."""
        self._watched, self._last_time = watched, last_time
        self._times: dict[int, list[int]] = defaultdict(list)
        self._values: dict[int, list[float]] = defaultdict(list)
        teed = (each.key for each in watched.changes if each.value == watched.round.holes[0].yards)
        self.key = watched.distance.key if watched.strokes and watched.distance else next(teed, "")
        self._counts_up = bool(watched.strokes and watched.distance and watched.distance.counts_up)
        self.moves = [each.time for each in watched.changes if each.key == self.key]
        for time, key, seat, value in watched.changes:
            if key == self.key:
                self._times[seat].append(time)
                self._values[seat].append(value)
        self.all: list[Turn] = []
        lengths = {hole.yards for hole in watched.round.holes}
        for number, hole in enumerate(watched.holes):
            for stroke in hole.strokes:
                moves = [t for t in self._times[stroke.seat] if stroke.time <= t < stroke.end]
                has_moved = moves and self._value(stroke.seat, moves[0]) not in lengths
                time = moves[0] - 1 if has_moved else stroke.time
                self.all.append(Turn(time, stroke.seat, number, stroke.after))
        self._starts = [turn.time for turn in self.all]
        self._tees = [self._tee_before(number) for number in range(1, len(watched.holes))]

    def played(self, time: int) -> list[Turn]:
        """List the turns that have been played by a time."""
        return self.all[: bisect_left(self._starts, time)]

    def previous(self, time: int) -> int:
        """Return the time of the last turn before a time, or 0."""
        index = bisect_left(self._starts, time)
        return self._starts[index - 1] if index else 0

    def following(self, time: int) -> int:
        """Return the time of the first turn from a time on, or else the end."""
        index = bisect_left(self._starts, time)
        return self._starts[index] if index < len(self._starts) else self._last_time

    def hole_at(self, time: int) -> int:
        """Return the hole that is being set up or played at a time."""
        return bisect_right(self._tees, time)

    def on_this_hole(self, time: int) -> list[Turn]:
        """List the turns that have been played by a time, on the hole of that time."""
        hole = self.hole_at(time)
        return [turn for turn in self.played(time) if turn.hole == hole]

    def start_of(self, time: int) -> int:
        """Return the time of the last turn before the hole of a time, or 0 on the first hole."""
        hole = self.hole_at(time)
        return max((turn.time for turn in self.all if turn.hole < hole), default=0)

    def end_of(self, hole: int) -> int:
        """Return the last time before the next hole is set up."""
        return self._tees[hole] - 1 if hole < len(self._tees) else self._last_time + 1

    def waiting(self, time: int) -> list[int]:
        """List the seats that have not finished the hole."""
        left = {turn.seat: turn.left for turn in self.on_this_hole(time)}
        return [seat for seat in self._watched.seats if left.get(seat, 1) > 0]

    def to_go(self, seat: int, time: int) -> int:
        """Return a player's yards to go, as the program has them."""
        watched = self._watched
        number = watched.holes[self.hole_at(time)].number if watched.holes else 0
        length = watched.round.holes[number].yards
        value = self._value(seat, time)
        if value is None:
            return length
        return round(length - value if self._counts_up else value)

    def _value(self, seat: int, time: int) -> float | None:
        """Return the number that a player's distance is kept as, once there is one."""
        index = bisect_right(self._times[seat], time)
        return self._values[seat][index - 1] if index else None

    def _tee_before(self, hole: int) -> int:
        """Return when a hole begins: as a ball is put on its tee, or else at its first shot."""
        last = [turn for turn in self.all if turn.hole < hole][-1]
        first = next(turn for turn in self.all if turn.hole == hole)
        tees = {0} if self._counts_up else {each.yards for each in self._watched.round.holes}
        times = [
            time
            for seat, times in self._times.items()
            for time, value in zip(times, self._values[seat], strict=True)
            if last.time + 1 < time <= first.time and value in tees
        ]
        return min(times, default=first.time)
