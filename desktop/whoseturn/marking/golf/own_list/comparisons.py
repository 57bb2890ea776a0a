"""The tests in which a program holds one player's distance against another's."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from whoseturn.marking.golf.own_list.blame import Blame, blame
from whoseturn.marking.golf.own_list.effects import Slot
from whoseturn.marking.golf.own_list.timeline import Call, Step, is_accessor, is_helper
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.marking.golf.witnesses.numbers import is_number
from whoseturn.programs.java.record import Pointer
from whoseturn.programs.java.tree import Node, find_in

COMPARING = ("LESS_THAN", "LESS_THAN_EQUAL", "GREATER_THAN", "GREATER_THAN_EQUAL")
SORTING = ("sort", "max", "min")


class Comparison(NamedTuple):
    """A test, and the numbers that it looked at."""

    step: Step
    numbers: dict[Slot, int]  # each with the seat of the player whose it is
    is_blind: bool  # whether it also looked at a number of somebody unknown
    helper: Call | None  # a method such as compareTo, to which it left the comparing

    @property
    def seats(self) -> set[int]:
        """The players who were looked at."""
        return set(self.numbers.values())

    @property
    def node(self) -> Node:
        """The part that compares, which in a long condition may have a line of its own."""
        calls = self.step.find("METHOD_INVOCATION")
        asking = [each for each in calls if self.helper and each.member == self.helper.method.name]
        return asking[-1] if asking else comparing_part(self.step) or self.step.node

    def may_concern(self, seats: set[int]) -> bool:
        """Whether it looked at one of some players, for all that can be told."""
        return self.is_blind or bool(self.seats & seats)


def comparing_part(step: Step) -> Node | None:
    """Find the last part of a step that compares something of an object's."""
    parts = [each for each in step.find(*COMPARING) if each.find("MEMBER_SELECT")]
    return parts[-1] if parts else None


def comparisons(own: WatchedList, start: int, end: int) -> list[Comparison]:
    """List the comparisons of players between two times."""
    found = []
    for step in own.timeline.between(start, end):
        sorts = any(call.member in SORTING for call in step.find("METHOD_INVOCATION"))
        decides = step.is_test or step.find("CONDITIONAL_EXPRESSION")
        if (sorts or decides) and not is_helper(step.call.method):
            steps = list(_feeding(own, step))
            numbers = {slot: seat for each in steps for slot, seat in _numbers_read(own, each)}
            blind = [name for each in steps for name in own.effects.of(each).blind_reads]
            is_blind = sorts or any(name.type in ("int", "double") for name in blind)
            has_variable = any(map(is_number, own.effects.of(step).variables.values()))
            calls = [call for each in steps for call in each.calls]
            helpers = [call for call in calls if len(_compared_by(own, call)) == 2]
            if len(numbers) + has_variable * bool(numbers) > 1 or is_blind or helpers:
                found.append(Comparison(step, numbers, is_blind, helpers[0] if helpers else None))
    return found


def wrong_comparison(own: WatchedList, test: Comparison, end: int, harm: str, seat: int) -> Blame:
    """Blame a test, or the helper that it asks, or the line that gave it a wrong number."""
    helper = _faulty_helper(own, test.helper) if test.helper else _only_lambda(own, test)
    if helper and helper.source is test.node.source and helper.line == test.node.line:
        return blame(helper, end, f"By the comparison on line {{line}}, {harm}", seat)
    if helper:
        asker = f"line {test.node.line}"
        if helper.source is not test.node.source:
            asker += f" of {PurePosixPath(test.node.source.name).name}"
        return blame(
            helper, end, f"By the answer that line {{line}} gives to {asker}, {harm}", seat
        )
    time = test.step.start
    for slot, holder in test.numbers.items():
        thing = own.timeline.thing(slot[0], time)
        is_copy = own.shape.link in thing.fields and not own.turns.key.startswith(thing.type)
        if is_copy and not _is_distance(own, slot, holder, time):
            writes = [s for s in own.timeline.between(0, time) if _sets(own, s, slot)]
            words = (
                f"Line {{line}} gives {own.name(holder)} a `{slot[1]}` of {thing.fields[slot[1]]}, "
                f"which is not their distance, so {harm}"
            )
            if writes:
                is_kept = slot in own.effects.of(writes[-1]).writes
                step = _worked_out_at(own, writes[-1]) if is_kept else writes[-1]
                return blame(step, end, words, seat)
    return blame(test.node, end, f"After the test on line {{line}}, {harm}", seat)


def _sets(own: WatchedList, step: Step, slot: Slot) -> bool:
    """Whether a step writes a field, or the parameter of that name in its place."""
    effects = own.effects.of(step)
    is_own_method = own.timeline.variables(step.call, step.start).get("this") == (slot[0],)
    return slot in effects.writes or (is_own_method and slot[1] in effects.assigns)


