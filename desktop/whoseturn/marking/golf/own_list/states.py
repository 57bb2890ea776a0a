"""A program's nodes and variables as a `ListState`, laid out so that little moves between steps."""

from collections.abc import Iterator, Sequence

from whoseturn.games.golf.list_state import ListState
from whoseturn.marking.golf.own_list.timeline import Call
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import listed

EMPTY = ListState({}, (), None, {})
MOST_COUNTS = 3


class StateMaker:
    """Makes one state after another. It remembers where the nodes stood, and which were lost."""

    def __init__(self, own: WatchedList) -> None:
        """Start with an empty picture."""
        self._own = own
        self._root = 0
        self._in_hand: int | None = None  # the seat that the call puts in or hands out
        self.last = EMPTY

    def begin(self, time: int, seat: int | None, end: int) -> None:
        """Get ready for a call, which may be given a player."""
        own = self._own
        if (
            own.root(end) != self._root
            or not own.turns.on_this_hole(time)
            and not own.chain(time).seats
            and not self.last.adrift
        ):
            self.last = EMPTY
        self._root = own.root(end)
        self._in_hand = seat
        if seat is None:
            following = [turn for turn in own.turns.all if turn.time >= end][:1]
            takers = [c for c in own.calls_between(time, time + 1) if own.returns_player(c)]
            handed = [own.seat_of(own.effects.returned(call), end) for call in takers]
            seats = [*handed, *(turn.seat for turn in following)]
            left = set(own.chain(time, self._root).seats) - set(own.chain(end).seats)
            self._in_hand = next((each for each in seats if each in left), None)

    def at(self, time: int, call: Call | None) -> ListState:
        """Make the state at a time, with the variables of a call."""
        own, shape, last = self._own, self._own.shape, self.last
        chain = own.chain(time, self._root)
        live = list(dict.fromkeys([*chain.nodes, *own.live_nodes(time, call)]))
        pointers = self._pointers(time, call, live)
        fields = self._fields(time)
        seats = {node: own.seat_in(node, time) for node in live}
        off_chain = [node for node in live if node not in chain.nodes]
        new = [node for node in off_chain if node not in last.row or seats[node] == self._in_hand]
        held = (new or off_chain)[0] if len(off_chain) == 1 or new else None
        if held is not None and held in last.row and seats[held] != self._in_hand:
            held = None
        rest = [node for node in dict.fromkeys([*last.row, *off_chain]) if node in off_chain]
        row = (*chain.nodes, *(node for node in rest if node != held))
        if held is None and self._in_hand is not None and self._in_hand not in seats.values():
            known = [node for node, seat in last.seats.items() if seat == self._in_hand]
            held = known[0] if known else -1 - self._in_hand if shape.link else self._in_hand
            seats[held] = self._in_hand
        waiting = set(own.turns.waiting(time)) - set(seats.values())
        earlier = [*last.adrift, *last.row, *([last.held] if last.held in last.links else [])]
        adrift = tuple(
            n for n in dict.fromkeys(earlier) if n is not None and last.seats[n] in waiting
        )
        seats |= {node: last.seats[node] for node in adrift}
        linked = [*live, *adrift]
        links = self._links(linked, shape.link, time) if shape.link else _in_a_row(row, adrift)
        if shape.link:  # a link back may lead to a node that nothing else does
            back_links = self._links(live, shape.back, time) if shape.back else {}
        else:
            back_links = {}
        state = ListState(
            {node: own.turns.to_go(seat, time) for node, seat in seats.items() if seat is not None},
            row,
            chain.nodes[0] if chain.nodes else None,
            links,
            held,
            self._hover(row, held, pointers),
            pointers,
            next(
                (
                    n
                    for n in (*row, held)
                    if n is not None and seats[n] == self._in_hand is not None
                ),
                None,
            ),
            seats,
            back_links,
            fields,
            self._counts(time, call),
            adrift,
            f"{shape.head}.{shape.link}"
            if shape.head == shape.tail != ""
            else shape.head or "this",
            shape.link,
            shape.back,
            shape.is_ring,
        )
        self.last = state
        return state

    def _links(self, nodes: list[int], name: str, time: int) -> dict[int, int | None]:
        """Give where one link of each node leads, among those in the picture."""
        targets = {node: self._own.follow(node, name, time) for node in nodes}
        return {node: to if to in targets else None for node, to in targets.items()}

    def _pointers(self, time: int, call: Call | None, live: list[int]) -> dict[str, int | None]:
        """Give a call's variables that are nodes, and its callers' that alone keep a node alive."""
        own = self._own
        pointers: dict[str, int | None] = {}
        if call is None:
            return pointers
        types = {each.name: each.type for each in call.method.find("VARIABLE")}
        for name, value in own.timeline.variables(call, time).items():
            node = own.node_at(value, time)
            if node in live or (value is None and types.get(name) == own.shape.node_type != ""):
                pointers[name] = node
        kept = {*own.chain(time).nodes, *pointers.values()}
        for outer in list(call.outward())[1:]:
            variables = own.timeline.variables(outer, time) if own.queue_call(outer) else {}
            for name, value in variables.items():
                node = own.node_at(value, time)
                if node in live and node not in kept:
                    pointers[f"{name}′" if name in pointers else name] = node
                    kept.add(node)
        return pointers

    def _fields(self, time: int) -> dict[str, int | None]:
        """Give the list's other fields that point to nodes."""
        own, shape = self._own, self._own.shape
        values = own.timeline.thing(self._root, time).fields
        return {
            name: own.node_at(value, time)
            for name, value in values.items()
            if name == shape.tail
            or (name != shape.head and own.node_at(value, time) and shape.owner)
        }

    def _counts(self, time: int, call: Call | None) -> dict[str, int]:
        """Give the list's size, and a call's whole numbers."""
        own = self._own
        fields = own.timeline.thing(self._root, time).fields
        values = {own.shape.size: fields.get(own.shape.size)}
        values |= own.timeline.variables(call, time) if call else {}
        counts = [(name, value) for name, value in values.items() if type(value) is int]
        return dict(counts[:MOST_COUNTS])

    def _hover(
        self, row: tuple[int, ...], held: int | None, pointers: dict[str, int | None]
    ) -> int:
        """Give the gap that the held node waits under: behind the first that a variable is at."""
        if held in self.last.row:
            return self.last.row.index(held)
        places = [row.index(node) + 1 for node in pointers.values() if node in row]
        is_same = held is not None and held == self.last.held
        return min(places, default=min(self.last.hover, len(row)) if is_same else 0)


