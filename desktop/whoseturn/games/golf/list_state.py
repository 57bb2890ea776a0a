"""A linked list of golfers at one moment, as a picture shows it: the lesson's, or a student's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Self

from whoseturn.games.golf.results import Order


@dataclass(frozen=True)
class ListState:
    """The nodes, where each is drawn, and where every pointer points. None is null.

    A node is known by its golfer's seat, unless `seats` says whom it holds.
    """

    to_go: Mapping[int, int]
    row: tuple[int, ...]  # the nodes from left to right, whatever their links say
    head: int | None
    links: Mapping[int, int | None]
    held: int | None = None  # the golfer below the row, who may have no node yet
    hover: int = 0  # the gap of the row that they are under: 0 is in front of the first node
    pointers: Mapping[str, int | None] = field(default_factory=dict)  # the method's variables
    lit: int | None = None  # the node that this moment is about
    seats: Mapping[int, int | None] = field(default_factory=dict)  # None in a dummy node
    back_links: Mapping[int, int | None] = field(default_factory=dict)
    fields: Mapping[str, int | None] = field(default_factory=dict)  # besides the head, as `tail`
    counts: Mapping[str, int] = field(default_factory=dict)  # such as `size`, or an index
    adrift: tuple[int, ...] = ()  # lost nodes that have left the row
    head_name: str = "head"
    link_name: str = ""
    back_name: str = ""
    is_ring: bool = False  # whether the last node is meant to lead to the first

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a state from JSON, which has lists for tuples and only text for keys."""
        by_node = {
            name: {int(node): value for node, value in saved[name].items()}
            for name in ("to_go", "links", "seats", "back_links")
        }
        rows = {name: tuple(saved[name]) for name in ("row", "adrift")}
        return cls(**{**saved, **by_node, **rows})

    def seat_of(self, node: int) -> int | None:
        """Return the seat of the golfer in a node."""
        return self.seats.get(node, node)

    def chain(self, start: int | None) -> list[int]:
        """Follow the links from a node, until they end or come round again."""
        seats: list[int] = []
        while start is not None and start not in seats:
            seats.append(start)
            start = self.links[start]
        return seats

    @property
    def order(self) -> list[int]:
        """The nodes that the head leads to."""
        return self.chain(self.head)

    @property
    def queue(self) -> Order:
        """The nodes that the head leads to, each with its distance."""
        return tuple((seat, self.to_go[seat]) for seat in self.order)

    @property
    def lost(self) -> list[int]:
        """The nodes of the row that no pointer leads to any more."""
        kept = set(self.order)
        for start in (*self.pointers.values(), *self.fields.values(), *self.back_links.values()):
            kept.update(self.chain(start))
        return [seat for seat in self.row if seat not in kept]

    @property
    def has_loop(self) -> bool:
        """Whether a walk from the head, or from a variable, would never end."""
        chains = [self.chain(start) for start in (self.head, *self.pointers.values())]
        return any(chain and self.links[chain[-1]] is not None for chain in chains)


def tidy_state(order: Order, lit: int | None = None) -> ListState:
    """Return a whole, right list."""
    row = tuple(seat for seat, _ in order)
    links = dict(zip_longest(row, row[1:]))
    return ListState(dict(order), row, row[0] if row else None, links, lit=lit)
