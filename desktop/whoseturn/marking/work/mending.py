"""The grader's mended copy of a student's source. The original stays beside it."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from whoseturn.errors import FileError, brief
from whoseturn.files.disk import write_private
from whoseturn.marking.work.record import Attempt
from whoseturn.marking.work.storage import source_path
from whoseturn.programs.java.source import read_source
from whoseturn.submissions.entries import DAMAGE

MOST_LINES_TOLD = 60
LONGEST_LINE = 160

Files = Mapping[str, bytes]
"""A student's source files, by their names."""


def read_copy(folder: Path, attempt: Attempt) -> dict[str, bytes]:
    """Read the copy of an attempt's source that a marking keeps."""
    try:
        with zipfile.ZipFile(source_path(folder, attempt)) as copy:
            return {name: copy.read(name) for name in copy.namelist()}
    except (OSError, *DAMAGE) as error:
        raise FileError(
            f"the marking has no copy of the source of {attempt.student.name}. "
            "Add its download again, as late work"
        ) from error


def zipped(files: Files) -> bytes:
    """Pack files into a zip. The same files always give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, own in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16  # an ordinary file, which can be read once unpacked
            archive.writestr(entry, own, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def keep_copy(folder: Path, attempt: Attempt, files: Files) -> str:
    """Keep a mended copy in a marking, and return the digest that names it."""
    content = zipped(files)
    digest = hashlib.sha256(content).hexdigest()
    write_private(source_path(folder, replace(attempt, digest=digest)), content)
    return digest


def laid_over(files: Files, mended: Files) -> Files:
    """Put mended files in place of their namesakes, in whichever folder those lie."""
    together = dict(files)
    for name, content in mended.items():
        namesakes = [each for each in files if Path(each).name == Path(name).name]
        together[namesakes[0] if len(namesakes) == 1 else name] = content
    return together


def mends_between(original: Files, mended: Files) -> tuple[str, ...]:
    """Say, line by line, what the grader has changed."""
    told = []
    for name in dict.fromkeys([*original, *mended]):
        old, new = (_lines_of(name, files) for files in (original, mended))
        for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            if tag != "equal":
                told.append(f"{name}, line {start + 1}")
                told += [f"  was: {brief(line.strip(), LONGEST_LINE)}" for line in old[start:end]]
                added = new[new_start:new_end]
                told += [f"  now: {brief(line.strip(), LONGEST_LINE)}" for line in added]
    if len(told) > MOST_LINES_TOLD:
        told[MOST_LINES_TOLD:] = [f"and {len(told) - MOST_LINES_TOLD:,} more lines"]
    return tuple(told)


def _lines_of(name: str, files: Files) -> list[str]:
    """Return a file's lines, or none if there is no such file."""
    return read_source(name, files[name]).text.split("\n") if name in files else []
