"""You be the queue: the student makes the pointer assignments, and sees what they really did."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whoseturn.dice import Dice
from whoseturn.errors import IllegalMoveError
from whoseturn.games.golf.list_state import ListState, tidy_state
from whoseturn.lessons.queue.cases import (
    Case,
    Kind,
    after_shot,
    kinds_for,
    made_up_case,
    reason,
    shuffled,
)
from whoseturn.lessons.queue.narration import shot_in_words, some_names
from whoseturn.lessons.slides import Part, Slide

MOST_GOLFERS = 5


class Assignment(NamedTuple):
    """`owner.next = target`. With no owner it is `head = target`, and with no target, null."""

    owner: int | None
    target: int | None


def assigned(state: ListState, assignment: Assignment) -> ListState:
    """Return the list after an assignment."""
    owner, target = assignment
    if owner is None:
        return replace(state, head=target)
    return replace(state, links={**state.links, owner: target})


def right_orders(case: Case) -> list[list[int]]:
    """List the real queue's order after a shot and, after a tie, the other one that is as good."""
    order = [seat for seat, _ in case.outcome().order]
    if case.kind != Kind.TIE:
        return [order]
    other = [seat for seat, _ in case.waiting]
    other.insert(order.index(case.hitter) - 1, case.hitter)
    return [order, other]


