"""The list is sound, and is used wrongly: a player goes back too soon, too often, or not at all."""

import re

from whoseturn.marking.golf.own_list.blame import Blame, blame, names, with_yards
from whoseturn.marking.golf.own_list.slips import earlier_slip
from whoseturn.marking.golf.own_list.timeline import (
    Call,
    Step,
    contains,
    is_accessor,
    is_helper,
    lifted,
    may_change,
)
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList, gives_object
from whoseturn.names import counted
from whoseturn.programs.java.tree import LOOPS, find_in

# What a question's name says that it asks, for telling a wrong answer from a wrong use of one.
ASKS_IF_EMPTY = re.compile(r"(?i)(is_?)?empty")
ASKS_IF_FINISHED = re.compile(r"(?i)(is|has)?_?(finish|done|holed|complete|in_?(the)?_?hole|sunk)")


def hit_while_in_list(own: WatchedList, turn: Turn) -> Blame | None:
    """Trace a player who was in the list as they hit: put back too soon, or never taken out."""
    name, before = own.name(turn.seat), own.turns.previous(turn.time)
    left = own.last_departure(turn.seat, before, turn.time)
    if left and (back := own.last_adding(turn.seat, left, turn.time)) and back.caller:
        words = (
            f"Line {{line}} puts {name} back before the shot is taken off, so {name} keeps the "
            f"place of {own.turns.to_go(turn.seat, turn.time)} yards with only "
            f"{max(0, own.turns.to_go(turn.seat, turn.time + 1))} to go"
        )
        return blame(back.caller, turn.time + 1, words, turn.seat)
    takers = [call for call in own.calls_between(before, turn.time) if own.is_taker(call)]
    takers += [
        call
        for call in own.calls_between(turn.time, own.turns.following(turn.time + 1))
        if own.given(call) == turn.seat and call.method not in own.adders
    ][:1]
    if not takers:
        return None
    taker = takers[-1]
    if found := earlier_slip(own, taker.start, taker.end):
        return found
    others = [each for each in find_in(own.watched.program.files, "METHOD") if gives_object(each)]
    others = [each for each in others if each.owner == taker.method.owner]
    is_peek = not any(
        may_change(call.method)
        for call in own.timeline.calls
        if taker.start <= call.start < taker.end
    )
    if taker.caller and is_peek and any(map(may_change, others)):
        words = f"Line {{line}} only looks at {name}, who hits and is still in the list"
        return blame(taker.caller, taker.end, words, turn.seat)
    words = f"After line {{line}}, {name} is handed out and is still in the list"
    return blame(_meant_to_unlink(own, taker), taker.end, words, turn.seat)


def _meant_to_unlink(own: WatchedList, taker: Call) -> Step:
    """Find the step of a call that came nearest to taking a player out."""
    steps = [
        s for s in own.timeline.between(taker.start, taker.end) if not is_helper(s.call.method)
    ]
    picked = own.picking_step(taker)
    searched = max((each.start for each in steps if each.loop), default=0)
    steps = [each for each in steps if each.start > searched]
    tests = [each for each in steps if each.is_test and (searched or each.start > picked.start)]
    changes = [
        step
        for step in steps
        if any(each.type == own.shape.node_type != "" for each in step.find("ASSIGNMENT"))
        or any(each.member.startswith("set") for each in step.find("METHOD_INVOCATION"))
    ]
    to_head = [
        s for s in changes if own.shape.head in [name for _, name in own.effects.of(s).writes]
    ]
    return (to_head or changes or tests or [picked])[-1]


def not_put_back(own: WatchedList, seat: int, time: int) -> Blame | None:
    """Trace a player who was taken out, or is new to the hole, and was never handed to the list."""
    turns = [turn for turn in own.turns.on_this_hole(time) if turn.seat == seat]
    start = turns[-1].time if turns else own.turns.previous(time)
    tests = [step for step in _outside(own, start, time) if step.is_test]
    guards = [step for step in tests if _guards_adding(own, step)]
    if not turns:
        addings = [call for call in own.calls_between(start, time) if call.method in own.adders]
        step = addings[0].caller if addings else None
        if step is None:
            return None
        loops = [each for each in step.call.method.find(*LOOPS) if contains(each, step.node)]
        words = f"After line {{line}}, the hole starts without {own.name(seat)} in the list"
        return blame(loops[-1] if loops else step, addings[-1].end, words, seat)
    about = [step for step in tests if _looks_at(own, step, seat) and not step.loop]
    guards = [step for step in guards if not step.loop]
    shot = own.timeline.step_before(start + 1)
    test = next(iter([s for s in guards if s in about][-1:] + guards[:1] + about[:1]), None)
    to_go = counted(own.turns.to_go(seat, time), "yard")
    harm = f"{own.name(seat)} is not put back in the list, with {to_go} to go"
    if test in guards and test:
        return _wrong_test(own, test, harm, seat, test.end)
    if test:
        return blame(test, test.end, f"After the test on line {{line}}, {harm}", seat)
    return blame(lifted(shot), start + 1, f"After line {{line}}, {harm}", seat) if shot else None


def put_back_when_finished(own: WatchedList, adding: Call, seat: int) -> Blame | None:
    """Trace a player who was handed to the list after finishing."""
    if adding.caller is None:
        return None
    harm = f"{own.name(seat)} goes back in the list, having finished the hole"
    sites = [call.caller.node for call in adding.outward() if call.caller]
    tests = [
        step
        for step in _outside(own, own.turns.previous(adding.start), adding.start)
        if step.node.kind == "IF" and any(contains(step.node, site) for site in sites)
    ]
    about = [step for step in tests if _looks_at(own, step, seat)] or tests
    if about:
        return _wrong_test(own, about[-1], harm, seat, adding.end)
    return blame(adding.caller, adding.end, f"At line {{line}}, {harm}", seat)


