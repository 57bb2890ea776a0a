"""What holds the players among the live objects. The queue is the holder that the turns change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from whoseturn.marking.golf.witnesses.numbers import Seating
from whoseturn.programs.java.record import (
    CALL,
    LINKED_LIST,
    STATIC,
    Event,
    Pointer,
    Things,
    Value,
    replayed,
)

NODES = "nodes"


class Holder(NamedTuple):
    """A field or a variable that leads to some players."""

    owner: str  # the class that has the field, or "" for a method's variable
    name: str  # "" if the owner is itself a collection
    store: str  # NODES, or else as in `Thing`
    link: str = ""  # the field by which each node leads to the next

    @property
    def is_linked(self) -> bool:
        """Whether it is a linked list."""
        return self.store in (NODES, LINKED_LIST)


class Held(NamedTuple):
    """The seats in a holder, in its order, and whether its nodes come round again."""

    seats: tuple[int, ...]
    has_loop: bool = False


class HolderReader:
    """Reads the holders of one run."""

    def __init__(self, events: Sequence[Event], names: Sequence[str]) -> None:
        """Find the links: fields that ever point to another object that has that field too."""
        self._events = events
        self._seating = Seating(names)
        self.links: dict[str, set[str]] = defaultdict(set)  # by the class
        for event, things in replayed(events):
            for thing in event.changes.values():
                for name, value in thing.fields.items() if not thing.store else ():
                    target = things.get(value.number) if isinstance(value, Pointer) else None
                    if target and not target.store and name in target.fields:
                        self.links[thing.type].add(name)
                        self.links[target.type].add(name)

    def at(self, times: Iterable[int]) -> dict[int, dict[Holder, Held]]:
        """Give every holder's players at some times."""
        wanted = set(times)
        return {
            time: self.holders(things, event.depth)
            for time, (event, things) in enumerate(replayed(self._events))
            if time in wanted
        }

    def holders(self, things: Things, depth: int) -> dict[Holder, Held]:
        """Give the holders that can be reached. Of two with one name, the older is taken."""
        found: dict[Holder, Held] = {}
        for number in sorted(reachable(things, depth)):
            thing = things[number]
            owner = "" if thing.store == CALL else thing.type
            if thing.store.startswith("java.") and not thing.type.startswith("java."):
                found.setdefault(Holder(owner, "", thing.store), self._items(number, things))
            for name, value in thing.fields.items():
                if isinstance(value, Pointer) and name not in self.links.get(thing.type, ()):
                    for store, link, held in self._ways_through(value.number, things):
                        found.setdefault(Holder(owner, name, store, link), held)
        return found

    def _ways_through(self, number: int, things: Things) -> Iterator[tuple[str, str, Held]]:
        """Yield the players of a collection, or of a node by each of its links."""
        target = things.get(number)
        if target and target.store and not target.fields:
            if target.type.startswith("java.") or target.type.endswith("]"):
                yield target.store, "", self._items(number, things)
        elif target:
            for link in sorted(self.links.get(target.type, ())):
                yield NODES, link, self._chain(number, link, things)

    def _items(self, number: int, things: Things) -> Held:
        """Read a collection or an array."""
        seats = [self._seating.seat_of(item, things) for item in things[number].items]
        return Held(tuple(seat for seat in seats if seat is not None))

    def _chain(self, number: int, link: str, things: Things) -> Held:
        """Follow a link from a node. One that holds no player, such as a dummy, is passed."""
        nodes: dict[Pointer, int | None] = {}
        node: Value = Pointer(number)
        while isinstance(node, Pointer) and node not in nodes:
            nodes[node] = self._seating.seat_in_node(node, things)
            node = things[node.number].fields.get(link) if node.number in things else None
        seats = tuple(seat for seat in nodes.values() if seat is not None)
        return Held(seats, isinstance(node, Pointer))


def reachable(things: Things, depth: int) -> list[int]:
    """List the calls under way, the static fields, and all that they lead to."""
    numbers = [n for n, thing in things.items() if -depth <= n < 0 or thing.store == STATIC]
    seen = set(numbers)
    for number in numbers:  # the list grows as it is walked
        thing = things[number]
        for value in (*thing.fields.values(), *thing.items):
            if isinstance(value, Pointer) and value.number in things and value.number not in seen:
                seen.add(value.number)
                numbers.append(value.number)
    return numbers
