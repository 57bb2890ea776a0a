"""A program's list, with the calls that work on it."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from whoseturn.marking.golf.criteria.queue import queue_classes
from whoseturn.marking.golf.own_list.chains import ChainReader
from whoseturn.marking.golf.own_list.effects import EffectReader
from whoseturn.marking.golf.own_list.timeline import Call, Step, is_accessor, lifted
from whoseturn.programs.java.record import Pointer
from whoseturn.programs.java.tree import NAMES, Node, find_in


class WatchedList(ChainReader):
    """A method is known by what it is seen to do, and not by its name."""

    @cached_property
    def effects(self) -> EffectReader:
        """What each step read and wrote."""
        return EffectReader(self.timeline)

    @cached_property
    def outer_calls(self) -> list[Call]:
        """The calls of the queue that the rest of the program makes."""
        return [call for call in self.timeline.calls if self.queue_call(call) is call]

    @cached_property
    def adders(self) -> set[Node]:
        """The methods that are given a player who is not in the list, as enqueue is."""
        given = {call: self.given(call) for call in self.outer_calls}
        return {
            call.method
            for call, seat in given.items()
            if seat is not None and seat not in self.chain(call.start).seats
        }

    def is_taker(self, call: Call) -> bool:
        """Whether a call is of a method that gives a player or a node, as dequeue and peek do."""
        return call.method in self._takers

    def queue_call(self, call: Call) -> Call | None:
        """Return the outermost call of the queue that a call is, or is a part of."""
        return self._queue_calls[call]

    def calls_between(self, start: int, end: int) -> list[Call]:
        """List the outermost calls of the queue that begin from one time until another."""
        return [call for call in self.outer_calls if start <= call.start < end]

    def span(self, step: Step) -> tuple[int, int]:
        """Return when the queue's work around a step began and ended, in a method or not."""
        if call := self.queue_call(step.call):
            return call.start, call.end
        return self.turns.previous(step.start) or step.call.start, lifted(step).end

    def given(self, call: Call) -> int | None:
        """Return the player who is handed to a call."""
        variables = self.timeline.variables(call, call.start)
        seats = [self.seat_of(v, call.start) for name, v in variables.items() if name != "this"]
        return next((seat for seat in reversed(seats) if seat is not None), None)

    def handed_out(self, call: Call) -> int | None:
        """Return the player whom a call was seen to give back."""
        return self.seat_of(self.effects.returned(call), call.end)

    def last_adding(self, seat: int, start: int, end: int) -> Call | None:
        """Find the last call between two times that was to put a player in."""
        calls = [each for each in self.calls_between(start, end) if each.end <= end]
        calls = [each for each in calls if each.method in self.adders and self.given(each) == seat]
        return calls[-1] if calls else None

    def picking_step(self, taker: Call) -> Step:
        """Find the step that chose what a call hands out."""
        step = taker.steps[-1]
        while inner := [c for c in step.calls if self.is_taker(c) and not is_accessor(c.method)]:
            step = inner[-1].steps[-1]
        return self.effects.origin_of(step)

    def live_nodes(self, time: int, call: Call | None) -> list[int]:
        """List the nodes that the list's fields lead to, or the variables of a call."""
        values = list(self.timeline.thing(self.root(time), time).fields.values())
        for each in call.outward() if call else ():
            if self.queue_call(each):
                values += self.timeline.variables(each, time).values()
        starts = [self.node_at(value, time) for value in values]
        return list(dict.fromkeys(node for each in starts for node in self.nodes_from(each, time)))

    def since(self, time: int, is_so: Callable[[int], bool]) -> int:
        """Return the time from which something has been so without a break, up to a given time.

        A list may be in pieces within a call, so only the first call that left it so is looked
        into.
        """
        settled = [self._settled(each) for each in self.changes if each < time]
        end = _first_of_last_stretch([*(each for each in settled if each < time), time], is_so)
        return _first_of_last_stretch([each for each in self.changes if each <= end], is_so)

    def _settled(self, time: int) -> int:
        """Return a time itself or, if that is within a call of the queue, the end of that call."""
        step = self.timeline.step_before(time)
        call = self.queue_call(step.call) if step else None
        return call.end if call else time

    @cached_property
    def _queue_calls(self) -> dict[Call, Call | None]:
        """Find the calls within which no ball moves, of the queue's classes or on its fields."""
        shape, files, calls = self.shape, self.watched.program.files, self.timeline.calls
        moves = filter(None, map(self.timeline.step_before, self.turns.moves))
        copying = f"{shape.node_type}#<init>"  # a node that is made with a distance
        moving = [step.call for step in moves if not step.call.method.symbol.startswith(copying)]
        playing = {call for each in moving for call in each.outward()}
        playing |= {call for call in calls if call.method.name == "main"}
        wrappers = {each.owner for each in find_in(files, "VARIABLE") if each.type == shape.owner}
        classes = queue_classes(files, None) | {shape.owner} | wrappers
        classes -= {shape.node_type, *(call.method.owner for call in playing)}
        fields = {f"{shape.owner}#{shape.head}", f"{shape.node_type}#{shape.link}"}
        methods = {
            method
            for method in {call.method for call in calls}
            if method.owner in classes
            or (not is_accessor(method) and any(n.symbol in fields for n in method.find(*NAMES)))
        }
        found: dict[Call, Call | None] = {}
        for call in calls:
            is_own = call.method in methods and call not in playing
            outer = found[call.caller.call] if call.caller else None
            found[call] = outer or (call if is_own else None)
        return found

    @cached_property
    def _takers(self) -> set[Node]:
        """The queue's methods that give an object, and are not seen to give any but a player."""
        calls = [c for c in self.timeline.calls if self.queue_call(c) and gives_object(c.method)]
        others = {
            call.method
            for call in calls
            if isinstance(self.effects.returned(call), Pointer) and self.handed_out(call) is None
        }
        return {call.method for call in calls if call.steps} - others - self.adders


def gives_object(method: Node) -> bool:
    """Whether a method returns an object of one of the program's classes."""
    gives = method.parts("IDENTIFIER", "PARAMETERIZED_TYPE", "MEMBER_SELECT")[:1]
    is_plain = method.parts("PRIMITIVE_TYPE") or method.name == "<init>"
    return bool(gives) and not is_plain and not gives[0].type.startswith("java.")


def _first_of_last_stretch(times: list[int], is_so: Callable[[int], bool]) -> int:
    """Go back from the last of some times, for as long as something is so."""
    return next(
        (later for earlier, later in reversed(list(pairwise(times))) if not is_so(earlier)), 0
    )
