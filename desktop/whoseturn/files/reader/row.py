"""A row of a file, and what can be told of a cell by looking at it alone."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

NO_RESULT = "#UNSAVED!"  # stands in a workbook's cell for a formula that has no saved result
SPREADSHEET_ERROR = r"#(N/A|[A-Z/0]+[!?])"
T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    """One line: its number, its cells, and its text where that could be one phrase instead."""

    line: int
    cells: tuple[str, ...]
    phrase: str = ""  # only where commas or spaces made the cells
    follows_blank: bool = False  # whether the gap above it is wider than the file's usual one
    lines: tuple[int, ...] = ()  # each cell's, if the row was a column; `line` is then its position

    @cached_property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        """The row as a message shows it."""
        return self.phrase or ", ".join(self.filled)

    def cell(self, column: int) -> str:
        """Return a cell. Those past the end are empty."""
        return self.cells[column] if column < len(self.cells) else ""

    def filled_in(self, columns: list[int]) -> list[str]:
        """Return what the row holds in some columns."""
        return [self.cell(column) for column in columns if self.cell(column)]

    def only(self, columns: list[int]) -> "Row":
        """Make a row of some of these cells."""
        lines = tuple(map(self.line_of, columns)) if self.lines else ()
        return Row(self.line, tuple(map(self.cell, columns)), lines=lines)

    def line_of(self, column: int) -> int:
        """Return the line of the file that a cell is on."""
        return self.lines[column] if self.lines else self.line


@lru_cache(maxsize=4096)
def words(cell: str) -> frozenset[str]:
    """Return a title's lower-case words: "First_Name:" and "FirstName" hold "first" and "name"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:100])
    return frozenset(re.findall(r"[^\W\d_]+", spaced.lower()))


def has_digit(cell: str) -> bool:
    """Whether there is a digit anywhere in the cell."""
    return bool(re.search(r"\d", cell))


def is_address(cell: str) -> bool:
    """Whether the cell is an email address."""
    return "@" in cell and bool(re.fullmatch(r"\S+@\w\S*", cell[:100]))


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name or a title: it is no number, date, time or address."""
    return bool(words(cell)) and not is_address(cell) and not re.match(r"\d+[-/:]\S*\d", cell)


def most(answers: list[bool]) -> bool:
    """Whether more than half of the answers are yes."""
    return sum(answers) > len(answers) / 2


def narrowed(candidates: list[T], is_better: Callable[[T], object]) -> list[T]:
    """Keep the candidates that pass a test or, if none does, all of them."""
    return list(filter(is_better, candidates)) or candidates
