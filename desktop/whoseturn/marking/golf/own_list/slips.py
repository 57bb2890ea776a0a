"""Slips that do their harm some lines later, or some calls later.

A tail, a link back or a size may go stale. A setter may keep nothing. A variable that is to trail
another may catch up with it. None is blamed unless the steps that did the harm relied on it.
"""

from collections.abc import Iterable

from whoseturn.marking.golf.own_list.blame import Blame, blame, node_name
from whoseturn.marking.golf.own_list.effects import Slot
from whoseturn.marking.golf.own_list.timeline import Step, is_accessor, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import counted


def earlier_slip(own: WatchedList, start: int, end: int) -> Blame | None:
    """Look for a slip that the steps between two times rest on."""
    steps = own.timeline.between(start, end)
    found = (_kept_nothing(own, step) or _caught_up(own, step) for step in steps)
    return _stale_read(own, start, end) or next(filter(None, found), None)


def _kept_nothing(own: WatchedList, step: Step) -> Blame | None:
    """Blame a node's setter or constructor that a step gives a node to, and that drops it."""
    for call in step.calls:
        variables = dict(own.timeline.variables(call, call.start))
        this = own.node_at(variables.pop("this", None), call.end)
        if this is None or not is_accessor(call.method):
            continue
        kept = own.timeline.thing(this, call.end).fields.values()
        for name, value in variables.items():
            if (node := own.node_at(value, call.start)) and value not in kept:
                uses = [each for each in call.steps if name in own.effects.of(each).variables]
                given = node_name(own, node, call.start)
                words = f"Line {{line}} is given {given} as `{name}`, and the node does not keep it"
                return blame((uses or call.steps or [step])[-1], own.span(step)[1], words)
    return None


def _caught_up(own: WatchedList, step: Step) -> Blame | None:
    """Blame a loop's last line, if it sets one variable to the one that walks the list."""
    test, effects = step.following, own.effects.of(step)
    if test is None or test.loop is None or test.loop.kind != "WHILE_LOOP":
        return None
    body = test.loop.children[-1].children
    if len(body) < 2 or body[-1] is not step.node or not effects.assigns or effects.reads:
        return None
    walkers = [name for name in effects.variables if name in own.effects.of(test).variables]
    if (
        not walkers
        or not step.node.children[0].type
        or step.node.children[0].type != own.shape.node_type
    ):
        return None
    words = (
        f"After line {{line}}, `{effects.assigns[0]}` is no longer one node behind `{walkers[0]}`"
    )
    return (
        blame(step, step.end, words)
        if effects.assigns[0] not in own.effects.of(test).variables
        else None
    )


def _stale_read(own: WatchedList, start: int, end: int) -> Blame | None:
    """Blame the line that left a field stale, if the steps between two times relied on it."""
    written: set[Slot] = set()
    for step in own.timeline.between(start, end):
        effects = own.effects.of(step)
        if step.call.method.name == "<init>":
            written.update(effects.writes)
            continue
        before = own.span(step)[0] if own.queue_call(step.call) else step.start
        for slot, _ in effects.reads:
            is_fresh = slot in written or slot in effects.writes
            if not is_fresh and _is_stale(own, slot, before, own.root(end)):
                return _where_it_went_stale(own, slot, before, own.root(end))
        written.update(slot for slot in effects.writes if slot[1] != own.shape.size)
    return None


def _is_stale(own: WatchedList, slot: Slot, time: int, root: int) -> bool:
    """Whether a field is a tail, a link back or a size, and disagrees with the links."""
    shape, chain = own.shape, own.chain(time, root)
    number, name = slot
    if not name:
        return False
    if slot == (root, shape.size):
        return own.timeline.thing(root, time).fields.get(name, 0) != len(chain.seats)
    if slot == (root, shape.tail) and shape.tail != shape.head:
        tail = own.follow(root, name, time)
        is_sentinel = tail and own.seat_in(tail, time) is None and tail not in chain.nodes[:1]
        return not is_sentinel and tail != (chain.nodes[-1] if chain.nodes else None)
    if name == shape.back and number in chain.nodes:
        index = chain.nodes.index(number)
        right = chain.nodes[index - 1] if index or shape.is_ring else None
        return own.follow(number, name, time) != right
    return False


def _where_it_went_stale(own: WatchedList, slot: Slot, time: int, root: int) -> Blame | None:
    """Blame a wrong write of the field, or else the line that changed the list and left it."""
    start = own.since(time, lambda each: _is_stale(own, slot, each, root))
    step = own.timeline.step_before(start)
    if step is None:
        return None
    first, last = own.span(step)
    step = lifted(_last_write(own, slot, own.timeline.between(first, last)) or step)
    number, name = slot
    chain = own.chain(last, root)
    if name == own.shape.size:
        size = own.timeline.thing(root, last).fields[name]
        words = f"`{name}` is {size}, but the list holds {counted(len(chain.seats), 'player')}"
        return blame(step, last, f"After line {{line}}, {words}")
    target = node_name(own, own.follow(number, name, last), last)
    points = "is null" if target == "null" else f"points to {target}"
    if name == own.shape.tail and number == root:
        truth = "the list is empty"
        if chain.nodes:
            truth = f"the list ends with {node_name(own, chain.nodes[-1], last)}"
        return blame(step, last, f"After line {{line}}, `{name}` {points}, but {truth}")
    index = chain.nodes.index(number) if number in chain.nodes else 0
    truth = "nobody is in front"
    if index or own.shape.is_ring:
        truth = f"{node_name(own, chain.nodes[index - 1], last)} is in front"
    owner = node_name(own, number, last)
    return blame(step, last, f"After line {{line}}, {owner}'s `{name}` {points}, but {truth}")


def _last_write(own: WatchedList, slot: Slot, steps: Iterable[Step]) -> Step | None:
    """Find the last of some steps to write a field. A constructor's null does not count."""
    writes = [
        step
        for step in steps
        if slot in own.effects.of(step).writes
        and (step.call.method.name != "<init>" or own.effects.of(step).value is not None)
    ]
    return writes[-1] if writes else None
