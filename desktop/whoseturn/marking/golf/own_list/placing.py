"""A player went in at the wrong place: was it a test, the search's start, or the link?"""

from whoseturn.marking.golf.own_list.blame import NO_HEAD_CASE, Blame, blame, with_yards
from whoseturn.marking.golf.own_list.comparisons import (
    Comparison,
    comparing_part,
    comparisons,
    wrong_comparison,
)
from whoseturn.marking.golf.own_list.timeline import Call, Step, is_helper, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList


class Placing:
    """One player's way into the list."""

    def __init__(self, own: WatchedList, link: Step, seat: int, way: int) -> None:
        """Take the step that put them in. `way` is -1 for a list with the farthest at the back."""
        self._own, self._link, self._seat, self._way = own, lifted(link), seat, way
        self._start, self._end = own.span(link)
        seats = own.chain(self._end).seats
        index = seats.index(seat) if seat in seats else 0
        yards = {each: way * own.turns.to_go(each, self._end) for each in [*seats, seat]}
        self._others = [each for each in seats if each != seat]
        self._passed = [each for each in seats[:index] if yards[each] < yards[seat]]
        self._unpassed = [each for each in seats[index + 1 :] if yards[each] > yards[seat]]
        self._place = sum(yards[each] >= yards[seat] for each in self._others)  # the right one

    def blame(self) -> Blame:
        """Blame the last test that held them against somebody whom they are out of order with."""
        own, seat, end = self._own, self._seat, self._end
        wrong = self._passed or self._unpassed
        if not wrong:
            return blame(self._link, end, "After line {line}, the list is out of order", seat)
        how = "nearer" if bool(self._passed) == (self._way == 1) else "farther from"
        harm = (
            f"{with_yards(own, seat, end)} goes {'behind' if self._passed else 'in front of'} "
            f"{with_yards(own, wrong[0], end)}, who is {how} the hole"
        )
        about = [
            each for each in comparisons(own, self._start, end) if each.may_concern(set(wrong))
        ]
        if self._leaves_ring_unturned():
            words = f"After line {{line}}, `{own.shape.tail}` stays where it was, so {harm}"
            return blame(self._link, end, words, seat)
        if not about:
            return self._never_compared(harm)
        test = about[-1].step
        if test.start < self._link.start and self._has_counted_right(test):
            words = f"The search finds the right place, but by line {{line}}, {harm}"
            return blame(self._where_count_is_lost(test.call, test.end), end, words, seat)
        if test.start < self._link.start and self._ignores_search(about[-1]):
            return blame(self._link, end, f"At line {{line}}, {harm}", seat)
        return wrong_comparison(own, about[-1], end, harm, seat)

    def _never_compared(self, harm: str) -> Blame:
        """Blame what kept a player from being compared with the one whom they are next to."""
        own, link, seat, end = self._own, self._link, self._seat, self._end
        if self._passed and (skip := skipping_step(own, self._start, link.start, self._passed[0])):
            words = f"Line {{line}} starts the search past {own.name(self._passed[0])}, so {harm}"
            return blame(skip, end, words, seat)
        steps = own.timeline.between(self._start, link.start)
        tests = [each for each in steps if each.is_test and not is_helper(each.call.method)]
        words = f"After the test on line {{line}}, {harm}: the two are never compared"
        has_loop = any(each.loop for each in tests)
        at_head = [each for each in tests if self._is_head_case(each)]
        if own.shape.link and self._passed[:1] == self._others[:1] and at_head and has_loop:
            return blame(at_head[0], end, words, seat, NO_HEAD_CASE)
        comparing = [each.step for each in comparisons(own, self._start, link.start)]
        searching = [each for each in tests if each.loop or each in comparing]
        last = searching[-1] if searching else None
        only_walks = last and last.loop and not last.loop.find("IF", "CONDITIONAL_AND")
        if last and (comparing or self._unpassed or not only_walks):
            return blame((comparing_part(last) if self._passed else None) or last, end, words, seat)
        return blame(link, end, f"At line {{line}}, {harm}: the two are never compared", seat)

    def _is_head_case(self, test: Step) -> bool:
        """Whether a test is an `if` that looks at the head or the size, itself or by a helper."""
        own = self._own
        steps = own.timeline.between(test.start, test.end)
        read = {name for each in steps for (_, name), _ in own.effects.of(each).reads}
        return not test.loop and bool(read & {own.shape.head, own.shape.size})

    def _has_counted_right(self, test: Step) -> bool:
        """Whether a search by index ends with the right one."""
        own = self._own
        tests = [each for each in test.call.steps if each.is_test and each.start < self._link.start]
        last = next((each for each in reversed(tests) if each.loop or each is test), test)
        return self._place in own.effects.of(last).whole_numbers

    def _where_count_is_lost(self, call: Call, start: int) -> Step:
        """Follow the right index into the calls that are given it, to the step that goes astray."""
        own = self._own
        for step in (each for each in call.steps if each.start >= start and not each.is_test):
            inner = [each for each in step.calls if not is_helper(each.method)]
            if not inner and step is not self._link:
                continue
            for each in inner:
                gives_node = own.node_at(own.effects.returned(each), each.end) is not None
                if self._place - gives_node in own.timeline.variables(each, each.start).values():
                    return self._where_count_is_lost(each, each.start)
            return step
        return next((each for each in reversed(call.steps) if each.loop), self._link)

    def _ignores_search(self, test: Comparison) -> bool:
        """Whether the search stopped at the right place, and the player was linked in elsewhere."""
        own, link, place, others = self._own, self._link, self._place, self._others
        has_stopped = test.step.holds != bool(test.step.loop)
        if not own.shape.link:
            calls = link.find("METHOD_INVOCATION")
            if any(each.owner == "java.util.ListIterator" for each in calls):
                return has_stopped and bool(self._passed)
            names = {each.member for each in calls}
            is_at_front = bool(link.find("INT_LITERAL") or names & {"addFirst", "push"})
            return is_at_front and not has_stopped
        values = own.timeline.variables(link.call, link.start).values()
        nodes = [own.node_at(value, link.start) for value in values]
        seats = {own.seat_in(node, link.start) for node in nodes if node is not None}
        is_between = 0 < place < len(others) and {*others[place - 1 : place + 1]} <= seats
        return is_between and has_stopped and others[place] in test.seats

    def _leaves_ring_unturned(self) -> bool:
        """Whether a ring's new last node is its first, since nothing moves the tail on."""
        shape = self._own.shape
        if not shape.link or shape.head != shape.tail or self._place < len(self._others):
            return False
        targets = [each.children[0].name for each in self._link.call.method.find("ASSIGNMENT")]
        return targets.count(shape.tail) < 2


def skipping_step(own: WatchedList, start: int, end: int, seat: int) -> Step | None:
    """Find the line that starts a search beyond the place in front of a player."""
    chain = own.chain(start)
    for step in own.timeline.between(start, end):
        effects = own.effects.of(step)
        loops = [each for each in step.call.steps if each.loop]
        if not effects.assigns or not loops or loops[0].start < step.start:
            continue
        if not own.shape.link and type(effects.value) is int and effects.value == 1:
            return step
        steps = own.timeline.between(step.start, step.end)
        hops = [
            n
            for each in steps
            for (n, name), _ in own.effects.of(each).reads
            if name == own.shape.link
        ]
        node = own.node_at(effects.value, step.start)
        reached = [
            chain.nodes.index(each) for each in (node, *hops) if each in chain.nodes[1:] and each
        ]
        is_walked = any(name in own.effects.of(loops[0]).variables for name in effects.assigns)
        if is_walked and reached and seat in chain.held[: max(reached) + 1]:
            return step
    return None