def end_of_hole(own: WatchedList, last: Turn) -> tuple[int, Step | None]:
    """Give the time at which play stopped after a hole's last turn, and the test that did."""
    shot = own.timeline.step_before(last.time + 1)
    sites = [call.caller.node for call in shot.call.outward() if call.caller] if shot else []
    sites += [shot.node] if shot else []
    until = own.turns.end_of(last.hole)
    tests = [step for step in _outside(own, last.time, until) if step.is_test]
    exits = [
        step
        for step in tests
        if step.loop and not step.holds and any(contains(step.loop, site) for site in sites)
    ]
    leaving = [s for s in tests if s.following and s.following.node.kind in ("BREAK", "RETURN")]
    asking = [step for step in exits if _asks_list(own, step)]
    test = next(iter(asking or leaving or exits), None)
    return test.end if test else until, test


def first_refusal(own: WatchedList) -> Step | None:
    """Find the first test that asks the list, and keeps a loop from starting."""
    steps = _outside(own, 0, own.last_time + 1)
    return next(
        (each for each in steps if each.loop and not each.holds and _asks_list(own, each)), None
    )


def ended_too_soon(own: WatchedList, test: Step) -> Blame | None:
    """Trace a hole that a test ended with players in the list."""
    seats = own.chain(test.start).seats
    if not seats:
        return None
    harm = f"the hole ends with {names(own, seats)} still in the list"
    found = earlier_slip(own, test.start, test.end)
    return found or _wrong_test(own, test, harm, None, test.end)


def went_on_when_empty(own: WatchedList, time: int) -> Blame | None:
    """Trace a stop that came of playing on, or not, by a wrong answer to whether anyone is left."""
    steps = _outside(own, own.turns.previous(time), time)
    tests = [step for step in steps if step.loop and step.holds and _asks_list(own, step)]
    if not tests or own.chain(tests[-1].start).seats or own.turns.waiting(time):
        return None
    harm = "play goes on, though the list is empty"
    return _wrong_test(own, tests[-1], harm, None, tests[-1].end)


def dropped(own: WatchedList, taker: Call, seat: int) -> Blame | None:
    """Blame the line that had a player taken out, who then neither hit nor was put back."""
    words = (
        f"Line {{line}} takes {with_yards(own, seat, taker.end)} out of the list, "
        f"and {own.name(seat)} neither hits nor is put back"
    )
    return blame(taker.caller, taker.end, words, seat) if taker.caller else None


def _wrong_test(own: WatchedList, test: Step, harm: str, seat: int | None, time: int) -> Blame:
    """Blame a test, or the method that decides it, unless that is known to answer rightly."""
    deciding = own.effects.of(test).deciding
    asked = {each.member for each in (deciding or test).find("METHOD_INVOCATION")}
    calls = [call for call in test.calls if call.method.name in asked]
    wrong = None
    while calls := [call for call in calls if _may_answer_wrongly(own, call, seat)]:
        wrong = calls[0]
        calls = [call for step in wrong.steps for call in step.calls]
    if wrong is None:
        return blame(deciding or test, time, f"After the test on line {{line}}, {harm}", seat)
    answer = own.effects.returned(wrong)
    shown = str(answer).lower() if isinstance(answer, int) else "wrongly"
    loops = [step for step in wrong.steps if step.loop]
    words = f"Line {{line}} makes `{wrong.method.name}` answer {shown}, so {harm}"
    return blame((loops or wrong.steps)[-1], time, words, seat)


def _may_answer_wrongly(own: WatchedList, call: Call, seat: int | None) -> bool:
    """Whether a call works out a count or a truth, and is not known to have got it right."""
    answer, name = own.effects.returned(call), call.method.name
    count = len(own.chain(call.end).seats)
    if is_accessor(call.method) or not call.method.parts("PRIMITIVE_TYPE") or not call.steps:
        return False
    if type(answer) is int:
        return bool(own.queue_call(call)) and answer != count
    if ASKS_IF_EMPTY.match(name):
        return answer is not (count == 0)
    if ASKS_IF_FINISHED.match(name) and seat is not None:
        return answer is not (seat not in own.turns.waiting(call.end))
    return True


def _outside(own: WatchedList, start: int, end: int) -> list[Step]:
    """List the steps between two times that are neither the queue's nor a helper's."""
    steps = own.timeline.between(start, end)
    return [s for s in steps if not own.queue_call(s.call) and not is_helper(s.call.method)]


def _guards_adding(own: WatchedList, test: Step) -> bool:
    """Whether an `if` or a loop holds a call that puts a player in."""
    adders = {method.symbol for method in own.adders}
    return any(each.symbol in adders for each in (test.loop or test.node).find("METHOD_INVOCATION"))


def _looks_at(own: WatchedList, test: Step, seat: int) -> bool:
    """Whether a test is about a player, or about a number that may be theirs."""
    values = own.effects.of(test).variables.values()
    to_go = own.turns.to_go(seat, test.start)
    return any(own.seat_of(each, test.start) == seat or each == to_go for each in values)


def _asks_list(own: WatchedList, test: Step) -> bool:
    """Whether a test calls the queue, or reads its fields."""
    reads = [
        number
        for (number, name), _ in own.effects.of(test).reads
        if not name or name in (own.shape.head, own.shape.size)
    ]
    return bool(reads) or any(own.queue_call(call) for call in test.calls)
