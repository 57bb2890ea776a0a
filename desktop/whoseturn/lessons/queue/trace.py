"""Watching the real `PriorityQueue` run, a line at a time, as a debugger does."""

import sys
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any, NamedTuple

from whoseturn.games.golf.list_state import ListState
from whoseturn.games.golf.priority_queue import Node, PriorityQueue
from whoseturn.lessons.listing import Line
from whoseturn.lessons.queue.bugs import Bug, enqueue_with
from whoseturn.lessons.queue.cases import Case, queue_of
from whoseturn.lessons.queue.code import Language, python_lines

POINTERS = ("before", "after", "node")


class Moment(NamedTuple):
    """A line that has just run, and the list as it left it."""

    step: str
    state: ListState
    has_crashed: bool = False


class Tracer:
    """Plays one shot on a real queue, and notes the list after each line that is shown."""

    def __init__(self, case: Case) -> None:
        """Make the queue, and keep hold of every node, so that a lost one can still be drawn."""
        self.moments: list[Moment] = []
        self._case = case
        self._queue = queue_of(case.queue)
        self._nodes: dict[int, Node] = {}
        node = self._queue.head
        while node is not None:
            self._nodes[node.golfer.number] = node
            node = node.next
        self._golfers = list(self._queue)
        self._running = ""  # the step of the line that has begun

    def play(self, bug: Bug) -> None:
        """Dequeue the hitter, move the ball and, unless they have finished, enqueue them."""
        self._watch(PriorityQueue.dequeue, python_lines(PriorityQueue.dequeue))
        hitter = self._golfers[0]
        hitter.yards_to_go = self._case.to_go
        del self._nodes[hitter.number]
        if hitter.yards_to_go == 0:
            return
        if bug == Bug.NONE:
            self._watch(PriorityQueue.enqueue, python_lines(PriorityQueue.enqueue), hitter)
            return
        # The faulty code that is shown is the very code that is run.
        lines = enqueue_with(bug, Language.PYTHON)
        names: dict[str, Any] = {"Node": Node}
        exec("\n".join(line.text for line in lines), names)
        try:
            self._watch(names["enqueue"], dict(enumerate(lines, 1)), hitter)
        except AttributeError:  # Python's NullPointerException
            self.moments[-1] = self.moments[-1]._replace(has_crashed=True)

    def _watch(
        self, method: Callable[..., object], lines: Mapping[int, Line], *rest: object
    ) -> None:
        """Call a method of the queue, and have Python report each line that it runs."""

        def report(frame: FrameType, event: str, _: object) -> Any:
            """Note the line that has ended, and the one that begins."""
            if frame.f_code is not method.__code__:
                return None
            if self._running:
                self._note(frame.f_locals)
            is_shown = event == "line" and frame.f_lineno in lines
            self._running = lines[frame.f_lineno].step if is_shown else ""
            return report

        debugger = sys.gettrace()
        sys.settrace(report)
        try:
            method(self._queue, *rest)
        finally:
            sys.settrace(debugger)

    def _note(self, variables: Mapping[str, Any]) -> None:
        """Write down where every pointer points now."""
        hitter = self._case.hitter
        if "node" in variables:
            self._nodes[hitter] = variables["node"]
        pointers = {name: _seat(variables[name]) for name in POINTERS if name in variables}
        is_in_row = self._running == "first"
        row = tuple(seat for seat, _ in (self._case.queue if is_in_row else self._case.waiting))
        after = pointers.get("after", row[0] if row else None)
        state = ListState(
            to_go={golfer.number: golfer.yards_to_go for golfer in self._golfers},
            row=row,
            head=_seat(self._queue.head),
            links={seat: _seat(node.next) for seat, node in self._nodes.items()},
            held=None if is_in_row else hitter,
            hover=len(row) if after is None else row.index(after),
            pointers=pointers,
            lit=after if self._running == "compare" else None,
        )
        self.moments.append(Moment(self._running, state))


def _seat(node: Node | None) -> int | None:
    """Name a node by its golfer's seat."""
    return None if node is None else node.golfer.number


def trace(case: Case, bug: Bug = Bug.NONE) -> list[Moment]:
    """Return every comparison and every pointer assignment of one shot, in order."""
    tracer = Tracer(case)
    tracer.play(bug)
    return tracer.moments
