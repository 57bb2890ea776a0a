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
from whoseturn.marking.golf.own_list.comparisons import comparisons, is_helper
from whoseturn.marking.golf.own_list.stale import stale_read
from whoseturn.marking.golf.own_list.timeline import Call, Step, is_accessor, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList


def looped(own: WatchedList, time: int) -> Blame | None:
    """Trace a list that from a time on has a loop or, if it is a ring, is not closed."""
    step = own.timeline.step_before(time)
    if step is None:
        return None
    time = own.span(step)[1] if own.shape.is_ring else time
    chain = own.chain(time)
    if not chain.nodes:
        return None
    last = f"{node_name(own, chain.nodes[-1], time)}'s `{own.shape.link}`"
    target = node_name(own, chain.closes_on, time)
    if own.shape.is_ring:
        first = node_name(own, chain.nodes[0], time)
        harm = f"{last} leads to {target}, and the ring no longer comes round to {first}"
    elif chain.closes_on == chain.nodes[-1]:
        harm = f"{last} points to {target} again, so the list never ends"
    else:
        harm = f"{last} points back to {target}, so the list never ends"
    return _earlier_cause(own, step) or _wrong_link(own, step, time, harm)


def doubled(own: WatchedList, time: int, seat: int) -> Blame | None:
    """Trace a player who has been in the list twice since a time."""
    step = own.timeline.step_before(time)
    if step is None:
        return None
    words = f"After line {{line}}, {own.name(seat)} is in the list twice"
    return _earlier_cause(own, step) or blame(lifted(step), time, words, seat)


def revived(own: WatchedList, time: int, seat: int) -> Blame | None:
    """Trace a player who has finished, and has been in the list since a time."""
    step = own.timeline.step_before(time)
    turns = [turn for turn in own.turns.all if turn.seat == seat and turn.time >= time]
    if turns and turns[0].left <= 0 and seat in own.turns.waiting(turns[0].time):
        return callers.hit_while_in_list(own, turns[0])
    if step is None:
        return None
    call = own.queue_call(step.call)
    if call and own.given(call) == seat:
        if seat in own.turns.waiting(time):
            return callers.hit_while_in_list(own, turns[0]) if turns else None
        return callers.put_back_when_finished(own, call, seat)
    harm = f"{own.name(seat)}, who has finished, is in the list again"
    return _earlier_cause(own, step) or _wrong_link(own, step, time, harm)


def cut_off(own: WatchedList, time: int, seats: list[int]) -> Blame | None:
    """Trace players who left the list at a time, and did not hit."""
    step = own.timeline.step_before(time)
    if step is None:
        return None
    if found := _earlier_cause(own, step) or _taken_out(own, step, seats[0]):
        return found
    if not own.shape.link:
        words = f"Line {{line}} takes {names(own, seats)} out of the list for good"
        return blame(step, time, words, seats[0])
    still_held = {own.seat_in(node, time) for node in own.live_nodes(time, step.call)}
    if still_held.intersection(seats):
        harm = f"`{own.shape.head}` no longer leads to {names(own, seats, 'or')}"
        time = own.span(step)[1] if own.queue_call(step.call) else time
    else:
        harm = f"nothing points to {names(own, seats, 'or')}"
    return _wrong_link(own, step, time, harm)


def never_linked(own: WatchedList, call: Call, seat: int) -> Blame:
    """Trace a player who was handed to a call, and was not in the list at any time of it."""
    if found := stale_read(own, call.start, call.end):
        return found
    name = own.name(seat)
    harm = f"`{call.method.name}` ends with {name} not in the list"
    steps = own.timeline.between(call.start, call.end)
    for step in reversed(steps):
        unheard = [each for each in step.calls if own.node_at(own.effects.returned(each), each.end)]
        if _is_bare_call(step) and unheard and not is_accessor(unheard[-1].method):
            words = f"Line {{line}} drops the node that it gets back, so {harm}"
            return blame(step, call.end, words, seat)
    uses = [step for step in steps if _passes_on(own, step, seat)]
    uses = [step if _does_nothing(own, step) else lifted(step) for step in uses]
    tests = [step for step in steps if step.is_test and not is_helper(step.call.method)]
    if uses and not (tests and tests[-1].start > uses[-1].start and uses[-1].find("NEW_CLASS")):
        return blame(uses[-1], call.end, f"After line {{line}}, {harm}", seat)
    yards = own.turns.to_go(seat, call.start)
    ties = [
        each.node
        for each in comparisons(own, call.start, call.end)
        if any(own.turns.to_go(other, call.start) == yards for other in each.seats - {seat})
    ]
    at = (
        ties[-1]
        if ties and not _falls_off_for_others(own, call)
        else (tests or steps or [call.method])[-1]
    )
    return blame(at, call.end, f"After the test on line {{line}}, {harm}", seat)


