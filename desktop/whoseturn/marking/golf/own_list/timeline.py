"""A run as its calls and statements, with every object at any time. A time is an event's index."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from whoseturn.programs.java.probes import COMPOUND, SIMPLE, condition_of, place_of
from whoseturn.programs.java.record import STATIC, Act, Event, Pointer, Thing, Value
from whoseturn.programs.java.tree import LOOPS, NAMES, Node, find_in

CHANGING = re.compile("add|offer|push|set|remove|poll|pop")
NOTHING = Thing("", "", {}, ())


@dataclass(eq=False)
class Call:
    """One call of a method."""

    method: Node
    start: int
    end: int
    depth: int
    caller: "Step | None"
    steps: list["Step"] = field(default_factory=list, repr=False)

    def outward(self) -> Iterator["Call"]:
        """Yield this call, the one that made it, and so on."""
        call: Call | None = self
        while call:
            yield call
            call = call.caller.call if call.caller else None


@dataclass(eq=False)
class Step:
    """One run of a statement, or of a loop's condition. By `end`, its changes have been made."""

    node: Node
    start: int
    end: int
    call: Call
    loop: Node | None = None  # whose condition it is
    declared: Sequence[Node] = ()  # each variable of `int a = 1, b = 2`
    calls: list[Call] = field(default_factory=list, repr=False)  # that it makes
    following: "Step | None" = field(default=None, repr=False)  # in the same call

    @property
    def is_test(self) -> bool:
        """Whether it is the condition of a loop or of an `if`."""
        return self.loop is not None or self.node.kind == "IF"

    @property
    def holds(self) -> bool:
        """Whether a test came out true, as told by what ran next."""
        after = self.following
        if after is None:
            return False
        return contains(self.loop or self.node.children[1], after.node)

    @property
    def parts(self) -> list[Node]:
        """What it works out, without the statements that it holds."""
        node = self.node
        if self.loop or node.kind in SIMPLE:
            return list(self.declared) or [node]
        if node.kind == "FOR_LOOP":
            return node.parts("VARIABLE")
        if node.kind == "ENHANCED_FOR_LOOP":
            return node.children[1:2]
        return node.children[:1] if node.kind in ("IF", "SWITCH") else []

    def find(self, *kinds: str) -> list[Node]:
        """List the nodes of some kinds in what it works out."""
        return [node for part in self.parts for node in part.find(*kinds)]


