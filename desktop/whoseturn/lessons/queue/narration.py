"""A traced shot as slides: each line of the code, put into words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whoseturn.games.golf.list_state import ListState, tidy_state
from whoseturn.lessons.queue.bugs import Bug
from whoseturn.lessons.queue.cases import Case, Kind, after_shot, reason
from whoseturn.lessons.queue.trace import Moment, trace
from whoseturn.lessons.slides import Slide
from whoseturn.names import counted, listed

MOST_NAMED = 3
INTRODUCTION = "introduction"  # the step of a slide that points out what a bug has changed
INTRODUCTIONS = {
    Bug.FORGOTTEN_NEXT: "This enqueue forgets to set node.next.",
    Bug.NO_HEAD_CASE: "This enqueue has a case for an empty list, but none for a new head.",
    Bug.SWAPPED: "This enqueue has the two assignments for a new head swapped.",
    Bug.STRICT: "This enqueue compares with > in place of ≥. Is that a bug?",
}
CRASH = (
    "Crash! before points to nothing, so it has no next: in Java, a NullPointerException. "
    "A new head needs its own case."
)


class QueueMoment(NamedTuple):
    """What the picture shows: the list, the code with one line lit, and the count so far."""

    state: ListState
    step: str = ""
    comparisons: int = 0
    bug: Bug = Bug.NONE
    is_broken: bool = False
    has_crashed: bool = False


QueueSlide = Slide[QueueMoment]


def shot_slides(case: Case, names: Sequence[str], bug: Bug = Bug.NONE) -> list[QueueSlide]:
    """Tell a shot from the list before it to the list after it."""
    start = QueueMoment(tidy_state(case.queue), "call", bug=bug)
    opening = f"{names[case.hitter]} is the head, the farthest from the hole, and hits next."
    slides = [Slide(opening, start)]
    if bug != Bug.NONE:
        slides.insert(0, Slide(INTRODUCTIONS[bug], start._replace(step=INTRODUCTION)))
    moments = trace(case, bug)
    count = 0
    for number, moment in enumerate(moments):
        if moment.state.lit is not None:
            count += 1
        moves_on = number + 1 < len(moments) and moments[number + 1].step == "follow"
        crashed = moment.has_crashed
        shown = QueueMoment(moment.state, moment.step, count, bug, crashed, crashed)
        slides.append(Slide(_line_in_words(moment, names, bug, moves_on), shown))
        if moment.step == "hand-back":
            hit = QueueMoment(after_shot(case), "hit", bug=bug)
            slides.append(Slide(shot_in_words(case, names), hit))
    if not moments[-1].has_crashed:
        slides.append(_ending(case, names, bug, moments[-1].state, count))
    return slides


def shot_in_words(case: Case, names: Sequence[str]) -> str:
    """Say how far the ball went, and what is left."""
    left = f"has {case.to_go} to go" if case.to_go else "reaches the hole"
    return f"{names[case.hitter]} hits {case.shot} yards, and {left}."


def some_names(seats: Sequence[int], names: Sequence[str]) -> str:
    """Name a few golfers, or count many."""
    if len(seats) > MOST_NAMED:
        return counted(len(seats), "golfer")
    return listed([names[seat] for seat in seats])


def _line_in_words(moment: Moment, names: Sequence[str], bug: Bug, moves_on: bool) -> str:
    """Say what a line has just done."""
    state = moment.state

    def who(seat: int | None) -> str:
        """Name the node that a pointer points to."""
        return "nothing" if seat is None else names[seat]

    hitter = state.row[0] if state.held is None else state.held
    before, after = state.pointers.get("before"), state.pointers.get("after")
    if moment.has_crashed:
        return CRASH
    if moment.step == "compare":
        return _comparison_in_words(state, names, bug, moves_on)
    if moment.step == "hold-head" and state.links[hitter] == hitter:
        return f"head has just been changed, so {who(hitter)}'s node now points to itself."
    if moment.step == "empty-case":
        return f"Is the list empty? {'Yes' if state.head is None else 'No'}."
    if moment.step == "head-case" and before is None:
        return f"Is before still nothing? Yes, so {who(hitter)} goes in at the head."
    return {
        "first": f"node takes hold of the first node, {who(hitter)}'s.",
        "unlink": f"head now points to {who(state.head)}, so {who(hitter)} is out of the list.",
        "hand-back": f"dequeue hands {who(hitter)} back. That took no comparison at all.",
        "before": "enqueue walks with two pointers. before starts at nothing.",
        "after": f"after starts where the head points: at {who(after)}.",
        "follow": f"before moves up to {who(before)}, so that it is not forgotten.",
        "advance": f"after moves on to {who(after)}.",
        "new": f"A new node is made for {who(hitter)}. Nothing in the list points to it yet.",
        "head-case": f"Is before still nothing? No, so {who(hitter)} goes in behind {who(before)}.",
        "set-first": f"head now points to {who(hitter)}'s node, the only one.",
        "hold-head": f"The new node points to the old head: {who(state.links.get(hitter))}.",
        "set-head": f"head now points to {who(hitter)}'s node.",
        "hold-rest": f"The new node points to what follows: {who(state.links.get(hitter))}.",
        "link": f"{who(before)}'s node now points to {who(hitter)}'s.",
    }[moment.step]


def _comparison_in_words(state: ListState, names: Sequence[str], bug: Bug, moves_on: bool) -> str:
    """Ask the loop's question, and answer it."""
    if state.lit is None or state.held is None:
        return "after points to nothing: this is the end of the list, so the walk stops."
    sign = ">" if bug == Bug.STRICT else "≥"
    answer = "Yes, so the walk goes on." if moves_on else "No, so the walk stops here."
    other = f"{names[state.lit]}'s {state.to_go[state.lit]}"
    return f"Is {other} {sign} {names[state.held]}'s {state.to_go[state.held]}? {answer}"


def _ending(case: Case, names: Sequence[str], bug: Bug, last: ListState, count: int) -> QueueSlide:
    """Show what the method left behind, once its variables have gone."""
    name, left = names[case.hitter], replace(last, pointers={})
    if left.lost:
        fault = "is a loop that never ends" if left.has_loop else "was never set"
        words = f"Broken! {name}'s next {fault}. Nothing leads to {some_names(left.lost, names)}."
        return Slide(words, QueueMoment(left, "", count, bug, is_broken=True))
    words = reason(case, names)
    if bug == Bug.STRICT and case.kind == Kind.TIE:
        words = (
            f"No bug: {name} goes to the front of the tie, where ≥ would go to its back. "
            "The assignment has no rule for ties, so both are right."
        )
    elif bug == Bug.STRICT:
        words = "With no tie, > and ≥ build the same list."
    elif bug != Bug.NONE:
        words = "This shot does not show the bug. That is how it gets through testing."
    step = "finish" if case.kind == Kind.FINISH else ""
    return Slide(words, QueueMoment(tidy_state(left.queue, case.hitter), step, count, bug))
