"""What the list costs beside a binary heap, counted on the same shots. Golf uses only the list."""

import heapq
from typing import NamedTuple

from whoseturn.games.golf.course import FIELD_SIZES, Hole
from whoseturn.games.golf.results import Shot, count_comparisons
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.lessons.slides import Part, Question, Slide
from whoseturn.match import Match

HOLE = Hole(par=5, yards=500)
SIZES = (*range(FIELD_SIZES[0], 10), *range(10, FIELD_SIZES.stop, 10))


class Cost(NamedTuple):
    """The comparisons that an average shot takes, with so many players."""

    players: int
    in_list: float
    in_heap: float


class CountingHeap:
    """Python's binary heap, in the list's own order, with a count of its comparisons."""

    def __init__(self) -> None:
        """Start empty."""
        self.comparisons = 0
        self._entries: list[HeapEntry] = []
        self._arrivals = 0

    def push(self, seat: int, to_go: int) -> None:
        """Put a golfer in."""
        self._arrivals += 1
        heapq.heappush(self._entries, HeapEntry(self, seat, (-to_go, self._arrivals)))

    def pop(self) -> int:
        """Take the farthest golfer out, and return their seat."""
        return heapq.heappop(self._entries).seat


class HeapEntry:
    """A golfer in the heap. The lowest rank is the farthest or, in a tie, the first to arrive."""

    def __init__(self, heap: CountingHeap, seat: int, rank: tuple[int, int]) -> None:
        """Remember whose count to add to."""
        self.seat = seat
        self._heap = heap
        self._rank = rank

    def __lt__(self, other: "HeapEntry") -> bool:
        """Compare two golfers, and count that."""
        self._heap.comparisons += 1
        return self._rank < other._rank


def cost_of(players: int, seed: int) -> Cost:
    """Play one hole of real golf, and give a heap the very same shots."""
    setup = GolfSetup(tuple(f"Player {seat}" for seat in range(players)), (HOLE,))
    shots = [turn for turn in Match.rolled(setup, seed).turns if isinstance(turn, Shot)]
    heap = CountingHeap()
    for seat in range(players):
        heap.push(seat, HOLE.yards)
    heap.comparisons = 0  # only the shots are counted, and not the queueing at the tee
    in_list = 0
    playing = players
    for shot in shots:
        hitter = heap.pop()
        assert hitter == shot.seat, "the heap and the list must agree on whose turn it is"
        if shot.to_go:
            heap.push(hitter, shot.to_go)
            in_list += count_comparisons(shot.passed, playing - 1)
        else:
            playing -= 1
    return Cost(players, in_list / len(shots), heap.comparisons / len(shots))


class CostMoment(NamedTuple):
    """What the chart shows: the fields up to some size, and the heap's line or not."""

    costs: tuple[Cost, ...]
    shows_heap: bool
    most: float  # the top of the scale, which must not give the later points away


class CostPart(Part[CostMoment]):
    """Draws the list's line, asks where it is going, and then adds the heap's."""

    title = "Cost"

    def __init__(self, seed: int) -> None:
        """Count on the shots of this seed."""
        super().__init__()
        self._seed = seed

    def make_slides(self) -> list[Slide[CostMoment]]:
        """Count every size of field, and tell the story."""
        costs = tuple(cost_of(players, self._seed) for players in SIZES)
        small = costs[: SIZES.index(10) + 1]
        ten, last = small[-1], costs[-1]
        early = CostMoment(small, False, ten.in_list)
        choices = ("about the same", "about twice as many", "about ten times as many")
        return [
            Slide(
                f"Each dot is one hole of golf. With 10 players, a shot takes {ten.in_list:.1f} "
                "comparisons on average. How many will it take with 100?",
                early,
                Question(choices, 2),
            ),
            Slide(
                f"With 100 players it takes {last.in_list:.1f}. The walk grows in step with the "
                "list, so enqueue is O(n).",
                CostMoment(costs, False, last.in_list),
            ),
            Slide(
                f"On the same shots, a binary heap takes {last.in_heap:.1f}: it is O(log n). "
                "For a handful of golfers, the plain list is as good.",
                CostMoment(costs, True, last.in_list),
            ),
        ]
