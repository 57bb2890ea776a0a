"""What a worker does for one student: mark the kept copy of their source, and write the result."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whoseturn.errors import UnreadableError
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.marking.results import Marks, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.student import Marker
from whoseturn.marking.work.languages import files_in_other_languages, language_of
from whoseturn.marking.work.record import Attempt, Result, left_to_a_person
from whoseturn.marking.work.storage import source_path, write_result
from whoseturn.programs.java.jdk import Jdk
from whoseturn.programs.java.source import read_source
from whoseturn.version import __version__

LARGEST_SOURCE = MEGABYTE  # that is kept to be shown
MOST_SOURCES = 50


class Task(NamedTuple):
    """What is the same for every student of a class."""

    jdk: Jdk
    rubric: Rubric
    folder: Path  # the marking's
    scratch: Path
    is_trusted: bool


def mark_attempt(task: Task, attempt: Attempt) -> Iterator[Attempt]:
    """Mark one student, write the result, and yield the attempt that is done."""
    tempfile.tempdir = str(task.scratch)  # a killed worker cannot clear up, but its owner can
    folder = Path(tempfile.mkdtemp())
    others: list[str] = []
    language = ""
    try:
        if attempt.problem:
            marks = left_to_a_person(task.rubric, attempt.problem)
        else:
            with zipfile.ZipFile(source_path(task.folder, attempt)) as copy:
                copy.extractall(folder)
                sizes = {each.filename: each.file_size for each in copy.infolist()}
            others = files_in_other_languages(sizes)
            marks = _marker(task).mark(folder, is_trusted=task.is_trusted)
        if others and marks.status is Status.NOTHING_TO_RUN:
            language = language_of(others)
            why = f"this is in {language}, and the marker runs only Java, so it is marked by hand"
            marks = replace(left_to_a_person(task.rubric, why), is_final=True)
        sources = _sources(marks, others, folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    settings = task.rubric.assignment
    result = Result(marks, attempt.digest, __version__, sources, False, settings, language)
    write_result(task.folder, attempt.student, result)
    yield attempt


@cache
def _marker(task: Task) -> Marker:
    """Return this worker's marker, whose compiler stays warm. It ends when the worker does."""
    return Marker(task.jdk, task.rubric, task.scratch)


def _sources(marks: Marks, others: list[str], folder: Path) -> dict[str, str]:
    """Read the files that findings point to, the rest of the program, and some others."""
    pointed_to = [each.file for one in marks.criteria for each in one.findings if each.file]
    sources = {}
    for name in list(dict.fromkeys((*pointed_to, *marks.files, *others)))[:MOST_SOURCES]:
        try:
            sources[name] = read_source(name, read_bytes(folder / name, LARGEST_SOURCE)).text
        except UnreadableError as error:
            sources[name] = f"({error.cause})"
    return sources
