"""The rounds that every program is given, with dice that bring up each hard case in them."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from whoseturn.games.golf.course import SHOT_LENGTHS, Hole
from whoseturn.names import counted

# No name is a word or a part of another name, and all fit a narrow column.
_FIRST_HALVES = ("Bel", "Cor", "Dav", "Fen", "Gal", "Jor", "Kel", "Mar", "Tor", "Vel")
_SECOND_HALVES = ("ana", "eth", "iko", "una", "ric", "wyn", "dra", "ius", "ova", "mir")
_NAMES = [first + second for first, second in product(_FIRST_HALVES, _SECOND_HALVES)]
NAMES = tuple(_NAMES[seat * 37 % 100] for seat in range(100))  # out of alphabetical order

COURSE_SIZE = (4, 3)  # the players and holes of the files that students are given
LARGEST_SMALL = 7
HARD_CASES = ["shortest", "longest", "between", "stays ahead", "tie", "leaves one", "a yard short"]
TRIES = 20  # at a hole's script, of which the shortest with the most hard cases is kept
LOWEST_SHARE, HIGHEST_SHARE = 1e-6, 1 - 1e-6


class Plan(NamedTuple):
    """A number of players, a digit for each par, and the holes' lengths for the usual shots."""

    players: int
    pars: str
    yards: tuple[int, ...]
    is_scripted: bool = True


# The smallest come first, so that the first to show a fault is the easiest to read.
PLANS = (
    Plan(2, "4", (640,)),
    Plan(3, "96", (555, 410)),  # everyone ends under par
    Plan(4, "354", (620, 485, 810)),
    Plan(4, "978", (330, 365, 240)),
    Plan(7, "53", (490, 375)),
    Plan(2, "453454354543454354", tuple(201 + 3 * (7 * hole % 18) for hole in range(18))),
    Plan(100, "3", (201,)),
)
# One player needs next to nothing of a queue, so these show the rest when the queue fails.
ALONE = (Plan(1, "354", (620, 485, 810)), Plan(1, "978", (330, 565, 440)))
# Dice that no script can settle miss an end of their range in these shots once in 100,000 times.
LONG = Plan(15, "5" * 18, tuple(range(810, 990, 10)), is_scripted=False)


class Round(NamedTuple):
    """The players and holes of one run, and the shots that a right program plays in it."""

    players: tuple[str, ...]
    holes: tuple[Hole, ...]
    lengths: range  # that a shot may have
    shots: tuple[int, ...]
    is_scripted: bool

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of players and of holes."""
        return len(self.players), len(self.holes)

    @property
    def is_small(self) -> bool:
        """Whether it has few players and few holes."""
        return max(self.size) <= LARGEST_SMALL

    @property
    def title(self) -> str:
        """The size in words."""
        return f"{counted(len(self.players), 'player')} on {counted(len(self.holes), 'hole')}"

    def script(self) -> list[float]:
        """List the shares that give these shots, however a right program makes a draw into one."""
        ends = {self.lengths[0]: LOWEST_SHARE, self.lengths[-1]: HIGHEST_SHARE}
        size = len(self.lengths)
        return [ends.get(shot, (self.lengths.index(shot) + 0.5) / size) for shot in self.shots]

    def shot_of(self, share: float) -> int:
        """Return the shot that a right program makes of a share."""
        return self.lengths[int(share * len(self.lengths))]


@cache
def round_of(plan: Plan, shortest: int, longest: int) -> Round:
    """Fit a plan to the assignment's shots, and script it."""
    lengths = range(shortest, longest + 1)
    scale = longest / SHOT_LENGTHS[-1]
    pairs = zip(plan.pars, plan.yards, strict=True)
    holes = tuple(Hole(int(par), round(yards * scale)) for par, yards in pairs)
    dice = random.Random(str(plan))
    tries = TRIES if plan.players <= LARGEST_SMALL else 1
    shots: list[int] = []
    for hole in holes:
        # A ball on the marker may count either way, which would put later holes out of step.
        cases = [*HARD_CASES, "marker"] if hole is holes[-1] else HARD_CASES
        if len(holes) > LARGEST_SMALL:  # such a round is only there for its size
            cases = HARD_CASES[:2] if hole is holes[0] else []
        played = [_play([hole.yards] * plan.players, cases, lengths, dice) for _ in range(tries)]
        shots += min(played, key=lambda each: (each[0], len(each[1])))[1]
    return Round(NAMES[-plan.players :], holes, lengths, tuple(shots), plan.is_scripted)


def _play(
    balls: list[int], cases: Sequence[str], lengths: range, dice: random.Random
) -> tuple[int, list[int]]:
    """Play a hole, taking each hard case at its first chance. Count those that had none."""
    wanted = list(cases)
    shots = []
    while balls:
        ball, *others = sorted(balls, reverse=True)
        hard = _hard_shots(ball, others, lengths)
        case = next((each for each in wanted if hard.get(each, 0) in lengths), None)
        if case is None:
            shot = dice.choice([each for each in dice.sample(lengths, 2) if each != ball])
        else:
            shot = hard[case]
            wanted.remove(case)
        balls = [*others, ball - shot] if shot < ball else others
        shots.append(shot)
    return len(wanted), shots


def _hard_shots(ball: int, others: list[int], lengths: range) -> dict[str, int]:
    """Give the shot that each hard case would take. The others are in order, the farthest first."""
    hard = {"shortest": lengths[0], "longest": lengths[-1]}
    if not others:  # the queue is emptied, and then used again
        return hard | {"a yard short": ball - 1}
    hard |= {"tie": ball - others[0], "stays ahead": (ball - others[0]) * 2 // 3, "marker": ball}
    if len(others) == 1 and others[0] > lengths[0]:
        hard["leaves one"] = ball + 1
    if len(set(others)) > 1:
        hard["between"] = ball - (others[0] + others[-1]) // 2
    return hard
