"""What a list keeps besides its links: a tail, links back, a size. Stale ones do their harm later."""

from collections.abc import Iterable

from whoseturn.marking.golf.own_list.blame import Blame, blame, node_name
from whoseturn.marking.golf.own_list.effects import Slot
from whoseturn.marking.golf.own_list.timeline import Step, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import counted


def stale_read(own: WatchedList, start: int, end: int) -> Blame | None:
    """Blame the line that left a field stale, if the steps between two times relied on it."""
    written: set[Slot] = set()
    for step in own.timeline.between(start, end):
        effects = own.effects.of(step)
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
        return own.follow(root, name, time) != (chain.nodes[-1] if chain.nodes else None)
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
