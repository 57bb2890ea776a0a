"""A workbook's sheets, and which of them holds the players or the holes."""

from dataclasses import replace
from typing import NamedTuple

from whoseturn.errors import FileError, brief
from whoseturn.files.reader.holes import looks_like_holes
from whoseturn.files.reader.players import are_holes
from whoseturn.files.reader.report import ChoiceError, Report, position_of
from whoseturn.files.reader.row import Row, most, narrowed, words

PLAYERS_SHEETS = {"player", "players", "roster", "student", "students", "name", "names", "class"}
HOLES_SHEETS = {"hole", "holes", "course", "card", "scorecard"}
PROSE_SHEETS = {"read", "readme", "instructions", "notes", "about", "info", "help", "cover"}


class Sheet(NamedTuple):
    """A visible sheet's rows, with what is hidden in it. A text file is one sheet with no name."""

    name: str
    rows: list[Row]
    hidden_lines: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    too_large: FileError | None = None

    @property
    def is_prose(self) -> bool:
        """Whether the sheet only explains the others: it is named so, or is mostly sentences."""
        is_sentences = most([len(row.filled[0].split()) > 5 for row in self.rows])
        is_named_so = bool(words(self.name) & PROSE_SHEETS)
        return (is_named_so or is_sentences) and not looks_like_holes(self.rows)

    def visible_rows(self, report: Report) -> list[Row]:
        """Leave out the hidden rows, and empty the hidden columns."""
        hidden = [row for row in self.rows if row.line in self.hidden_lines]
        rows = report.leave_out(self.rows, hidden, "a hidden row")
        if columns := self.hidden_columns:
            numbers = ", ".join(str(column + 1) for column in sorted(columns))
            report.note(f"left out what is hidden: column {numbers}")
            report.columns_left_out.update(dict.fromkeys(columns, "a hidden column"))
            for index, row in enumerate(rows):
                cells = ["" if c in columns else cell for c, cell in enumerate(row.cells)]
                rows[index] = replace(row, cells=tuple(cells))
        return [row for row in rows if row.filled]


def sheet_called(choice: str, sheets: list[Sheet]) -> Sheet | None:
    """Find a sheet by its name or, failing that, by its number."""
    names = [sheet.name for sheet in sheets]
    position = names.index(choice) if choice in names else position_of(choice, names)
    return None if position is None else sheets[position]


def choose_sheet(sheets: list[Sheet], choice: str, wants_holes: bool, report: Report) -> Sheet:
    """Return the sheet that was chosen, or the only one that fits. Otherwise ask."""
    if not sheets[0].name:
        return sheets[0]
    sheet = sheet_called(choice, sheets) if choice else _only_fit(sheets, wants_holes)
    if sheet is None:
        cause = f'there is no sheet "{brief(choice)}"' if choice else "cannot tell which sheet"
        what = "columns of pars and yards" if wants_holes else "column of names"
        listed = ", ".join(f'{n} "{brief(each.name)}"' for n, each in enumerate(sheets, 1))
        advice = f"Choose the one with the {what}, with --sheet: {listed}"
        raise report.refusal(f"{cause}. {advice}", kind=ChoiceError)
    report.taken = report.taken._replace(sheet=sheet.name)
    if sheet.too_large:
        raise sheet.too_large
    if sum(bool(each.rows) for each in sheets) > 1:
        report.note(f'read the sheet "{brief(sheet.name)}", of {len(sheets)}')
    return sheet


def _only_fit(sheets: list[Sheet], wants_holes: bool) -> Sheet | None:
    """Narrow the sheets down by what they hold, then by name, then by their shape."""
    filled = [sheet for sheet in sheets if sheet.rows or sheet.too_large] or sheets[:1]
    lists = [sheet for sheet in filled if not sheet.is_prose]
    lists = narrowed(lists, lambda sheet: are_holes(sheet.rows) == wants_holes)
    lists = narrowed(lists, lambda sheet: not words(sheet.name) & PROSE_SHEETS)
    wanted = HOLES_SHEETS if wants_holes else PLAYERS_SHEETS
    lists = narrowed(lists, lambda sheet: words(sheet.name) & wanted)
    lists = narrowed(lists, lambda sheet: len(sheet.rows) > 1)
    return lists[0] if len(lists) == 1 else None
