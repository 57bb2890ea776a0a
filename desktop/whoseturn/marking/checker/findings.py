"""What the checker finds: faults, gaps in what it could check, and the shots as printed."""

from typing import NamedTuple

from whoseturn.marking.referee.faults import Fault, PrintedShot, Rule

RULES: dict[str, tuple[Rule, ...]] = {
    "files": (Rule.PLAYERS,),
    "queue": (Rule.ORDER, Rule.FINISH),
    "shots": (Rule.SHOT, Rule.RANDOM, Rule.SUBTRACTION),
    "listing": (Rule.LISTING,),
    "strokes": (Rule.STROKES,),
    "holes": (Rule.HOLE, Rule.INCOMPLETE),
    "scores": (Rule.SCORE,),
}
"""The rules that bear on each criterion of the rubric that an output can show."""


class Gap(NamedTuple):
    """Something that the output does not show, and that so could not be checked."""

    rule: Rule | None  # None for every rule
    message: str


class Findings(NamedTuple):
    """All that was found in one output. The faults are in line order."""

    faults: tuple[Fault, ...]
    gaps: tuple[Gap, ...] = ()
    shots: tuple[PrintedShot, ...] = ()