def _in_a_row(row: tuple[int, ...], adrift: tuple[int, ...]) -> dict[int, int | None]:
    """Link the items of a java.util.LinkedList."""
    return dict(zip(row, [*row[1:], None], strict=False)) | dict.fromkeys(adrift)


def what_changed(before: ListState, after: ListState, names: Sequence[str]) -> str:
    """Say how one state differs from the one before."""
    words = ", and ".join(list(_changes(before, after, names))[:2])
    return words[:1].upper() + words[1:]


def _changes(before: ListState, after: ListState, names: Sequence[str]) -> Iterator[str]:
    """Yield each difference in words."""

    def name(node: int) -> str:
        """Name a node by its player."""
        seat = after.seats.get(node, before.seats.get(node))
        return "the dummy node" if seat is None else names[seat]

    def points(node: int | None) -> str:
        """Say where a pointer leads."""
        return "is null" if node is None else f"points to {name(node)}"

    if not after.link_name:
        yield from (f"{name(n)} goes into the list" for n in after.row if n not in before.row)
        yield from (f"{name(n)} leaves the list" for n in before.row if n not in after.row)
    else:
        made = [node for node in after.links if node not in before.links]
        if len(made) == 1 and made[0] not in before.seats:
            seat = after.seats[made[0]]
            yield "a dummy node is made" if seat is None else f"a new node holds {names[seat]}"
        if after.head != before.head:
            yield f"`{after.head_name}` now {points(after.head)}".replace("now is", "is now")
        for field, old, new in (
            (after.link_name, before.links, after.links),
            (after.back_name, before.back_links, after.back_links),
        ):
            for node, target in new.items():
                if target != old.get(node) and node not in after.adrift:
                    yield f"{name(node)}'s `{field}` now {points(target)}".replace(
                        "now is", "is now"
                    )
        known = {**before.pointers, **before.fields}
        for variable, target in {**after.pointers, **after.fields}.items():
            if (variable not in known or known[variable] != target) and "′" not in variable:
                is_new = len(made) == 1 and made[0] == target and made[0] not in before.seats
                if not is_new and (variable in known or variable in after.pointers):
                    yield f"`{variable}` {points(target)}"
        if lost := [name(node) for node in after.adrift if node not in before.adrift]:
            yield f"nothing points to {listed(lost).replace(' and ', ' or ')}"
    for variable, count in after.counts.items():
        if before.counts.get(variable) != count:
            yield f"`{variable}` is {count}"
