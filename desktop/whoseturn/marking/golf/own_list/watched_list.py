"""A program's list at any time of a run, and the calls that work on it."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from whoseturn.marking.golf.criteria.queue import queue_classes
from whoseturn.marking.golf.own_list.effects import EffectReader
from whoseturn.marking.golf.own_list.shape import Shape
from whoseturn.marking.golf.own_list.timeline import Call, Step, Timeline, is_accessor, lifted
from whoseturn.marking.golf.own_list.turns import Turns
from whoseturn.marking.golf.witnesses.numbers import Roster, pointed_to
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.programs.java.record import CALL, Act, Pointer, Value
from whoseturn.programs.java.tree import NAMES, Node, find_in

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

    def node_of(self, seat: int) -> int:
        """Return the first node that holds a player."""
        return self.nodes[self.held.index(seat)]


class WatchedList:
    """A program may make many lists of one shape. This follows the one that each turn comes from."""

    def __init__(self, watched: Watched, timeline: Timeline, shape: Shape) -> None:
        """Take a run in which every step was kept."""
        self.watched, self.timeline, self.shape = watched, timeline, shape
        self.effects = EffectReader(timeline)
        self.turns = Turns(watched)
        self.last_time = max(
            (time for time, event in enumerate(timeline.events) if event.act is not Act.LEAVE),
            default=0,
        )
        self._roster = Roster(watched.round.players)
        self._seats: dict[tuple[int, int], int | None] = {}
        self._chains: dict[tuple[int, int], Chain] = {}
        # Between these times, no object changes.
        self.changes = [
            time
            for time, event in enumerate(timeline.events)
            if any(number > 0 or not shape.owner for number in event.changes)
        ]
        self._queue_calls: dict[Call, Call | None] = {}
        self._find_queue_calls()

    def name(self, seat: int) -> str:
        """Return a player's name."""
        return self.watched.name(seat)

    def seat_of(self, value: Value, time: int) -> int | None:
        """Return the seat of a name, a player or a node."""
        if not isinstance(value, Pointer):
            return self._roster.named_by(value)
        key = (value.number, self._last_change(time))
        if key not in self._seats:
            thing = self.timeline.thing(value, time)
            near = [value, *(each for each in thing.fields.values() if isinstance(each, Pointer))]
            things = {each.number: self.timeline.thing(each, time) for each in near}
            is_queue = self.shape.head in thing.fields and thing.type == self.shape.owner
            is_queue = is_queue and any(
                self.shape.link in t.fields for t in pointed_to(thing, things)
            )
            self._seats[key] = None if is_queue else self._roster.seat_of(value, things)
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

    def chain(self, time: int, root: int | None = None) -> Chain:
        """Read the list at a time. Its `root` is the object that has the head."""
        key = (self.root(time) if root is None else root, self._last_change(time))
        if key not in self._chains:
            self._chains[key] = (
                self._read_nodes(*key) if self.shape.link else self._read_items(*key)
            )
        return self._chains[key]

    def root(self, time: int) -> int:
        """Return the object that has the head of the list that the next turn comes from."""
        times, roots = self._roots
        return roots[min(bisect_left(times, time), len(roots) - 1)]

    def live_nodes(self, time: int, call: Call | None) -> list[int]:
        """List the nodes that the list's fields lead to, or the variables of a call of the queue."""
        values = list(self.timeline.thing(self.root(time), time).fields.values())
        for each in call.outward() if call else ():
            if self.queue_call(each):
                values += self.timeline.variables(each, time).values()
        nodes = [node for value in values if (node := self.node_at(value, time)) is not None]
        nodes = list(dict.fromkeys(nodes))
        for node in nodes:  # the list grows as it is walked
            following = self.follow(node, self.shape.link, time)
            if following is not None and following not in nodes:
                nodes.append(following)
        return nodes

    def since(self, time: int, is_so: Callable[[int], bool]) -> int:
        """Return the time from which something has been so without a break, up to a given time.

        A list may be in pieces within a call, so only the first call that left it so is looked into.
        """
        times = [each for each in self.changes if each < time] + [time]
        settled = [each for each in dict.fromkeys(map(self._settled, times)) if each < time]
        end = next((b for a, b in reversed(list(pairwise([*settled, time]))) if not is_so(a)), 0)
        times = [each for each in self.changes if each <= end]
        return next((b for a, b in reversed(list(pairwise(times))) if not is_so(a)), 0)

    def queue_call(self, call: Call) -> Call | None:
        """Return the outermost call of the queue that a call is, or is a part of."""
        return self._queue_calls.get(call)

    def span(self, step: Step) -> tuple[int, int]:
        """Return when the queue's work around a step began and ended, in a method or not."""
        if call := self.queue_call(step.call):
            return call.start, call.end
        played = self.turns.played(step.start)
        return played[-1].time if played else step.call.start, lifted(step).end

    def given(self, call: Call) -> int | None:
        """Return the player who is handed to a call."""
        variables = self.timeline.variables(call, call.start)
        seats = [self.seat_of(v, call.start) for name, v in variables.items() if name != "this"]
        return next((seat for seat in reversed(seats) if seat is not None), None)

    def calls_between(self, start: int, end: int) -> list[Call]:
        """List the outermost calls of the queue that begin from one time until another."""
        return [call for call in self.outer_calls if start <= call.start < end]

    def previous_turn(self, time: int) -> int:
        """Return the time of the last turn before a time, or 0."""
        played = self.turns.played(time)
        return played[-1].time if played else 0

    def next_turn(self, time: int) -> int:
        """Return the time of the first turn from a time on, or else the end."""
        return next((turn.time for turn in self.turns.all if turn.time >= time), self.last_time)

    def last_departure(self, seat: int, start: int, end: int) -> int:
        """Return when a player last left the list between two times, or 0 if they did not."""
        root = self.root(end)
        times = [start, *(each for each in self.changes if start < each <= end)]
        is_in = {time: seat in self.chain(time, root).seats for time in times}
        return next((b for a, b in reversed(list(pairwise(times))) if is_in[a] > is_in[b]), 0)

    def last_adding(self, seat: int, start: int, end: int) -> Call | None:
        """Find the last call between two times that was to put a player in."""
        calls = [each for each in self.calls_between(start, end) if each.end <= end]
        calls = [each for each in calls if each.method in self.adders and self.given(each) == seat]
        return calls[-1] if calls else None

    def is_in_hand(self, seat: int, left: int, time: int) -> bool:
        """Whether a player who left the list was the last to be handed out before a time."""
        takers = [call for call in self.calls_between(0, time) if self.returns_player(call)]
        step = self.timeline.step_before(left)
        if step is None or not self.queue_call(step.call):
            return True
        is_last = takers[-1:] == [self.queue_call(step.call)]
        return is_last and self.seat_of(self.effects.returned(takers[-1]), time) == seat

    def returns_player(self, call: Call) -> bool:
        """Whether a call is of a method that gives a player or a node, as dequeue and peek do."""
        return call.method in self._takers

    def picking_step(self, taker: Call) -> Step:
        """Find the step that chose what a call hands out."""
        step = taker.steps[-1]
        while inner := [
            each
            for each in step.calls
            if self.returns_player(each) and not is_accessor(each.method)
        ]:
            step = inner[-1].steps[-1]
        names = [name for name in self.effects.of(step).variables if name != "this"]
        return (self.effects.assignment_of(names[0], step) if names else None) or step

    def loop_tests(self, start: int, end: int) -> list[Step]:
        """List the tests of loops between two times."""
        return [step for step in self.timeline.between(start, end) if step.loop]

    def unused_methods(self, owner: str) -> list[Node]:
        """List the methods of a class that give an object, and were never called."""
        called = {call.method for call in self.timeline.calls}
        methods = find_in(self.watched.program.files, "METHOD")
        return [m for m in methods if m.owner == owner and m not in called and _gives_object(m)]

    def may_change(self, method: Node) -> bool:
        """Whether a method assigns to a field, or calls for a removal."""
        writes = method.find("ASSIGNMENT", "POSTFIX_DECREMENT", "PREFIX_DECREMENT")
        calls = [each.member for each in method.find("METHOD_INVOCATION")]
        removes = any(name.startswith(("remove", "poll", "pop", "set")) for name in calls)
        return removes or any(each.children[0].symbol for each in writes)

    @cached_property
    def _takers(self) -> set[Node]:
        """The methods of the queue that give an object, and are not seen to give any but a player."""
        calls = [c for c in self.timeline.calls if self.queue_call(c) and _gives_object(c.method)]
        others = {
            call.method
            for call in calls
            if isinstance(value := self.effects.returned(call), Pointer)
            and self.seat_of(value, call.end) is None
        }
        return {call.method for call in calls if call.steps} - others - self.adders

    @cached_property
    def outer_calls(self) -> list[Call]:
        """The calls of the queue that the rest of the program makes."""
        return [call for call in self.timeline.calls if self.queue_call(call) is call]

    @cached_property
    def adders(self) -> set[Node]:
        """The methods that put the player whom they are given into the list, or were meant to."""
        calls = [
            (call, seat) for call in self.outer_calls if (seat := self.given(call)) is not None
        ]
        return {call.method for call, seat in calls if seat not in self.chain(call.start).seats}

    def _find_queue_calls(self) -> None:
        """Find the calls within which no ball moves, of the queue's class or on its fields."""
        shape = self.shape
        files = self.watched.program.files
        steps = filter(None, map(self.timeline.step_before, self.turns.moves))
        playing = {call for step in steps for call in step.call.outward()}
        playing |= {call for call in self.timeline.calls if call.method.name == "main"}
        fields = [each for each in find_in(files, "VARIABLE") if each.symbol]
        wrappers = {each.owner for each in fields if each.type == shape.owner}
        classes = queue_classes(files, None) | {shape.owner} | wrappers
        classes -= {call.method.owner for call in playing}
        symbols = {f"{shape.owner}#{shape.head}", f"{shape.node_type}#{shape.link}"}
        methods = {
            method
            for method in {call.method for call in self.timeline.calls}
            if (method.owner in classes and method.owner != shape.node_type)
            or (not is_accessor(method) and any(n.symbol in symbols for n in method.find(*NAMES)))
        }
        for call in self.timeline.calls:
            outer = self._queue_calls.get(call.caller.call) if call.caller else None
            is_own = call.method in methods and call not in playing
            self._queue_calls[call] = outer or (call if is_own else None)

    def _settled(self, time: int) -> int:
        """Return a time itself or, if that is within a call of the queue, the end of that call."""
        step = self.timeline.step_before(time)
        call = self.queue_call(step.call) if step else None
        return call.end if call else time

    def _last_change(self, time: int) -> int:
        """Return the last time, up to a given one, at which an object changed."""
        index = bisect_left(self.changes, time + 1)
        return self.changes[index - 1] if index else 0

    def _read_nodes(self, root: int, time: int) -> Chain:
        """Follow the links from the head."""
        shape = self.shape
        node = self.follow(root, shape.head, time)
        if node is not None and shape.tail == shape.head:
            node = self.follow(node, shape.link, time) or node
        nodes: list[int] = []
        while node is not None and node not in nodes:
            nodes.append(node)
            node = self.follow(node, shape.link, time)
        return Chain(tuple(nodes), tuple(self.seat_of(Pointer(n), time) for n in nodes), node)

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
        shape, turns = self.shape, self.turns.all
        born: dict[int, int] = {}
        for time, event in enumerate(self.timeline.events):
            for number, thing in event.changes.items():
                is_owner = bool(shape.owner) or thing.store == CALL
                has_head = shape.head in thing.fields or not shape.head
                if is_owner and has_head and self._is_kind_of_owner(thing.type, thing.store):
                    born.setdefault(number, time)
        times = [turn.time for turn in turns]
        if not turns or not self.watched.outcome.has_ended:
            times.append(self.last_time)
        contents = {root: [self.chain(time, root).seats for time in times] for root in born}
        roots: list[int] = []
        for index, time in enumerate(times):
            hitter = {turn.seat for turn in turns[index : index + 1]}
            waiting = set(self.turns.waiting(time))
            fits = {}
            for root, seats in contents.items():
                held = {*seats[index], *hitter}
                later = [each for each, t in zip(seats, times, strict=True) if t >= born[root]]
                is_lively = any(a != b for a, b in pairwise(later))
                is_fresh = seats[index] != (seats[index - 1] if index else [])
                fit = len(held & waiting) / max(1, len(held | waiting))
                if born[root] <= time:
                    is_kept = root in roots[-1:]
                    fits[root] = (is_fresh, is_lively, is_kept and not is_fresh, fit, root)
            roots.append(max(fits, key=fits.__getitem__, default=0))
        return times, roots

    def _is_kind_of_owner(self, kind: str, store: str) -> bool:
        """Whether an object of some class may have the head."""
        return kind == self.shape.owner and (store == CALL) == (not self.shape.owner)


def _gives_object(method: Node) -> bool:
    """Whether a method returns something other than a number, a truth value or a text."""
    gives = method.parts("IDENTIFIER", "PARAMETERIZED_TYPE", "MEMBER_SELECT")[:1]
    is_plain = method.parts("PRIMITIVE_TYPE") or method.name == "<init>"
    return bool(gives) and not is_plain and not gives[0].type.startswith("java.")