class Timeline:
    """Reads the events of a run in which every step was kept."""

    def __init__(self, files: Sequence[Node], events: Sequence[Event]) -> None:
        """Follow the calls, and note each object's changes."""
        self.events = events
        self.steps: list[Step] = []
        self.calls: list[Call] = []
        self.statics: dict[str, int] = {}  # the number of each class's static fields
        self._running: list[Step | None] = []  # just before each event
        self._times: dict[int, list[int]] = defaultdict(list)
        self._places = _places_in(files)
        self._declared: dict[tuple[str, int], list[Node]] = defaultdict(list)
        for variable in find_in(files, "VARIABLE"):
            self._declared[variable.source.name, variable.start].append(variable)
        stack: list[Call] = []
        for time, event in enumerate(events):
            self._running.append(_step_under_way(stack))
            for number, thing in event.changes.items():
                self._times[number].append(time)
                if thing.store == STATIC:
                    self.statics[thing.type] = number
            self._follow(time, event, stack)
        self._starts = [step.start for step in self.steps]

    def thing(self, value: Value | int, time: int) -> Thing:
        """Return an object as it was at a time, by a pointer to it or by its number."""
        number = value.number if isinstance(value, Pointer) else value
        if not isinstance(number, int):
            return NOTHING
        times = self._times.get(number, [])
        index = bisect_right(times, time)
        return self.events[times[index - 1]].changes[number] if index else NOTHING

    def variables(self, call: Call, time: int) -> dict[str, Value]:
        """Return a call's variables at a time during it."""
        return self.thing(-call.depth, min(time, call.end)).fields

    def step_before(self, time: int) -> Step | None:
        """Return the step that made the changes that were first seen at a time."""
        return self._running[time] if time < len(self._running) else None

    def between(self, start: int, end: int) -> list[Step]:
        """List the steps that begin from one time until another."""
        return self.steps[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _follow(self, time: int, event: Event, stack: list[Call]) -> None:
        """Take one event into the calls that are under way."""
        last = len(self.events) - 1
        node, loop = self._places.get(event.site[0], (None, None)) if event.site else (None, None)
        if event.act is Act.ENTER and node:
            call = Call(node, time, last, event.depth, _step_under_way(stack))
            if call.caller:
                call.caller.calls.append(call)
            self.calls.append(call)
            stack.append(call)
        elif event.act in (Act.STEP, Act.LEAVE) and stack and stack[-1].depth == event.depth:
            call = stack[-1]
            earlier = call.steps[-1] if call.steps else None
            if earlier:
                earlier.end = time
            if event.act is Act.LEAVE:
                stack.pop().end = time
            elif node:
                call.steps.append(
                    Step(
                        node,
                        time,
                        last,
                        call,
                        loop,
                        self._declared[node.source.name, node.start]
                        if not loop and node.kind == "VARIABLE"
                        else (),
                    )
                )
                self.steps.append(call.steps[-1])
                if earlier:
                    earlier.following = call.steps[-1]


def contains(outer: Node, inner: Node) -> bool:
    """Whether one piece of source is a part of another."""
    return outer.source is inner.source and outer.start <= inner.start < outer.end


@lru_cache(maxsize=256)
def is_accessor(method: Node) -> bool:
    """Whether a method only gives or sets fields, as getters, setters and most constructors do."""
    statements = [each for body in method.parts("BLOCK") for each in body.children]
    if method.name == "<init>":
        return not method.find("IF", *LOOPS)
    if len(statements) != 1 or not statements[0].children:
        return False
    inner = statements[0].children[0]
    if statements[0].kind == "RETURN":
        return inner.kind in NAMES
    return inner.kind == "ASSIGNMENT" and inner.children[1].kind == "IDENTIFIER"


@lru_cache(maxsize=256)
def is_helper(method: Node) -> bool:
    """Whether a method only works out an answer, as isEmpty and compareTo do, or is an accessor."""
    gives = [each.text for each in method.parts("PRIMITIVE_TYPE")]
    is_plain = not method.find(*LOOPS, "NEW_CLASS") and not may_change(method)
    return is_accessor(method) or (gives not in ([], ["void"]) and is_plain)


def may_change(method: Node) -> bool:
    """Whether a method assigns to a field, or calls one that is named as changing things."""
    writes = method.find("ASSIGNMENT", "POSTFIX_DECREMENT", "PREFIX_DECREMENT")
    calls = [each.member for each in method.find("METHOD_INVOCATION")]
    return any(map(CHANGING.match, calls)) or any(each.children[0].symbol for each in writes)


def lifted(step: Step) -> Step:
    """Go up from a step within a getter, a setter or a constructor, to the step that called it."""
    while is_accessor(step.call.method) and step.call.caller:
        step = step.call.caller
    return step


def _step_under_way(stack: list[Call]) -> Step | None:
    """Return the innermost step that has begun."""
    if not stack:
        return None
    return stack[-1].steps[-1] if stack[-1].steps else stack[-1].caller


def _places_in(files: Sequence[Node]) -> dict[int, tuple[Node, Node | None]]:
    """Give the method, statement or condition at each place, and the loop of a condition."""
    places: dict[int, tuple[Node, Node | None]] = {}
    for file in files:
        first = place_of(files, file)
        for node in file.find("METHOD", *SIMPLE, *COMPOUND):
            places.setdefault(first + node.start, (node, None))
            if node.kind in LOOPS and (condition := condition_of(node)):
                places[first + condition.start] = (condition, node)
    return places
