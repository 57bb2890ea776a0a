"""The files of a marking's folder, and their formats. docs/files.md lists every key."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from whoseturn.errors import FileError, UnreadableError
from whoseturn.files.disk import MEGABYTE, has_content, read_bytes, write_private
from whoseturn.marking.kinds import KINDS
from whoseturn.marking.rubric import RUBRICS, Rubric
from whoseturn.marking.work.record import WRONG_SHAPE, Attempt, Change, Result, student_from_json
from whoseturn.submissions.submission import Student

MARKING_FILE = "marking.json"
RESULTS = "results"
SOURCES = "sources"
LOCK = ".whoseturn-lock"
CHECKSUMS = ".whoseturn-handed-back"
FORMAT = "whoseturn-marking"
VERSION = 3
LARGEST_FILE = 100 * MEGABYTE


@dataclass
class Register:
    """All that `marking.json` holds. Each dictionary is by the student's key."""

    name: str
    rubric: Rubric
    attempts: dict[str, Attempt] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)
    real_names: dict[str, str] = field(default_factory=dict)  # as a gradebook has them
    pairs: dict[str, str] = field(default_factory=dict)  # the rows that the grader chose
    column: str = ""  # the title of the gradebook's column that was last filled
    out_of: float | None = None  # what the grader said that column is out of
    hand_back_folder: str = ""  # if that is not the marking's own folder
    deducted: list[str] = field(default_factory=list)  # what most of the class does, and loses for

    @property
    def students(self) -> list[Student]:
        """Everyone who has handed something in."""
        return [attempt.student for attempt in self.attempts.values()]

    def to_mark(self, attempt: Attempt) -> Attempt:
        """Return an attempt with the digest of the grader's mended copy of it, if there is one."""
        change = self.changes.get(attempt.student.key)
        if change and change.mended and change.digest == attempt.digest:
            return replace(attempt, digest=change.mended)
        return attempt


def is_marking(folder: Path) -> bool:
    """Whether a folder has a marking's file in it."""
    return has_content(folder / MARKING_FILE)


def read_register(folder: Path) -> Register:
    """Read `marking.json`, or say what is wrong with it."""
    path = folder / MARKING_FILE
    saved = _known_json(path)
    try:
        if saved["version"] == 1:
            saved = _from_version_1(saved, folder)
        if saved["version"] <= 2:
            saved |= {"assignment": {}, "costs": {}, "deducted": []}
        attempts = [Attempt.from_json(each) for each in saved["students"]]
        register = Register(
            str(saved["name"]),
            _rubric_from_json(saved),
            {each.student.key: each for each in attempts},
            {key: Change.from_json(each) for key, each in saved["changes"].items()},
            {key: str(name) for key, name in saved["real_names"].items()},
            {key: str(row) for key, row in saved["pairs"].items()},
            str(saved["column"]),
            None if saved["out_of"] is None else float(saved["out_of"]),
            str(saved["hand_back_folder"]),
            [str(each) for each in saved["deducted"]],
        )
    except WRONG_SHAPE as error:
        raise UnreadableError(path, "this marking is damaged") from error
    if not attempts:
        raise UnreadableError(path, "this marking has no students")
    return register


def write_register(folder: Path, register: Register) -> None:
    """Write `marking.json` whole, or not at all."""
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "name": register.name,
        "exercise": register.rubric.exercise,
        "rubric": {line.criterion: line.out_of for line in register.rubric.lines},
        "assignment": register.rubric.assignment._asdict(),
        "costs": dict(register.rubric.costs),
        "deducted": register.deducted,
        "students": [attempt.to_json() for attempt in register.attempts.values()],
        "changes": {key: change.to_json() for key, change in register.changes.items()},
        "real_names": register.real_names,
        "pairs": register.pairs,
        "column": register.column,
        "out_of": register.out_of,
        "hand_back_folder": register.hand_back_folder,
    }
    write_private(folder / MARKING_FILE, json.dumps(saved, indent=1).encode())


def result_path(folder: Path, student: Student) -> Path:
    """Name a result's file by a hash, since a student's name may hold anything."""
    name = hashlib.sha256(student.key.encode(errors="replace")).hexdigest()[:16]
    return folder / RESULTS / f"{name}.json"


def source_path(folder: Path, attempt: Attempt) -> Path:
    """Name the zip that holds a copy of an attempt's source."""
    return folder / SOURCES / f"{attempt.digest}.zip"


def read_result(folder: Path, student: Student) -> Result | None:
    """Read one result. One that is missing or damaged is None, and so is marked again."""
    try:
        return Result.from_json(_result_json(folder, student))
    except (FileError, *WRONG_SHAPE):
        return None


def write_result(folder: Path, student: Student, result: Result) -> None:
    """Write one result whole, or not at all."""
    saved = {"student": student._asdict()} | result.to_json()
    write_private(result_path(folder, student), json.dumps(saved).encode())


def _result_json(folder: Path, student: Student) -> Any:
    """Read a result's file."""
    return json.loads(read_bytes(result_path(folder, student), LARGEST_FILE))


def _known_json(path: Path) -> dict[str, Any]:
    """Read the file, if it is a marking of a version that we know."""
    try:
        saved = json.loads(read_bytes(path, LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        raise UnreadableError(path, "this is not a saved marking, or it is damaged") from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise UnreadableError(path, "this is not a saved marking")
    if type(saved.get("version")) is not int or saved["version"] < 1:
        raise UnreadableError(path, "this marking is damaged")
    if saved["version"] > VERSION:
        cause = "this marking is from a newer version of Whose Turn; update to open it"
        raise UnreadableError(path, cause)
    return saved


def _from_version_1(saved: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Migrate a marking that has no name, and whose results say what was handed in."""
    students = []
    for each in saved["students"]:
        student = student_from_json(each)
        change = saved["changes"].get(student.key, {})
        attempt = Attempt(student, change.get("digest", "")).to_json()
        with suppress(FileError, *WRONG_SHAPE):
            result = _result_json(folder, student)
            attempt |= {key: result[key] for key in ("digest", "late", "doubts")}
        if change.get("digest") == "":  # a remark alone did not say which source it was on
            change["digest"] = attempt["digest"]
        students.append(attempt)
    saved |= {"real_names": {}, "pairs": {}, "column": "", "out_of": None, "hand_back_folder": ""}
    return saved | {"name": folder.resolve().name, "students": students}


def _rubric_from_json(saved: dict[str, Any]) -> Rubric:
    """Rebuild the rubric from the exercise's name, the points, the settings and the costs."""
    usual = {line.criterion: line for line in RUBRICS[saved["exercise"]].lines}
    lines = [usual[name]._replace(out_of=points) for name, points in saved["rubric"].items()]
    if not lines or not all(line.out_of > 0 for line in lines):
        raise ValueError("the rubric is impossible")
    costs = {key: cost for key, cost in saved["costs"].items() if key in KINDS}
    rubric = Rubric(saved["exercise"], tuple(lines))
    return rubric.with_settings(saved["assignment"]).with_costs(costs)
