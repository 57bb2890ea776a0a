"""The list is sound, and is used wrongly: a player goes back too soon, too often, or not at all."""

from whoseturn.marking.golf.own_list.blame import Blame, blame, names, with_yards
from whoseturn.marking.golf.own_list.comparisons import is_helper
from whoseturn.marking.golf.own_list.stale import stale_read
from whoseturn.marking.golf.own_list.timeline import Call, Step, contains, is_accessor, lifted
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import counted


def hit_while_in_list(own: WatchedList, turn: Turn) -> Blame | None:
    """Trace a player who was in the list as they hit: put back too soon, or never taken out."""
    name, before = own.name(turn.seat), own.previous_turn(turn.time)
    left = own.last_departure(turn.seat, before, turn.time)
    if left and (back := own.last_adding(turn.seat, left, turn.time)) and back.caller:
        words = (
            f"Line {{line}} puts {name} back before the shot is taken off, so {name} keeps the "
            f"place of {own.turns.to_go(turn.seat, turn.time)} yards with only "
            f"{max(0, own.turns.to_go(turn.seat, turn.time + 1))} to go"
        )
        return blame(back.caller, turn.time + 1, words, turn.seat)
    takers = [call for call in own.calls_between(before, turn.time) if own.returns_player(call)]
    takers += [
        call
        for call in own.calls_between(turn.time, own.next_turn(turn.time + 1))
        if own.given(call) == turn.seat and call.method not in own.adders
    ][:1]
    if not takers:
        return None
    taker = takers[-1]
    if found := stale_read(own, taker.start, taker.end):
        return found
    unused = [each for each in own.unused_methods(taker.method.owner) if own.may_change(each)]
    if taker.caller and unused and not own.may_change(taker.method):
        words = f"Line {{line}} only looks at {name}, who hits and is still in the list"
        return blame(taker.caller, taker.end, words, turn.seat)
    words = f"After line {{line}}, {name} is handed out and is still in the list"
    return blame(_meant_to_unlink(own, taker), taker.end, words, turn.seat)


def _meant_to_unlink(own: WatchedList, taker: Call) -> Step:
    """Find the step of a call that came nearest to taking a player out."""
    steps = [lifted(each) for each in own.timeline.between(taker.start, taker.end)]
    steps = [each for each in steps if not is_helper(each.call.method)]
    picked = own.picking_step(taker)
    after_search = max((each.start for each in steps if each.loop), default=0)
    tries = [
        step
        for step in steps
        if step.start > after_search
        and (
            (step.is_test and (after_search or step.start > picked.start))
            or any(each.type == own.shape.node_type != "" for each in step.find("ASSIGNMENT"))
            or any(
                is_accessor(call.method) and call.method.parts("VARIABLE") for call in step.calls
            )
        )
    ]
    changes = [each for each in tries if not each.is_test]
    to_head = [
        e for e in changes if any(name == own.shape.head for _, name in own.effects.of(e).writes)
    ]
    return (to_head or changes or tries or [picked])[-1]


def not_put_back(own: WatchedList, seat: int, time: int) -> Blame | None:
    """Trace a player who was taken out, or is new to the hole, and was never handed to the list."""
    turns = [turn for turn in own.turns.on_this_hole(time) if turn.seat == seat]
    start = turns[-1].time if turns else own.previous_turn(time)
    tests = [step for step in _outside(own, start, time) if step.is_test]
    guards = [step for step in tests if _guards_adding(own, step)]
    if not turns:
        loops = [step for step in guards if step.loop] or guards
        words = f"After line {{line}}, the hole starts without {own.name(seat)} in the list"
        return blame(loops[-1], time, words, seat) if loops else None
    about = [step for step in tests if _looks_at(own, step, seat) and not step.loop]
    guards = [step for step in guards if not step.loop]
    shot = own.timeline.step_before(start + 1)
    test = next(iter([s for s in guards if s in about][-1:] + guards[:1] + about[:1]), None)
    to_go = counted(own.turns.to_go(seat, time), "yard")
    harm = f"{own.name(seat)} is not put back in the list, with {to_go} to go"
    if test:
        return _wrong_test(own, test, harm, seat, test.end, test in guards)
    return blame(lifted(shot), start + 1, f"After line {{line}}, {harm}", seat) if shot else None


