"""What a student drops, as files in memory: a folder, a zip or .java files. It is only read."""

import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from whoseturn.errors import FileError
from whoseturn.files.disk import read_bytes
from whoseturn.marking.sources import MOST_BYTES, MOST_FILES, is_java, is_passed_over, java_files
from whoseturn.programs.java.finder import JavaFile, java_file, with_helpers
from whoseturn.programs.java.source import read_source
from whoseturn.programs.leftovers import temporary_folder
from whoseturn.submissions.entries import Entry, is_archive
from whoseturn.submissions.submission import Student, Submission
from whoseturn.submissions.unpacking import unpack

RUBRIC_FILE = "rubric.toml"
MOST_FOLDERS_WATCHED = 200
MAIN = re.compile(r"\bvoid\s+main\s*\(")
# The text is searched, since a file that is half written has no tree.
EXERCISE_WORDS = {
    "golf": re.compile(rb"(?i)golf|(?<!w)hole|yards|stroke|\bpar\b|players\.txt"),
    "race": re.compile(rb"(?i)play_?game|steps|(red|green) ?light"),
}


class Project(NamedTuple):
    """A project's Java files and rubric by name, the newest last, and the paths to watch."""

    files: dict[str, bytes]
    watched: list[Path]
    folder: Path | None = None  # that the names start from, unless they are in an archive

    @property
    def rubric_name(self) -> str | None:
        """The name of the teacher's rubric, if there is one."""
        return next((name for name in self.files if not is_java(name)), None)

    @property
    def exercise(self) -> str | None:
        """The exercise that the files speak of. Of two, it is the one that was saved last."""
        votes = [
            max((len(words.findall(content)), name) for name, words in EXERCISE_WORDS.items())
            for file, content in self.files.items()
            if is_java(file)
        ]
        most = max((count for count, _ in votes), default=0)
        return next((name for count, name in reversed(votes) if count > most / 3), None)

    def copy_to(self, folder: Path) -> None:
        """Write the files into a folder of our own."""
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def is_project(paths: Sequence[Path]) -> bool:
    """Whether some paths hold a program, rather than a saved output."""
    return any(path.is_dir() or is_java(path.name) or is_archive(path.name) for path in paths)


def read_project(paths: Sequence[Path]) -> Project:
    """Read one folder, one archive, or some Java files with the neighbours that they need."""
    if files := [path for path in paths if is_java(path.name) and not path.is_dir()]:
        return _from_files(files)
    if len(paths) > 1:
        raise FileError("drop one folder, one zip, or the .java files of one program")
    return _from_folder(paths[0]) if paths[0].is_dir() else _from_archive(paths[0])


def _from_folder(folder: Path) -> Project:
    """Read a folder's Java files at any depth, and its topmost rubric."""
    folders = [folder]
    for parent in islice(folders, MOST_FOLDERS_WATCHED):  # the list grows as it is walked
        folders += _folders_in(parent)
    rubrics = [each / RUBRIC_FILE for each in folders if os.path.isfile(each / RUBRIC_FILE)]
    paths = java_files(folder) + rubrics[:1]
    watched = [*paths, *folders[:MOST_FOLDERS_WATCHED], folder.parent]  # it may itself be replaced
    return Project(_contents(paths, folder), watched, folder)


def _folders_in(folder: Path) -> list[Path]:
    """List the folders in a folder that may come to hold source."""
    _, names, _ = next(os.walk(folder), ("", [], []))
    paths = [folder / name for name in sorted(names) if not is_passed_over(name)]
    return [path for path in paths if not path.is_symlink()]


def _from_archive(path: Path) -> Project:
    """Unpack an archive in a temporary folder, and read that."""
    name, facts = path.name, path.stat()
    entry = Entry(name, (name,), facts.st_size, facts.st_mtime, lambda: path.open("rb"))
    with TemporaryDirectory(dir=temporary_folder()) as folder:
        unopened = unpack({name: entry}, Submission(Student(name), {name: (name,)}), Path(folder))
        files = _from_folder(Path(folder)).files
    if unopened and not files:
        raise FileError(unopened[0].replace("mark it by itself", "use Classroom > Marking"))
    return Project(files, [path, path.parent])


def _from_files(dropped: Sequence[Path]) -> Project:
    """Read some Java files, the rest of their program from beside them, and any rubric there."""
    folders = sorted({path.parent for path in dropped})
    root = Path(os.path.commonpath(folders))
    beside = [path for folder in folders for path in sorted(folder.glob("*.java"))][:MOST_FILES]
    read = {path: _java_file(path) for path in {*dropped, *beside} if path.is_file()}
    offered = [read[path] for path in (*dropped, *beside) if path in read]
    starts = [read[path] for path in dropped if path in read]
    needed = [file for start in starts for file in with_helpers(start, lambda _: offered)]
    if not any(MAIN.search(file.code) for file in needed):
        mains = [file for file in offered if MAIN.search(file.code)]
        for program in (with_helpers(main, lambda _: offered) for main in mains):
            if any(start in program for start in starts):
                needed += program
    paths = [path for path, file in read.items() if file in needed]
    paths += [path for path in [root / RUBRIC_FILE] if path.is_file()]
    return Project(_contents(paths, root), paths + folders, root)


def _java_file(path: Path) -> JavaFile:
    """Find out which classes a file has. One with a slip in it has the class of its name."""
    file = java_file(read_source(str(path), read_bytes(path, MOST_BYTES)))
    return file._replace(classes=(*file.classes, path.stem))


def _contents(paths: Sequence[Path], root: Path) -> dict[str, bytes]:
    """Read files, the newest last. Of far too many, read just enough for the marker to refuse."""
    by_age = sorted(paths[: MOST_FILES + 1], key=lambda path: (path.stat().st_mtime_ns, path))
    return {path.relative_to(root).as_posix(): read_bytes(path, MOST_BYTES) for path in by_age}
