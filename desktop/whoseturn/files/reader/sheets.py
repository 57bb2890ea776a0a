"""A workbook's sheets, and which of them holds the players or the holes."""

from dataclasses import replace
from typing import NamedTuple

from whoseturn.errors import FileError, brief
from whoseturn.files.reader.choices import position_of
from whoseturn.files.reader.holes import looks_like_holes
from whoseturn.files.reader.name_titles import find_header, speaks_of_people
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row, most, narrowed, words

PLAYERS_SHEETS = {"player", "players", "roster", "student", "students", "name", "names", "class"}
HOLES_SHEETS = {"hole", "holes", "course", "card", "scorecard"}
PROSE_SHEETS = {"read", "readme", "instructions", "notes", "about", "info", "help", "cover"}
WORDS_IN_A_SENTENCE = 6


class Sheet(NamedTuple):
    """A visible sheet's rows, with what is hidden in it. A text file is one sheet with no name."""

    name: str
    rows: list[Row]
    hidden_lines: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    too_large: FileError | None = None

    @property
    def holds_holes(self) -> bool:
        """Whether the rows are meant as holes, and are not players with their pars."""
        return looks_like_holes(self.rows) and not speaks_of_people(find_header(self.rows))

    @property
    def is_prose(self) -> bool:
        """Whether the sheet only explains the others: it is named so, or is mostly sentences."""
        sentences = [len(row.filled[0].split()) >= WORDS_IN_A_SENTENCE for row in self.rows]
        is_named_so = bool(words(self.name) & PROSE_SHEETS)
        return (is_named_so or most(sentences)) and not looks_like_holes(self.rows)

    @property
    def may_be_roster(self) -> bool:
        """Whether the sheet has a header, or is a bare list of several rows."""
        lone = [len(row.filled) == 1 for row in self.rows]
        return find_header(self.rows) is not None or (len(lone) > 1 and most(lone))

    def visible_rows(self, report: Report) -> list[Row]:
        """Leave out the hidden rows, and empty the hidden columns."""
        if self.too_large:
            raise self.too_large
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
    for sheet in sheets:
        if sheet.name == choice:
            return sheet
    position = position_of(choice, [sheet.name for sheet in sheets])
    return None if position is None else sheets[position]


def choose_sheet(sheets: list[Sheet], choice: str, wants_holes: bool, report: Report) -> Sheet:
    """Return the sheet that was chosen, or the only one that fits. Otherwise ask."""
    if not sheets[0].name:
        return sheets[0]
    if choice:
        sheet = sheet_called(choice, sheets)
        cause = f'there is no sheet "{brief(choice)}"'
    else:
        candidates = _candidates(sheets, wants_holes)
        sheet = candidates[0] if len(candidates) == 1 else None
        cause = "cannot tell which sheet is meant"
    if sheet is None:
        what = "columns of pars and yards" if wants_holes else "column of names"
        listed = ", ".join(f'{n} "{brief(each.name)}"' for n, each in enumerate(sheets, 1))
        raise report.question(f"{cause}. Choose the one with the {what}, with --sheet: {listed}")
    report.taken = report.taken._replace(sheet=sheet.name)
    if sum(bool(each.rows) for each in sheets) > 1:
        report.note(f'read the sheet "{brief(sheet.name)}", of {len(sheets)}')
    return sheet


def _candidates(sheets: list[Sheet], wants_holes: bool) -> list[Sheet]:
    """Narrow the sheets down by what they hold, then by name, then by their shape."""
    filled = [sheet for sheet in sheets if sheet.rows or sheet.too_large] or sheets[:1]
    lists = [sheet for sheet in filled if not sheet.is_prose]
    lists = narrowed(lists, lambda sheet: sheet.holds_holes == wants_holes)
    lists = narrowed(lists, lambda sheet: not words(sheet.name) & PROSE_SHEETS)
    wanted = HOLES_SHEETS if wants_holes else PLAYERS_SHEETS
    lists = narrowed(lists, lambda sheet: words(sheet.name) & wanted)
    return lists if wants_holes else narrowed(lists, lambda sheet: sheet.may_be_roster)
