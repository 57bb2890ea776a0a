"""The sample files, and the round that the window first opens on."""

import zlib
from pathlib import Path

from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.games.golf.course import Hole
from whoseturn.games.golf.rules import GolfSetup

PLAYERS, HOLES = "players.txt", "holes.txt"
AS_SHIPPED = 0xE5D80AC6  # the checksum of those two files


def sample(name: str) -> Path:
    """Return the path of a sample file: in an installed copy or, failing that, in a checkout."""
    beside_package = Path(__file__).parents[2]
    installed = beside_package / "whoseturn_data"
    return (installed if installed.is_dir() else beside_package.parent / "data") / name


def sample_round() -> GolfSetup:
    """Read the default round.

    As shipped, its files are in the course's own form, and two splits read them. The reader of
    every other form would slow the start, so it is loaded only if somebody has edited them.
    """
    players, holes = (read_bytes(sample(name), 2 * MEGABYTE) for name in (PLAYERS, HOLES))
    if zlib.crc32(players + b"\0" + holes) != AS_SHIPPED:
        from whoseturn.files.golf_files import read_setup

        return read_setup(sample(PLAYERS), sample(HOLES))[0]
    course = tuple(Hole(*map(int, line.split(b","))) for line in holes.splitlines())
    names = tuple(players.decode().splitlines())
    return GolfSetup(names, course, players_from=PLAYERS, holes_from=HOLES)
