"""The races that a method is given, and each of them as it was seen to be run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whoseturn.marking.race.methods import NUMBERS, TEXT, places_of
from whoseturn.marking.race.routes import is_same
from whoseturn.marking.race.sessions import NAMES, Session, mixed_dice
from whoseturn.marking.race.totals import Move, Moves, find_totals, moves_in
from whoseturn.programs.java.record import Act, Event
from whoseturn.programs.java.tree import Node

SLOW, FAST = 2, 5
LOWEST, HIGHEST = (0.001,), (0.999,)
FINISH_LINES = (12, 20, 41)
# Where the two stand after each of the last turns, counting from the finish line.
ENDINGS = (
    ((0, -2), (2, -1)),  # one is exactly on the line, and must go on
    ((-2, 0), (-1, 2)),
    ((-1, -3), (1, -1)),  # one over it is enough
    ((-3, -1), (-1, 1)),
    ((-1, -2), (1, 3)),  # both cross on one turn, and the one who was behind is farther
    ((-2, -1), (3, 1)),
    ((-1, -2), (2, 2)),  # a tie
    ((0, -1), (1, 4)),
)
UNEVEN_RACES = 6
MOST_EXTRA_RACES = 30

Start = Callable[[Sequence[object], Sequence[float]], Session]
"""A way to have a method called with some arguments, and with a script of dice."""


class Plan(NamedTuple):
    """A race to be run."""

    most_steps: tuple[int, int]
    finish: int
    script: Sequence[float]

    @property
    def is_extreme(self) -> bool:
        """Whether every draw is the same, on which even a right program may never end."""
        return len(self.script) == 1


class Race(NamedTuple):
    """A plan as a method ran it."""

    plan: Plan
    session: Session
    events: Sequence[Event]  # from the call on, up to any next game
    has_ended: bool
    moves: Sequence[list[Move]] = ()  # of each runner's total, if those were found

    @property
    def draws(self) -> list[Event]:
        """The draws."""
        return [event for event in self.events if event.act is Act.DRAW]

    @property
    def totals(self) -> list[float]:
        """Where the two runners ended."""
        return [own[-1].total if own else 0 for own in self.moves]

    @property
    def last_moment(self) -> int:
        """The index of the event at which the last move was seen, or else of the last draw."""
        moments = [own[-1].moment for own in self.moves if own]
        draws = (index for index, event in enumerate(self.events) if event.act is Act.DRAW)
        return max(moments or draws, default=0)

    @property
    def is_tied(self) -> bool:
        """Whether the two were ever level beyond the line. What comes next is up to the program."""
        turns = zip(*self.moves, strict=False)
        is_level = any(one.total == other.total > self.plan.finish for one, other in turns)
        return is_level or len(set(self.totals)) == 1

    @property
    def winner(self) -> int:
        """The seat of the runner who got farther."""
        return self.totals.index(max(self.totals))

    @property
    def standing(self) -> str:
        """Where the two ended, in words."""
        return " and ".join(f"{NAMES[seat]} on {total:g}" for seat, total in enumerate(self.totals))

    def first_draw(self, seat: int) -> Event:
        """Find a runner's first draw: the last before they move, or theirs of two in a row."""
        if not self.moves or not all(self.moves):
            return [*self.draws[seat:], self.events[0]][0]
        own, other = self.moves[seat][0], self.moves[1 - seat][0]
        is_first_of_two = own.draws == other.draws and own.moment < other.moment
        return self.draws[max(0, own.draws - 1 - is_first_of_two)]


