"""The line that a fault is traced to, and the words that its sentence is made of."""

from collections.abc import Iterable
from typing import NamedTuple

from whoseturn.marking.golf.own_list.timeline import Step
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import listed
from whoseturn.programs.java.tree import Node

# The names of the lesson's classic bugs.
FORGOTTEN_NEXT, NO_HEAD_CASE, SWAPPED = "FORGOTTEN_NEXT", "NO_HEAD_CASE", "SWAPPED"


class Blame(NamedTuple):
    """A piece of source, the time at which its harm can be seen in the list, and a sentence."""

    node: Node
    time: int
    sentence: str
    bug: str = ""
    seat: int | None = None  # the player whom it is about


def blame(at: Step | Node, time: int, words: str, seat: int | None = None, bug: str = "") -> Blame:
    """Blame a step, or a part of one. In the words, `{line}` stands for its line's number."""
    node = at.node if isinstance(at, Step) else at
    return Blame(node, time, words.replace("{line}", str(node.line)), bug, seat)


def names(own: WatchedList, seats: Iterable[int], word: str = "and") -> str:
    """Join some players' names."""
    return listed(map(own.name, seats)).replace(" and ", f" {word} ")


def with_yards(own: WatchedList, seat: int, time: int) -> str:
    """Name a player with their distance, as "Ada (350)"."""
    return f"{own.name(seat)} ({own.turns.to_go(seat, time)})"


def node_name(own: WatchedList, node: int | None, time: int) -> str:
    """Name a node by its player."""
    if node is None:
        return "null"
    seat = own.seat_in(node, time)
    return "the dummy node" if seat is None else own.name(seat)
