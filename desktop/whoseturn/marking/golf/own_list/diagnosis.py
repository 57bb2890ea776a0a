"""The first harm to a round, followed back to the line where it began.

A list may rightly be in pieces within a call, or be emptied and filled again to be printed. So it
is judged only where it matters: at each shot, at the end of each hole, and where the program
stops. What is wrong there has been wrong since some statement ran, and that is where to look.
"""

from collections.abc import Callable, Iterator
from functools import partial

from whoseturn.marking.golf.own_list import callers, links
from whoseturn.marking.golf.own_list.blame import Blame
from whoseturn.marking.golf.own_list.chains import Chain
from whoseturn.marking.golf.own_list.order import wrong_hitter
from whoseturn.marking.golf.own_list.slips import earlier_slip
from whoseturn.marking.golf.own_list.stops import where_it_stopped
from whoseturn.marking.golf.own_list.timeline import Step
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList

LONGEST_LOOK = 500  # steps of a call that never ends

Fault = tuple[int, Blame | None]
"""When something went wrong, and the line that it was traced to."""


def first_blame(own: WatchedList) -> Blame | None:
    """Find the line that first broke the list, or used it wrongly."""
    turns, has_ended = own.turns.all, own.watched.outcome.has_ended
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        found = _oldest(_in_the_list(own, turn.time, turn.seat)) or _in_the_hitter(own, turn)
        is_last_of_hole = following.hole != turn.hole if following else has_ended
        if not found and is_last_of_hole and own.turns.waiting(turn.time + 1):
            found = _with_players_left(own, *callers.end_of_hole(own, turn))
        if found:
            return found
    if not has_ended:
        return _at_stop(own)
    test = None if turns else callers.first_refusal(own)
    return _with_players_left(own, test.start, test) if test else None


def _oldest(faults: Iterator[Fault]) -> Blame | None:
    """Give the line of the fault that began first."""
    traced = [fault for fault in faults if fault[1]]
    return min(traced, key=lambda fault: fault[0])[1] if traced else None


def _traced(
    own: WatchedList,
    time: int,
    is_so: Callable[[Chain], bool],
    trace: Callable[[WatchedList, Step, int], Blame | None],
) -> Fault:
    """If something is so of the list at a time, trace the step since which it has been."""
    root = own.root(time)
    if not is_so(own.chain(time, root)):
        return time, None
    since = own.since(time, lambda each: is_so(own.chain(each, root)))
    step = own.timeline.step_before(since)
    return since, trace(own, step, since) if step else None


def _in_the_list(
    own: WatchedList, time: int, hitter: int | None, *, is_stop: bool = False
) -> Iterator[Fault]:
    """Yield what is wrong with the list at a time: a loop, a player twice, or one missing."""
    seats = own.chain(time).seats
    yield _traced(own, time, partial(_is_misshapen, own), links.looped)
    calls = own.calls_between(own.turns.previous(time), time)
    takings = [call.start for call in calls if own.is_taker(call)]
    for each in [*takings[-1:], time]:  # the hitter may have been one of the two
        for seat in set(own.chain(each).seats):
            yield _traced(own, each, partial(_holds, seat, 2), partial(links.doubled, seat=seat))
    missing = [seat for seat in own.turns.waiting(time) if seat not in (*seats, hitter)]
    gone = {seat: own.last_departure(seat, 0, time) for seat in missing}
    for seat, left in gone.items():
        shots = [turn.time for turn in own.turns.played(time) if turn.seat == seat]
        start = max([*shots, own.turns.start_of(time)])
        step = own.timeline.step_before(left)
        adding = own.last_adding(seat, max(start, left), time)
        if adding:
            yield adding.end, links.never_linked(own, adding, seat)
        elif step and left > start and not (is_stop and _is_in_hand(own, seat, step, time)):
            order = own.chain(left - 1, own.root(time)).seats
            yield left, links.cut_off(own, step, left, [s for s in order if gone.get(s) == left])
        elif not is_stop:
            yield time, callers.not_put_back(own, seat, time)


def _holds(seat: int, times: int, chain: Chain) -> bool:
    """Whether a list holds a player so many times, or more."""
    return chain.seats.count(seat) >= times


def _is_misshapen(own: WatchedList, chain: Chain) -> bool:
    """Whether a list loops or, if it is a ring, does not come round to its first node."""
    return chain.closes_on != (chain.nodes[0] if own.shape.is_ring and chain.nodes else None)


def _is_in_hand(own: WatchedList, seat: int, taking: Step, time: int) -> bool:
    """Whether a player who left the list was the last to be handed out before a time."""
    call = own.queue_call(taking.call)
    takers = [each for each in own.calls_between(0, time) if own.is_taker(each)]
    return call is None or (takers[-1:] == [call] and own.handed_out(call) == seat)


def _in_the_hitter(own: WatchedList, turn: Turn) -> Blame | None:
    """Trace a turn of a player who has finished, or who is not the farthest."""
    yards = {seat: own.turns.to_go(seat, turn.time) for seat in own.turns.waiting(turn.time)}
    if turn.seat in yards:
        farthest = max(yards, key=yards.__getitem__)
        return wrong_hitter(own, turn, farthest) if yards[farthest] > yards[turn.seat] else None
    shots = [each for each in own.turns.played(turn.time) if each.seat == turn.seat]
    if shots[-1].left == 0 and turn.left < 0:  # a ball on the marker may count either way
        return None
    left = own.last_departure(turn.seat, own.turns.previous(turn.time), turn.time)
    return _finished(own, turn.seat, left - 1 if left else turn.time)[1]


def _finished(own: WatchedList, seat: int, time: int) -> Fault:
    """Trace a player who has finished, if they are in the list at a time."""
    return _traced(own, time, partial(_holds, seat, 1), partial(links.revived, seat=seat))


def _with_players_left(own: WatchedList, time: int, test: Step | None) -> Blame | None:
    """Trace a hole on which a test stopped play, before all had finished."""
    found = _oldest(_in_the_list(own, time, None))
    return found or (callers.ended_too_soon(own, test) if test else None)


def _at_stop(own: WatchedList) -> Blame | None:
    """Trace a crash or an endless loop to what made it, or else to where it is."""
    time = own.last_time
    step = own.timeline.step_before(time + 1) or own.timeline.steps[-1]
    call = own.queue_call(step.call)
    settled = call.start if call else time
    finished = set(own.chain(settled).seats) - set(own.turns.waiting(settled))
    found = _oldest(_in_the_list(own, settled, None, is_stop=True))
    found = found or _oldest(_finished(own, seat, settled) for seat in finished)
    if not found and not own.shape.is_ring:
        found = _traced(own, time, partial(_is_misshapen, own), links.looped)[1]
    start = own.turns.previous(settled)
    found = found or earlier_slip(own, start, min(time + 1, settled + LONGEST_LOOK))
    return found or callers.went_on_when_empty(own, time) or where_it_stopped(own, step)
