"""The contents of a table, as plain text."""

from collections.abc import Sequence
from typing import NamedTuple


class Column(NamedTuple):
    """A column's title, its width at a zoom of 1, and the line below the title."""

    title: str
    width: int
    below: str = ""
    par: int = 0  # set for a hole of a scorecard


class Row(NamedTuple):
    """One player's line. A marked one is the next to move, or a winner."""

    seat: int
    cells: tuple[str, ...]
    marked: bool = False


class Sheet(NamedTuple):
    """A whole table. `in_sight` is the hole of a scorecard that should not scroll away."""

    columns: tuple[Column, ...] = ()
    rows: Sequence[Row] = ()
    in_sight: int = 0


PLAYER = Column("Player", 92)
PLACE = Column("Place", 42)
WIN_CHANCE = Column("Win chance", 52)


def by_place(places: Sequence[int]) -> list[int]:
    """Order the seats by place, and then by seat."""
    return sorted(range(len(places)), key=places.__getitem__)
