"""What a statement read, wrote and gave: its expressions, worked out again on the recorded objects.

The record has no values of expressions. Whatever cannot be worked out here is `UNKNOWN`.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from whoseturn.marking.golf.own_list.timeline import Call, Step, Timeline
from whoseturn.marking.golf.witnesses.numbers import is_number
from whoseturn.programs.java.record import Pointer, Unread, Value
from whoseturn.programs.java.tree import NAMES, Node

UNKNOWN = Unread()
DEEPEST = 40  # calls within calls, of which an endless recursion has a thousand
Slot = tuple[int, str]
"""An object's number, and the name of one of its fields."""

ON_NUMBERS: dict[str, Callable[[Any, Any], Value]] = {
    "PLUS": operator.add,
    "MINUS": operator.sub,
    "LESS_THAN": operator.lt,
    "LESS_THAN_EQUAL": operator.le,
    "GREATER_THAN": operator.gt,
    "GREATER_THAN_EQUAL": operator.ge,
}
ENDS_OF_A_LIST = {
    **dict.fromkeys(("getFirst", "peek", "peekFirst", "element", "pop"), 0),
    **dict.fromkeys(("removeFirst", "poll", "pollFirst", "remove"), 0),
    **dict.fromkeys(("getLast", "peekLast", "removeLast", "pollLast"), -1),
}


@dataclass
class Effects:
    """What one step did itself, without the steps of the methods that it called."""

    value: Value = UNKNOWN  # that it returned, tested or assigned
    reads: list[tuple[Slot, Node]] = field(default_factory=list)
    writes: list[Slot] = field(default_factory=list)
    variables: dict[str, Value] = field(default_factory=dict)  # that it read
    assigns: list[str] = field(default_factory=list)  # variables
    deciding: Node | None = None  # the last part of an `&&` or `||` that was worked out
    null_used: Node | None = None  # what was null, and stood before a dot
    blind_reads: list[Node] = field(default_factory=list)  # fields of objects that are unknown

    @property
    def whole_numbers(self) -> list[Value]:
        """The values of its variables that may be places in a list."""
        return [value for value in self.variables.values() if type(value) is int]


class EffectReader:
    """Works out each step's effects once."""

    def __init__(self, timeline: Timeline) -> None:
        """Read the steps of a run."""
        self.timeline = timeline
        self._known: dict[Step, Effects] = {}

    def of(self, step: Step) -> Effects:
        """Return a step's effects."""
        if step not in self._known:
            evaluation = _Evaluation(self, step)
            for part in step.parts if step.call.depth < DEEPEST else ():
                evaluation.effects.value = evaluation.value_of(part)
            self._known[step] = evaluation.effects
        return self._known[step]

    def returned(self, call: Call) -> Value:
        """Return what a call gave back. A constructor gives its object."""
        if call.method.name == "<init>":
            return self.timeline.variables(call, call.start).get("this", UNKNOWN)
        last = call.steps[-1] if call.steps else None
        return self.of(last).value if last and last.node.kind == "RETURN" else UNKNOWN

    def assignment_of(self, name: str, step: Step) -> Step | None:
        """Find the step that last gave a value to a variable that a later step reads."""
        earlier = (each for each in reversed(step.call.steps) if each.start < step.start)
        return next((each for each in earlier if name in self.of(each).assigns), None)

    def origin_of(self, step: Step) -> Step:
        """Return the step that set the first variable that a step reads, or else that step."""
        names = [name for name in self.of(step).variables if name != "this"]
        return (self.assignment_of(names[0], step) if names else None) or step