def put_back_when_finished(own: WatchedList, adding: Call, seat: int) -> Blame | None:
    """Trace a player who was handed to the list after finishing."""
    if adding.caller is None:
        return None
    harm = f"{own.name(seat)} goes back in the list, having finished the hole"
    sites = [call.caller.node for call in adding.outward() if call.caller]
    tests = [
        step
        for step in _outside(own, own.previous_turn(adding.start), adding.start)
        if step.node.kind == "IF" and any(contains(step.node, site) for site in sites)
    ]
    about = [step for step in tests if _looks_at(own, step, seat)] or tests
    if about:
        return _wrong_test(own, about[-1], harm, seat, adding.end, is_guard=True)
    return blame(adding.caller, adding.end, f"At line {{line}}, {harm}", seat)


def end_of_hole(own: WatchedList, last: Turn) -> tuple[int, Step | None]:
    """Give the time at which play stopped after a hole's last turn, and the test that stopped it."""
    shot = own.timeline.step_before(last.time + 1)
    sites = [call.caller.node for call in shot.call.outward() if call.caller] if shot else []
    sites += [shot.node] if shot else []
    until = own.turns.end_of(last.hole, own.last_time)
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


def ended_too_soon(own: WatchedList, test: Step, seats: list[int]) -> Blame:
    """Trace a hole that ended with players in the list."""
    verb = "is" if len(seats) == 1 else "are"
    harm = f"the hole ends while {names(own, seats)} {verb} still in the list"
    return stale_read(own, test.start, test.end) or _wrong_test(
        own, test, harm, None, test.end, True
    )


def went_on_when_empty(own: WatchedList, time: int) -> Blame | None:
    """Trace a stop that came of playing on, or not, by a wrong answer to whether anyone is left."""
    steps = _outside(own, own.previous_turn(time), time)
    tests = [step for step in steps if step.loop and step.holds and _asks_list(own, step)]
    if not tests or own.chain(tests[-1].start).seats or own.turns.waiting(time):
        return None
    harm = "play goes on, though the list is empty"
    return _wrong_test(own, tests[-1], harm, None, tests[-1].end, is_guard=True)


def dropped(own: WatchedList, taker: Call, seat: int) -> Blame | None:
    """Blame the line that had a player taken out, and then neither let them hit nor put them back."""
    words = (
        f"Line {{line}} takes {with_yards(own, seat, taker.end)} out of the list, "
        f"and {own.name(seat)} neither hits nor is put back"
    )
    return blame(taker.caller, taker.end, words, seat) if taker.caller else None


def _wrong_test(
    own: WatchedList, test: Step, harm: str, seat: int | None, time: int, is_guard: bool
) -> Blame:
    """Blame a test, or the method that it asks if that works the answer out and gets it wrong."""
    asked = [call for call in test.calls if not is_accessor(call.method) and call.steps]
    while is_guard and asked:
        call = asked[0]
        answer = own.effects.returned(call)
        count = len(own.chain(call.end).seats)
        if answer == count and type(answer) is int:
            break
        inner = [each for step in call.steps for each in step.calls if not is_accessor(each.method)]
        asked = [
            each
            for each in inner
            if type(own.effects.returned(each)) is int and own.effects.returned(each) != count
        ]
        asked += [each for each in inner if own.effects.returned(each) is answer]
        if not asked:
            loops = [step for step in call.steps if step.loop]
            shown = f" {str(answer).lower()}" if isinstance(answer, int) else ""
            words = (
                f"Line {{line}} makes `{call.method.name}` answer{shown or ' wrongly'}, so {harm}"
            )
            return blame((loops or call.steps)[-1], time, words, seat)
    return blame(test, time, f"After the test on line {{line}}, {harm}", seat)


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