class Track:
    """Has one method run races, always started in the same way."""

    def __init__(self, method: Node, start: Start, regular_finish: int) -> None:
        """Find out which parameter is the finish line, if the method has one."""
        self.method = method
        self._start = start
        numbers = places_of(method, *NUMBERS)
        self.finish_at = max(reversed(numbers), key=self._length) if len(numbers) > 2 else None
        self.steps_at = [index for index in numbers if index != self.finish_at]
        self._lines = (regular_finish,) if self.finish_at is None else FINISH_LINES

    def arguments(self, most_steps: Sequence[int], finish: int) -> list[object]:
        """Put the names and numbers of a race in the order of the parameters."""
        places = places_of(self.method, TEXT) + self.steps_at
        given = dict(zip(places, [*NAMES, *most_steps], strict=True))
        return [given.get(index, finish) for index in range(len(self.method.parameters))]

    def run_races(self) -> list[Race]:
        """Run every plan, and more if the program's own use of the dice has upset the plans."""
        speeds = [(SLOW, FAST), (FAST, SLOW)] * (UNEVEN_RACES // 2)
        plans = [Plan(most, max(self._lines), mixed_dice(n)) for n, most in enumerate(speeds)]
        uneven = self._run_all(plans)
        if not any(race.has_ended for race, _ in uneven):
            return [race for race, _ in uneven]
        totals = find_totals([(race.plan.most_steps, own) for race, own in uneven])

        def followed(runs: list[tuple[Race, Moves]]) -> list[Race]:
            """Give each race the moves of its two totals."""
            return [race._replace(moves=[own.get(t, []) for t in totals]) for race, own in runs]

        plans = [_ending_so(ending, self._line(n // 2)) for n, ending in enumerate(ENDINGS)]
        plans += [Plan((FAST, SLOW), self._line(0), script) for script in (LOWEST, HIGHEST)]
        plans += [Plan((SLOW, FAST), self._line(0), HIGHEST)]
        races = followed(self._run_all(plans) + uneven)
        for seed in range(MOST_EXTRA_RACES if totals else 0):
            if _has_every_ending(races) or not races[-1].has_ended:
                break
            races += followed(self._run_all([Plan((FAST, FAST), self._line(0), mixed_dice(seed))]))
        return races

    def _line(self, number: int) -> int:
        """Take the finish lines in turn."""
        return self._lines[number % len(self._lines)]

    def _run_all(self, plans: Sequence[Plan]) -> list[tuple[Race, Moves]]:
        """Run some plans. One whose values main does not let through is left out."""
        runs = []
        for plan in plans:
            arguments = self.arguments(plan.most_steps, plan.finish)
            session = self._start(arguments, plan.script)
            calls, events = session.calls, session.outcome.events
            is_called = calls and calls[0].method is self.method
            if is_called and all(map(is_same, calls[0].arguments, arguments)):
                end = calls[1].start if calls[1:] else session.end
                has_ended = not session.stopped_in(self.method) or session.outcome.has_ended
                race = Race(plan, session, events[calls[0].start : end], has_ended)
                runs.append((race, moves_in(race.events)))
            if len(runs) > 1 and not any(race.has_ended for race, _ in runs):
                break
        return runs

    def _length(self, index: int) -> int:
        """Count the draws of a race in which one number is large. Only a finish line adds any."""
        names = iter(NAMES)
        arguments = [
            next(names) if kind == TEXT else FINISH_LINES[1] if place == index else FAST
            for place, kind in enumerate(self.method.parameters)
        ]
        return len(self._start(arguments, mixed_dice(0)).outcome.acts(Act.DRAW))


def _ending_so(ending: Sequence[tuple[int, int]], finish: int) -> Plan:
    """Script a race that ends in some way, if the two draw in turn and nothing else is drawn."""
    places = [(max(1, finish + one), max(1, finish + other)) for one, other in ending]
    turns = -(-max(places[0]) // FAST)
    earlier = [tuple(place * turn // turns for place in places[0]) for turn in range(turns)]
    path = [*earlier, *places]
    steps = [
        path[turn][seat] - path[turn - 1][seat] for turn in range(1, len(path)) for seat in (0, 1)
    ]
    shares = [(min(max(step, 1), FAST) - 0.5) / FAST for step in steps]
    return Plan((FAST, FAST), finish, shares + mixed_dice(finish))


def _has_every_ending(races: Sequence[Race]) -> bool:
    """Whether there has been a tie, and for each runner a stop on the line and a close win."""
    seen: set[object] = set()
    for race in races:
        if race.plan.is_extreme:
            continue
        if race.is_tied:
            seen.add("tie")
        elif min(race.totals) >= race.plan.finish + 1:
            seen.add(("close", race.winner))
        for seat, own in enumerate(race.moves):
            seen.update(("line", seat) for move in own if move.total == race.plan.finish)
    return len(seen) == 5
