"""What each exercise is marked on, and the file in which a teacher changes the points."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from whoseturn.errors import UnreadableError, brief
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.files.reader.text import text_of
from whoseturn.marking.assignment import Assignment

MOST_POINTS = 1_000


class RubricLine(NamedTuple):
    """A criterion's name in the JSON, its points, and its title for people."""

    criterion: str
    out_of: float
    title: str


class Rubric(NamedTuple):
    """The criteria of an exercise, which is "golf" or "race"."""

    exercise: str
    lines: tuple[RubricLine, ...]
    assignment: Assignment = Assignment()

    @property
    def out_of(self) -> float:
        """The points of all the criteria."""
        return sum(line.out_of for line in self.lines)


GOLF = Rubric(
    "golf",
    (
        RubricLine("files", 10, "Reads players.txt and holes.txt"),
        RubricLine("queue", 20, "A priority queue gives the order of turns"),
        RubricLine("shots", 10, "Shots are random, and distances are updated"),
        RubricLine("listing", 10, "The queue is printed every N turns"),
        RubricLine("strokes", 10, "Counts the turns on each hole"),
        RubricLine("holes", 10, "Loops over the holes"),
        RubricLine("scores", 20, "Final scores"),
        RubricLine("comments", 10, "Comments"),
    ),
)
RACE = Rubric(
    "race",
    (
        RubricLine("play-game", 40, "PlayGame with four parameters"),
        RubricLine("overload", 40, "PlayGame with a finish line"),
        RubricLine("questions", 20, "main asks, and chooses between the two"),
    ),
)
RUBRICS = {rubric.exercise: rubric for rubric in (GOLF, RACE)}


def read_rubric(exercise: str, path: Path | None = None) -> Rubric:
    """Return an exercise's rubric, with the points of a rubric file if there is one.

    The file is TOML, with lines such as `queue = 25`. A criterion that it does not name keeps its
    points, and one that it gives 0 is not marked.
    """
    rubric = RUBRICS[exercise]
    if path is None:
        return rubric
    points = _points_in(path, [line.criterion for line in rubric.lines])
    lines = [line._replace(out_of=points.get(line.criterion, line.out_of)) for line in rubric.lines]
    if not any(line.out_of for line in lines):
        raise UnreadableError(path, "every criterion has 0 points, so there is nothing to mark")
    return Rubric(exercise, tuple(line for line in lines if line.out_of))


def _points_in(path: Path, criteria: list[str]) -> dict[str, float]:
    """Read a rubric file, and refuse a name or a number that cannot be meant."""
    example = f"write a line for each criterion to change, such as: {criteria[0]} = 15"
    text, _ = text_of(read_bytes(path, MEGABYTE))
    try:
        points = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UnreadableError(path, f"this is not a rubric: {error}; {example}") from error
    if not points:
        raise UnreadableError(path, f"the rubric is empty; {example}")
    for name, number in points.items():
        if name not in criteria:
            cause = f'"{brief(name)}" is not a criterion; they are {", ".join(criteria)}'
            raise UnreadableError(path, cause)
        if type(number) not in (int, float) or not 0 <= number <= MOST_POINTS:
            cause = f"{name} must have 0 to {MOST_POINTS:,} points, not {brief(repr(number))}"
            raise UnreadableError(path, cause)
    return points
