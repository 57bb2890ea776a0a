"""The rules of the live race. Everyone runs at once, and their moves are recorded in seat order."""

from dataclasses import dataclass, replace
from typing import Self

from whoseturn.errors import SetupError, brief, require_whole
from whoseturn.game import EVERYONE, Game, Setup, leaders, places
from whoseturn.games.live_race.course import Course, course_of
from whoseturn.games.live_race.fairness import Reactions
from whoseturn.games.live_race.narrator import LiveRaceNarrator
from whoseturn.games.live_race.numbers import (
    CALLED_GREEN_TIMES,
    LATE_UNIT,
    LEVELS,
    RED_TIME,
    WAITED_UNIT,
    Gait,
    Run,
    gait_of,
    split,
)
from whoseturn.games.live_race.results import Dash, LivePosition
from whoseturn.games.looks import COLOURS, PLACES, Look, checked_looks
from whoseturn.games.race.rules import FINISH_LINES, REGULAR_FINISH
from whoseturn.games.table import changed

COMPUTER = ""
"""The key of a runner that the computer plays."""


def is_key(text: object) -> bool:
    """Whether a runner can be given this key: one capital letter or digit."""
    return isinstance(text, str) and len(text) == 1 and text.isalnum() and text == text.upper()


@dataclass(frozen=True)
class LiveRaceSetup(Setup):
    """Each runner's look and key, the level, the finish line, the place, and who is the light."""

    game = "live-race"
    field_sizes = range(2, 5)
    is_live = True
    keeps_tally = True
    optional_fields = ("place", "person_is_light")
    looks: tuple[Look, ...]
    keys: tuple[str, ...]
    level: str = "middle"
    finish: int = REGULAR_FINISH
    place: str = ""  # without one, the track has no twist, and stands in for a cup's first
    person_is_light: bool = False

    def __post_init__(self) -> None:
        """Check the looks, the keys, the level, the distance and the place."""
        super().__post_init__()
        self._store(looks=checked_looks(self.looks, len(self.players)), keys=tuple(self.keys))
        held = [key for key in self.keys if key != COMPUTER]
        if len(self.keys) != len(self.players) or not all(is_key(key) for key in held):
            raise SetupError("every child needs a key: one letter or digit")
        if len(set(held)) < len(held):
            raise SetupError("each child needs a key of their own")
        if not (held or self.person_is_light):
            raise SetupError("a live race needs at least one child")
        if self.level not in LEVELS:
            raise SetupError(f"the levels are {', '.join(LEVELS)}, not {brief(repr(self.level))}")
        require_whole(self.finish, FINISH_LINES, "the finish line")
        if self.place not in ("", *PLACES):
            raise SetupError(f"the places are {', '.join(PLACES)}, not {brief(repr(self.place))}")
        self._store(person_is_light=bool(self.person_is_light))

    @property
    def children(self) -> list[int]:
        """The seats that children fill."""
        return [seat for seat, key in enumerate(self.keys) if key != COMPUTER]

    @property
    def course(self) -> Course:
        """What lies on the track."""
        return course_of(self.place, self.finish)

    @property
    def races_before(self) -> int:
        """How many races of the cup come before this one."""
        return PLACES.index(self.place) if self.place else 0

    def following(self) -> Self:
        """Move on to the cup's next place or, after its last, to the first of a new cup."""
        return replace(self, place=PLACES[(self.races_before + 1) % len(PLACES)])

    def colour_number(self, seat: int) -> int:
        """Return the colour that the runner chose."""
        return COLOURS.index(self.looks[seat].colour)

    def start(self) -> "LiveRace":
        """Return the race with everyone on the start line."""
        return LiveRace(self)

    def narrator(self) -> LiveRaceNarrator:
        """Return what puts this game into words."""
        return LiveRaceNarrator(self, self.level, self.finish)


class LiveRace(Game[LiveRaceSetup, Dash]):
    """A move says how long a runner held their key in one round. See `Run`.

    A `Round` ends at the moment that somebody is over the line. So the farthest runner, whom these
    rules make the winner, is the one who was first across.
    """

    def __init__(self, setup: LiveRaceSetup) -> None:
        """Put everyone on the start line."""
        super().__init__(setup)
        self.totals = (0,) * len(setup.players)
        self.times_caught = (0,) * len(setup.players)
        self.round = 1
        self.level = LEVELS[setup.level]
        self.is_fair = setup.level == "fair"
        self.course = setup.course
        self._reactions = (Reactions(),) * len(setup.players)

    def gait(self, seat: int) -> Gait:
        """Return how a runner runs in this round."""
        gait = gait_of(self.setup.looks[seat].figure)
        return self._reactions[seat].fitted(gait) if self.is_fair else gait

    def grace(self, seat: int) -> int:
        """Return for how long after this round's red a runner may still be moving."""
        return self._reactions[seat].grace if self.is_fair else self.level.grace

    def is_caught(self, seat: int, late: int) -> bool:
        """Whether a runner who holds on this long into the red is still moving after the grace."""
        return late + self.gait(seat).skid > self.grace(seat)

    def steps_made(self, seat: int, held: float) -> float:
        """Return how far running for this long takes a runner from where they are."""
        return self.course.steps_made(self.totals[seat], self.gait(seat).steps_in(held))

    def dash(self, seat: int, run: Run) -> Dash:
        """Work out what a runner's round comes to, without playing it."""
        start = self.totals[seat]
        reached = start + round(self.steps_made(seat, run.held))
        was_caught = self.is_caught(seat, run.late)
        if was_caught:
            total = max(self.course.shelter(reached), 0 if self.level.back_to_start else start)
        else:
            total = self.course.comes_to_rest(reached)
        return Dash(seat, run.joined, start, reached, total, was_caught, self.round)

    def status(self, seat: int) -> str:
        """Say how far the runner has come."""
        return f"I am on step {self.totals[seat]}."

    def position(self, viewer: int = EVERYONE) -> LivePosition:
        """Return the totals, the places, and how often each runner was caught."""
        placed = places([-total for total in self.totals])
        return LivePosition(self.totals, placed, self.times_caught, self.round)

    def _moves(self) -> range:
        """Allow any time held, with any time late that the red light has room for."""
        return range(LATE_UNIT * (RED_TIME + 1))

    def _allows(self, move: int) -> bool:
        """At the fair level, also allow any wait that a green light has room for."""
        waited, rest = divmod(move, WAITED_UNIT)
        longest_wait = CALLED_GREEN_TIMES[-1] if self.is_fair else 0
        return 0 <= waited <= longest_wait and rest in self._moves()

    def _objection(self, move: int) -> str:
        """Name the limit."""
        wait = f" + {WAITED_UNIT:,} × waited" if self.is_fair else ""
        return f"a move is held + {LATE_UNIT:,} × late{wait}, and late is from 0 to {RED_TIME:,}"

    def _apply(self, move: int) -> Dash:
        """Move the runner on, or back if they were caught. The race ends only with a round."""
        seat = self.turn
        run = split(move)
        dash = self.dash(seat, run)
        if dash.was_caught:
            self.times_caught = changed(self.times_caught, seat, self.times_caught[seat] + 1)
        self.totals = changed(self.totals, seat, dash.total)
        self._reactions = changed(self._reactions, seat, self._reactions[seat].after(run))
        self.turn = (seat + 1) % len(self.totals)
        if self.turn == 0 and max(self.totals) > self.setup.finish:
            self.winners = leaders([-total for total in self.totals])  # the farthest comes first
        elif self.turn == 0:
            self.round += 1
        return dash
