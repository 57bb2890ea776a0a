"""Reading the Java files of a student's folder, in whatever encoding each was saved."""

import os
from pathlib import Path

from whoseturn.errors import FileError
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.programs.java.source import Source, read_source

MOST_FILES = 300
MOST_BYTES = 2 * MEGABYTE
NOT_CODE = ("module-info.java", "package-info.java")


def sources_in(folder: Path) -> list[Source]:
    """Read a folder's Java files. Raises FileError if they are unreadable, or far too many."""
    sources: list[Source] = []
    size = 0
    for path in java_files(folder):
        content = read_bytes(path, MOST_BYTES)
        size += len(content)
        if len(sources) == MOST_FILES or size > MOST_BYTES:
            raise FileError(
                f"there are more than {MOST_FILES} Java files, or {MOST_BYTES // MEGABYTE} MB of "
                "them; mark the folder of this exercise alone"
            )
        name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
        sources.append(read_source(name, content))
    return sources


def java_files(folder: Path) -> list[Path]:
    """List the Java files in order. A link may lead out of the folder, and is not followed."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_passed_over(name)]
        for name in names:
            path = Path(parent, name)
            is_code = is_java(name) and name not in NOT_CODE and not is_passed_over(name)
            if is_code and path.is_file() and not path.is_symlink():
                found.append(path)
    return sorted(found)


def is_java(name: str) -> bool:
    """Whether a file's name is that of Java source, even as Notepad saves it."""
    return name.lower().endswith((".java", ".java.txt"))


def is_passed_over(name: str) -> bool:
    """Whether a file or a folder is hidden, or is an archiver's litter."""
    return name.startswith((".", "__MACOSX"))
