"""The first harm to a round, followed back to the line where it began.

A list may rightly be in pieces within a call, or be emptied and filled again to be printed. So it
is judged only where it matters: at each shot, at the end of each hole, and where the program
stops. What is wrong there has been wrong since some statement ran, and that is where to look.
"""

from collections.abc import Iterator

from whoseturn.marking.golf.own_list import callers, links
from whoseturn.marking.golf.own_list.blame import Blame, blame
from whoseturn.marking.golf.own_list.order import wrong_hitter
from whoseturn.marking.golf.own_list.stale import stale_read
from whoseturn.marking.golf.own_list.timeline import Step, lifted
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.programs.java.runner import Ending

PLAIN_CRASHES = {
    "NullPointerException": "uses null as if it were an object",
    "IndexOutOfBoundsException": "asks for a place that is not there",
    "NoSuchElementException": "asks for an element that is not there",
    "ConcurrentModificationException": "goes on walking a list that has been changed",
    "StackOverflowError": "calls on and on, and never comes back",
}


def first_blame(own: WatchedList) -> Blame | None:
    """Find the line that first broke the list, or used it wrongly."""
    turns = own.turns.all
    has_ended = own.watched.outcome.has_ended
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if found := _in_the_list(own, turn.time, turn.seat) or _in_the_hitter(own, turn):
            return found
        if following.hole != turn.hole if following else has_ended:
            if found := _at_end_of_hole(own, turn):
                return found
    if not turns and has_ended:
        return _before_any_turn(own)
    return None if has_ended else _at_stop(own)


def _in_the_list(
    own: WatchedList, time: int, hitter: int | None, *, is_stop: bool = False
) -> Blame | None:
    """Trace the oldest of what is wrong with the list at a time."""
    faults = [(since, found) for since, found in _faults(own, time, hitter, is_stop) if found]
    return min(faults, key=lambda fault: fault[0])[1] if faults else None


def _faults(
    own: WatchedList, time: int, hitter: int | None, is_stop: bool
) -> Iterator[tuple[int, Blame | None]]:
    """Yield each thing that is wrong with the list at a time, with when it began."""
    root = own.root(time)
    seats = own.chain(time, root).seats
    if _is_misshapen(own, time, root):
        since = own.since(time, lambda each: _is_misshapen(own, each, root))
        yield since, links.looped(own, since)
    for seat in {each for each in seats if seats.count(each) > 1}:
        since = own.since(time, lambda t, s=seat: own.chain(t, root).seats.count(s) > 1)
        yield since, links.doubled(own, since, seat)
    missing = [seat for seat in own.turns.waiting(time) if seat not in (*seats, hitter)]
    gone = {seat: own.last_departure(seat, 0, time) for seat in missing}
    for seat in missing:
        shots = [turn.time for turn in own.turns.played(time) if turn.seat == seat]
        start = max([*shots, own.turns.start_of(time)])
        adding = own.last_adding(seat, max(start, gone[seat]), time)
        if adding:
            yield adding.end, links.never_linked(own, adding, seat)
        elif gone[seat] > start:
            order = own.chain(gone[seat] - 1, root).seats
            together = [each for each in order if gone.get(each) == gone[seat]]
            if not (is_stop and own.is_in_hand(seat, gone[seat], time)):
                yield gone[seat], links.cut_off(own, gone[seat], together)
        elif not is_stop:
            yield time, callers.not_put_back(own, seat, time)


def _is_misshapen(own: WatchedList, time: int, root: int) -> bool:
    """Whether the list loops or, if it is a ring, does not come round to its first node."""
    chain = own.chain(time, root)
    return chain.closes_on != (chain.nodes[0] if own.shape.is_ring and chain.nodes else None)


def _in_the_hitter(own: WatchedList, turn: Turn) -> Blame | None:
    """Trace a turn of a player who has finished, or who is not the farthest."""
    waiting = own.turns.waiting(turn.time)
    if turn.seat not in waiting:
        shots = [each for each in own.turns.played(turn.time) if each.seat == turn.seat]
        is_first_from_marker = shots[-1].left == 0 and turn.left < 0  # which may count either way
        return None if is_first_from_marker else _finished(own, turn.seat, turn.time)
    yards = {seat: own.turns.to_go(seat, turn.time) for seat in waiting}
    farthest = max(waiting, key=yards.__getitem__)
    return wrong_hitter(own, turn, farthest) if yards[farthest] > yards[turn.seat] else None


