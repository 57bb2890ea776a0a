"""The list lost a player, has one twice, or loops: which write of a link did it."""

from whoseturn.marking.golf.own_list import callers
from whoseturn.marking.golf.own_list.blame import (
    FORGOTTEN_NEXT,
    SWAPPED,
    Blame,
    blame,
    names,
    node_name,
)
from whoseturn.marking.golf.own_list.comparisons import comparisons
from whoseturn.marking.golf.own_list.slips import earlier_slip
from whoseturn.marking.golf.own_list.timeline import Call, Step, is_accessor, is_helper, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList


def looped(own: WatchedList, step: Step, time: int) -> Blame | None:
    """Trace a list that since a step has a loop or, if it is a ring, is not closed."""
    time = own.span(step)[1] if own.shape.is_ring else time
    chain = own.chain(time)
    if not chain.nodes:
        return None
    last = f"{node_name(own, chain.nodes[-1], time)}'s `{own.shape.link}`"
    target = node_name(own, chain.closes_on, time)
    if own.shape.is_ring:
        first = node_name(own, chain.nodes[0], time)
        harm = f"{last} leads to {target}, and the ring does not come round to {first}"
    elif chain.closes_on == chain.nodes[-1]:
        harm = f"{last} points to {target}'s own node, and the list never ends"
    else:
        harm = f"{last} points back to {target}, and the list never ends"
    return _earlier_cause(own, step) or _wrong_link(own, step, time, harm)


def doubled(own: WatchedList, step: Step, time: int, seat: int) -> Blame:
    """Trace a player who has been in the list twice since a step."""
    words = f"After line {{line}}, {own.name(seat)} is in the list twice"
    return _earlier_cause(own, step) or blame(lifted(step), time, words, seat)


def revived(own: WatchedList, step: Step, time: int, seat: int) -> Blame | None:
    """Trace a player who has finished, and has been in the list since a step."""
    if seat in own.turns.waiting(time):
        turns = [turn for turn in own.turns.all if turn.seat == seat and turn.time >= time]
        return callers.hit_while_in_list(own, turns[0]) if turns else None
    call = own.queue_call(step.call)
    if call and own.given(call) == seat:
        return callers.put_back_when_finished(own, call, seat)
    harm = f"{own.name(seat)}, who has finished, is in the list again"
    return _earlier_cause(own, step) or _wrong_link(own, step, time, harm)


def cut_off(own: WatchedList, step: Step, time: int, seats: list[int]) -> Blame:
    """Trace players who left the list at a step, and did not hit."""
    if found := _earlier_cause(own, step) or _taken_out(own, step, seats[0]):
        return found
    if not own.shape.link:
        return blame(
            step, time, f"Line {{line}} takes {names(own, seats)} out of the list for good"
        )
    still_held = {own.seat_in(node, time) for node in own.live_nodes(time, step.call)}
    if not still_held.intersection(seats):
        return _wrong_link(own, step, time, f"nothing points to {names(own, seats, 'or')}")
    harm = f"`{own.shape.head}` no longer leads to {names(own, seats, 'or')}"
    return _wrong_link(own, step, own.span(step)[1], harm)


def never_linked(own: WatchedList, call: Call, seat: int) -> Blame:
    """Trace a player who was handed to a call, and was not in the list at any time of it."""
    if found := earlier_slip(own, call.start, call.end):
        return found
    harm = f"`{call.method.name}` ends with {own.name(seat)} not in the list"
    steps = own.timeline.between(call.start, call.end)
    if drops := [step for step in steps if _drops_a_node(own, step)]:
        words = f"Line {{line}} drops the node that it gets back, so {harm}"
        return blame(drops[-1], call.end, words, seat)
    uses = [step for step in steps if _passes_on(own, step, seat)]
    tests = [step for step in steps if step.is_test and not is_helper(step.call.method)]
    if uses and not (tests and tests[-1].start > uses[-1].start and _only_prepares(own, uses[-1])):
        return blame(uses[-1], call.end, f"After line {{line}}, {harm}", seat)
    yards = own.turns.to_go(seat, call.start)
    ties = [
        each.node
        for each in comparisons(own, call.start, call.end)
        if any(own.turns.to_go(other, call.start) == yards for other in each.seats - {seat})
    ]
    is_after_search = len(tests) > 1 and bool(tests[-2].loop) and not tests[-2].holds
    if ties and not is_after_search and not _leaves_out_the_nearest(own, call):
        return blame(ties[-1], call.end, f"After the tie on line {{line}}, {harm}", seat)
    return blame(
        tests[-1] if tests else call.method, call.end, f"After line {{line}}, {harm}", seat
    )


