"""Taking a download into a marking: unpack each student once, check, and keep their source."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from whoseturn.errors import UnreadableError
from whoseturn.files.disk import (
    OWNERS_FOLDER,
    make_folder,
    make_private_folder,
    remove_old_drafts,
    write_private,
)
from whoseturn.marking.work.feedback_names import feedback_name
from whoseturn.marking.work.languages import files_in_other_languages, language_of
from whoseturn.marking.work.late_work import attempt_to_keep, refuse_other_assignment
from whoseturn.marking.work.marking import locked
from whoseturn.marking.work.mending import zipped
from whoseturn.marking.work.record import Attempt
from whoseturn.marking.work.storage import (
    RESULTS,
    SOURCES,
    Register,
    is_marking,
    read_register,
    source_path,
    write_register,
)
from whoseturn.names import counted, listed
from whoseturn.submissions.entries import Entry, is_archive
from whoseturn.submissions.listing import Download
from whoseturn.submissions.submission import Submission
from whoseturn.submissions.unpacking import LimitError, files_of, unpack

MIXED = "there is more {} here than Java; check which is the work, and mark any other by hand"


def unpack_all(download: Download, scratch: Path) -> Iterator[Attempt]:
    """Unpack each student in turn, and leave a zip of their source in the scratch folder."""
    make_folder(scratch / SOURCES)
    with files_of(download.path) as files:
        for submission in download.submissions:
            try:
                yield _attempt_of(submission, files, scratch)
            except (LimitError, UnreadableError) as error:
                cause = error.cause if isinstance(error, UnreadableError) else str(error)
                if len(download.submissions) == 1:  # there is nobody else to go on with
                    raise UnreadableError(download.path, cause) from error
                sizes = [(source, files[source].size) for source in submission.files]
                digest = hashlib.sha256(ascii(sizes).encode()).hexdigest()
                problem = f"it could not be unpacked: {cause}"
                yield replace(_described(submission, digest), problem=problem)


def enrol(
    folder: Path, wanted: Register, attempts: Sequence[Attempt], scratch: Path, force: bool = False
) -> list[str]:
    """Add attempts to the marking in a folder, and return notes of what was kept.

    `wanted` gives the rubric, and the name of a marking that is new. Whatever is refused changes
    nothing. With `force`, every attempt is taken as it comes.
    """
    if is_marking(folder) and not force:
        refuse_other_assignment(read_register(folder), attempts)
    make_folder(folder, OWNERS_FOLDER)
    with locked(folder):
        register = read_register(folder) if is_marking(folder) else wanted
        for part in (RESULTS, SOURCES):
            make_private_folder(folder / part)
            remove_old_drafts(folder / part)
        passed_over = []
        for new in attempts:
            kept = attempt_to_keep(register.attempts.get(new.student.key), new, force)
            register.attempts[new.student.key] = kept
            if kept.digest != new.digest:
                passed_over.append(new.student.name)
            elif not new.problem:
                write_private(source_path(folder, new), source_path(scratch, new).read_bytes())
        register.attempts = dict(sorted(register.attempts.items(), key=_by_name))
        register.rubric = wanted.rubric
        write_register(folder, register)
        remove_old_drafts(folder)
    notes = []
    if others := len(register.attempts) - len(attempts):
        notes.append(f"Kept {counted(others, 'student')} of an earlier download.")
    if passed_over:
        why = "this download has an earlier attempt, or one with no program"
        notes.append(f"Kept the work that was marked for {listed(passed_over)}: {why}.")
    return notes


def _attempt_of(submission: Submission, files: Mapping[str, Entry], scratch: Path) -> Attempt:
    """Unpack one student, and zip whatever could be source."""
    with TemporaryDirectory(dir=scratch) as name:
        folder = Path(name, "files")
        unopened = unpack(files, submission, folder)
        paths = [path for path in folder.rglob("*") if path.is_file()]
        sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in paths}
        java = [each for each in sorted(sizes) if ".java" in each.lower()]
        others = files_in_other_languages(sizes)
        sources = sorted({*java, *others})
        archives = [each for each in sizes if unopened and is_archive(each)]
        attempt = _described(submission, _digest(folder, sorted({*sources, *archives}), unopened))
        if unopened and not sources:
            attempt = replace(attempt, problem=f"{unopened[0]}; unpack it by hand")
        else:
            mixed = [MIXED.format(language_of(others))] if java and others else []
            attempt = replace(attempt, doubts=(*attempt.doubts, *unopened, *mixed))
        copy = zipped({source: (folder / source).read_bytes() for source in sources})
        write_private(source_path(scratch, attempt), copy)
    return attempt


def _described(submission: Submission, digest: str) -> Attempt:
    """Make an attempt from what the download says of it."""
    student, _, is_late, notes, doubts, when = submission
    name = feedback_name(submission)
    return Attempt(student, digest, when, is_late, notes, doubts, feedback_name=name)


def _digest(folder: Path, names: list[str], unopened: list[str]) -> str:
    """Sum up some files, and the reasons why archives could not be opened."""
    digest = hashlib.sha256("".join(unopened).encode())
    for name in names:
        with (folder / name).open("rb") as file:
            digest.update(name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _by_name(item: tuple[str, Attempt]) -> tuple[str, str]:
    """Order the students by name, and then by id."""
    student = item[1].student
    return student.name.casefold(), student.id
