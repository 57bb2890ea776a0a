"""What is kept of one student: what they handed in, its marks, and what the grader has changed."""

import hashlib
from dataclasses import dataclass, field, replace
from typing import Any, Self

from whoseturn.marking.assignment import Assignment, changed
from whoseturn.marking.results import Criterion, Finding, Marks, Run, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.submissions.platforms import Platform
from whoseturn.submissions.submission import Student

LONGEST_REMARK = 2_000
NO_SOURCE = hashlib.sha256().hexdigest()  # the digest of no files at all
WRONG_SHAPE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
"""All that reading JSON raises when it is not what was written."""


@dataclass(frozen=True)
class Attempt:
    """What a student last handed in."""

    student: Student
    digest: str = ""  # of the source files: it names their copy, and shows a new attempt
    when: tuple[int, ...] = ()
    is_late: bool = False
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # what a person must check about the download
    problem: str = ""  # why no source could be unpacked
    earlier: tuple[str, ...] = ()  # the digests of the attempts that this one has replaced
    feedback_name: str = ""  # under which the platform takes feedback back, if it does

    def to_json(self) -> dict[str, Any]:
        """Return everything, in a form that `json.dumps` takes."""
        return self.student._asdict() | {
            "digest": self.digest,
            "when": self.when,
            "late": self.is_late,
            "notes": self.notes,
            "doubts": self.doubts,
            "problem": self.problem,
            "earlier": self.earlier,
            "feedback_name": self.feedback_name,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild an attempt from `to_json`."""
        return cls(
            student_from_json(saved),
            _checked_digest(saved["digest"]),
            tuple(map(int, saved["when"])),
            bool(saved["late"]),
            tuple(map(str, saved["notes"])),
            tuple(map(str, saved["doubts"])),
            str(saved["problem"]),
            tuple(map(str, saved["earlier"])),
            str(saved.get("feedback_name", "")),
        )


@dataclass(frozen=True)
class Result:
    """A student's marks, with the source that they were given for."""

    marks: Marks
    digest: str = ""  # the attempt's, or that of the grader's mended copy
    marked_by: str = ""  # the version of Whose Turn
    sources: dict[str, str] = field(default_factory=dict)
    is_missing: bool = False  # whether this only stands in for a result that is yet to come
    assignment: Assignment | None = None  # None before version 3, whose findings have no kinds
    language: str = ""  # of work that is not in Java

    def follows(self, rubric: Rubric) -> bool:
        """Whether the marks were given by this rubric's points and settings. Costs may differ."""
        points = [(each.criterion, each.out_of) for each in self.marks.criteria]
        has_points = points == [(line.criterion, line.out_of) for line in rubric.lines]
        return has_points and (self.assignment or Assignment()) == rubric.assignment

    def without_evidence(self) -> Self:
        """Drop the source and the runs' output, which are too much to hold for a whole class."""
        runs = tuple(Run(run.title, "") for run in self.marks.runs)
        return replace(self, marks=replace(self.marks, runs=runs), sources={})

    def to_json(self) -> dict[str, Any]:
        """Return everything, in a form that `json.dumps` takes."""
        return {
            "marks": self.marks.to_json(),
            "digest": self.digest,
            "marked_by": self.marked_by,
            "sources": self.sources,
            "assignment": self.assignment and self.assignment._asdict(),
            "language": self.language,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a result from `to_json`."""
        marks = Marks.from_json(saved["marks"])
        settings = saved.get("assignment")
        return cls(
            marks,
            saved["digest"],
            saved["marked_by"],
            dict(saved["sources"]),
            assignment=changed(Assignment(), settings) if settings else None,
            language=str(saved.get("language", "")),
        )


@dataclass(frozen=True)
class Change:
    """The grader's own work on one student. It holds only for the source that the grader saw."""

    digest: str = ""  # of that source
    points: dict[str, tuple[float, float]] = field(default_factory=dict)  # given, and out of
    remark: str = ""
    is_looked_at: bool = False
    mended: str = ""  # the digest of the grader's mended copy, which is marked in its place
    mends: tuple[str, ...] = ()  # the lines that say how that copy differs
    is_lateness_excused: bool = False
    given_for: str = ""  # what `mended` was when the points and the remark were given

    def is_outdated_by(self, digest: str) -> bool:
        """Whether there are points or a remark here, and they were given for other source."""
        is_other_source = self.digest != digest or self.given_for != self.mended
        return is_other_source and bool(self.points or self.remark)

    def to_json(self) -> dict[str, Any]:
        """Return everything, in a form that `json.dumps` takes."""
        return {
            "points": self.points,
            "remark": self.remark,
            "digest": self.digest,
            "looked_at": self.is_looked_at,
            "mended": self.mended,
            "mends": self.mends,
            "lateness_excused": self.is_lateness_excused,
            "given_for": self.given_for,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        """Rebuild a change from `to_json`. Impossible points raise ValueError."""
        points = {name: (given, out_of) for name, (given, out_of) in saved["points"].items()}
        if not all(0 <= given <= out_of and out_of > 0 for given, out_of in points.values()):
            raise ValueError("the points are impossible")
        return cls(
            str(saved["digest"]),
            points,
            str(saved["remark"]),
            bool(saved["looked_at"]),
            _checked_digest(saved.get("mended", "")),
            tuple(map(str, saved.get("mends", ()))),
            bool(saved.get("lateness_excused")),
            str(saved.get("given_for", saved.get("mended", ""))),
        )


def _checked_digest(digest: str) -> str:
    """Return a digest. It becomes a file's name, so anything else raises ValueError."""
    bytes.fromhex(digest)
    return digest


def student_from_json(saved: dict[str, Any]) -> Student:
    """Rebuild a student from their three fields."""
    return Student(str(saved["name"]), str(saved["id"]), Platform(saved["platform"]))


def left_to_a_person(rubric: Rubric, why: str) -> Marks:
    """Return the marks of a submission that could not be judged at all, and may be tried again."""
    findings = (Finding(why, is_doubt=True),)
    lines = rubric.lines
    criteria = tuple(Criterion(line.criterion, None, line.out_of, findings) for line in lines)
    return Marks(Status.NEEDS_A_LOOK, criteria, is_final=False)
