"""The numbers of the live race: the animals, the levels, and how a move is one integer.

Every time is in milliseconds. docs/benchmarks.md shows how evenly the animals are matched.
"""

from typing import NamedTuple

GREEN_TIMES = range(1_500, 4_001)
CALLED_GREEN_TIMES = range(500, 8_001)  # by a person. Any sooner is a double tap
RED_TIME = 1_900  # for this long the light watches, and then the round is over
LATE_UNIT = 10_000
WAITED_UNIT = 100_000_000


class Gait(NamedTuple):
    """How fast a runner is, and for how long they skid on after their key is let go."""

    steps_a_second: float
    skid: int
    spurt: int = 0  # for how long they run twice as fast when they set off

    def steps_in(self, held: float) -> float:
        """Return how far holding on for this long takes a runner."""
        return self.steps_a_second * (held + min(held, self.spurt)) / 1000


GAITS = {"tortoise": Gait(1.8, 0), "rabbit": Gait(1.88, 120), "cheetah": Gait(2.05, 210)}


def gait_of(figure: str) -> Gait:
    """Return an animal's gait. A child runs as the rabbit does."""
    return GAITS.get(figure, GAITS["rabbit"])


class Level(NamedTuple):
    """How strict the light is."""

    amber: int  # the warning at the end of green, or 0
    grace: int  # for how long after red a runner may still be moving
    back_to_start: bool  # whether being caught costs everything, or only that round's steps
    run_on: int = RED_TIME  # for how long after red holding on still gains steps


LEVELS = {
    "fair": Level(amber=0, grace=1_500, back_to_start=True, run_on=250),  # see fairness.py
    "gentle": Level(amber=700, grace=1_300, back_to_start=False),
    "middle": Level(amber=0, grace=800, back_to_start=True),
    "hard": Level(amber=0, grace=620, back_to_start=True),
}


class Run(NamedTuple):
    """One runner's round."""

    held: int  # for how long they ran
    late: int  # how long after red they last held on
    waited: int = 0  # how long after green they set off. Only the fair level notes it

    @property
    def joined(self) -> int:
        """The move's integer: held + 10,000 × late + 100,000,000 × waited."""
        return self.held + LATE_UNIT * self.late + WAITED_UNIT * self.waited


def split(move: int) -> Run:
    """Take a move's integer apart."""
    waited, rest = divmod(move, WAITED_UNIT)
    late, held = divmod(rest, LATE_UNIT)
    return Run(held, late, waited)
