"""The wrong player hit, though all were in the list: it was out of order, or searched badly."""

from itertools import pairwise

from whoseturn.marking.golf.own_list import callers
from whoseturn.marking.golf.own_list.blame import NO_HEAD_CASE, Blame, blame, with_yards
from whoseturn.marking.golf.own_list.comparisons import (
    Comparison,
    comparisons,
    faulty_helper,
    is_distance,
    is_helper,
)
from whoseturn.marking.golf.own_list.stale import stale_read
from whoseturn.marking.golf.own_list.timeline import Step, lifted
from whoseturn.marking.golf.own_list.turns import Turn
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.programs.java.record import Pointer


def is_meant_to_be_sorted(own: WatchedList) -> bool:
    """Whether players are compared as they go in, or else not as they come out."""
    comparing = [call for call in own.outer_calls if comparisons(own, call.start, call.end)]
    changing = [c for c in comparing if own.chain(c.start).seats != own.chain(c.end).seats]
    if any(call.method in own.adders for call in changing):
        return True
    return not any(own.returns_player(call) for call in comparing)


def wrong_hitter(own: WatchedList, turn: Turn, farthest: int) -> Blame | None:
    """Trace a turn that the farthest player should have had."""
    root, before = own.root(turn.time), own.previous_turn(turn.time)
    left = own.last_departure(turn.seat, before, turn.time)
    taking = own.timeline.step_before(left) if left else None
    start, end = own.span(taking) if taking else (turn.time, turn.time)
    start = start if taking is None or own.queue_call(taking.call) else taking.start
    if found := stale_read(own, start, end):
        return found
    if not is_meant_to_be_sorted(own):
        return _searched_badly(own, turn, farthest, taking)
    seats = own.chain(start, root).seats
    is_from_back = len(seats) > 1 and seats[-1] == turn.seat
    is_backwards = is_from_back and any(_disorder(own, t.time, root) for t in own.turns.all)
    if taking and not is_backwards and seats[:1] != [turn.seat]:
        words = (
            f"Line {{line}} takes out {with_yards(own, turn.seat, start)}, "
            f"though {with_yards(own, seats[0], start)} is at the front"
        )
        return blame(_picking_step(own, lifted(taking)), end, words, turn.seat)
    way = -1 if is_backwards else 1
    if not _disorder(own, start, root, way):
        return None
    time = own.since(start, lambda each: _disorder(own, each, root, way))
    return _put_out_of_order(own, time, start, way)


def _disorder(own: WatchedList, time: int, root: int, way: int = 1) -> bool:
    """Whether somebody stands in front of a farther player, or with `way` -1 of a nearer one."""
    yards = [way * own.turns.to_go(seat, time) for seat in own.chain(time, root).seats]
    return any(a < b for a, b in pairwise(yards))


def _put_out_of_order(own: WatchedList, time: int, harm: int, way: int) -> Blame | None:
    """Trace a list that has been out of order since a time."""
    step = own.timeline.step_before(time)
    if step is None:
        return None
    start, end = own.span(step)
    moved = [turn for turn in own.turns.all if turn.time + 1 == time]
    # A call that follows may be the one that is meant to sort the list.
    following = own.calls_between(end if not moved else time, min(harm, own.next_turn(end)))
    for call in following if moved or not comparisons(own, start, end) else ():
        if own.given(call) is not None and own.given(call) not in own.chain(call.start).seats:
            break
        if comparisons(own, call.start, call.end) and not own.returns_player(call):
            return _misplaced(own, call.steps[-1], own.turns.played(time)[-1].seat, way)
    if moved:
        return callers.hit_while_in_list(own, moved[0])
    before, after = own.chain(start).seats, own.chain(end).seats
    new = [seat for seat in after if seat not in before]
    played = own.turns.played(time)
    seat = new[-1] if new else played[-1].seat if played and played[-1].seat in after else after[0]
    return stale_read(own, start, end) or _misplaced(own, step, seat, way)


