"""What golf gives out, as plain data: a move's result, and a position."""

from typing import NamedTuple

Order = tuple[tuple[int, int], ...]
"""The queue from head to tail, as pairs of a seat and its yards to go."""
Lies = tuple[tuple[int, ...], ...]
"""For each seat, the yards to go after each of its strokes on one hole."""


class Shot(NamedTuple):
    """One stroke, and what followed from it."""

    seat: int
    move: int
    hole: int
    to_go: int
    strokes: int
    passed: int  # the nodes that the golfer walked past on the way back into the queue
    order: Order = ()  # listed only at a pause
    hole_played: Lies = ()  # everyone's strokes, only after a hole's last shot


class GolfPosition(NamedTuple):
    """The round at one moment. `hole` counts from 0."""

    hole: int
    queue: Order
    lies: Lies
    cards: tuple[tuple[int, ...], ...]
    to_par: tuple[int, ...]
    places: tuple[int, ...]


def count_comparisons(passed: int, waiting: int) -> int:
    """Count the nodes that a golfer met: those passed and, short of the tail, one more."""
    return min(passed + 1, waiting)