def _only_prepares(own: WatchedList, step: Step) -> bool:
    """Whether a step only makes a node, fills in anything but its links, or hands on the work."""
    written = {name for _, name in own.effects.of(step).writes}
    shape = own.shape
    is_filling = bool(written) and not written & {shape.link, shape.back, shape.head, shape.tail}
    hands_on = any(not is_helper(call.method) for call in step.calls)
    return is_filling or hands_on or (step.node.kind == "VARIABLE" and bool(step.find("NEW_CLASS")))


def _leaves_out_the_nearest(own: WatchedList, failed: Call) -> bool:
    """Whether the same method also leaves out a player who is nearer than all the others."""
    for call in own.outer_calls:
        seat = own.given(call) if call.method is failed.method else None
        if seat is not None and seat not in own.chain(call.end).seats:
            others = [own.turns.to_go(each, call.end) for each in own.chain(call.end).seats]
            if own.turns.to_go(seat, call.end) < min(others, default=0):
                return True
    return False


def _drops_a_node(own: WatchedList, step: Step) -> bool:
    """Whether a statement is a call that gives a node, of which no use is made."""
    node = step.node
    if node.kind != "EXPRESSION_STATEMENT" or node.children[0].kind != "METHOD_INVOCATION":
        return False
    return own.node_at(own.effects.of(step).value, step.end) is not None


def _passes_on(own: WatchedList, step: Step, seat: int) -> bool:
    """Whether a step that is no test makes, links or hands on a player's node."""
    is_number = step.node.kind == "VARIABLE" and bool(step.node.parts("PRIMITIVE_TYPE"))
    is_print = any(each.owner == "java.io.PrintStream" for each in step.find("METHOD_INVOCATION"))
    if step.is_test or is_helper(step.call.method) or is_number or is_print:
        return False
    values = [value for name, value in own.effects.of(step).variables.items() if name != "this"]
    return any(own.seat_of(value, step.start) == seat for value in values)


def _earlier_cause(own: WatchedList, step: Step) -> Blame | None:
    """Look for what was wrong before a step: a slip, or a player put in who was in already."""
    start, end = own.span(step)
    call = own.queue_call(step.call)
    seat = own.given(call) if call and call.method in own.adders else None
    if call and call.caller and seat is not None and seat in own.chain(start).seats:
        turns = [turn for turn in own.turns.on_this_hole(start) if turn.seat == seat]
        is_in_since_shot = bool(turns) and seat in own.chain(turns[-1].time).seats
        if is_in_since_shot and (found := callers.hit_while_in_list(own, turns[-1])):
            return found
        words = f"Line {{line}} puts {own.name(seat)} in the list a second time"
        return blame(call.caller, end, words, seat)
    return earlier_slip(own, start, end)


def _taken_out(own: WatchedList, step: Step, seat: int) -> Blame | None:
    """Trace a player who was properly taken out: another was handed out, or they were dropped."""
    taker = None
    for call in step.call.outward():
        before, after = own.chain(call.start).seats, own.chain(call.end).seats
        if not own.queue_call(call) or [each for each in before if each != seat] != after:
            break
        if not own.is_taker(call):
            continue
        handed = own.handed_out(call)
        if handed == seat or (handed is None and own.effects.returned(call) is not None):
            taker = call
        elif _was_right_to_take(own, call, seat, handed):
            whom = "null" if handed is None else own.name(handed)
            words = f"Line {{line}} hands out {whom}, but it is {own.name(seat)} who left the list"
            return blame(own.picking_step(call), call.end, words, seat)
    return callers.dropped(own, taker, seat) if taker else None


def _was_right_to_take(own: WatchedList, call: Call, seat: int, handed: int | None) -> bool:
    """Whether a call unlinked the right player, and so is wrong in whom it handed out."""
    if handed is None or not comparisons(own, call.start, call.end):
        return own.chain(call.start).seats[0] == seat
    return own.turns.to_go(seat, call.start) > own.turns.to_go(handed, call.start)


