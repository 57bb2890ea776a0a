"""A student's own list, step by step, as plain data for a picture. It is kept in `Run.own_list`.

    marks = marker.mark(folder, shows=True)

    run = marks.runs[finding.run]     # of the first finding of `queue`
    if run.own_list and run.own_list.fault is not None:
        step = run.own_list.steps[run.own_list.fault]     # among the few calls around the fault

    run = marks.shown                 # a whole small round, with `shots` and `waits`
    if run and run.own_list and run.own_list.steps:
        step = run.own_list.steps[run.own_list.step_after(turns=3)]

A list that could not be read has no steps, and its `sentence` says so.
"""

from dataclasses import dataclass
from typing import Any, Self

from whoseturn.games.golf.list_state import ListState
from whoseturn.games.golf.results import Order


@dataclass(frozen=True)
class ListStep:
    """One line of the student's source, and the list once that line has run."""

    file: str
    line: int
    call: str  # that the line is a part of, such as "enqueue(Ada)"
    words: str  # what the line did
    state: ListState
    should_be: Order  # once the call is over
    turn: int  # how many of the run's shots have been played
    output_line: int  # on which the next letter would be printed

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a step from its part of `Marks.to_json`."""
        state = ListState.from_json(saved["state"])
        should_be = tuple((seat, to_go) for seat, to_go in saved["should_be"])
        return cls(**{**saved, "state": state, "should_be": should_be})


@dataclass(frozen=True)
class OwnList:
    """The steps of a program's queue in one run, and what went wrong in them."""

    steps: tuple[ListStep, ...] = ()
    fault: int | None = None  # the index of the step whose line broke the list
    sentence: str = ""  # what happened there, or why there are no steps
    bug: str = ""  # the name of the lesson's `Bug` that matches, such as "FORGOTTEN_NEXT"
    is_sorted: bool = True  # False if its order is free, since `dequeue` searches

    def step_after(self, turns: int) -> int:
        """Return the index of the step at which the list is ready for the turn after so many."""
        latest = max((step.turn for step in self.steps if step.turn <= turns), default=0)
        sizes = {
            index: (len(step.state.order), len(step.should_be), index)
            for index, step in enumerate(self.steps)
            if step.turn == latest
        }
        return max(sizes, key=sizes.__getitem__, default=0)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild the list from its part of `Marks.to_json`."""
        steps = tuple(ListStep.from_json(each) for each in saved["steps"])
        return cls(**{**saved, "steps": steps})
