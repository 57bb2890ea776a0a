"""A crash or an endless loop with a list that was sound until then."""

from whoseturn.marking.golf.own_list.blame import Blame, blame, with_yards
from whoseturn.marking.golf.own_list.comparisons import comparisons
from whoseturn.marking.golf.own_list.timeline import Step, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.programs.java.runner import Ending

PLAIN_CRASHES = {
    "NullPointer": "uses null as if it were an object",
    "OutOfBounds": "asks for a place that is not there",
    "NoSuchElement": "asks for an element that is not there",
    "ConcurrentModification": "goes on walking a list that has been changed",
    "StackOverflow": "calls on and on, and never comes back",
}
LAST_STEPS = 12  # that are looked at, of a loop that never ends
TURNS_SHOWN = 4


def where_it_stopped(own: WatchedList, step: Step) -> Blame:
    """Blame the line that crashed, or the loop that never ends."""
    outcome = own.watched.outcome
    if outcome.ending is not Ending.CRASHED:
        return _endless(own, step)
    error = outcome.error.partition(":")[0].rpartition(".")[2]
    if "StackOverflow" in error:
        calls = [call for call in step.call.outward() if call.caller]
        again = [c.caller for c in calls if c.caller and c.caller.call.method is c.method]
        step = again[-TURNS_SHOWN:][0] if again else step
    step = lifted(step)
    null = own.effects.of(step).null_used if "NullPointer" in error else None
    if null is None:
        plain = next((words for name, words in PLAIN_CRASHES.items() if name in error), "crashes")
        return blame(step, step.start, f"Line {{line}} {plain} ({error})")
    if found := _missed_end(own, step) or _handed_out_null(own, step):
        return found
    text = " ".join(null.text.split())
    words = f"Line {{line}} crashes: `{text}` is null, and so has no fields or methods"
    return blame(null, step.start, words)


def _missed_end(own: WatchedList, crash: Step) -> Blame | None:
    """Blame an `if` for one end of the list, that let a player who belongs there go on."""
    call = own.queue_call(crash.call)
    seat = own.given(call) if call else None
    if call is None or seat is None:
        return None
    to_go = own.turns.to_go(seat, call.start)
    yards = [own.turns.to_go(each, call.start) for each in own.chain(call.start).seats]
    for test in comparisons(own, call.start, crash.start):
        read = {name for (_, name), _ in own.effects.of(test.step).reads}
        is_last = own.shape.tail in read and to_go <= min(yards, default=0)
        is_first = own.shape.head in read and to_go >= max(yards, default=0) and not crash.loop
        if not test.step.loop and not test.step.holds and (is_last or is_first):
            words = (
                f"The test on line {{line}} lets {with_yards(own, seat, call.start)} by, who "
                f"belongs at the {'back' if is_last else 'front'}, and line {crash.node.line} "
                "then crashes on null"
            )
            return blame(test.node, crash.start, words, seat)
    return None


def _handed_out_null(own: WatchedList, crash: Step) -> Blame | None:
    """Blame the queue for a crash outside it, if it has just given null with players in it."""
    calls = own.calls_between(own.turns.previous(crash.start), crash.end)
    taker = next((call for call in reversed(calls) if own.is_taker(call)), None)
    if taker is None or own.queue_call(crash.call) or own.effects.returned(taker) is not None:
        return None
    seats = own.chain(taker.start).seats
    words = f"After line {{line}}, `{taker.method.name}` gives null, though the list is not empty"
    tests = [step for step in taker.steps if step.is_test]
    is_plain_null = bool(tests and taker.steps[-1].find("NULL_LITERAL"))
    step = tests[-1] if is_plain_null else own.picking_step(taker)
    return blame(step, taker.end, words) if seats else None


def _endless(own: WatchedList, step: Step) -> Blame:
    """Blame the innermost loop that goes on, or its line that should move along and does not."""
    recent = [each for call in step.call.outward() for each in call.steps[-LAST_STEPS:]]
    test = next((each for each in recent if each.loop and each.holds), None)
    if test is None:
        return blame(step, own.last_time, "The program is still at line {line} when it is stopped")
    time = [each for each in test.call.steps if each.node is test.node][:TURNS_SHOWN][-1].end
    for each in test.call.steps[-LAST_STEPS:-1]:
        effects, variables = own.effects.of(each), own.timeline.variables(each.call, each.start)
        walked = [name for name in effects.assigns if name in own.effects.of(test).variables]
        if walked and effects.value == variables.get(walked[0]):
            words = (
                f"Line {{line}} gets no farther, so the loop on line {test.node.line} never ends"
            )
            return blame(each, time, words)
    return blame(test, time, "The test on line {line} stays true, so the loop never ends")
