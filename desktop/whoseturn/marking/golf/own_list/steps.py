"""The steps of a program's queue as plain data: what each line did, and the list afterwards."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import cached_property

from whoseturn.games.golf.list_state import ListState
from whoseturn.games.golf.results import Order
from whoseturn.marking.golf.own_list.blame import Blame, with_yards
from whoseturn.marking.golf.own_list.comparisons import comparisons
from whoseturn.marking.golf.own_list.order import is_meant_to_be_sorted
from whoseturn.marking.golf.own_list.states import StateMaker, what_changed
from whoseturn.marking.golf.own_list.timeline import Call, Step, contains, is_helper, lifted
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.marking.own_list import ListStep, OwnList
from whoseturn.names import listed
from whoseturn.programs.java.tree import Node

CALLS_BEFORE, CALLS_AFTER = 3, 2  # that are kept around a fault
MOST_STEPS_A_CALL = 40
MOST_CALLS = 120

Work = Call | Step
"""A call of the queue, or a statement that changes the list from outside it."""


class StepWriter:
    """Writes the steps of one run."""

    def __init__(self, own: WatchedList) -> None:
        """Take the list of a run."""
        self._own = own
        self._states = StateMaker(own)
        self._steps: list[ListStep] = []
        self._times: list[int] = []  # that each step shows
        self._seen_in: dict[Call | None, ListState] = {}  # the last state shown of each call
        self._spans: list[tuple[int, int]] = []  # of the calls that have been written
        self._title = ""
        self._should_be: Order = ()

    def whole(self) -> OwnList:
        """Give every call that changes the list."""
        for work in self._changing[:MOST_CALLS]:
            self._write(work)
        return OwnList(tuple(self._steps), is_sorted=is_meant_to_be_sorted(self._own))

    def around(self, found: Blame) -> OwnList:
        """Give the few calls around a fault."""
        own = self._own
        step = own.timeline.step_before(found.time)
        if step and lifted(step) is not step:  # a setter's change shows at its caller's line
            found = found._replace(time=lifted(step).end)
        at_fault = [call for call in own.outer_calls if call.start < found.time <= call.end]
        at_fault += [
            c for c in own.outer_calls if c.start < found.time and contains(c.method, found.node)
        ][-1:]
        works = sorted({*self._changing, *at_fault}, key=lambda each: each.start)
        earlier = [each for each in works if each.start < found.time]
        later = [
            each for each in works[len(earlier) :] if own.root(each.end) == own.root(found.time)
        ]
        for work in earlier[-CALLS_BEFORE - 1 :]:
            self._write(work)
        fault = self._mark(found)
        for work in later[:CALLS_AFTER]:
            self._write(work)
        is_sorted = is_meant_to_be_sorted(own)
        return OwnList(tuple(self._steps), fault, found.sentence, found.bug, is_sorted)

    @cached_property
    def _changing(self) -> list[Work]:
        """The calls and statements that change the list, or are given a player to put in."""
        own = self._own
        works: dict[Work, None] = {}
        for time in own.changes:
            step = own.timeline.step_before(time)
            if step and own.chain(time) != own.chain(time - 1, own.root(time)):
                works[own.queue_call(step.call) or lifted(step)] = None
        for call in own.outer_calls:
            this = own.timeline.variables(call, call.start).get("this")
            if call.method in own.adders and this in (None, (own.root(call.end),)):
                works[call] = None
        return sorted(works, key=lambda each: each.start)

    def _write(self, work: Work) -> None:
        """Write the steps of one call or statement."""
        own = self._own
        self._should_be = self._right_list(work)
        self._spans.append((work.start, work.end))
        if isinstance(work, Step):
            self._title = work.call.method.name
            self._states.begin(work.start, None, work.end)
            self._add_step(work, None)
            return
        seat = own.given(work)
        name = work.method.name.replace("<init>", f"new {work.method.owner.rpartition('.')[2]}")
        self._title = f"{name}({'' if seat is None else own.name(seat)})"
        self._states.begin(work.start, seat, work.end)
        self._add_start(work, f"{self._title} begins")
        steps = [s for s in own.timeline.between(work.start, work.end) if self._is_shown(s, work)]
        calls = {step.call for step in steps[:MOST_STEPS_A_CALL]} - {work}
        moments: list[tuple[int, int, Work]] = [(call.start, 0, call) for call in calls]
        moments += [(each.end, -each.call.depth, each) for each in steps[:MOST_STEPS_A_CALL]]
        is_stopped = work.end >= own.last_time and not own.watched.outcome.has_ended
        for time, _, each in sorted(moments, key=lambda moment: moment[:2]):
            if isinstance(each, Call):
                self._add_start(each, f"`{each.method.name}` is called")
            elif is_stopped and time > own.last_time:
                break
            else:
                self._add_step(each, each.call)
        if len(steps) <= MOST_STEPS_A_CALL and not is_stopped:
            self._add(work.method, work.end, None, f"{self._title} is over", work.method.last_line)

    def _is_shown(self, step: Step, work: Call) -> bool:
        """Whether a step is worth a stop: not one within a getter, a constructor or the like."""
        if step.call is work:
            return step.node.kind != "TRY"
        return not is_helper(step.call.method) and not is_helper(lifted(step).call.method)

    def _add_start(self, call: Call, words: str) -> None:
        """Add the moment at which a call begins, at the line of its name."""
        body = call.method.parts("BLOCK")[0]
        heading = call.method.source.text[call.method.start : body.start]
        line = call.method.line + heading.rpartition("(")[0].count("\n")
        self._add(call.method, call.start, call, words, line)

    def _what_it_does(self, step: Step) -> str:
        """Say what a step does that the picture does not show."""
        own, effects = self._own, self._own.effects.of(step)
        if step.is_test:
            tests = [each for each in comparisons(own, step.start, step.end) if each.step is step]
            seats = list(dict.fromkeys(tests[0].numbers.values())) if tests else []
            who = listed(with_yards(own, seat, step.start) for seat in seats) if seats else ""
            return f"The test {f'looks at {who}, and ' * bool(who)}is {str(step.holds).lower()}"
        seat = own.seat_of(effects.value, step.end)
        if step.node.kind == "RETURN" and seat is not None:
            return f"`{step.call.method.name}` gives back {own.name(seat)}"
        if step.node.kind == "RETURN":
            return f"`{step.call.method.name}` returns"
        if effects.assigns and seat is not None and not own.node_at(effects.value, step.end):
            return f"`{effects.assigns[0]}` is {own.name(seat)}"
        return ""

    def _add_step(self, step: Step, call: Call | None) -> None:
        """Add a statement, with words for what it changed."""
        own, before = self._own, self._states.last
        variables = dict(own.timeline.variables(call, step.end)) if call else {}
        loop = step.following.loop if step.following else None
        if call and loop and loop is not step.node and loop.kind == "FOR_LOOP":
            # The `i++` of a `for` has no step, and is better shown with the test on its line.
            updates = [each for each in loop.children[:-1] if each.kind == "EXPRESSION_STATEMENT"]
            names = {name.name for each in updates for name in each.find("IDENTIFIER")[:1]}
            earlier = own.timeline.variables(call, step.start)
            variables |= {name: earlier[name] for name in names if name in earlier}
        state = self._states.at(step.end, call, variables)
        seen = self._seen_in.get(call, before)
        before = replace(before, pointers=seen.pointers, counts={**seen.counts, **before.counts})
        parts = [self._what_it_does(step), what_changed(before, state, own.watched.round.players)]
        words = ". ".join(filter(None, parts[::-1] if step.loop else parts))
        self._keep(step.node, step.node.line, step.end, call, words or "The list stays as it is")

    def _add(self, node: Node, time: int, call: Call | None, words: str, line: int = 0) -> None:
        """Add a moment that has words of its own, at a piece of source or at a line of its file."""
        self._states.at(time, call, self._own.timeline.variables(call, time) if call else {})
        self._keep(node, line or node.line, time, call, words)

    def _keep(self, node: Node, line: int, time: int, call: Call | None, words: str) -> None:
        """Keep the state that was made last as a step."""
        own = self._own
        state = self._seen_in[call] = self._states.last
        turn = len(own.turns.played(time))
        output_line = own.timeline.events[time].output_line
        place = (node.source.name, line)
        self._steps.append(
            ListStep(*place, self._title, words, state, self._should_be, turn, output_line)
        )
        self._times.append(time)

    def _mark(self, found: Blame) -> int:
        """Find the step that shows a fault, or add one that does, and return its index."""
        file, line = found.node.source.name, found.node.line
        index = bisect_right(self._times, found.time)
        for each in range(bisect_left(self._times, found.time), index):
            if (self._steps[each].file, self._steps[each].line) == (file, line):
                return each
        if not index or (found.time > self._times[index - 1] and not self._is_in_call(found.time)):
            self._title = ""
            self._should_be = self._in_order(self._own.turns.waiting(found.time), found.time)
            self._states.begin(found.time, found.seat, found.time)
            self._add(found.node, found.time, None, found.sentence)
            self._steps.insert(index, self._steps.pop())
        else:
            step = replace(self._steps[index - 1], file=file, line=line, words=found.sentence)
            self._steps.insert(index, step)
        return index

    def _is_in_call(self, time: int) -> bool:
        """Whether a time lies within a call that has been written."""
        return any(start <= time <= end for start, end in self._spans)

    def _right_list(self, work: Work) -> Order:
        """Give what the list should be once a call is over."""
        own, end = self._own, work.end
        before, after = own.chain(work.start, own.root(end)).seats, own.chain(end).seats
        seats = own.turns.waiting(end)
        given = own.given(work) if isinstance(work, Call) else None
        if not own.turns.on_this_hole(end):
            calls = own.calls_between(own.turns.start_of(end), end)
            handed = {own.given(call) for call in calls} | {*before, *after}
            seats = [seat for seat in seats if seat in handed]
        order = self._in_order(seats, end)
        if isinstance(work, Call) and work.method in own.adders:
            return order
        if given is not None:
            return tuple(each for each in order if each[0] != given or given in after)
        takes = own.is_taker(work) if isinstance(work, Call) else len(after) < len(before)
        if not takes or not order:
            return order
        farthest = [seat for seat, yards in order if yards == order[0][1]]
        out = next((seat for seat in before if seat in farthest and seat not in after), order[0][0])
        return tuple(each for each in order if each[0] != out)

    def _in_order(self, seats: list[int], time: int) -> Order:
        """Put players in order, the farthest first. Those who tie stay as the list has them."""
        own = self._own
        row = list(dict.fromkeys([*own.chain(time).seats, *seats]))
        pairs = [(seat, own.turns.to_go(seat, time)) for seat in row if seat in seats]
        return tuple(sorted(pairs, key=lambda pair: -pair[1]))
