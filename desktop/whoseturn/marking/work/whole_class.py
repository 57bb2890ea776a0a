"""Marking many students on all cores."""

from collections.abc import Collection, Generator, Sequence
from contextlib import closing

from whoseturn.errors import FileError
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.one_student import Task, mark_attempt
from whoseturn.marking.work.record import Attempt, Result, left_to_a_person
from whoseturn.marking.work.storage import source_path, write_result
from whoseturn.pool import WorkerPool
from whoseturn.version import __version__
from whoseturn.worker import WorkerLostError


def attempts_to_mark(marking: Marking, again: Collection[str] = ()) -> list[Attempt]:
    """List whoever has no final result by this rubric and version, or whose key is in `again`."""
    waiting = []
    for standing in marking.standings():
        result = standing.result
        is_current = result.marked_by == __version__ and standing.has_kinds
        if standing.student.key in again or not (is_current and result.marks.is_final):
            waiting.append(marking.register.to_mark(standing.attempt))
    return [attempt for attempt in waiting if can_be_marked(marking, attempt)]


def check_has_source(marking: Marking, attempts: Sequence[Attempt]) -> None:
    """Refuse to mark again where the marking has no copy of the source."""
    if not all(can_be_marked(marking, attempt) for attempt in attempts):
        raise FileError(
            "an earlier version of Whose Turn made this marking, and kept no copy to run. "
            "Add its download again, as late work"
        )


def can_be_marked(marking: Marking, attempt: Attempt) -> bool:
    """Whether the marking has all that is needed. One of version 1 kept no copy of the source."""
    return bool(attempt.problem) or source_path(marking.folder, attempt).is_file()


def mark_all(task: Task, attempts: Sequence[Attempt], jobs: int) -> Generator[int, None, None]:
    """Mark the students, and yield how many are done. Closing this ends every process.

    If a worker is lost, each of the students in hand is tried again, alone.
    """
    waiting = dict.fromkeys(attempts)
    while waiting:
        try:
            with closing(WorkerPool(jobs)) as pool:
                for attempt in pool.run(mark_attempt, [(task, each) for each in waiting]):
                    del waiting[attempt]
                    yield len(attempts) - len(waiting)
        except (WorkerLostError, RuntimeError):
            for attempt in list(waiting)[:jobs]:
                _mark_alone(task, attempt)
                del waiting[attempt]
                yield len(attempts) - len(waiting)


def _mark_alone(task: Task, attempt: Attempt) -> None:
    """Mark one student. If that stops the marker again, leave them to a person."""
    try:
        with closing(WorkerPool(1)) as pool:
            list(pool.run(mark_attempt, [(task, attempt)]))
    except (WorkerLostError, RuntimeError) as error:
        cause = str(error).strip().splitlines()[-1]
        marks = left_to_a_person(task.rubric, f"the marker itself failed: {cause}")
        result = Result(marks, attempt.digest, assignment=task.rubric.assignment)
        write_result(task.folder, attempt.student, result)
