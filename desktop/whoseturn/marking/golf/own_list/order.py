"""The wrong player hit, though all were in the list: it was out of order, or searched badly."""

from itertools import pairwise, takewhile

from whoseturn.marking.golf.own_list import callers
from whoseturn.marking.golf.own_list.blame import Blame, blame, with_yards
from whoseturn.marking.golf.own_list.comparisons import Comparison, comparisons, wrong_comparison
from whoseturn.marking.golf.own_list.placing import Placing, skipping_step
from whoseturn.marking.golf.own_list.slips import earlier_slip
from whoseturn.marking.golf.own_list.timeline import Step, contains, lifted
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList


def is_meant_to_be_sorted(own: WatchedList) -> bool:
    """Whether players are compared as they go in, or else are not searched for as they come out."""
    searching = [
        call
        for call in own.outer_calls
        if any(step.loop for step in own.timeline.between(call.start, call.end))
        or comparisons(own, call.start, call.end)
    ]
    adding = [call for call in searching if call.method in own.adders]
    if any(comparisons(own, call.start, call.end) for call in adding):
        return True
    taking = [call for call in searching if own.is_taker(call)]
    return not taking or (
        bool(adding) and not any(comparisons(own, c.start, c.end) for c in taking)
    )


def wrong_hitter(own: WatchedList, turn: Turn, farthest: int) -> Blame | None:
    """Trace a turn that the farthest player should have had."""
    root, start, end = own.root(turn.time), turn.time, turn.time
    left = own.last_departure(turn.seat, own.turns.previous(turn.time), turn.time)
    is_at_front = own.chain(turn.time).seats[:1] == [turn.seat]
    taking = own.timeline.step_before(left) if left and not is_at_front else None
    if taking:
        start, end = own.span(taking) if own.queue_call(taking.call) else (taking.start, taking.end)
    if found := earlier_slip(own, start, end):
        return found
    if not is_meant_to_be_sorted(own):
        return _searched_badly(own, turn, farthest, taking)
    seats = own.chain(start, root).seats
    is_from_back = len(seats) > 1 and seats[-1] == turn.seat
    is_backwards = is_from_back and any(_is_unsorted(own, t.time, root) for t in own.turns.all)
    if taking and not is_backwards and seats[0] != turn.seat:
        words = (
            f"Line {{line}} takes out {with_yards(own, turn.seat, start)}, "
            f"though {with_yards(own, seats[0], start)} is at the front"
        )
        return blame(own.effects.origin_of(lifted(taking)), end, words, turn.seat)
    way = -1 if is_backwards else 1
    if not _is_unsorted(own, start, root, way):
        return _wrong_one_returned(own, turn, farthest)
    time = own.since(start, lambda each: _is_unsorted(own, each, root, way))
    return _put_out_of_order(own, time, start, way)


def _is_unsorted(own: WatchedList, time: int, root: int, way: int = 1) -> bool:
    """Whether somebody stands in front of a farther player, or with `way` -1 of a nearer one."""
    yards = [way * own.turns.to_go(seat, time) for seat in own.chain(time, root).seats]
    return any(a < b for a, b in pairwise(yards))


def _wrong_one_returned(own: WatchedList, turn: Turn, farthest: int) -> Blame | None:
    """Trace a hitter who was not at the front of a sound list, and is still in it."""
    calls = own.calls_between(own.turns.previous(turn.time), turn.time)
    takers = [call for call in calls if own.is_taker(call) and own.handed_out(call) == turn.seat]
    words = (
        f"Line {{line}} hands out {with_yards(own, turn.seat, turn.time)}, "
        f"though {with_yards(own, farthest, turn.time)} is farther from the hole"
    )
    return blame(own.picking_step(takers[-1]), takers[-1].end, words, turn.seat) if takers else None


def _put_out_of_order(own: WatchedList, time: int, harm: int, way: int) -> Blame | None:
    """Trace a list that has been out of order since a time, until that did harm."""
    step = own.timeline.step_before(time)
    if step is None:
        return None
    played = own.turns.played(time)
    is_by_shot = bool(played) and played[-1].time + 1 == time
    start, end = (time, time) if is_by_shot else own.span(step)
    if played and not comparisons(own, start, end):  # a call that follows may be meant to sort
        for call in own.calls_between(end, min(harm, own.turns.following(end))):
            if call.method in own.adders or own.is_taker(call):
                break
            if comparisons(own, call.start, call.end):
                return Placing(own, call.steps[-1], played[-1].seat, way).blame()
    if is_by_shot:
        return callers.hit_while_in_list(own, played[-1])
    before, after = own.chain(start).seats, own.chain(end).seats
    new = [seat for seat in after if seat not in before]
    seats = new or [turn.seat for turn in played[-1:] if turn.seat in after] or after
    return earlier_slip(own, start, end) or Placing(own, step, seats[-1], way).blame()


def _searched_badly(
    own: WatchedList, turn: Turn, farthest: int, taking: Step | None
) -> Blame | None:
    """Trace a search that did not find the farthest player."""
    start, end = own.turns.previous(turn.time), turn.time
    if taking and comparisons(own, *own.span(taking)):
        start, end = own.span(taking)
    elif takers := [call for call in own.calls_between(start, end) if own.is_taker(call)]:
        start = takers[-1].start
    harm = (
        f"{with_yards(own, turn.seat, end)} is picked, though "
        f"{with_yards(own, farthest, end)} is farther from the hole"
    )
    about = [each for each in comparisons(own, start, end) if each.may_concern({farthest})]
    if taking and (step := _after_finding(own, comparisons(own, start, end), farthest, taking)):
        words = f"The search finds {own.name(farthest)}, but by line {{line}}, {harm}"
        return blame(step, end, words, turn.seat)
    if about:
        both = [each for each in about if turn.seat in each.seats]
        return wrong_comparison(own, (both or about)[-1], end, harm, turn.seat)
    never = f"the search never looks at {own.name(farthest)}, so {harm}"
    loops = [
        step for step in own.timeline.between(start, end) if step.loop and own.queue_call(step.call)
    ]
    if own.chain(start).seats[:1] == [farthest] and (
        skip := skipping_step(own, start, end, farthest)
    ):
        return blame(skip, end, f"After line {{line}}, {never}", turn.seat)
    if loops:
        return blame(loops[-1], end, f"With the test on line {{line}}, {never}", turn.seat)
    return blame(lifted(taking), end, f"At line {{line}}, {harm}", turn.seat) if taking else None


def _after_finding(
    own: WatchedList, tests: list[Comparison], farthest: int, taking: Step
) -> Step | None:
    """If a search's last choice is the farthest player, find the step that then goes astray."""
    chosen = [each for each in tests if each.step.holds and not each.step.loop]
    first_look = next((each for each in tests if farthest in each.seats), None)
    seats = own.chain(taking.start).seats
    if not chosen or chosen[-1] is not first_look or farthest not in seats[1:]:
        return None
    place = seats.index(farthest)
    test = chosen[-1].step
    noting = [s for s in test.call.steps if s.start > test.start and contains(test.node, s.node)]
    noting = list(takewhile(lambda each: each.node is not test.node, noting))
    values = [own.effects.of(each).value for each in noting]
    if any(value == place or own.seat_of(value, test.end) == farthest for value in values):
        return lifted(taking)
    to_go = own.turns.to_go(farthest, test.end)
    return next((s for s, value in zip(noting, values, strict=True) if value != to_go), test)