class _Evaluation:
    """Works out the expressions of one step, in Java's order."""

    def __init__(self, reader: EffectReader, step: Step) -> None:
        """Begin with the variables as they were before the step."""
        self.effects = Effects()
        self._reader, self._step = reader, step
        self._variables = reader.timeline.variables(step.call, step.start)
        self._calls = list(step.calls)

    def value_of(self, node: Node) -> Value:
        """Work out an expression or a simple statement."""
        kind, parts = node.kind, node.children
        if kind in NAMES:
            return self._read(node)
        if kind in ("METHOD_INVOCATION", "NEW_CLASS"):
            return self._call(node)
        if kind.endswith("LITERAL"):
            plain: dict[str, Value] = {"null": None, "true": True, "false": False}
            return (
                int(node.text) if node.text.lstrip("-").isdigit() else plain.get(node.text, UNKNOWN)
            )
        if kind == "VARIABLE":
            self.effects.assigns.append(node.name)
            return self.value_of(parts[-1]) if "=" in node.text else UNKNOWN
        if kind.endswith(("ASSIGNMENT", "INCREMENT", "DECREMENT")):
            self._write(parts[0])
            value = self.value_of(parts[1]) if parts[1:] else UNKNOWN
            return value if kind == "ASSIGNMENT" else UNKNOWN
        if kind.startswith("CONDITIONAL"):
            return self._choose(node)
        if kind in ("PARENTHESIZED", "TYPE_CAST", "RETURN", "EXPRESSION_STATEMENT") and parts:
            return self.value_of(parts[-1])
        return UNKNOWN if kind == "LAMBDA_EXPRESSION" else self._operate(node)

    def _operate(self, node: Node) -> Value:
        """Work out an operator."""
        values = [self.value_of(part) for part in node.children]
        if any(isinstance(value, Unread) for value in values):
            return UNKNOWN
        if node.kind in ("EQUAL_TO", "NOT_EQUAL_TO"):
            return (values[0] == values[1]) == (node.kind == "EQUAL_TO")
        if node.kind == "LOGICAL_COMPLEMENT":
            return not values[0]
        if node.kind == "UNARY_MINUS" and is_number(values[0]):
            return -values[0]
        if node.kind in ON_NUMBERS and all(map(is_number, values)):
            return ON_NUMBERS[node.kind](*values)
        return UNKNOWN

    def _choose(self, node: Node) -> Value:
        """Work out `&&`, `||` or `?:`, which leave a part out."""
        first, *others = node.children
        value = self._operand(first)
        if not isinstance(value, bool):
            for other in others:
                self._operand(other)
            return UNKNOWN
        if node.kind == "CONDITIONAL_EXPRESSION":
            return self.value_of(others[0 if value else 1])
        return value if value == (node.kind == "CONDITIONAL_OR") else self._operand(others[0])

    def _operand(self, node: Node) -> Value:
        """Work out a part of a condition."""
        self.effects.deciding = node
        return self.value_of(node)

    def _read(self, name: Node) -> Value:
        """Read a variable or a field."""
        if name.name == "this" or (name.kind == "IDENTIFIER" and not name.symbol):
            value = self._variables.get(name.name, UNKNOWN)
            self.effects.variables[name.name] = value
            return value
        if slot := self._slot(name):
            self.effects.reads.append((slot, name))
            return self._reader.timeline.thing(slot[0], self._step.start).fields[slot[1]]
        if "#" in name.symbol:
            self.effects.blind_reads.append(name)
        return UNKNOWN

    def _write(self, target: Node) -> None:
        """Note what an assignment changes."""
        if target.kind == "IDENTIFIER" and not target.symbol:
            self.effects.assigns.append(target.name)
        elif target.kind in NAMES and (slot := self._slot(target)):
            self.effects.writes.append(slot)

    def _slot(self, name: Node) -> Slot | None:
        """Find the object whose field a name is: before the dot, `this`, a class, or an outer."""
        timeline, time = self._reader.timeline, self._step.start
        static = timeline.statics.get(name.owner)
        if name.kind == "MEMBER_SELECT":
            owners = [self._before_dot(name.children[0]), Pointer(static or 0)]
        else:
            callers = zip(self._step.call.outward(), range(DEEPEST), strict=False)
            this, *outer = [timeline.variables(call, time).get("this") for call, _ in callers]
            owners = [this, Pointer(static or 0), *outer]
        for owner in owners:
            if isinstance(owner, Pointer) and name.name in timeline.thing(owner, time).fields:
                return owner.number, name.name
        return None

    def _before_dot(self, node: Node) -> Value:
        """Work out what a field or a method is asked of."""
        value = self.value_of(node)
        if value is None and self.effects.null_used is None:
            self.effects.null_used = node
        return value

    def _call(self, node: Node) -> Value:
        """Give what one of the program's methods was seen to return, or work out one of Java's."""
        target = self._before_dot(node.receiver) if node.receiver else self._variables.get("this")
        arguments = [self.value_of(each) for each in node.arguments]
        for call in self._calls:
            if call.method.name == node.member:
                self._calls.remove(call)
                return self._reader.returned(call)
        numbers = [each for each in (target, *arguments) if is_number(each)]
        if node.member in ("compare", "compareTo") and len(numbers) == 2:
            return (numbers[0] > numbers[1]) - (numbers[0] < numbers[1])
        if not isinstance(target, Pointer):
            return UNKNOWN
        thing = self._reader.timeline.thing(target, self._step.start)
        if not thing.store:
            return UNKNOWN
        self.effects.reads.append(((target.number, ""), node))
        if node.member in ("size", "isEmpty"):
            return len(thing.items) if node.member == "size" else not thing.items
        index = arguments[0] if arguments else ENDS_OF_A_LIST.get(node.member)
        is_item = not arguments or node.member in ("get", "remove")
        if is_item and type(index) is int and -1 <= index < len(thing.items) and thing.items:
            return thing.items[index]
        return UNKNOWN