def _misplaced(own: WatchedList, link: Step, seat: int, way: int) -> Blame:
    """Trace a player whom a step has put in the wrong place."""
    start, end = own.span(link)
    link, seats = lifted(link), own.chain(end).seats
    index = seats.index(seat) if seat in seats else 0
    yards = {each: way * own.turns.to_go(each, end) for each in [*seats, seat]}
    passed = [each for each in seats[:index] if yards[each] < yards[seat]]
    unpassed = [each for each in seats[index + 1 :] if yards[each] > yards[seat]]
    wrong = passed or unpassed
    if not wrong:
        return blame(link, end, "After line {line}, the list is out of order", seat)
    is_nearer = bool(passed) == (way == 1)
    harm = (
        f"{with_yards(own, seat, end)} goes {'behind' if passed else 'in front of'} "
        f"{with_yards(own, wrong[0], end)}, who is {'nearer' if is_nearer else 'farther from'} "
        "the hole"
    )
    tests = comparisons(own, start, end)
    about = [each for each in tests if each.seats & set(wrong) or each.is_blind]
    others = [each for each in seats if each != seat]
    place = others.index(wrong[0]) if passed else others.index(wrong[-1]) + 1
    if about and _ignores_the_place(own, link, about[-1], others, place):
        return blame(link, end, f"At line {{line}}, {harm}", seat)
    if about:
        return _wrong_comparison(own, about[-1], end, harm, seat)
    if passed and (skip := _skipping_step(own, start, link, passed[0])):
        words = f"Line {{line}} starts the search past {own.name(passed[0])}, so {harm}"
        return blame(skip, end, words, seat)
    steps = own.timeline.between(start, link.start)
    decisions = [each for each in steps if each.is_test and not is_helper(each.call.method)]
    if passed and tests + decisions and seats[0] in passed and own.shape.link:
        at_head = [each for each in decisions if _reads_head(own, each)]
        words = f"After the test on line {{line}}, {harm}: the two are never compared"
        is_classic = bool(at_head) and any(each.loop for each in decisions)
        return blame(
            (at_head or [link])[-1 if not is_classic else 0],
            end,
            words,
            seat,
            NO_HEAD_CASE * is_classic,
        )
    if decisions and (tests or unpassed):
        words = f"After the test on line {{line}}, {harm}: the two are never compared"
        return blame(decisions[-1], end, words, seat)
    return blame(link, end, f"At line {{line}}, {harm}: the two are never compared", seat)


def _wrong_comparison(own: WatchedList, test: Comparison, end: int, harm: str, seat: int) -> Blame:
    """Blame a test, or the helper that it asks, or the line that gave it a wrong number."""
    if helper := faulty_helper(own, test):
        asked = f"line {test.node.line}"
        if helper.source is not test.node.source:
            asked += f" of {test.node.source.name.rpartition('/')[2]}"
        words = f"Line {{line}} gives its answer to {asked}, and so {harm}"
        return blame(helper, end, words.replace(f"to line {helper.line},", "to the sort,"), seat)
    for (number, name), holder in test.numbers.items():
        time = test.step.start
        thing = own.timeline.thing(number, time)
        is_copy = own.node_at(Pointer(number), time) and not own.turns.key.startswith(thing.type)
        if is_copy and not is_distance(own, (number, name), holder, time):
            steps = own.timeline.between(0, time)
            writes = [each for each in steps if (number, name) in own.effects.of(each).writes]
            if writes:
                words = (
                    f"Line {{line}} gives {own.name(holder)} a `{name}` of {thing.fields[name]}, "
                    f"which is not their distance, so {harm}"
                )
                return blame(_origin(own, writes[-1]), end, words, seat)
    return blame(test.node, end, f"After the test on line {{line}}, {harm}", seat)


def _origin(own: WatchedList, step: Step) -> Step:
    """Follow a number back through variables and parameters, to the line that worked it out."""
    while True:
        variables = own.effects.of(step).variables
        name = next((n for n, value in variables.items() if type(value) in (int, float)), None)
        earlier = name and (own.effects.assignment_of(name, step) or step.call.caller)
        if not earlier:
            return step
        step = earlier