class Task:
    """One shot to deal with. `node` holds the hitter's node, and nothing else is held."""

    def __init__(self, case: Case, names: Sequence[str]) -> None:
        """Start with the hitter out of the list or, for a finish, still to be taken out."""
        self.case = case
        self.assignments: list[Assignment] = []
        self.is_spoilt = False  # by a mistake, or by being shown the answer
        self._names = names
        self._right_orders = right_orders(case)
        if case.kind == Kind.FINISH:
            start = tidy_state(((case.hitter, 0), *case.waiting))
        else:
            start = after_shot(case)
            links = {**start.links, case.hitter: None}
            start = replace(start, links=links, hover=len(start.row) // 2)
        self._start = replace(start, pointers={"node": case.hitter})

    @property
    def state(self) -> ListState:
        """The list as the student has left it."""
        state = self._start
        for assignment in self.assignments:
            state = assigned(state, assignment)
        return state

    @property
    def is_done(self) -> bool:
        """Whether the list is whole and in order."""
        return self.state.order in self._right_orders and not self.state.has_loop

    def assign(self, assignment: Assignment) -> None:
        """Make an assignment. A lost node cannot be used, since nothing leads to it."""
        for seat in assignment:
            if seat in self.state.lost:
                name = self._names[seat]
                raise IllegalMoveError(f"nothing leads to {name} any more, so only Undo can help")
        self.assignments.append(assignment)
        if self._mistake():
            self.is_spoilt = True

    def show_next(self) -> None:
        """Take any wrong assignments back, and make the next right one."""
        self.is_spoilt = True
        solution = self.solution()
        while self.assignments != solution[: len(self.assignments)]:
            self.assignments.pop()
        self.assignments = solution[: len(self.assignments) + 1]

    def solution(self) -> list[Assignment]:
        """List the assignments to make. In a tie, they go on as the student has begun."""
        solutions = [self._assignments_for(order) for order in self._right_orders]
        return next((each for each in solutions if each[:1] == self.assignments[:1]), solutions[0])

    def _assignments_for(self, order: list[int]) -> list[Assignment]:
        """List the assignments that give an order, but for one that changes nothing."""
        hitter = self.case.hitter
        if hitter not in order:
            return [Assignment(None, order[0])]
        place = order.index(hitter)
        link = Assignment(order[place - 1] if place else None, hitter)
        if place == len(order) - 1:
            return [link]
        return [Assignment(hitter, order[place + 1]), link]

    def words(self) -> str:
        """Set the task, explain a mistake, or say why the list is now right."""
        if self.is_done:
            praise = "Done." if self.is_spoilt else "Right first time!"
            if self.case.kind == Kind.TIE:
                return f"{praise} The assignment has no rule for ties, so either order is right."
            return f"{praise} {reason(self.case, self._names)}"
        if mistake := self._mistake():
            return f"{mistake} Undo, and try again."
        if self.assignments:
            return "Nothing is lost, but the list is not right yet. Which pointer is next?"
        return f"{shot_in_words(self.case, self._names)} Put the list right."

    def _mistake(self) -> str:
        """Say what is broken, if anything is."""
        state, names = self.state, self._names
        faults = []
        if state.lost:
            faults.append(f"You have lost {some_names(state.lost, names)}: no pointer leads there.")
        if state.has_loop:
            faults.append("There is a loop, so a walk along the list would never end.")
        is_whole = len(state.order) == len(self.case.queue)
        if not faults and is_whole and self.case.kind != Kind.FINISH and not self.is_done:
            faults.append("The order is wrong: the farthest must be first.")
        if not faults and self.assignments and not self._belongs(self.assignments[-1]):
            faults.append("That pointer is not one that the right list has.")
        return " ".join(faults)

    def _belongs(self, assignment: Assignment) -> bool:
        """Whether a right list has this pointer. A finished golfer's node is free to change."""
        for order in self._right_orders:
            owners: list[int | None] = [None, *order]
            targets: list[int | None] = [*order, None]
            if assignment.owner not in owners or assignment in zip(owners, targets, strict=True):
                return True
        return False


class PracticeMoment(NamedTuple):
    """What the picture shows: the list, the assignments so far, and how each task has gone."""

    state: ListState
    assignments: tuple[Assignment, ...]
    marks: tuple[bool | None, ...]  # right first time, not so, or still to do
    is_done: bool


class Practice(Part[PracticeMoment]):
    """A seeded set with one task of each kind. Stepping forward shows the answer, for no point."""

    title = "You be the queue"
    step_name = "Task"

    def __init__(self, seats: Sequence[int], names: Sequence[str], seed: int) -> None:
        """Set tasks about the first few of these golfers."""
        super().__init__()
        self._seats = list(seats[:MOST_GOLFERS])
        self._names = names
        self._dice = Dice(seed)
        self.new_set()

    def new_set(self) -> None:
        """Draw other tasks, and start the score again."""
        dice = self._dice
        self.tasks = [
            Task(made_up_case(kind, shuffled(self._seats, dice), dice), self._names)
            for kind in shuffled(kinds_for(len(self._seats)), dice)
        ]
        self.number = 0

    @property
    def task(self) -> Task:
        """The task on show."""
        return self.tasks[self.number]

    @property
    def score(self) -> tuple[int, int]:
        """How many tasks were right first time, and how many there are."""
        return sum(task.is_done and not task.is_spoilt for task in self.tasks), len(self.tasks)

    @property
    def slide(self) -> Slide[PracticeMoment]:
        """The task as it stands. A list that is done is drawn in a straight row."""
        task = self.task
        state, words = task.state, task.words()
        if task.is_done:
            state = tidy_state(state.queue, task.case.hitter)
        if self.is_at_end:
            right, tasks = self.score
            words += f" Your score: {right} of {tasks}."
        marks = tuple(not each.is_spoilt if each.is_done else None for each in self.tasks)
        return Slide(words, PracticeMoment(state, tuple(task.assignments), marks, task.is_done))

    @property
    def length(self) -> int:
        """How many tasks there are."""
        return len(self.tasks)

    @property
    def is_at_start(self) -> bool:
        """Whether nothing has been done."""
        return self.number == 0 and not self.task.assignments

    @property
    def is_at_end(self) -> bool:
        """Whether the last task is done."""
        return self.number == len(self.tasks) - 1 and self.task.is_done

    def go_to(self, number: int) -> None:
        """Show a task, as it was left."""
        self.number = max(0, min(number, len(self.tasks) - 1))

    def forward(self) -> None:
        """Go on to the next task or, if this one is not done, show its next assignment."""
        if self.task.is_done:
            self.go_to(self.number + 1)
        else:
            self.task.show_next()

    def back(self) -> None:
        """Undo an assignment or, if there is none, go back to the task before."""
        if self.task.assignments:
            self.task.assignments.pop()
        else:
            self.go_to(self.number - 1)
