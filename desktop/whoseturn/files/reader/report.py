"""What a reader has to say about a file: what it took, what it left out, and perhaps a refusal."""

from collections.abc import Sequence

from whoseturn.errors import FileError, brief
from whoseturn.files.reader.choices import ChoiceError, Choices, Column
from whoseturn.files.reader.row import NO_RESULT, Row

LINES_NAMED = 5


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

    def remark(self, text: str, line: int = 0) -> None:
        """Record something that is worth knowing, but that the user has no say in."""
        self.notes.append(f"{_place(self._short_name, line)}: {text}")

    def note(self, text: str, line: int = 0) -> None:
        """Record something that was guessed, chosen or left out."""
        self.remark(text, line)
        self.needed_judgement = True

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

    def refusal(self, cause: str, line: int = 0) -> FileError:
        """Return the error that refuses the file."""
        return FileError(f"{_place(self.name, line)}: {cause}")

    def unexpected(self, found: str, expected: str, line: int) -> FileError:
        """Return the error that says what a line holds, and what it should."""
        if NO_RESULT in found:
            cause = "found a formula with no saved result; open the workbook and save it again"
            return self.refusal(cause, line)
        shown = f'"{brief(found)}"' if found else "nothing"
        return self.refusal(f"found {shown}, expected {expected}", line)

    def question(self, text: str, line: int = 0) -> ChoiceError:
        """Return the error that asks for a sheet or a column."""
        return ChoiceError(f"{_place(self.name, line)}: {text}")


def _place(name: str, line: int) -> str:
    """Name a file, and a line if there is one."""
    return f"{name}, line {line}" if line else name
