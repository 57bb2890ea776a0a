"""Bytes from the disk, within a limit."""

import stat
from pathlib import Path

from whoseturn.errors import FileError

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a whole file. One over the limit is refused before any of it is read."""
    try:
        facts = path.stat()
        if stat.S_ISDIR(facts.st_mode):
            raise FileError(f"{path}: this is a folder; choose a file")
        if facts.st_size <= limit:
            with path.open("rb") as file:
                # A pipe or a device has no size, so the reading is bounded too.
                content = file.read(limit + 1)
            if len(content) <= limit:
                return content
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}") from error
    raise FileError(f"{path}: the file is too large; the limit is {limit // MEGABYTE} MB")
