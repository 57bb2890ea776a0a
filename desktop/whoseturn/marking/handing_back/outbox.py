"""The folder that is handed back. A marking knows which files it wrote, so no other is lost."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from whoseturn.errors import FileError
from whoseturn.files.disk import (
    MEGABYTE,
    OWNERS_FOLDER,
    has_content,
    make_folder,
    make_private_folder,
    read_bytes,
    write_private,
)
from whoseturn.files.replacing import FileKind, check_replaceable
from whoseturn.marking.work.feedback_names import WHERE_TO_UPLOAD
from whoseturn.marking.work.storage import CHECKSUMS
from whoseturn.submissions.entries import safe_name
from whoseturn.submissions.submission import Student

LARGEST_FILE = 20 * MEGABYTE
DRAFTS = ".whoseturn-drafts"
GRADEBOOK = "gradebook.csv"
TABLE_TITLES = re.compile(rb'"Student","ID","Status","Points","Out of",.*,"Notes"\r?\n')


class Outbox:
    """Names the files that one marking hands back, and writes all of them or none.

    with outbox.writing():
        outbox.add(outbox.report, b"...")    # in its place only when the block ends well
    """

    def __init__(
        self, marking_folder: Path, folder: Path, students: Sequence[Student], *, has_export: bool
    ) -> None:
        """Read the checksums of what this marking has handed back before. Nothing is written."""
        self.folder = folder
        self.gradebook = folder / GRADEBOOK
        if not has_export and _is_filled(self.gradebook):
            self.gradebook = folder / "table.csv"
        self.report = folder / "report.txt"
        self.zip = folder / "feedback.zip"
        self._has_zip = any(student.platform in WHERE_TO_UPLOAD for student in students)
        self.feedback = _feedback_paths(folder / "feedback", students)
        self._drafts: dict[Path, Path] = {}  # by the place that each is to have
        self._checksums_file = marking_folder / CHECKSUMS
        self._checksums: set[str] = set()
        with suppress(FileError, ValueError, TypeError):
            self._checksums = set(json.loads(read_bytes(self._checksums_file, LARGEST_FILE)))

    def in_the_way(self) -> list[Path]:
        """List the files that would be replaced, and that somebody else has written or edited."""
        return [path for path in self._paths() if has_content(path) and not self._is_ours(path)]

    def check(self, inputs: Iterable[Path], force: bool) -> None:
        """Refuse, before any work, to replace an input or, without `force`, a file in the way."""
        inputs = list(inputs)
        refuse_inside(self.folder, inputs)
        kind = FileKind("as mark wrote it", self._is_ours)
        for path in self._paths():
            if path.exists():
                check_replaceable(path, kind, inputs, force)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Gather the files that are added, and then put them all in their places."""
        make_folder(self.folder, OWNERS_FOLDER)
        shutil.rmtree(self.folder / DRAFTS, ignore_errors=True)  # a killed process left these
        make_private_folder(self.folder / DRAFTS)
        try:
            yield
            # The checksums go first, so that after a kill old files and new are both known as ours.
            write_private(self._checksums_file, json.dumps(sorted(self._checksums)).encode())
            make_private_folder(self.folder / "feedback")
            _put_in_place(self._drafts)
        finally:
            shutil.rmtree(self.folder / DRAFTS, ignore_errors=True)

    def add(self, path: Path, content: bytes) -> None:
        """Write the draft of one file."""
        self._drafts[path] = self.folder / DRAFTS / str(len(self._drafts))
        write_private(self._drafts[path], content)
        self._checksums.add(hashlib.sha256(content).hexdigest())

    def _paths(self) -> list[Path]:
        """List every file that handing back writes."""
        zips = [self.zip] if self._has_zip else []
        return [self.gradebook, self.report, *zips, *self.feedback.values()]

    def _is_ours(self, path: Path) -> bool:
        """Whether a file is still as it was written."""
        try:
            return hashlib.sha256(read_bytes(path, LARGEST_FILE)).hexdigest() in self._checksums
        except FileError:
            return False


def refuse_inside(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse to write within the submissions, which are never changed."""
    for each in inputs:
        if each.is_dir() and path.resolve().is_relative_to(each.resolve()):
            raise FileError(
                f"{path}: this lies within the submissions, which are never changed. "
                "Choose a place outside them."
            )


def _is_filled(gradebook: Path) -> bool:
    """Whether there is a gradebook that is no plain table, and so must not be replaced by one."""
    try:
        return has_content(gradebook) and not TABLE_TITLES.search(
            read_bytes(gradebook, LARGEST_FILE)
        )
    except FileError:
        return gradebook.is_file()


def _put_in_place(drafts: dict[Path, Path]) -> None:
    """Move each draft to its place. If one cannot be moved, undo every move."""
    moves: list[tuple[Path, Path]] = []
    try:
        for place, draft in drafts.items():
            if place.is_file():
                moves.append((place, place.replace(draft.with_suffix(".old"))))
            moves.append((draft, draft.replace(place)))
    except BaseException as error:  # Ctrl-C too
        for came_from, went_to in reversed(moves):
            went_to.replace(came_from)
        if isinstance(error, OSError):
            cause = f"cannot be written: {error.strerror}. Nothing was handed back"
            raise FileError(f"{place}: {cause}") from error
        raise


def _feedback_paths(folder: Path, students: Sequence[Student]) -> dict[Student, Path]:
    """Name a file after each student. No two differ only in case, which some disks ignore."""
    paths = {}
    taken = set()
    for student in {student.key: student for student in students}.values():
        is_id_new = student.id not in student.name
        name = safe_name(f"{student.name}_{student.id}" if is_id_new else student.name)
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        paths[student] = folder / f"{name}.txt"
    return paths
