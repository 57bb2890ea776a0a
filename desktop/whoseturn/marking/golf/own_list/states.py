"""A program's nodes and variables as a `ListState`, laid out so that little moves between steps."""

from collections.abc import Collection, Iterator, Sequence

from whoseturn.games.golf.list_state import ListState
from whoseturn.marking.golf.own_list.timeline import Call
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.names import listed
from whoseturn.programs.java.record import Value

EMPTY = ListState({}, (), None, {})
MOST_COUNTS = 3


class StateMaker:
    """Makes one state after another. It remembers where the nodes stood, and which were lost."""

    def __init__(self, own: WatchedList) -> None:
        """Start with an empty picture."""
        self._own = own
        self._root = self._hole = 0
        self._in_hand: int | None = None  # the seat that the call puts in or hands out
        self.last = EMPTY

    def begin(self, time: int, seat: int | None, end: int) -> None:
        """Get ready for a call, which may be given a player."""
        own = self._own
        scene = (own.root(end), own.turns.hole_at(end))
        if scene != (self._root, self._hole):
            self.last = EMPTY
        self._root, self._hole = scene
        self._in_hand = seat
        if seat is None:
            handed = [own.handed_out(call) for call in own.calls_between(time, time + 1)]
            hitters = [turn.seat for turn in own.turns.all if turn.time >= end][:1]
            left = set(own.chain(time, self._root).seats) - set(own.chain(end).seats)
            self._in_hand = next((each for each in (*handed, *hitters) if each in left), None)

    def at(self, time: int, call: Call | None, variables: dict[str, Value]) -> ListState:
        """Make the state at a time, within a call that has some variables."""
        own, shape = self._own, self._own.shape
        chain = own.chain(time, self._root)
        live = list(dict.fromkeys([*chain.nodes, *own.live_nodes(time, call)]))
        next_turn = own.turns.following(time)
        back_in_time = own.chain(next_turn, self._root).seats
        back_in_time += [turn.seat for turn in own.turns.all if turn.time == next_turn]
        missing = {*own.turns.waiting(time)} - {*back_in_time, self._in_hand}
        for node in filter(None, [own.follow(each, shape.back, time) for each in live]):
            if node not in live and own.seat_in(node, time) not in missing:
                live.append(node)  # it has been taken out, and a stale link leads back to it
        seats = {node: own.seat_in(node, time) for node in live}
        row, held = self._arrange(chain.nodes, seats)
        if held is None and self._in_hand is not None and self._in_hand not in seats.values():
            held = self._stand_in(self._in_hand)
            seats[held] = self._in_hand
        adrift = self._adrift(missing - {*seats.values()})
        seats |= {node: self.last.seats[node] for node in adrift}
        links = _in_a_row(row, adrift)
        if shape.link:
            links = self._links([*live, *adrift], shape.link, time)
        back_links = self._links([*live, *adrift], shape.back, time)
        pointers = self._pointers(time, call, variables, live)
        is_held_by_tail = bool(shape.tail) and shape.head == shape.tail
        in_hand = [
            node for node, seat in seats.items() if seat is not None and seat == self._in_hand
        ]
        self.last = ListState(
            to_go={n: own.turns.to_go(s, time) for n, s in seats.items() if s is not None},
            row=row,
            head=chain.nodes[0] if chain.nodes else None,
            links=links,
            held=held,
            hover=self._hover(row, held, pointers),
            pointers=pointers,
            lit=in_hand[-1] if in_hand else None,
            seats=seats,
            back_links={node: back_links[node] for node in live if shape.back},
            fields=self._fields(time),
            counts=self._counts(time, variables),
            adrift=adrift,
            head_name=f"{shape.head}.{shape.link}" if is_held_by_tail else shape.head or "this",
            link_name=shape.link,
            back_name=shape.back,
            is_ring=shape.is_ring,
        )
        return self.last

    def _arrange(
        self, chain: tuple[int, ...], seats: dict[int, int | None]
    ) -> tuple[tuple[int, ...], int | None]:
        """Choose the row, and the node below it, which is on its way in or out."""
        loose = [node for node in seats if node not in chain]
        moving = [
            n for n in loose if n not in self.last.row or seats[n] == self._in_hand is not None
        ]
        held = max(moving, default=None)  # the newest
        rest = [node for node in dict.fromkeys([*self.last.row, *loose]) if node in loose]
        return (*chain, *(node for node in rest if node != held)), held

    def _stand_in(self, seat: int) -> int:
        """Number a player who has no node, as the node that they had if there was one."""
        known = [node for node, each in self.last.seats.items() if each == seat]
        return known[0] if known else -1 - seat if self._own.shape.link else seat

    def _adrift(self, missing: Collection[int | None]) -> tuple[int, ...]:
        """List the nodes that were last in the picture, of players who should be and are not."""
        last = self.last
        nodes = {last.seats[node]: node for node in (*last.adrift, *last.row, *last.links)}
        return tuple(node for seat, node in nodes.items() if seat in missing)

    def _links(self, nodes: list[int], name: str, time: int) -> dict[int, int | None]:
        """Give where one link of each node leads, among those in the picture."""
        targets = {node: self._own.follow(node, name, time) for node in nodes}
        return {node: to if to in targets else None for node, to in targets.items()}

    def _pointers(
        self, time: int, call: Call | None, variables: dict[str, Value], live: list[int]
    ) -> dict[str, int | None]:
        """Give a call's variables that are nodes, and its callers' that alone keep a node alive."""
        own = self._own
        pointers: dict[str, int | None] = {}
        if call is None:
            return pointers
        types = {each.name: each.type for each in call.method.find("VARIABLE")}
        for name, value in variables.items():
            node = own.node_at(value, time)
            if node in live or (value is None and types.get(name) == own.shape.node_type != ""):
                pointers[name] = node
        kept = {*own.chain(time).nodes, *pointers.values()}
        for outer in list(call.outward())[1:]:
            theirs = own.timeline.variables(outer, time) if own.queue_call(outer) else {}
            for name, value in theirs.items():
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

    def _counts(self, time: int, variables: dict[str, Value]) -> dict[str, int]:
        """Give the list's size, and a call's whole numbers."""
        own = self._own
        fields = own.timeline.thing(self._root, time).fields
        values = {own.shape.size: fields.get(own.shape.size), **variables}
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
        """Say where a pointer now leads."""
        return "is now null" if node is None else f"now points to {name(node)}"

    made = [node for node in after.links if node not in before.links]
    if not after.link_name:
        yield from (f"{name(n)} goes into the list" for n in after.row if n not in before.row)
        yield from (f"{name(n)} leaves the list" for n in before.row if n not in after.row)
    elif len(made) == 1:
        yield "there is a new node" + (f", for {name(made[0])}" if made[0] in after.to_go else "")
    if after.link_name and after.head != before.head:
        yield f"`{after.head_name}` {points(after.head)}"
    for field, old, new in (
        (after.link_name, before.links, after.links),
        (after.back_name, before.back_links, after.back_links),
    ):
        for node, target in new.items():
            if field and target != old.get(node) and node not in after.adrift:
                yield f"{name(node)}'s `{field}` {points(target)}"
    known = {**before.pointers, **before.fields}
    for variable, target in {**after.pointers, **after.fields}.items():
        if (variable, target) not in known.items() and target not in made and "′" not in variable:
            yield f"`{variable}` {points(target)}"
    if lost := [name(node) for node in after.adrift if node not in before.adrift]:
        yield f"{listed(lost)} {'is' if len(lost) == 1 else 'are'} lost"
    for variable, count in after.counts.items():
        if before.counts.get(variable) != count:
            yield f"`{variable}` is {count}"
