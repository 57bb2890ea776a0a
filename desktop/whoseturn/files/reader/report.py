"""What the user chose about a file, and what the reader made of it."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.errors import FileError, brief
from whoseturn.files.reader.row import NO_RESULT, Row

LINES_NAMED = 5


class Choices(NamedTuple):
    """Each is a title, a number from 1, or "" to leave it open. "First+Last" joins two columns."""

    sheet: str = ""
    name_column: str = ""
    par_column: str = ""
    yards_column: str = ""


class Column(NamedTuple):
    """A column on offer: its value for `Choices`, and how to show it."""

    value: str
    label: str


class ChoiceError(FileError):
    """A file that can be read only once a sheet or a column has been chosen."""


class Report:
    """Collects all that was decided about one file, and words its refusals."""

    def __init__(self, name: str, short_name: str = "") -> None:
        """Speak of the file by its name in a refusal, and by its short name in a note."""
        self.name = name
        self._short_name = short_name or name
        self.notes: list[str] = []
        self.needed_judgement = False
        self.rows_left_out: dict[int, str] = {}  # by line
        self.columns_left_out: dict[int, str] = {}  # by position in a row's cells
        self.columns: list[Column] = []
        self.taken = Choices()

    def note(self, text: str, line: int = 0, is_judgement: bool = True) -> None:
        """Record something that was chosen or left out, or is just worth knowing."""
        self.notes.append(f"{_place(self._short_name, line)}: {text}")
        self.needed_judgement = self.needed_judgement or is_judgement

    def leave_out(self, rows: Sequence[Row], unwanted: Sequence[Row], why: str) -> list[Row]:
        """Return the rows without the unwanted ones, and record why those went."""
        for row in unwanted[:LINES_NAMED]:
            self.note(f'left out {why}: "{brief(row.text)}"', row.line_of(0))
        if more := unwanted[LINES_NAMED:]:
            self.note(f"left out {len(more)} more like those, up to line {more[-1].line_of(0)}")
        for row in unwanted:
            left_out = self.columns_left_out if row.lines else self.rows_left_out
            left_out[row.line] = why
        gone = set(unwanted)
        return [row for row in rows if row not in gone]

    def refusal(self, cause: str, line: int = 0, kind: type[FileError] = FileError) -> FileError:
        """Return the error that refuses the file."""
        return kind(f"{_place(self.name, line)}: {cause}")

    def unexpected(self, found: str, expected: str, line: int) -> FileError:
        """Return the error that says what a line holds, and what it should."""
        if NO_RESULT in found:
            cause = "found a formula with no saved result; open the workbook and save it again"
            return self.refusal(cause, line)
        shown = f'"{brief(found)}"' if found else "nothing"
        return self.refusal(f"found {shown}, expected {expected}", line)


def position_of(choice: str, titles: Sequence[str]) -> int | None:
    """Find the one title that a choice means, by its number or by its text in any letter case."""
    numbers = [str(number) for number in range(1, len(titles) + 1)]
    plain = [" ".join(title.casefold().split()) for title in titles]
    choice = " ".join(choice.casefold().split())
    if choice in numbers:
        return numbers.index(choice)
    return plain.index(choice) if choice and plain.count(choice) == 1 else None


def _place(name: str, line: int) -> str:
    """Name a file, and a line if there is one."""
    return f"{name}, line {line}" if line else name
