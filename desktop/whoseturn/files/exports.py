"""A match, or a table, for other programs to read. Names stay text in each."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from whoseturn.errors import FileError, brief
from whoseturn.files.disk import write_text
from whoseturn.files.golf_files import players_in
from whoseturn.games.golf.course import Hole
from whoseturn.match import Match
from whoseturn.transcript import passages

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export_transcript(match: Match, path: Path) -> None:
    """Write the match as text, up to its cursor."""
    write_text(path, "\n".join(passages(match)) + "\n")


def export_csv(rows: Iterable[Sequence[object]], path: Path) -> None:
    """Write a table in which a number stays a number, and a text stays text."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    write_text(path, sheet.getvalue(), "utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would take as a formula."""
    return f"'{cell}" if cell.lstrip(" ").startswith(FORMULA_STARTS) else cell


def export_players(names: Sequence[str], path: Path) -> None:
    """Write one name a line, as the course does. The file must read back as these names."""
    text = "\n".join(names)
    try:
        read_back = players_in(text)
    except FileError:
        read_back = ()
    if lost := [name for name in names if name not in read_back]:
        raise FileError(
            f'{path}: not saved, since "{brief(lost[0])}" would not be read back as a name. '
            "Change any name that looks like a header, a comment, a total or a list's number."
        )
    write_text(path, text)


def export_holes(holes: Sequence[Hole], path: Path) -> None:
    """Write `par,yards` a line, as the course does."""
    write_text(path, "\n".join(f"{par},{yards}" for par, yards in holes))
