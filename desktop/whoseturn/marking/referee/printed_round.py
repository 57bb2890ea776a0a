"""A student's round as a match, rule-breaking and all, so that the timeline can show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from whoseturn.game import leaders
from whoseturn.games.golf.narrator import GolfNarrator
from whoseturn.games.golf.priority_queue import PriorityQueue
from whoseturn.games.golf.results import Shot
from whoseturn.games.golf.rules import Golf, GolfSetup
from whoseturn.marking.referee.faults import PrintedShot
from whoseturn.match import Match


@dataclass(frozen=True)
class PrintedSetup(GolfSetup):
    """A round of golf whose shots are already told."""

    is_exhibit = True
    shots: tuple[PrintedShot, ...] = ()

    def start(self) -> Golf:
        """Go to the first hole that was played."""
        return PrintedRound(self)

    def narrator(self) -> GolfNarrator:
        """Return a narrator who gives each shot's line."""
        return PrintedNarrator(self)


class PrintedRound(Golf):
    """Does as the output says. Its queue is in the right order, and so shows who should hit."""

    def __init__(self, setup: PrintedSetup) -> None:
        """Stand before the first shot."""
        super().__init__(setup)
        self._shots, self._played = setup.shots, 0
        self._go_to(setup.shots[0].hole)

    def _moves(self) -> range:
        """Allow the shot that was printed."""
        yards = self._shots[self._played].yards
        return range(yards, yards + 1)

    def _apply(self, move: int) -> Shot:
        """Put the printed hitter's ball where the output says that it went."""
        printed = self._shots[self._played]
        self._played += 1
        golfer, hole = self.golfers[printed.seat], self.setup.holes[self.hole]
        if len(golfer.card) > self.hole:  # a shot after finishing opens the card again
            golfer.to_par -= golfer.card[-1] - hole.par
            golfer.card = golfer.card[:-1]
        waiting = [each for each in self.queue if each is not golfer]
        self.queue = PriorityQueue()
        for each in waiting:
            self.queue.enqueue(each)
        golfer.hit(golfer.yards_to_go - printed.to_go, hole)
        passed = self.queue.enqueue(golfer) if golfer.yards_to_go else 0
        shot = Shot(golfer.number, move, self.hole, golfer.yards_to_go, len(golfer.lies), passed)
        following = self._shots[self._played] if self._played < len(self._shots) else None
        self.is_pause = following is not None and following.hole != self.hole
        if following is None:
            self.winners = leaders([each.to_par for each in self.golfers])
        elif self.is_pause:
            shot = shot._replace(hole_played=self._lies())
            self._go_to(following.hole)
        self.turn = self.queue.peek().number if self.queue else golfer.number
        return shot

    def _go_to(self, hole: int) -> None:
        """Start a hole. A card that was left open gets the strokes so far."""
        for golfer in self.golfers:
            skipped_holes = (0,) * hole
            card = (*golfer.card, len(golfer.lies), *skipped_holes)
            golfer.card = card[:hole]
        self.queue = PriorityQueue()
        self._tee_off(hole)


class PrintedNarrator(GolfNarrator):
    """Tells each shot with the line that it was printed on."""

    def __init__(self, setup: PrintedSetup) -> None:
        """Narrate the setup's shots."""
        super().__init__(setup, setup.holes, setup.pause_every)
        self._shots = setup.shots

    def log(self, turn: Shot) -> str:
        """Put the line before the shot."""
        own = [s for s in self._shots if s.seat == turn.seat and s.hole == turn.hole]
        return f"Line {own[turn.strokes - 1].line}: {super().log(turn)}"

    def verdict(self, game: object, winners: Sequence[int]) -> str:
        """Name no winner, since the round may not have been played out."""
        return "That was the output's last shot."


def printed_match(shots: Sequence[PrintedShot], name: str, setup: GolfSetup, line: int) -> Match:
    """Make a program's shots into a named match, with its cursor at the last up to a line."""
    printed = PrintedSetup(setup.players, setup.holes, players_from=name, shots=tuple(shots))
    match = Match(printed, 0)
    for shot in shots:
        match.record(shot.yards)
    match.seek(sum(shot.line <= line for shot in shots))
    return match
