"""A program's list at any time of a run."""

from bisect import bisect_left
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from whoseturn.marking.golf.own_list.shape import Shape
from whoseturn.marking.golf.own_list.timeline import Timeline
from whoseturn.marking.golf.own_list.turns import Turns
from whoseturn.marking.golf.witnesses.numbers import Seating
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.programs.java.record import CALL, Act, Pointer, Value

COPIES = 1000  # the second place of seat 3 in a java.util.LinkedList is node 1003


class Chain(NamedTuple):
    """The nodes that the head leads to, and the seat in each, which is None in a dummy."""

    nodes: tuple[int, ...] = ()
    held: tuple[int | None, ...] = ()
    closes_on: int | None = None  # the node that the last one leads back to

    @property
    def seats(self) -> list[int]:
        """The players, in order."""
        return [seat for seat in self.held if seat is not None]


class ChainReader:
    """A program may make many lists of one shape. This follows the one that its turns come from."""

    def __init__(self, watched: Watched, timeline: Timeline, shape: Shape) -> None:
        """Take a run in which every step was kept."""
        self.watched, self.timeline, self.shape = watched, timeline, shape
        acts = [time for time, event in enumerate(timeline.events) if event.act is not Act.LEAVE]
        self.last_time = acts[-1]  # after a crash, the calls only end one by one
        self.turns = Turns(watched, self.last_time)
        self.changes = [  # the times at which an object changes
            time
            for time, event in enumerate(timeline.events)
            if any(number > 0 or not shape.owner for number in event.changes)
        ]
        self._seating = Seating(watched.round.players)
        self._seats: dict[tuple[int, int], int | None] = {}
        self._chains: dict[tuple[int, int], Chain] = {}

    def name(self, seat: int) -> str:
        """Return a player's name."""
        return self.watched.name(seat)

    def seat_of(self, value: Value, time: int) -> int | None:
        """Return the seat of a name, a player or a node."""
        if not isinstance(value, Pointer):
            return self._seating.named_by(value)
        key = (value.number, self._last_change(time))
        if key not in self._seats:
            thing = self.timeline.thing(value, time)
            near = [value, *(each for each in thing.fields.values() if isinstance(each, Pointer))]
            things = {each.number: self.timeline.thing(each, time) for each in near}
            is_list = thing.type == self.shape.owner
            self._seats[key] = None if is_list else self._seating.seat_of(value, things)
        return self._seats[key]

    def seat_in(self, node: int, time: int) -> int | None:
        """Return the seat of the player in a node."""
        return self.seat_of(Pointer(node), time) if self.shape.link else node % COPIES

    def node_at(self, value: Value, time: int) -> int | None:
        """Return the number of the node that a value points to, if it does."""
        if not isinstance(value, Pointer):
            return None
        thing = self.timeline.thing(value, time)
        return value.number if self.shape.link in thing.fields and not thing.store else None

    def follow(self, number: int, name: str, time: int) -> int | None:
        """Return the node that an object's field points to."""
        return self.node_at(self.timeline.thing(number, time).fields.get(name), time)

    def nodes_from(self, node: int | None, time: int) -> list[int]:
        """Follow the links from a node, until they end or come round again."""
        nodes: list[int] = []
        while node is not None and node not in nodes:
            nodes.append(node)
            node = self.follow(node, self.shape.link, time)
        return nodes

    def chain(self, time: int, root: int | None = None) -> Chain:
        """Read the list at a time. Its `root` is the object that has the head."""
        key = (self.root(time) if root is None else root, self._last_change(time))
        if key not in self._chains:
            read = self._read_nodes if self.shape.link else self._read_items
            self._chains[key] = read(*key)
        return self._chains[key]

    def root(self, time: int) -> int:
        """Return the object that has the head of the list that the next turn comes from."""
        times, roots = self._roots
        index = bisect_left(times, time)
        if index and (index == len(times) or self.turns.hole_at(time) < self._hole_of(index)):
            index -= 1
        return roots[index]

    def last_departure(self, seat: int, start: int, end: int) -> int:
        """Return when a player last left the list between two times, or 0 if they did not."""
        root = self.root(end)
        times = [start, *(each for each in self.changes if start < each <= end)]
        for earlier, later in reversed(list(pairwise(times))):
            if (
                seat in self.chain(earlier, root).seats
                and seat not in self.chain(later, root).seats
            ):
                return later
        return 0

    def _hole_of(self, index: int) -> int:
        """Return the hole of one of the times at which a list is chosen."""
        return self.turns.hole_at(self._roots[0][index])

    def _last_change(self, time: int) -> int:
        """Return the last time, up to a given one, at which an object changed."""
        index = bisect_left(self.changes, time + 1)
        return self.changes[index - 1] if index else 0

    def _read_nodes(self, root: int, time: int) -> Chain:
        """Follow the links from the head."""
        shape = self.shape
        first = self.follow(root, shape.head, time)
        if first is not None and shape.tail == shape.head:
            first = self.follow(first, shape.link, time) or first
        nodes = self.nodes_from(first, time)
        closes_on = self.follow(nodes[-1], shape.link, time) if nodes else None
        return Chain(tuple(nodes), tuple(self.seat_in(node, time) for node in nodes), closes_on)

    def _read_items(self, root: int, time: int) -> Chain:
        """Read a java.util.LinkedList, whose own nodes cannot be seen."""
        thing = self.timeline.thing(root, time)
        if self.shape.head:
            thing = self.timeline.thing(thing.fields.get(self.shape.head), time)
        seats = [seat for each in thing.items if (seat := self.seat_of(each, time)) is not None]
        nodes = [seat + COPIES * seats[:index].count(seat) for index, seat in enumerate(seats)]
        return Chain(tuple(nodes), tuple(seats))

    @cached_property
    def _roots(self) -> tuple[list[int], list[int]]:
        """Choose a list for each turn: one that changes, and best fits those still on the hole."""
        turns, born = self.turns.all, self._births()
        times = [turn.time for turn in turns]
        if not turns or not self.watched.outcome.has_ended:
            times.append(self.last_time)
        contents = {root: [self.chain(time, root).seats for time in times] for root in born}
        lively = {
            root
            for root, seats in contents.items()
            if any(a != b for a, b in pairwise(seats[bisect_left(times, born[root]) :]))
        }
        roots: list[int] = []
        for index, time in enumerate(times):
            waiting = set(self.turns.waiting(time))
            fits = {}
            for root in (each for each in born if born[each] <= time):
                seats = contents[root]
                held = {*seats[index], *(turn.seat for turn in turns[index : index + 1])}
                has_changed = seats[index] != (seats[index - 1] if index else [])
                is_kept = root in roots[-1:] and not has_changed
                fit = len(held & waiting) / max(1, len(held | waiting))
                fits[root] = (has_changed, root in lively, is_kept, fit, root)
            roots.append(max(fits, key=fits.__getitem__, default=0))
        return times, roots

    def _births(self) -> dict[int, int]:
        """Give the time at which each object or call that has a head was first seen."""
        shape = self.shape
        born: dict[int, int] = {}
        for time in self.changes:
            for number, thing in self.timeline.events[time].changes.items():
                is_owner = thing.type == shape.owner and (thing.store == CALL) != bool(shape.owner)
                if is_owner and (shape.head in thing.fields or not shape.head):
                    born.setdefault(number, time)
        return born