def _wrong_link(own: WatchedList, step: Step, time: int, harm: str) -> Blame:
    """Blame a write of a link that did harm, unless what it linked in was already wrong."""
    start, end = own.span(step)
    step, link = lifted(step), own.shape.link
    if inner := _wrong_return(own, step):
        return blame(inner, time, f"With what line {{line}} gives back, {harm}")
    old, now = own.chain(start).nodes, own.chain(step.end).nodes
    node = next((each for each in now if each not in old), None)
    writes = _aims_of(own, node, start, end)
    earlier = [each for each in writes if each.start < step.start]
    is_linked_now = node not in own.chain(step.start).nodes
    if node and is_linked_now and earlier and _was_aimed_wrong(own, step, earlier[-1], node):
        aim = node_name(own, own.follow(node, link, step.start), step.start)
        words = (
            f"Line {{line}} points {node_name(own, node, end)}'s `{link}` to {aim}, "
            f"so after line {step.node.line}, {harm}"
        )
        return blame(earlier[-1], time, words)
    bug = ""
    if node is not None and not earlier and not own.shape.is_ring:
        aim_at_end = own.follow(node, link, end)
        bug = (
            SWAPPED
            if aim_at_end == node
            else FORGOTTEN_NEXT
            if not writes and not aim_at_end
            else ""
        )
    return blame(step, time, f"After line {{line}}, {harm}", bug=bug)


def _aims_of(own: WatchedList, node: int | None, start: int, end: int) -> list[Step]:
    """List the steps that set a new node's link. Making it with null, before any test, is none."""
    steps = own.timeline.between(start, end)
    first_test = min((each.start for each in steps if each.is_test), default=end)
    return [
        lifted(step)
        for step in steps
        if (node, own.shape.link) in own.effects.of(step).writes
        and (
            step.call.method.name != "<init>"
            or own.effects.of(step).value is not None
            or (step.start > first_test and bool(lifted(step).find("NULL_LITERAL")))
        )
    ]


def _was_aimed_wrong(own: WatchedList, step: Step, aiming: Step, node: int) -> bool:
    """Whether a node went in at a right place, and so it is its own link that is wrong."""
    time, link, old = step.end, own.shape.link, own.chain(own.span(step)[0]).nodes
    seats = {each: own.seat_in(each, time) for each in (*old, node)}
    yards = {each: own.turns.to_go(seat, time) for each, seat in seats.items() if seat is not None}

    def fits_at(index: int) -> bool:
        """Whether the node belongs at a place of the old list."""
        row = [yards[each] for each in (*old[:index], node, *old[index:]) if each in yards]
        return row == sorted(row, reverse=True)

    aim = own.follow(node, link, time)
    values = own.timeline.variables(step.call, step.start).values()
    walkers = [each for value in values if (each := own.node_at(value, time)) and each != node]
    in_front = [each for each in old if own.follow(each, link, time) == node]
    is_searched_for = any(own.follow(each, link, step.start) == aim for each in walkers)
    is_searched_for = is_searched_for or (
        aim not in in_front and _names_only_variables(own, aiming)
    )
    is_aim_right = is_searched_for and fits_at(old.index(aim) if aim and aim in old else len(old))
    return fits_at(own.chain(time).nodes.index(node)) and not is_aim_right


def _names_only_variables(own: WatchedList, step: Step) -> bool:
    """Whether a step links to what a variable of a search holds, and reads no field."""
    steps = own.timeline.between(step.start, step.end)
    has_searched = any(each.loop for each in step.call.steps if each.start < step.start)
    reads = any(own.effects.of(each).reads for each in steps)
    return has_searched and not reads and not step.find("NULL_LITERAL")


def _wrong_return(own: WatchedList, step: Step) -> Step | None:
    """Find the innermost call within a step that was given some nodes, and gave back fewer."""
    for call in reversed([c for c in own.timeline.calls if step.start < c.start < step.end]):
        given = own.timeline.variables(call, call.start).values()
        had = {n for v in given for n in own.nodes_from(own.node_at(v, call.start), call.start)}
        returned = own.effects.returned(call)
        has = own.nodes_from(own.node_at(returned, call.end), call.end)
        if (has or returned is None) and had - set(has) and not is_accessor(call.method):
            links = [
                each
                for each in call.steps
                if not each.calls
                and any(name == own.shape.link for _, name in own.effects.of(each).writes)
            ]
            return (links or call.steps)[-1]
    return None
