"""What each exercise is marked on, and the file in which a teacher changes that."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from whoseturn.errors import SetupError, UnreadableError, brief
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.files.reader.text import text_of
from whoseturn.marking.assignment import SETTINGS, Assignment, as_toml, changed
from whoseturn.marking.kinds import KINDS, Kind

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
    costs: tuple[tuple[str, float], ...] = ()  # the teacher's own, each after its kind's key

    @property
    def out_of(self) -> float:
        """The points of all the criteria."""
        return sum(line.out_of for line in self.lines)

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of fault that can be charged."""
        return [kind for kind in Kind if self.most_for(kind)]

    def most_for(self, kind: Kind) -> float:
        """Return the points that a kind of fault is taken from."""
        return self.points_of(kind.criterion) if kind.criterion else self.out_of

    def points_of(self, criterion: str) -> float:
        """Return a criterion's points, or 0 if it is not marked."""
        return sum(line.out_of for line in self.lines if line.criterion == criterion)

    def usual_cost(self, kind: Kind) -> float:
        """Return what a kind of fault costs unless the teacher says otherwise."""
        return round(kind.share * self.most_for(kind), 2)

    def cost_of(self, kind: Kind) -> float:
        """Return what a kind of fault costs."""
        return dict(self.costs).get(kind.key, self.usual_cost(kind))

    def title_of(self, criterion: str) -> str:
        """Return a criterion's title for people, with this assignment's names in it."""
        if criterion == "files":
            return f"Reads {self.assignment.players_file} and {self.assignment.holes_file}"
        titles = {line.criterion: line.title for line in RUBRICS[self.exercise].lines}
        return titles.get(criterion, criterion)

    def marks_as(self, other: "Rubric") -> bool:
        """Whether another rubric differs only in its costs, so that its findings are the same."""
        return self._replace(costs=()) == other._replace(costs=())

    def with_points(self, points: Mapping[str, Any]) -> "Rubric":
        """Give some criteria other points. One with 0 is left out, and no cost exceeds its own."""
        usual = RUBRICS[self.exercise].lines
        wanted = {line.criterion: self.points_of(line.criterion) for line in usual}
        for name, number in points.items():
            if name not in wanted:
                cause = f'"{brief(name)}" is not a criterion; they are {", ".join(wanted)}'
                raise SetupError(cause)
            wanted[name] = _checked(number, MOST_POINTS, f"{name} must have")
        if not any(wanted.values()):
            raise SetupError("every criterion has 0 points, so there is nothing to mark")
        lines = [line._replace(out_of=wanted[line.criterion]) for line in usual]
        new = self._replace(lines=tuple(line for line in lines if line.out_of), costs=())
        return new.with_costs({k: min(cost, new.most_for(KINDS[k])) for k, cost in self.costs})

    def with_costs(self, costs: Mapping[str, Any], *, is_file: bool = False) -> "Rubric":
        """Give some kinds of fault other costs. Only those that are not the usual are kept."""
        known = [kind.key for kind in RUBRICS[self.exercise].kinds]
        for key, cost in costs.items():
            if key not in known:
                cause = f'"{brief(key)}" is not a kind of fault; they are {", ".join(known)}'
                raise SetupError(cause)
            name = key if is_file else f'"{KINDS[key].title}"'  # as the teacher sees it
            _checked(cost, self.most_for(KINDS[key]) or MOST_POINTS, f"{name} must cost")
        wanted = dict(self.costs) | dict(costs)
        own = [k for k in self.kinds if k.key in wanted and wanted[k.key] != self.usual_cost(k)]
        return self._replace(costs=tuple((kind.key, wanted[kind.key]) for kind in own))

    def with_settings(self, settings: Mapping[str, Any]) -> "Rubric":
        """Give the assignment some other settings."""
        return self._replace(assignment=changed(self.assignment, settings))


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
    """Return an exercise's rubric, as a rubric file changes it if there is one.

    The file is TOML: lines such as `queue = 25`, and the tables `[assignment]` and `[costs]`.
    Whatever it does not name stays as it is, and a criterion that it gives 0 is not marked.
    """
    rubric = RUBRICS[exercise]
    if path is None:
        return rubric
    example = f"write a line for each criterion to change, as in: {rubric.lines[0].criterion} = 15"
    text, _ = text_of(read_bytes(path, MEGABYTE))
    try:
        # Text that was pasted from a course's web page has spaces that do not break.
        points = tomllib.loads("\n".join(text.splitlines()).replace("\xa0", " "))
        if not points:
            raise SetupError(f"the rubric is empty; {example}")
        settings, costs = _table(points, "assignment"), _table(points, "costs")
        _refuse_misplaced(points, rubric)
        return rubric.with_points(points).with_settings(settings).with_costs(costs, is_file=True)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UnreadableError(path, f"this is not a rubric: {error}; {example}") from error
    except SetupError as error:
        raise UnreadableError(path, str(error)) from error


def rubric_text(rubric: Rubric) -> str:
    """Write the rubric file that gives this rubric."""
    lines = [f"# The {rubric.exercise} rubric, for Whose Turn. A criterion with 0 is not marked."]
    for criterion, _, _ in RUBRICS[rubric.exercise].lines:
        lines.append(f"{criterion} = {rubric.points_of(criterion):g}")
    lines += ["", "[assignment]"]
    for name, value in rubric.assignment._asdict().items():
        if SETTINGS[name].exercise == rubric.exercise:
            lines.append(as_toml(name, value))
    lines += ["", "[costs]  # in points; a line that starts with # shows the usual cost"]
    for kind in rubric.kinds:
        start = "" if kind.key in dict(rubric.costs) else "# "
        lines.append(f"{start}{kind.key} = {rubric.cost_of(kind):g}  # {kind.title}")
    return "\n".join(lines) + "\n"


def _table(contents: dict[str, Any], name: str) -> dict[str, Any]:
    """Take one of the two tables out of a rubric file's contents."""
    table = contents.pop(name, {})
    if not isinstance(table, dict):
        raise SetupError(f"{name} must be a table: a line [{name}], with its own lines below")
    return table


def _refuse_misplaced(points: dict[str, Any], rubric: Rubric) -> None:
    """Say where a line belongs that stands among the points, but gives none."""
    criteria = [line.criterion for line in rubric.lines]
    for name, value in points.items():
        if isinstance(value, dict):
            raise SetupError(f"[{brief(name)}] is not a table; they are [assignment] and [costs]")
        if name in SETTINGS and (name not in criteria or isinstance(value, list)):
            raise SetupError(f"{name} is a setting, so put it below a line [assignment]")
        if name in KINDS and name not in criteria and KINDS[name] in rubric.kinds:
            raise SetupError(f"{name} is a kind of fault, so put it below a line [costs]")


def _checked(number: Any, most: float, start: str) -> float:
    """Return some points, or refuse them in a sentence that has this start."""
    if type(number) not in (int, float) or not 0 <= number <= most:
        shown = f"the text {brief(repr(number))}" if type(number) is str else brief(repr(number))
        raise SetupError(f"{start} 0 to {most:,g} points, not {shown}")
    points: float = round(number, 2)
    return points
