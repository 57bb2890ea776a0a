"""One round, with all that the witnesses saw of it."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from whoseturn.marking.golf.playing import Attempt
from whoseturn.marking.golf.witnesses.distance import Distance
from whoseturn.marking.golf.witnesses.holders import Held, Holder, HolderReader
from whoseturn.marking.golf.witnesses.numbers import NumberReader
from whoseturn.marking.golf.witnesses.printed import Printed
from whoseturn.marking.golf.witnesses.turns import PlayedHole, Stroke, TurnReader
from whoseturn.marking.program import Program
from whoseturn.marking.referee.faults import PrintedShot
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Reason, at
from whoseturn.programs.java.probes import holds_any, line_at
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.runner import Ending
from whoseturn.programs.java.tree import LOOPS, find_in


class Watched:
    """A run of golf. Its holes are known once `read_turns` has been told the distance."""

    def __init__(self, program: Program, attempt: Attempt) -> None:
        """Read the players' numbers and the output."""
        self.program, self.attempt = program, attempt
        self.round, self.outcome = attempt.round, attempt.outcome
        self.events = attempt.outcome.events
        self._numbers = NumberReader(self.round.players)
        self.changes = list(self._numbers.changes(self.events))
        self.printed = Printed(self.events, self.round.players)
        self.distance: Distance | None = None
        self._key = ""  # of the distance
        self.holes: list[PlayedHole] = []
        self.strokes: list[Stroke] = []
        self.is_troubled = False  # whether a fault has been charged that upsets all that follows

    def read_turns(self, distance: Distance) -> None:
        """Read the holes and their turns."""
        self.distance = distance
        self._key = distance.key
        self.holes = TurnReader(self.attempt, self.changes, self.printed).holes(distance)
        self.strokes = [stroke for hole in self.holes for stroke in hole.strokes]

    def is_borne_out(self) -> bool:
        """Whether the number that was followed moves with the draws, as a distance does."""
        measured = [stroke for stroke in self.strokes if stroke.is_measured]
        drawn = [each for each in measured if each.draws and self.drawn(each) is not None]
        shown = [each for each in measured if self.shows(each, each.yards, each.after)]
        has_turns_for_draws = 4 * len(self.strokes) >= self.attempt.draws
        return has_turns_for_draws and 2 * max(len(drawn), len(shown)) >= len(measured)

    def shows(self, stroke: Stroke, *numbers: float | None) -> bool:
        """Whether any of some numbers was printed during a turn."""
        tokens = self.printed.between(min([stroke.time, *stroke.draws]), stroke.end)
        return any(token.shows(each) for each in numbers if each is not None for token in tokens)

    @property
    def is_small(self) -> bool:
        """Whether this round is for the details, and not just to see that its size works."""
        return self.round.is_small

    @cached_property
    def seats(self) -> list[int]:
        """The players that the program has taken in: those that have an object, or a turn."""
        return sorted(self._numbers.seats | {stroke.seat for stroke in self.strokes})

    @property
    def is_endless(self) -> bool:
        """Whether the program had to be stopped in a loop."""
        return self.outcome.ending in (Ending.TIME, Ending.OUTPUT, Ending.DRAWS, Ending.MEMORY)

    def is_teed_on(self, hole: int) -> bool:
        """Whether some player is ever given a hole's length as their distance."""
        yards = self.round.holes[hole].yards
        given = [each for each in self.changes if each.value == yards and each.key == self._key]
        return any(each.seat in self._numbers.seats for each in given)

    @cached_property
    def finishers(self) -> list[int]:
        """The players who finish every hole that is begun."""
        lasts = [hole.last_strokes() for hole in self.holes]
        return [s for s in self.seats if all(s in last and last[s].after <= 0 for last in lasts)]

    @cached_property
    def holders(self) -> dict[int, dict[Holder, Held]]:
        """Every holder's players at each turn, and at the last event."""
        times = [stroke.time for stroke in self.strokes] + [len(self.events) - 1]
        return HolderReader(self.events, self.round.players).at(times)

    @cached_property
    def run(self) -> Run:
        """The run as evidence."""
        shots = [
            PrintedShot(self.line_of(each), hole.number, each.seat, *self.whole_yards(each))
            for hole in self.holes
            for each in hole.strokes
        ]
        shots = [shot._replace(to_go=max(0, shot.to_go)) for shot in shots]
        given = self.round
        waits = tuple(wait.output_line for wait in self.outcome.acts(Act.WAIT))
        output = self.outcome.output
        return Run(given.title, output, given.players, given.holes, tuple(shots), waits)

    def name(self, seat: int) -> str:
        """Return a player's name."""
        return self.round.players[seat]

    def drawn(self, stroke: Stroke) -> int | None:
        """Return the shot that a right program makes of a turn's draw, if that was scripted."""
        share = self.events[stroke.time].share if stroke.draws else None
        return None if share is None else self.round.shot_of(share)

    def whole_yards(self, stroke: Stroke) -> tuple[int, int]:
        """Return a turn's shot, and the yards that it leaves, which are below 0 past the marker."""
        before, after = ceil(stroke.before), ceil(stroke.after)
        drawn = self.drawn(stroke)
        if after == 0 and drawn is not None and self._follows_dice:
            return drawn, before - drawn
        return before - after, after

    def line_of(self, stroke: Stroke) -> int:
        """Return the line of output that first names a turn's player, or else that follows it."""
        tokens = self.printed.between(stroke.time, stroke.end)
        lines = (token.line for token in tokens if token.seat == stroke.seat)
        return next(lines, self.events[stroke.time].output_line)

    def reason(self, message: str, line: int | None = None, time: int | None = None) -> Reason:
        """Make a reason at a line of the output, and at the statement of an event."""
        site: Sequence[int] = () if time is None else self.events[time].site
        place = line_at(self.program.files, site[0]) if site else (None, None)
        return Reason(message, self.run, line, *place)

    def reason_in_loop(self, message: str, line: int | None, *, is_outermost: bool) -> Reason:
        """Make a reason at a loop around the shots: that over the holes, or else over the turns."""
        files = self.program.files
        site = self.events[self.strokes[0].time].site
        loops = [
            loop
            for place in reversed(site)
            for loop in find_in(files, *LOOPS)
            if holds_any(loop, [line_at(files, place)])
        ]
        if len(loops) < 2:  # the other is a recursion, or in a lambda
            return self.reason(message, line)
        return at(loops[0 if is_outermost else -1], message)._replace(
            run=self.run, output_line=line
        )

    def reason_at_file(self, message: str, name: str) -> Reason:
        """Make a reason at the line that names an input file, if one does."""
        texts = find_in(self.program.files, "STRING_LITERAL")
        naming = [each for each in texts if each.text.lower().endswith(f'{name.lower()}"')]
        return at(naming[0], message)._replace(run=self.run) if naming else self.reason(message)

    def reason_at_line(self, message: str, line: int) -> Reason:
        """Make a reason at a line of the output, and at the statement that printed it."""
        times = [
            time
            for time, event in enumerate(self.events)
            if event.act is Act.PRINT and event.output_line <= line and event.text.strip()
        ]
        return self.reason(message, line, times[-1] if times else None)

    @cached_property
    def _follows_dice(self) -> bool:
        """Whether every shot that was measured is the one that was scripted."""
        measured = [stroke for stroke in self.strokes if stroke.is_measured]
        return bool(measured) and all(each.yards == self.drawn(each) for each in measured)
