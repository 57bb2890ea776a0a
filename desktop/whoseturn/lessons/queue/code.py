"""The code of `dequeue` and `enqueue` in three languages, and the classic bugs in it."""

import inspect
from collections.abc import Callable
from enum import Enum
from functools import cache

from whoseturn.games.golf.priority_queue import PriorityQueue
from whoseturn.lessons.listing import Line, read_method

# The Python is the real queue's own source. Its other lines only count things, and are not shown.
PYTHON_STEPS = {
    "node = self._first()": "first",
    "self.head = node.next": "unlink",
    "return node.golfer": "hand-back",
    "before = None": "before",
    "after = self.head": "after",
    "while after is not None and after.golfer.yards_to_go >= golfer.yards_to_go:": "compare",
    "before = after": "follow",
    "after = after.next": "advance",
    "node = Node(golfer)": "new",
    "if before is None:": "head-case",
    "node.next = self.head": "hold-head",
    "self.head = node": "set-head",
    "else:": "else",
    "node.next = before.next": "hold-rest",
    "before.next = node": "link",
}
HEAD_CASE = ("head-case", "hold-head", "set-head", "else", "end-if")
INDENT = "    "


class Language(Enum):
    """What the code is shown in."""

    PSEUDOCODE = "Pseudocode"
    JAVA = "Java"
    PYTHON = "Python"

    @property
    def null(self) -> str:
        """The word for a pointer to nothing."""
        return "None" if self == Language.PYTHON else "null"


class Bug(Enum):
    """A classic mistake in `enqueue`."""

    NONE = "No bug"
    NO_HEAD_CASE = "No head case"
    STRICT = "> for >="
    SWAPPED = "Assignments swapped"


FAULTY_STEPS: dict[Bug, tuple[str, ...]] = {
    Bug.NONE: (),
    Bug.NO_HEAD_CASE: ("hold-rest",),
    Bug.STRICT: ("compare",),
    Bug.SWAPPED: ("set-head", "link"),
}
"""The lines to mark as each bug's."""


@cache
def python_lines(method: Callable[..., object]) -> dict[int, Line]:
    """Return the lines of a real method that are shown, by their numbers in its file."""
    source, first = inspect.getsourcelines(method)
    parameters = ", ".join(inspect.signature(method).parameters)
    lines = {first: Line(f"def {method.__name__}({parameters}):")}
    for number, text in enumerate(source, first):
        if text.strip() in PYTHON_STEPS:
            lines[number] = Line(text.removeprefix(INDENT).rstrip(), PYTHON_STEPS[text.strip()])
    return lines


def _listing(method: Callable[..., object], language: Language) -> list[Line]:
    """Return one of the queue's two methods, in a language."""
    if language == Language.PYTHON:
        return list(python_lines(method).values())
    file_name = "PriorityQueue.java" if language == Language.JAVA else "queue.txt"
    return read_method(file_name, f"{method.__name__}(")


@cache
def dequeue_code(language: Language) -> list[Line]:
    """Return `dequeue`."""
    return _listing(PriorityQueue.dequeue, language)


@cache
def enqueue_code(language: Language, bug: Bug = Bug.NONE) -> list[Line]:
    """Return `enqueue`, with a bug put into it if one is wanted."""
    lines = _listing(PriorityQueue.enqueue, language)
    if bug == Bug.STRICT:
        return [Line(text.replace(">=", ">").replace("≥", ">"), step) for text, step in lines]
    if bug == Bug.SWAPPED:
        steps = [line.step for line in lines]
        for step in ("hold-head", "hold-rest"):
            first = steps.index(step)
            lines.insert(first + 1, lines.pop(first))
    if bug == Bug.NO_HEAD_CASE:
        lines = [line for line in lines if line.step not in HEAD_CASE]
        for number, (text, step) in enumerate(lines):
            if step in ("hold-rest", "link"):
                lines[number] = Line(text.removeprefix(INDENT), step)
    return lines
