"""Players and holes, read in three steps: bytes to text, text to rows, rows to values."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from whoseturn.errors import FileError, SetupError, brief, parse_whole
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.games.golf.course import COURSE_LENGTHS, FIELD_SIZES, PARS, YARDAGES, Hole
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.names import checked_name

T = TypeVar("T")


class Reading(NamedTuple, Generic[T]):
    """What a file held, and notes on what was assumed or left out."""

    values: tuple[T, ...]
    notes: tuple[str, ...]


def sample(name: str) -> Path:
    """Return the path of a sample file: in an installed copy or, failing that, in a checkout."""
    beside_package = Path(__file__).parents[2]
    installed = beside_package / "whoseturn_data"
    return (installed if installed.is_dir() else beside_package.parent / "data") / name


def read_players(path: Path) -> Reading[str]:
    """Read one name a line."""
    return _read(path, checked_name, FIELD_SIZES, "players")


def read_holes(path: Path) -> Reading[Hole]:
    """Read `par,yards` a line."""
    return _read(path, _hole, COURSE_LENGTHS, "holes")


def read_setup(
    players: Path | None = None, holes: Path | None = None, pause_every: str = "active"
) -> tuple[GolfSetup, tuple[str, ...]]:
    """Read a round's two files, and return it with the notes. A file left out is the sample."""
    players, holes = players or sample("players.txt"), holes or sample("holes.txt")
    field, course = read_players(players), read_holes(holes)
    setup = GolfSetup(field.values, course.values, pause_every, players.name, holes.name)
    return setup, field.notes + course.notes


def with_files(
    setup: GolfSetup, players: Path | None, holes: Path | None
) -> tuple[GolfSetup, tuple[str, ...]]:
    """Return the round with other players, other holes or both, and the notes."""
    notes: tuple[str, ...] = ()
    if players:
        field = read_players(players)
        setup = replace(setup, players=field.values, players_from=players.name)
        notes += field.notes
    if holes:
        course = read_holes(holes)
        setup = replace(setup, holes=course.values, holes_from=holes.name)
        notes += course.notes
    return setup, notes


def _hole(line: str) -> Hole:
    """Read one hole."""
    if line.count(",") != 1:
        raise SetupError(f'found "{brief(line)}", expected par,yards')
    par, yards = line.split(",")
    return Hole(parse_whole(par, PARS, "par"), parse_whole(yards, YARDAGES, "yards"))


def _read(path: Path, value_of: Callable[[str], T], counts: range, noun: str) -> Reading[T]:
    """Take a file through the three steps."""
    text = read_bytes(path, 2 * MEGABYTE).decode("utf-8-sig", "surrogateescape")
    rows = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(rows) not in counts:
        raise FileError(f"{path}: found {len(rows)} {noun}, expected {counts[0]} to {counts[-1]}")
    values = []
    for number, line in rows:
        try:
            values.append(value_of(line))
        except SetupError as error:
            raise FileError(f"{path}, line {number}: {error}") from error
    return Reading(tuple(values), ())