def _finished(own: WatchedList, seat: int, time: int) -> Blame | None:
    """Trace a player who has finished, and is in the list at a time or has just left it."""
    root = own.root(time)
    if seat not in own.chain(time, root).seats:
        time = own.last_departure(seat, own.previous_turn(time), time) - 1
    if time < 0:
        return None
    since = own.since(time, lambda each: seat in own.chain(each, root).seats)
    return links.revived(own, since, seat)


def _at_end_of_hole(own: WatchedList, last: Turn) -> Blame | None:
    """Trace a hole that ends before all have finished."""
    time, test = callers.end_of_hole(own, last)
    waiting = own.turns.waiting(last.time + 1)
    if not waiting:
        return None
    found = _in_the_list(own, time, None)
    return found or (test and callers.ended_too_soon(own, test, waiting))


def _before_any_turn(own: WatchedList) -> Blame | None:
    """Trace a round in which nobody hits."""
    test = callers.first_refusal(own)
    if test is None:
        return None
    found = _in_the_list(own, test.start, None)
    return found or callers.ended_too_soon(own, test, own.chain(test.start).seats)


def _at_stop(own: WatchedList) -> Blame | None:
    """Trace a crash or an endless loop to what made it, or else to where it is."""
    time = own.last_time
    step = own.timeline.step_before(time + 1) if time + 1 < len(own.timeline.events) else None
    step = step or (own.timeline.steps[-1] if own.timeline.steps else None)
    if step is None:
        return None
    call = own.queue_call(step.call)
    settled = call.start if call else time
    found = _in_the_list(own, settled, None, is_stop=True)
    for seat in own.chain(settled).seats:
        if not found and seat not in own.turns.waiting(settled):
            found = _finished(own, seat, settled)
    if not found and own.chain(time).closes_on is not None and not own.shape.is_ring:
        root = own.root(time)
        found = links.looped(own, own.since(time, lambda each: _is_misshapen(own, each, root)))
    found = found or stale_read(own, own.previous_turn(settled), min(time + 1, settled + 500))
    return found or callers.went_on_when_empty(own, time) or _where_it_stopped(own, step)


def _where_it_stopped(own: WatchedList, step: Step) -> Blame:
    """Blame the line that crashed, or the loop that never ends."""
    outcome, time = own.watched.outcome, own.last_time
    if outcome.ending is Ending.CRASHED:
        error = outcome.error.partition(":")[0].rpartition(".")[2]
        plain = next((words for name, words in PLAIN_CRASHES.items() if name in error), "crashes")
        if "StackOverflow" in error:
            step = next(
                (
                    c.caller
                    for c in step.call.outward()
                    if c.caller and c.caller.call.method is c.method
                ),
                step,
            )
        step = lifted(step)
        if "NullPointer" in error and (null := own.effects.of(step).null_used):
            words = f"Line {{line}} crashes: `{null.text}` is null, and has no fields or methods"
            return blame(null, step.start, words)
        return blame(step, step.start, f"Line {{line}} {plain} ({error})")
    calls = list(step.call.outward())
    tests = [each for call in calls for each in call.steps[-12:] if each.loop and each.holds]
    if not tests:
        return blame(step, time, "The program is still at line {line} when its time runs out")
    test = tests[0]
    again = [each for each in test.call.steps if each.node is test.node]
    seen = again[:4][-1]
    idle = [
        each
        for each in test.call.steps[-12:-1]
        for name in own.effects.of(each).assigns
        if name in own.effects.of(test).variables
        and each.node.kind == "EXPRESSION_STATEMENT"
        and own.effects.of(each).value == own.timeline.variables(each.call, each.start).get(name)
    ]
    if idle:
        words = (
            f"Line {{line}} gets no farther along, so the loop on line {test.node.line} never ends"
        )
        return blame(idle[0], seen.end, words)
    return blame(test, seen.end, "The test on line {line} stays true, so the loop never ends")