def _falls_off_for_others(own: WatchedList, failed: Call) -> bool:
    """Whether the same method also leaves out a player who is nearer than all the others."""
    for call in own.outer_calls:
        seat = own.given(call) if call.method is failed.method else None
        if seat is not None and seat not in own.chain(call.end).seats:
            others = [own.turns.to_go(each, call.end) for each in own.chain(call.end).seats]
            if own.turns.to_go(seat, call.end) < min(others, default=0):
                return True
    return False


def _is_bare_call(step: Step) -> bool:
    """Whether a statement is a call whose answer is not used."""
    node = step.node
    return node.kind == "EXPRESSION_STATEMENT" and node.children[0].kind == "METHOD_INVOCATION"


def _does_nothing(own: WatchedList, step: Step) -> bool:
    """Whether a step of a setter or a constructor assigns to its parameter, and not to the field."""
    effects = own.effects.of(step)
    return is_accessor(step.call.method) and bool(effects.assigns) and not effects.writes


def _passes_on(own: WatchedList, step: Step, seat: int) -> bool:
    """Whether a step that is no test makes, links or hands on a player's node."""
    if step.is_test or (is_helper(step.call.method) and not _does_nothing(own, step)):
        return False
    effects = own.effects.of(step)
    values = [value for name, value in effects.variables.items() if name != "this"]
    is_number = step.node.kind == "VARIABLE" and bool(step.node.parts("PRIMITIVE_TYPE"))
    is_print = any(each.owner == "java.io.PrintStream" for each in step.find("METHOD_INVOCATION"))
    is_about = any(own.seat_of(value, step.start) == seat for value in values)
    return is_about and not is_number and not is_print


def _earlier_cause(own: WatchedList, step: Step) -> Blame | None:
    """Look for what was wrong before a step's call: a stale field, or a player who was still in."""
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
    return stale_read(own, start, step.end)


def _taken_out(own: WatchedList, step: Step, seat: int) -> Blame | None:
    """Trace a player who was properly taken out: another was handed out, or they were dropped."""
    taker = None
    for call in step.call.outward():
        before, after = own.chain(call.start).seats, own.chain(call.end).seats
        if not own.queue_call(call) or [each for each in before if each != seat] != after:
            break
        if not own.returns_player(call):
            continue
        handed = own.seat_of(own.effects.returned(call), call.end)
        if handed == seat or (handed is None and own.effects.returned(call) is not None):
            taker = call
        elif before[0] == seat and not comparisons(own, call.start, call.end):
            whom = "null" if handed is None else own.name(handed)
            words = f"Line {{line}} hands out {whom}, but it is {own.name(seat)} who left the list"
            return blame(own.picking_step(call), call.end, words, seat)
    return callers.dropped(own, taker, seat) if taker else None


