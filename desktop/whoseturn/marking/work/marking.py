"""One assignment of one class, kept in a folder so that a kill loses nothing."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from whoseturn.errors import FileError, SetupError, brief
from whoseturn.files.disk import OWNERS_FILE, make_private_folder
from whoseturn.marking.gradebook.export import Export
from whoseturn.marking.gradebook.matching import match_rows
from whoseturn.marking.kinds import Kind
from whoseturn.marking.points import tidy
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.work.differences import Difference, differences_to_settle
from whoseturn.marking.work.mending import Files, keep_copy, mends_between, read_copy
from whoseturn.marking.work.record import LONGEST_REMARK, Attempt, Change, Result, left_to_a_person
from whoseturn.marking.work.standing import Standing
from whoseturn.marking.work.storage import (
    LOCK,
    RESULTS,
    Register,
    read_register,
    read_result,
    result_path,
    write_register,
)
from whoseturn.submissions.submission import Student

SECONDS_TO_WAIT = 10
NOT_MARKED = "this has not been marked yet"


class Marking:
    """The students of one assignment, their results, and the grader's changes.

        marking = Marking(Path("marks"))
        first = marking.standings()[0]
        marking.set_points(first, "comments", 5)    # on the disk when this returns

    Several windows and terminals may work on one folder, so the disk has the truth: `read` catches
    up with it. Only points and findings are held in memory, and `with_evidence` reads the rest.
    """

    def __init__(self, folder: Path) -> None:
        """Read a folder's marking."""
        self.folder = folder
        self._results: dict[str, Result | None] = {}
        self._stamps: dict[str, tuple[int, int] | None] = {}
        self.read()

    def read(self) -> None:
        """Read the register again, and each result whose file has changed."""
        self.register = read_register(self.folder)
        for student in self.students:
            stamp = _stamp_of(result_path(self.folder, student))
            if stamp != self._stamps.get(student.key):
                result = read_result(self.folder, student)
                self._results[student.key] = result and result.without_evidence()
                self._stamps[student.key] = stamp

    @property
    def rubric(self) -> Rubric:
        """The rubric that the whole class is marked by."""
        return self.register.rubric

    @property
    def students(self) -> list[Student]:
        """Everyone who has handed something in."""
        return self.register.students

    def standings(self) -> list[Standing]:
        """Return a row for every student, even one who has not been marked yet."""
        register = self.register
        results = {
            key: self._result_for(attempt, self._results.get(key))
            for key, attempt in register.attempts.items()
        }
        by_code: dict[str, list[Student]] = {}
        for key, attempt in register.attempts.items():
            if fingerprint := results[key].marks.fingerprint:
                by_code.setdefault(fingerprint, []).append(attempt.student)
        current = [each.marks for each in results.values() if each.follows(register.rubric)]
        to_settle = differences_to_settle(current, len(results), register.rubric, register.deducted)
        return [
            Standing(
                attempt,
                results[key],
                register.changes.get(key, Change()),
                register.rubric,
                by_code.get(results[key].marks.fingerprint, []),
                register.real_names,
                to_settle,
            )
            for key, attempt in register.attempts.items()
        ]

    def with_evidence(self, standing: Standing) -> Standing:
        """Return a student's row with their whole result, its source and its runs."""
        result = read_result(self.folder, standing.student)
        return replace(standing, result=self._result_for(standing.attempt, result))

    @contextmanager
    def editing(self) -> Iterator[Register]:
        """Give the register as it now is on the disk, and write it when the block ends."""
        read_register(self.folder)  # a lock would make a deleted marking's folder again
        with locked(self.folder):
            register = read_register(self.folder)
            yield register
            write_register(self.folder, register)
            make_private_folder(self.folder / RESULTS)
        self.read()

    def set_points(self, seen: Standing, criterion: str, points: float | None) -> None:
        """Give a criterion the grader's points or, with None, the marker's own again."""
        (out_of,) = (each.out_of for each in seen.criteria if each.criterion == criterion)
        if points is not None and not 0 <= points <= out_of:
            raise SetupError(f"the points must be from 0 to {out_of:g}, not {points:g}")
        with self.editing() as register:
            change = _change_to_edit(register, seen)
            given = {name: pair for name, pair in change.points.items() if name != criterion}
            if points is not None:
                given[criterion] = (points, out_of)
            register.changes[seen.student.key] = replace(change, points=given, is_looked_at=True)

    def set_remark(self, seen: Standing, remark: str) -> None:
        """Keep a remark for the student's feedback."""
        if len(remark) > LONGEST_REMARK:
            raise SetupError(f"a remark has at most {LONGEST_REMARK:,} characters")
        with self.editing() as register:
            change = _change_to_edit(register, seen)
            register.changes[seen.student.key] = replace(change, remark=remark)

    def set_looked_at(self, seen: Standing) -> None:
        """Keep that the grader has been through this attempt."""
        with self.editing() as register:
            change = _change_to_edit(register, seen)
            register.changes[seen.student.key] = replace(change, is_looked_at=True)

    def excuse_lateness(self, seen: Standing, *, is_excused: bool) -> None:
        """Let one student off what late work costs, or charge it again."""
        with self.editing() as register:
            change = _change_to_edit(register, seen)
            register.changes[seen.student.key] = replace(change, is_lateness_excused=is_excused)

    def mend(self, seen: Standing, files: Files) -> None:
        """Have these files marked in place of an attempt's. Its own files take a mend back."""
        mends = mends_between(read_copy(self.folder, seen.attempt), files)
        with self.editing() as register:
            if register.attempts[seen.student.key].digest != seen.attempt.digest:
                raise SetupError(f"{seen.name} has handed in other source since; look at that")
            change = register.changes.get(seen.student.key)
            if change is None or change.digest != seen.attempt.digest:
                change = _change_to_edit(register, seen)
            digest = keep_copy(self.folder, seen.attempt, files) if mends else ""
            if digest != change.mended:
                change = replace(change, mended=digest, mends=mends, is_looked_at=False)
            register.changes[seen.student.key] = change

    def set_cost(self, kind: Kind, cost: float) -> None:
        """Change what a kind of fault costs, for everyone. No program need be run again."""
        with self.editing() as register:
            register.rubric = register.rubric.with_costs({kind.key: cost})

    def deduct_for(self, difference: Difference) -> None:
        """Keep that the settings are right, though most of the class differs from them."""
        with self.editing() as register:
            register.deducted.append(difference.key)

    def decide_again(self, seen: Standing, *, keep: bool) -> None:
        """Keep or drop the points and the remark that were given for earlier source."""
        digest = seen.attempt.digest
        with self.editing() as register:
            change = register.changes.get(seen.student.key, Change())
            if change == seen.outdated_change:  # otherwise another window has decided
                dropped = replace(seen.change, digest=digest, given_for=seen.change.mended)
                kept = replace(dropped, points=change.points, remark=change.remark)
                register.changes[seen.student.key] = kept if keep else dropped

    def learn_names(self, export: Export) -> None:
        """Keep the real name of each student who has one row in a gradebook."""
        with self.editing() as register:
            matches = match_rows(export, register.students, register.pairs)
            register.real_names |= matches.real_names

    def pair_off(self, student: Student, row_key: str | None, export: Export) -> None:
        """Give a student a gradebook's row, or "" for none. With None, it is matched again."""
        with self.editing() as register:
            register.pairs.pop(student.key, None)
            register.real_names.pop(student.key, None)
            if row_key is not None:
                register.pairs[student.key] = row_key
        self.learn_names(export)

    def _result_for(self, attempt: Attempt, result: Result | None) -> Result:
        """Return a result if it is for this very source, or else what stands for one."""
        digest = self.register.to_mark(attempt).digest
        if result and result.digest == digest:
            return result
        marks = left_to_a_person(self.rubric, NOT_MARKED)
        return Result(marks, digest, is_missing=True, assignment=self.rubric.assignment)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows and terminals from changing a marking until the block ends."""
    lock = FileLock(folder / LOCK, timeout=SECONDS_TO_WAIT, mode=OWNERS_FILE)
    try:
        lock.acquire()
    except Timeout as error:
        raise FileError("another window or terminal is changing this marking; try again") from error
    except OSError as error:
        raise FileError(f"{folder}: cannot be written: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()


def parse_points(text: str) -> float | None:
    """Read typed points, with a decimal point or comma. Nothing typed is None."""
    if not text.strip():
        return None
    try:
        points = float(text.replace(",", "."))
    except ValueError:
        points = math.nan
    if not math.isfinite(points):
        raise SetupError(f'the points must be a number, not "{brief(text)}"')
    return tidy(points)


def _change_to_edit(register: Register, seen: Standing) -> Change:
    """Return the grader's work on the source that they see. Work on other source is not lost."""
    change = register.changes.get(seen.student.key, Change())
    if change.is_outdated_by(seen.attempt.digest):
        raise SetupError(f"{seen.name} has points or a remark for other source; decide on those")
    if change.digest != seen.attempt.digest:
        return Change(seen.attempt.digest)
    return replace(change, given_for=seen.change.mended)


def _stamp_of(path: Path) -> tuple[int, int] | None:
    """Return something that changes whenever a file is written again, or None if it is missing."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_ino, facts.st_mtime_ns