def _ignores_the_place(
    own: WatchedList, link: Step, test: Comparison, others: list[int], place: int
) -> bool:
    """Whether the search stopped at the right place, and it is the linking that went elsewhere."""
    if test.step.start >= link.start:
        return False
    if not own.shape.link:
        numbers = [each for each in own.effects.of(link).variables.values() if type(each) is int]
        has_no_index = not numbers and not link.find("INT_LITERAL")
        is_found = others[place:][:1] == [each for each in test.seats if each in others]
        has_stopped = test.step.holds != bool(test.step.loop)
        return place in numbers or (
            has_no_index
            and has_stopped
            and (is_found or test.is_blind)
            and not _is_at_end(own, link)
        )
    variables = own.timeline.variables(link.call, link.start)
    nodes = [own.node_at(value, link.start) for value in variables.values()]
    seats = {own.seat_in(node, link.start) for node in nodes if node is not None}
    return (
        0 < place < len(others)
        and {others[place - 1], others[place]} <= seats
        and (others[place] in test.seats and bool(test.step.loop) and not test.step.holds)
    )


def _is_at_end(own: WatchedList, link: Step) -> bool:
    """Whether a step adds at one end of a java.util.LinkedList, whatever a search has found."""
    return any(each.owner != "java.util.ListIterator" for each in link.find("METHOD_INVOCATION"))


def _reads_head(own: WatchedList, step: Step) -> bool:
    """Whether an `if` looks at the head, itself or through a helper."""
    steps = own.timeline.between(step.start, step.end)
    reads = [slot[1] for each in steps for slot, _ in own.effects.of(each).reads]
    return not step.loop and (own.shape.head in reads or own.shape.size in reads)


def _skipping_step(own: WatchedList, start: int, until: Step, seat: int) -> Step | None:
    """Find the line that starts a search beyond the place in front of a player."""
    chain = own.chain(start)
    for step in own.timeline.between(start, until.start):
        effects = own.effects.of(step)
        if not effects.assigns or not any(each.loop for each in step.call.steps):
            continue
        node = own.node_at(effects.value, step.start)
        is_first = all(own.effects.assignment_of(name, step) is None for name in effects.assigns)
        if is_first and node in chain.nodes[1:] and node is not None and seat in chain.seats:
            if chain.nodes.index(node) >= chain.held.index(seat):
                return step
        elif is_first and not own.shape.link and effects.value == 1:
            return step
    return None


def _searched_badly(
    own: WatchedList, turn: Turn, farthest: int, taking: Step | None
) -> Blame | None:
    """Trace a search that did not find the farthest player."""
    start, end = own.previous_turn(turn.time), turn.time
    if taking and comparisons(own, *own.span(taking)) + own.loop_tests(*own.span(taking)):
        start, end = own.span(taking)
    harm = (
        f"{with_yards(own, turn.seat, end)} is taken out, though "
        f"{with_yards(own, farthest, end)} is farther from the hole"
    )
    about = [
        each for each in comparisons(own, start, end) if farthest in each.seats or each.is_blind
    ]
    if taking and about and not own.shape.link:
        index = own.chain(taking.start).seats.index(farthest)
        if index in [
            each for each in own.effects.of(taking).variables.values() if type(each) is int
        ]:
            return blame(taking, end, f"At line {{line}}, {harm}", turn.seat)
    if about:
        wrong = [each for each in about if turn.seat in each.seats] or about
        return _wrong_comparison(own, wrong[-1], end, harm, turn.seat)
    never = f"the search never looks at {own.name(farthest)}, so {harm}"
    is_first = own.chain(start).seats[:1] == [farthest]
    loops = own.loop_tests(start, end)
    if is_first and loops and (skip := _skipping_step(own, start, loops[-1], farthest)):
        return blame(skip, end, f"After line {{line}}, {never}", turn.seat)
    if loops:
        return blame(loops[-1], end, f"With the test on line {{line}}, {never}", turn.seat)
    return blame(lifted(taking), end, f"At line {{line}}, {harm}", turn.seat) if taking else None


def _picking_step(own: WatchedList, taking: Step) -> Step:
    """Give the step that chose whom to take out: the removal, or one that set what it reads."""
    names = [name for name in own.effects.of(taking).variables if name != "this"]
    earlier = [step for name in names if (step := own.effects.assignment_of(name, taking))]
    return earlier[0] if earlier else taking
