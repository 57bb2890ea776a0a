"""What the checker finds: faults, gaps in what it could check, and the shots as printed."""

from enum import StrEnum
from typing import NamedTuple


class Rule(StrEnum):
    """What a fault breaks. The values are those of the JSON."""

    PLAYERS = "players"
    HOLE = "hole"
    ORDER = "order"
    SHOT = "shot"
    RANDOM = "random"
    SUBTRACTION = "subtraction"
    FINISH = "finish"
    LISTING = "listing"
    STROKES = "strokes"
    SCORE = "score"
    INCOMPLETE = "incomplete"
    NO_SHOTS = "no-shots"
    NOT_UNDERSTOOD = "not-understood"


class Fault(NamedTuple):
    """A mistake, on the first line that shows it, in a sentence that a student can act on."""

    line: int
    rule: Rule
    message: str
    count: int = 1  # type: ignore[assignment]  # how often it is made; hides tuple.count


class Gap(NamedTuple):
    """Something that the output does not show, and that so could not be checked."""

    rule: Rule | None  # None for every rule
    message: str


class PrintedShot(NamedTuple):
    """A shot as the student's program told it, right or wrong."""

    line: int
    hole: int
    seat: int
    yards: int
    to_go: int


class Findings(NamedTuple):
    """All that was found in one output. The faults are in line order."""

    faults: tuple[Fault, ...]
    gaps: tuple[Gap, ...] = ()
    shots: tuple[PrintedShot, ...] = ()
