"""One student's marks and their evidence, as plain data that can be pickled or saved as JSON."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, Self

from whoseturn.games.golf.course import Hole
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.assignment import Setting
from whoseturn.marking.referee.faults import PrintedShot


class Status(StrEnum):
    """How far the marking got. The values are those of the JSON."""

    MARKED = "marked"
    NEEDS_A_LOOK = "needs-a-look"
    DOES_NOT_COMPILE = "does-not-compile"
    NOTHING_TO_RUN = "nothing-to-run"


@dataclass(frozen=True)
class Run:
    """One run of the program: what it was given, and what it printed.

    A run of golf has `players`, `holes` and the `shots` that were seen. A run of the race has none
    of these, and its title is the call that was made.
    """

    title: str  # such as "2 players on 1 hole"
    output: str
    players: tuple[str, ...] = ()
    holes: tuple[Hole, ...] = ()
    shots: tuple[PrintedShot, ...] = ()

    def setup(self) -> GolfSetup:
        """Return the round that a run of golf was given."""
        return GolfSetup(self.players, self.holes)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a run from its part of `Marks.to_json`."""
        holes = tuple(Hole(par, yards) for par, yards in saved["holes"])
        shots = tuple(PrintedShot(*shot) for shot in saved.get("shots", ()))
        return cls(saved["title"], saved["output"], tuple(saved["players"]), holes, shots)


@dataclass(frozen=True)
class Finding:
    """Why points were lost, or why a person must decide, in a sentence that a student can act on.

    Its evidence is a line of a run's output, a line of the source, both (a crash), or neither.
    Lines count from 1.
    """

    message: str
    run: int | None = None  # an index into `Marks.runs`
    output_line: int | None = None
    file: str | None = None  # within the student's folder, with forward slashes
    source_line: int | None = None
    kind: str = ""  # of the fault that is charged, as in kinds.py; "" costs nothing
    weight: float = 1  # the part of that kind's cost that is charged
    is_doubt: bool = False  # whether this leaves the criterion to a person
    differs: tuple[str, Setting] | None = None  # a setting's name, and what the program has for it

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a finding from its part of `Marks.to_json`."""
        finding = cls(**saved)
        if finding.differs is None:
            return finding
        name, value = finding.differs
        return replace(finding, differs=(name, tuple(value) if isinstance(value, list) else value))


@dataclass(frozen=True)
class Criterion:
    """One line of the rubric. `points` is None when a person must decide."""

    criterion: str
    points: float | None
    out_of: float
    findings: tuple[Finding, ...] = ()

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a criterion from its part of `Marks.to_json`."""
        findings = tuple(Finding.from_json(each) for each in saved["findings"])
        return cls(saved["criterion"], saved["points"], saved["out_of"], findings)


@dataclass(frozen=True)
class Marks:
    """All that marking one student's folder gives. There is always a criterion a rubric line."""

    status: Status
    criteria: tuple[Criterion, ...]
    runs: tuple[Run, ...] = ()  # only those that a finding points to
    files: tuple[str, ...] = ()  # the source files that were taken to be the program
    notes: tuple[str, ...] = ()  # what costs nothing, such as an old copy that was left out
    fingerprint: str = ""  # the same for the same code, comments and layout aside; "" for no code
    is_final: bool = True  # False if the machine or the marker was the cause, so try again
    needs_trust: bool = False  # whether the guard kept the program from being run

    @property
    def out_of(self) -> float:
        """The rubric's total."""
        return sum(each.out_of for each in self.criteria)

    @property
    def points(self) -> float | None:
        """The total, or None while any criterion is left to a person."""
        decided = [each.points for each in self.criteria if each.points is not None]
        return sum(decided) if len(decided) == len(self.criteria) else None

    def told(self, finding: Finding) -> str:
        """Put a finding after the places of its evidence."""
        places = []
        if finding.file and finding.source_line:
            places.append(f"{finding.file}, line {finding.source_line}")
        elif finding.file:
            places.append(finding.file)
        if finding.run is not None and finding.output_line:
            places.append(f"{self.runs[finding.run].title}, output line {finding.output_line}")
        elif finding.run is not None:
            places.append(self.runs[finding.run].title)
        return f"{'; '.join(places)}: {finding.message}" if places else finding.message

    def to_json(self) -> dict[str, Any]:
        """Return everything, in a form that `json.dumps` takes."""
        return asdict(self)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild marks from `to_json`. Other data raises KeyError, TypeError or ValueError."""
        return cls(
            Status(saved["status"]),
            tuple(Criterion.from_json(each) for each in saved["criteria"]),
            tuple(Run.from_json(each) for each in saved["runs"]),
            tuple(saved["files"]),
            tuple(saved["notes"]),
            saved["fingerprint"],
            saved.get("is_final", True),
            saved.get("needs_trust", False),
        )
