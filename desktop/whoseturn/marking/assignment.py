"""The numbers and file names of a course's own version of the exercises."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from whoseturn.errors import SetupError, brief, require_whole
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.games.race.rules import FINISH_LINES, REGULAR_FINISH

Setting = int | str | tuple[int, ...]

SHOT_ENDS = range(1, 1_001)
LONGEST_TEXT = 80
FILE_NAME = re.compile(r'[^<>:"/\\|?*. ]([^<>:"/\\|?*]*[^<>:"/\\|?*. ])?')
HOLE_LINE = re.compile(r"[^{}\d]*\{(par|yards)\}[^{}\d]+\{(?!\1)(par|yards)\}[^{}\d]*")


class Assignment(NamedTuple):
    """The settings, under their names in the rubric file."""

    shots: tuple[int, int] = (SHOT_LENGTHS[0], SHOT_LENGTHS[-1])
    players_file: str = "players.txt"
    holes_file: str = "holes.txt"
    hole_line: str = "{par},{yards}"
    finish: int = REGULAR_FINISH


class About(NamedTuple):
    """A setting's exercise, the criterion that tries it, and its title for people."""

    exercise: str
    criterion: str
    title: str


SETTINGS = {
    "shots": About("golf", "shots", "Shots"),
    "players_file": About("golf", "files", "File of players"),
    "holes_file": About("golf", "files", "File of holes"),
    "hole_line": About("golf", "files", "A hole's line"),
    "finish": About("race", "play-game", "Finish line"),
}


def changed(assignment: Assignment, settings: Mapping[str, Any]) -> Assignment:
    """Return the assignment with other settings. One that cannot be meant is refused."""
    checked = {name: _checked(name, value) for name, value in settings.items()}
    new = assignment._replace(**checked)
    if new.players_file.casefold() == new.holes_file.casefold():
        raise SetupError(f'players_file and holes_file cannot both be "{new.holes_file}"')
    return new


def as_toml(name: str, value: Setting) -> str:
    """Write a setting as its line of a rubric file. TOML writes these values as JSON does."""
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"


def in_words(value: Setting) -> str:
    """Write a setting's value for a sentence."""
    if isinstance(value, tuple):
        return " to ".join(map(str, value))
    return f'"{brief(value, LONGEST_TEXT)}"' if isinstance(value, str) else str(value)


def _checked(name: str, value: Any) -> Any:
    """Return one setting's value as an `Assignment` holds it."""
    if name not in SETTINGS:
        raise SetupError(f'"{brief(name)}" is not a setting; they are {", ".join(SETTINGS)}')
    if name == "finish":
        return require_whole(value, FINISH_LINES, "finish")
    if name == "shots":
        return _checked_shots(value)
    is_text = isinstance(value, str) and len(value) <= LONGEST_TEXT
    if name == "hole_line":
        if is_text and value.replace("\t", " ").isprintable() and HOLE_LINE.fullmatch(value):
            return value
        wanted = 'have {par} and {yards} once each, set apart, and no digit, as in "{par},{yards}"'
    else:
        if is_text and value.isprintable() and FILE_NAME.fullmatch(value):
            return value
        wanted = f'be a file\'s name without a folder, such as "{getattr(Assignment(), name)}"'
    raise SetupError(f"{name} must {wanted}, not {brief(repr(value))}")


def _checked_shots(value: object) -> tuple[int, int]:
    """Return the shortest shot and the longest."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise SetupError(f"shots must be two numbers, such as [50, 200], not {brief(repr(value))}")
    shortest, longest = (require_whole(end, SHOT_ENDS, "each end of shots") for end in value)
    if shortest >= longest:
        raise SetupError(f"shots must go from shorter to longer, not from {shortest} to {longest}")
    return shortest, longest