def _worked_out_at(own: WatchedList, step: Step) -> Step:
    """Follow a number back through variables and parameters, to the line that worked it out."""
    variables = own.effects.of(step).variables
    name = next((name for name, value in variables.items() if is_number(value)), None)
    earlier = (own.effects.assignment_of(name, step) or step.call.caller) if name else None
    return _worked_out_at(own, earlier) if earlier else step


def _faulty_helper(own: WatchedList, helper: Call) -> Node | None:
    """Find the line of a compareTo or the like that is at fault, rather than the test that asks it.

    It is at fault if its answers do not follow the distances. One that is only the wrong way round
    is at fault if every test that asks it is misled, so that the nearest always hits.
    """
    ways: dict[Call, int] = {}  # whether each answer goes with the distances, or against them
    for call in (each for each in own.timeline.calls if each.method is helper.method):
        yards = [own.turns.to_go(seat, call.start) for seat in _compared_by(own, call)]
        answer = own.effects.returned(call)
        if len(yards) == 2 and yards[0] != yards[1] and isinstance(answer, (int, float)):
            agreement = (answer - 0.5 if isinstance(answer, bool) else answer) * (
                yards[0] - yards[1]
            )
            ways[call] = (agreement > 0) - (agreement < 0)
    if ties := [call for call, way in ways.items() if not way]:
        return _answering_line(own, helper if helper in ties else ties[0])
    is_steady = len(set(ways.values())) < 2 and _reads_distance(own, helper)
    return None if is_steady and not _is_always_reversed(own) else _answering_line(own, helper)


def _answering_line(own: WatchedList, helper: Call) -> Node:
    """Give a helper's line that looks at the players, or else its last."""
    looking = [
        step
        for step in helper.steps
        if any(any(_numbers_read(own, each)) for each in _feeding(own, step))
    ]
    last = helper.steps[-1]
    return (last if last in looking or not looking else looking[-1]).node


def _is_always_reversed(own: WatchedList) -> bool:
    """Whether the nearest player hit at every turn."""
    turns = own.turns
    return all(
        turns.to_go(turn.seat, turn.time) <= turns.to_go(seat, turn.time)
        for turn in turns.all
        for seat in turns.waiting(turn.time)
    )


def _reads_distance(own: WatchedList, helper: Call) -> bool:
    """Whether a helper looks at a number that is a player's distance."""
    return any(
        _is_distance(own, slot, seat, step.start)
        for step in own.timeline.between(helper.start, helper.end)
        for slot, seat in _numbers_read(own, step)
    )


def _is_distance(own: WatchedList, slot: Slot, seat: int, time: int) -> bool:
    """Whether a field is a player's distance, or has its value."""
    thing = own.timeline.thing(slot[0], time)
    to_go = own.turns.to_go(seat, time)
    return f"{thing.type}.{slot[1]}" == own.turns.key or thing.fields[slot[1]] in (to_go, -to_go)


def _only_lambda(own: WatchedList, comparison: Comparison) -> Node | None:
    """Find the comparator that a test asks, if that is the program's one lambda of the kind."""
    lambdas = find_in(own.watched.program.files, "LAMBDA_EXPRESSION", "METHOD_INVOCATION")
    lambdas = [
        each
        for each in lambdas
        if each.type == "java.util.Comparator" and each.owner in ("", "java.util.Comparator")
    ]
    steps = _feeding(own, comparison.step)
    asks = [each.member for step in steps for each in step.find("METHOD_INVOCATION")]
    is_asked = any(each in ("compare", *SORTING) for each in asks)
    is_alone = len({each.line for each in lambdas}) == 1
    return lambdas[0] if is_asked and is_alone and _is_always_reversed(own) else None


def _compared_by(own: WatchedList, call: Call) -> list[int]:
    """List the players that a helper is asked about."""
    if not is_helper(call.method) or is_accessor(call.method):
        return []
    values = own.timeline.variables(call, call.start).values()
    return [seat for each in values if (seat := own.seat_of(each, call.start)) is not None]


def _feeding(own: WatchedList, step: Step, depth: int = 3) -> Iterator[Step]:
    """Yield a step, those of the helpers that it calls, and those that set its numbers."""
    yield step
    for call in step.calls:
        if is_helper(call.method):
            yield from own.timeline.between(call.start, call.end)
    for name, value in own.effects.of(step).variables.items() if depth else ():
        if isinstance(value, (int, float)) and (earlier := own.effects.assignment_of(name, step)):
            yield from _feeding(own, earlier, depth - 1)


def _numbers_read(own: WatchedList, step: Step) -> Iterator[tuple[Slot, int]]:
    """Yield the numbers of players and of nodes that a step reads itself, with their seats."""
    for (number, name), _ in own.effects.of(step).reads:
        if is_number(own.timeline.thing(number, step.start).fields.get(name)):
            seat = own.seat_of(Pointer(number), step.start)
            if seat is not None:
                yield (number, name), seat
