"""One shot and the queue before it: what the lesson's examples and questions are about."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from whoseturn.dice import Dice
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.games.golf.golfer import Golfer
from whoseturn.games.golf.list_state import ListState, tidy_state
from whoseturn.games.golf.priority_queue import PriorityQueue
from whoseturn.games.golf.results import Order, count_comparisons

T = TypeVar("T")

SPREAD = 150  # the yards within which made-up balls lie, so that one shot can pass them all
TEE = 420  # yards from the hole


class Kind(Enum):
    """Where a shot leaves its golfer."""

    MIDDLE = "in the middle"
    HEAD = "a new head"
    TAIL = "a new tail"
    TIE = "a tie"
    FINISH = "a finish"


def golfer_at(seat: int, to_go: int) -> Golfer:
    """Make a golfer who is so far from the hole."""
    golfer = Golfer("", seat)
    golfer.yards_to_go = to_go
    return golfer


def queue_of(order: Order) -> PriorityQueue:
    """Make a real queue that stands in this order."""
    queue = PriorityQueue()
    for seat, to_go in order:
        queue.enqueue(golfer_at(seat, to_go))
    return queue


class Case(NamedTuple):
    """The head of `queue` hits `shot` yards."""

    queue: Order
    shot: int

    @property
    def hitter(self) -> int:
        """The seat of the golfer who hits."""
        return self.queue[0][0]

    @property
    def to_go(self) -> int:
        """The hitter's distance after the shot."""
        return max(0, self.queue[0][1] - self.shot)

    @property
    def waiting(self) -> Order:
        """The queue without the hitter."""
        return self.queue[1:]

    @property
    def kind(self) -> Kind:
        """Where the shot leaves the hitter."""
        others = [to_go for _, to_go in self.waiting]
        if self.to_go == 0:
            return Kind.FINISH
        if self.to_go in others:
            return Kind.TIE
        if not others or self.to_go > others[0]:
            return Kind.HEAD
        return Kind.TAIL if self.to_go < others[-1] else Kind.MIDDLE

    def outcome(self) -> "Outcome":
        """Let the real queue play the shot."""
        if self.to_go == 0:
            return Outcome(self.waiting, None, 0)
        queue = queue_of(self.waiting)
        passed = queue.enqueue(golfer_at(self.hitter, self.to_go))
        order = tuple((golfer.number, golfer.yards_to_go) for golfer in queue)
        return Outcome(order, passed, count_comparisons(passed, len(self.waiting)))


class Outcome(NamedTuple):
    """The queue after a shot. The hitter's `place` counts from 0, and is None after a finish."""

    order: Order
    place: int | None
    comparisons: int


def pick(choices: Sequence[T], dice: Dice) -> T:
    """Pick one at random."""
    return choices[dice.next_int(len(choices))]


def shuffled(items: Sequence[T], dice: Dice) -> list[T]:
    """Return the items in a random order. Unlike Python's shuffle, ours never changes."""
    left = list(items)
    return [left.pop(dice.next_int(len(left))) for _ in items]


def kinds_for(golfers: int) -> list[Kind]:
    """List the kinds that so many golfers can show. Two have no middle."""
    return [kind for kind in Kind if golfers > 2 or kind != Kind.MIDDLE]


def found_case(kind: Kind, queue: Order, dice: Dice) -> Case | None:
    """Find a shot of this kind from the queue as it stands, if the rules allow one."""
    cases = [Case(queue, shot) for shot in SHOT_LENGTHS]
    fitting = [case for case in cases if case.kind == kind]
    return pick(fitting, dice) if fitting else None


def made_up_case(kind: Kind, seats: Sequence[int], dice: Dice) -> Case:
    """Place the balls of these golfers, in this order, so that a shot of this kind follows."""
    nearest = 10 if kind == Kind.FINISH else 60 + dice.next_int(300)
    lies = sorted(shuffled(range(nearest, nearest + SPREAD), dice)[: len(seats)], reverse=True)
    if kind == Kind.FINISH:
        shot = pick(range(max(lies[0], SHOT_LENGTHS.start), SHOT_LENGTHS.stop), dice)
        return Case(tuple(zip(seats, lies, strict=True)), shot)

    # One of the lies is where the shot lands, and the waiting golfers take the others.
    if kind == Kind.HEAD:
        landing = lies.pop(0)
    elif kind == Kind.MIDDLE:
        landing = lies.pop(pick(range(1, len(lies) - 1), dice))
    else:
        landing = lies.pop()
    if kind == Kind.TIE:
        landing = pick(lies, dice)
    shortest = max(SHOT_LENGTHS.start, lies[0] - landing + 1)  # the hitter began as the farthest
    shot = pick(range(shortest, SHOT_LENGTHS.stop), dice)
    return Case(tuple(zip(seats, [landing + shot, *lies], strict=True)), shot)


def last_drive(kind: Kind, seats: Sequence[int], dice: Dice) -> Case:
    """Tee these golfers off in turn, each past the one before. The last hits this kind of shot."""
    *early, last = seats
    drives = sorted(shuffled(SHOT_LENGTHS[10:-10:5], dice)[: len(early)])
    lies = [(seat, TEE - drive) for seat, drive in zip(early, drives, strict=True)]
    case = found_case(kind, ((last, TEE), *lies), dice)
    assert case is not None, "the drives leave room before, between and beyond them"
    return case


def reason(case: Case, names: Sequence[str]) -> str:
    """Say why the hitter ends up where they do."""
    name, place = names[case.hitter], case.outcome().place
    if place is None:
        return f"{name} has finished the hole, and is not put back."
    if place == 0:
        return f"At {case.to_go}, {name} is still the farthest, and is the head again."
    seat, to_go = case.waiting[place - 1]
    if case.kind == Kind.TIE:
        tie = f"{name} ties with {names[seat]} at {to_go}"
        return f"{tie}, and this queue keeps whoever has waited longer in front."
    if case.kind == Kind.TAIL:
        return f"At {case.to_go}, {name} is the nearest, and is the new tail."
    behind, nearer = case.waiting[place]
    return (
        f"{name} ({case.to_go}) is between {names[seat]} ({to_go}) and {names[behind]} ({nearer})."
    )


def after_shot(case: Case) -> ListState:
    """Return the list without the hitter, who waits below it with their new distance."""
    rest = tidy_state(case.waiting)
    to_go = {**rest.to_go, case.hitter: case.to_go}
    return ListState(to_go, rest.row, rest.head, rest.links, held=case.hitter)
