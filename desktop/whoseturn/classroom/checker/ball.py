"""What is known of one player's round, as an output is replayed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

DONE = -1
"""The lie of a ball that has finished the hole. A lie of 0 is on the marker and still in play."""


def lies_after(yards_to_go: int) -> set[int]:
    """Return the ways of reading a distance. A ball exactly on the marker may count either way."""
    return {yards_to_go} if yards_to_go > 0 else {0, DONE} if yards_to_go == 0 else {DONE}


def sums(first: Iterable[int], second: Iterable[int]) -> set[int]:
    """Return every sum of one number from each."""
    others = list(second)
    return {one + other for one in first for other in others}


@dataclass
class Ball:
    """One player. Each set holds every value that the program might be working with.

    After a slip there are two: the right one and the printed one. Later lines that agree with
    either are sound, which is how one slip stays one fault.
    """

    seat: int
    name: str
    lies: set[int] = field(default_factory=set)
    strokes: set[int] = field(default_factory=lambda: {0})
    totals: set[int] = field(default_factory=lambda: {0})
    true_total: int = 0
    hits: int = 0
    is_passed_over: bool = False  # already reported as wrongly waiting, or wrongly listed

    @property
    def is_done(self) -> bool:
        """Whether it has certainly finished the hole."""
        return self.lies == {DONE}

    @property
    def may_be_done(self) -> bool:
        """Whether it may have finished the hole."""
        return DONE in self.lies

    def tee_up(self, lengths: set[int]) -> None:
        """Start a hole."""
        self.lies, self.strokes, self.hits, self.is_passed_over = set(lengths), {0}, 0, False

    def sign_card(self) -> None:
        """Add this hole's strokes to the totals."""
        self.totals = sums(self.totals, self.strokes)
        self.true_total += self.hits
        self.strokes, self.hits = {0}, 0

    def mistake_for(self, namesake: "Ball") -> None:
        """Allow either count for both of two namesakes, whom equal lies have made alike."""
        self.strokes, self.totals = self.strokes | namesake.strokes, self.totals | namesake.totals
        namesake.strokes, namesake.totals = set(self.strokes), set(self.totals)

    def allow_unseen_shot(self) -> None:
        """Allow for a shot that was played but not printed."""
        self.strokes |= sums(self.strokes, [1])
