"""Each player's numbers among the live objects. A player is an object that holds a name we gave."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeGuard

from whoseturn.programs.java.record import (
    MAP,
    Event,
    Pointer,
    Thing,
    Things,
    Value,
    replayed,
)


class Change(NamedTuple):
    """A new value of one player's number, as first seen at an event."""

    time: int  # the event's index
    key: str  # the same for every player, such as `Player.distance`
    seat: int
    value: float


class Seating:
    """Tells which player a value stands for."""

    def __init__(self, names: Sequence[str]) -> None:
        """Take the names of the players' file."""
        self._seats = {name.casefold(): seat for seat, name in enumerate(names)}

    def named_by(self, value: Value) -> int | None:
        """Return the seat whose name a value is."""
        return self._seats.get(value.strip().casefold()) if isinstance(value, str) else None

    def player(self, thing: Thing) -> int | None:
        """Return the seat whose name an object holds."""
        for value in () if thing.store else thing.fields.values():
            if isinstance(value, str) and (seat := self.named_by(value)) is not None:
                return seat
        return None

    def seat_of(self, value: Value, things: Things) -> int | None:
        """Return the seat of a name, of a player, or of an object that holds just one player."""
        if not isinstance(value, Pointer):
            return self.named_by(value)
        thing = things.get(value.number)
        if thing is None or thing.store:
            return None
        if (seat := self.player(thing)) is not None:
            return seat
        seats = {self.player(held) for held in pointed_to(thing, things) if held.type != thing.type}
        seats.discard(None)
        return seats.pop() if len(seats) == 1 else None

    def seat_in_node(self, node: Pointer, things: Things) -> int | None:
        """Return the seat of a node's player, who may be within an entry of their own."""
        seat = self.seat_of(node, things)
        if seat is not None or node.number not in things:
            return seat
        thing = things[node.number]
        held = [value for value in thing.fields.values() if isinstance(value, Pointer)]
        entries = [each for each in held if things.get(each.number, thing).type != thing.type]
        seats = {self.seat_of(each, things) for each in entries} - {None}
        return seats.pop() if len(seats) == 1 else None


def pointed_to(thing: Thing, things: Things) -> list[Thing]:
    """List the objects that an object's fields point to."""
    numbers = [value.number for value in thing.fields.values() if isinstance(value, Pointer)]
    return [things[number] for number in numbers if number in things]


def is_number(value: Value) -> TypeGuard[float]:
    """Whether a value is a number."""
    return type(value) in (int, float)


class NumberReader:
    """Follows the numbers in a player, in what a player holds, and in arrays and maps by player."""

    def __init__(self, names: Sequence[str]) -> None:
        """Take the names of the players' file."""
        self._seating = Seating(names)
        self._players = len(names)
        self._labels: dict[int, str] = {}  # what first pointed to each object
        self._owners: dict[int, int] = {}  # the seat that an object belongs to
        self.seats: set[int] = set()  # of the players that have been made so far

    def changes(self, events: Sequence[Event]) -> Iterator[Change]:
        """Yield each change, in order."""
        # Several nodes may each hold a player's distance, and only one that changes is news.
        in_objects: dict[tuple[int, str, int, int], float] = {}
        latest: dict[tuple[str, int, int], float] = {}
        for time, (event, things) in enumerate(replayed(events)):
            for number, thing in event.changes.items():
                for key, seat, index, value in self._numbers_in(number, thing, things):
                    if is_number(value) and in_objects.get((number, key, seat, index)) != value:
                        in_objects[number, key, seat, index] = value
                        if latest.get((key, seat, index)) != value:
                            latest[key, seat, index] = value
                            yield Change(time, key, seat, value)

    def _numbers_in(
        self, number: int, thing: Thing, things: Things
    ) -> Iterator[tuple[str, int, int, Value]]:
        """Yield the key, seat and index of each value in an object that may be a player's."""
        seat = None if thing.store else self._seating.seat_of(Pointer(number), things)
        if seat is None:
            seat = self._owners.get(number)
        else:
            self.seats.add(seat)
        for name, value in thing.fields.items():
            if isinstance(value, Pointer):
                self._labels.setdefault(value.number, f"{thing.type}.{name}")
                is_neighbour = things.get(value.number, thing).type == thing.type
                if seat is not None and not is_neighbour:
                    self._owners.setdefault(value.number, seat)
            elif seat is not None and is_number(value):
                yield f"{thing.type}.{name}", seat, 0, value
        label = self._labels.get(number)
        if label is None or not thing.store:
            return
        if seat is not None:
            yield from ((label, seat, index, item) for index, item in enumerate(thing.items))
            yield f"the sum of {label}", seat, 0, sum(filter(is_number, thing.items))
        elif thing.store == MAP:
            for key, item in zip(thing.items[::2], thing.items[1::2], strict=False):
                if (seat := self._seating.seat_of(key, things)) is not None:
                    yield label, seat, 0, item
        else:
            items = thing.items[: self._players]
            yield from ((label, seat, 0, item) for seat, item in enumerate(items))
