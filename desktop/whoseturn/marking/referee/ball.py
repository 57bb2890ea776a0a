"""What is known of one player's round, as an output is replayed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

DONE = -1
"""The lie of a ball that has finished the hole. A lie of 0 is on the marker and still in play."""

MOST_GUESSES = 24


def lies_after(yards_to_go: int) -> set[int]:
    """Return the ways of reading a distance. A ball exactly on the marker may count either way."""
    if yards_to_go == 0:
        return {0, DONE}
    return {yards_to_go} if yards_to_go > 0 else {DONE}


def sums(first: Iterable[int], second: Iterable[int]) -> set[int]:
    """Return every sum of one number from each."""
    others = list(second)
    return {one + other for one in first for other in others}


def few(guesses: set[int], *kept: int) -> set[int]:
    """Keep a set from growing with every slip: at worst, its ends and these values are left."""
    return guesses if len(guesses) <= MOST_GUESSES else {min(guesses), max(guesses), *kept}


@dataclass(eq=False, slots=True)
class Ball:
    """One player. Each set holds every value that the program might be working with.

    After a slip there are two: the right one and the printed one. Later lines that agree with
    either are sound, which is how one slip stays one fault.
    """

    seat: int
    name: str
    lies: set[int] = field(default_factory=set)
    strokes: set[int] = field(default_factory=lambda: {0})
    card: list[set[int]] = field(default_factory=list)
    totals: set[int] = field(default_factory=lambda: {0})
    hits: int = 0
    true_card: list[int] = field(default_factory=list)
    is_passed_over: bool = False  # already reported as wrongly waiting, or wrongly listed

    @property
    def is_done(self) -> bool:
        """Whether it has certainly finished the hole."""
        return DONE in self.lies and len(self.lies) == 1

    @property
    def may_be_done(self) -> bool:
        """Whether it may have finished the hole."""
        return DONE in self.lies

    def tee_up(self, lengths: set[int]) -> None:
        """Start a hole."""
        self.lies = set(lengths)
        self.is_passed_over = False

    def count_stroke(self) -> None:
        """Add one to each count of this hole's strokes."""
        self.hits += 1
        self.strokes = few({each + 1 for each in self.strokes}, self.hits)

    def sign_card(self) -> None:
        """Add this hole's strokes to the card and the totals."""
        self.card.append(self.strokes)
        self.true_card.append(self.hits)
        self.totals = few(sums(self.totals, self.strokes), sum(self.true_card))
        self.strokes = {0}
        self.hits = 0

    def allow_on_card(self, printed: int) -> None:
        """Allow a wrong count as that of the last hole, or as the total."""
        self.card[-1].add(printed)
        slipped = sums(self.totals, [printed - self.true_card[-1]])
        self.totals = few(self.totals | slipped | {printed}, sum(self.true_card), printed)

    def mistake_for(self, namesake: "Ball") -> None:
        """Allow either count for both of two namesakes, whom equal lies have made alike."""
        self.strokes |= namesake.strokes
        self.totals |= namesake.totals
        namesake.strokes, namesake.totals = set(self.strokes), set(self.totals)

    def allow_unseen_shot(self) -> None:
        """Allow for a shot that was played but not printed."""
        self.strokes = few(self.strokes | sums(self.strokes, [1]), self.hits)
