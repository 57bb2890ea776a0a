"""The mistakes that a referee finds, and the shots as they were printed."""

from enum import StrEnum
from typing import NamedTuple

REPEATED = 3  # a mistake that is made this often is one finding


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
    kind: str = ""  # tells apart different mistakes under one rule


class PrintedShot(NamedTuple):
    """A shot as the student's program told it, right or wrong."""

    line: int
    hole: int
    seat: int
    yards: int
    to_go: int


class FaultList:
    """Collects faults, and makes one finding of a mistake that is made again and again."""

    def __init__(self) -> None:
        """Start with none."""
        self._kinds: dict[tuple[Rule, str], list[Fault]] = {}
        self._lines: set[int] = set()

    def add(self, line: int, rule: Rule, message: str, kind: str = "") -> None:
        """Record a line's first fault."""
        if line not in self._lines:
            self._lines.add(line)
            self._kinds.setdefault((rule, kind), []).append(Fault(line, rule, message, 1, kind))

    def add_for_round(self, line: int, rule: Rule, message: str) -> None:
        """Record a fault of the whole round, even on a line that has one."""
        self._lines.discard(line)
        self.add(line, rule, message, "of the round")

    def count(self, rule: Rule, kind: str = "") -> int:
        """Return how often a mistake was made."""
        return len(self._kinds.get((rule, kind), ()))

    def drop(self, rule: Rule, kind: str) -> None:
        """Forget a mistake that only follows from another."""
        self._lines -= {fault.line for fault in self._kinds.pop((rule, kind), ())}

    def gathered(self) -> tuple[Fault, ...]:
        """Return the findings in line order."""
        findings = []
        for faults in self._kinds.values():
            if len(faults) < REPEATED:
                findings += faults
            else:
                findings.append(min(faults)._replace(count=len(faults)))
        return tuple(sorted(findings))