def _wrong_link(own: WatchedList, step: Step, time: int, harm: str) -> Blame:
    """Blame a write of a link that did harm, unless what it linked in was already wrong."""
    start, end = own.span(step)
    step = lifted(step)
    if inner := _wrong_return(own, step):
        return blame(inner, time, f"With what line {{line}} returns, {harm}")
    node = _linked_in(own, step)
    steps = own.timeline.between(start, end)
    writes = [each for each in steps if (node, own.shape.link) in own.effects.of(each).writes]
    writes = [w for w in writes if own.effects.of(w).value or lifted(w).find("NULL_LITERAL")]
    earlier = [each for each in writes if each.end <= step.start or lifted(each) is step]
    if node is not None and earlier and _was_aimed_wrong(own, step, node, start):
        write = lifted(earlier[-1])
        if write is not step:
            aim = node_name(own, own.follow(node, own.shape.link, step.start), step.start)
            words = (
                f"Line {{line}} points {node_name(own, node, end)}'s `{own.shape.link}` to {aim}, "
                f"so after line {step.node.line}, {harm}"
            )
            return blame(write, time, words)
    for each in steps:
        if _does_nothing(own, each) and own.node_at(own.effects.of(each).value, each.start):
            words = (
                f"Line {{line}} leaves the field as it was, so after line {step.node.line}, {harm}"
            )
            return blame(each, time, words)
    chain = own.chain(end)
    bug = ""
    if chain.nodes and chain.closes_on == chain.nodes[-1] and not own.shape.is_ring:
        bug = SWAPPED if chain.closes_on not in own.chain(start).nodes and len(writes) < 2 else ""
    elif node is not None and not writes and own.follow(node, own.shape.link, end) is None:
        bug = FORGOTTEN_NEXT
    return blame(step, time, f"After line {{line}}, {harm}", bug=bug)


def _linked_in(own: WatchedList, step: Step) -> int | None:
    """Return the node that a step brings into the list, if it brings one."""
    before = own.chain(own.span(step)[0]).nodes
    new = [node for node in own.chain(step.end).nodes if node not in before]
    return new[0] if new and new[0] not in own.chain(step.start).nodes else None


def _was_aimed_wrong(own: WatchedList, step: Step, node: int, start: int) -> bool:
    """Whether a node went in at a right place, and so it is its own link that is wrong."""
    time, link = step.end, own.shape.link
    chain, old = own.chain(time), own.chain(start)
    yards = {
        each: own.turns.to_go(seat, time)
        for each in (*old.nodes, node)
        if (seat := own.seat_in(each, time)) is not None
    }
    if node not in yards:
        return False

    def fits_at(index: int) -> bool:
        """Whether the node belongs at a place of the old list."""
        row = [
            yards[each] for each in (*old.nodes[:index], node, *old.nodes[index:]) if each in yards
        ]
        return row == sorted(row, reverse=True)

    aim = own.follow(node, link, time)
    values = own.timeline.variables(step.call, step.start).values()
    walkers = [each for value in values if (each := own.node_at(value, time)) not in (None, node)]
    is_known = any(
        each is not None and own.follow(each, link, step.start) == aim for each in walkers
    )
    aimed_place = old.nodes.index(aim) if aim is not None and aim in old.nodes else len(old.nodes)
    return fits_at(chain.nodes.index(node)) and not (is_known and fits_at(aimed_place))


def _wrong_return(own: WatchedList, step: Step) -> Step | None:
    """Find the innermost call within a step that was given some nodes, and gave back fewer."""
    for call in reversed([c for c in own.timeline.calls if step.start < c.start < step.end]):
        given = own.timeline.variables(call, call.start)
        nodes = [own.node_at(value, call.start) for value in given.values()]
        is_builder = own.node_at(own.effects.returned(call), call.end) is not None or (
            own.effects.returned(call) is None
        )
        if is_accessor(call.method) or not is_builder or not any(nodes):
            continue
        had = {node for each in nodes for node in _from(own, each, call.start)}
        has = _from(own, own.node_at(own.effects.returned(call), call.end), call.end)
        if had - set(has):
            writes = [
                s
                for s in call.steps
                if any(f == own.shape.link for _, f in own.effects.of(s).writes) and not s.calls
            ]
            return (writes or call.steps)[-1]
    return None


def _from(own: WatchedList, node: int | None, time: int) -> list[int]:
    """List the nodes that one leads to."""
    nodes: list[int] = []
    while node is not None and node not in nodes:
        nodes.append(node)
        node = own.follow(node, own.shape.link, time)
    return nodes
