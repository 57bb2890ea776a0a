"""Step 3 of reading: rows to players.

Rows with several columns are a roster. Otherwise each line is a name, and only in a one-line file
do commas separate names.
"""

import re

from whoseturn.errors import SetupError, brief
from whoseturn.files.reader.choices import Choices, Column
from whoseturn.files.reader.holes import is_numbers, looks_like_holes
from whoseturn.files.reader.name_titles import find_header, roster_under, speaks_of_people
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.roster import Roster, is_sum
from whoseturn.files.reader.row import SPREADSHEET_ERROR, Row, has_digit, is_wordy, most, words
from whoseturn.files.reader.table import TOP, Table, body_of, without_comments, without_count
from whoseturn.games.golf.course import FIELD_SIZES
from whoseturn.names import checked_name, counted, numbered

BULLET = r"(?:[-*•–·◦▪]\s|•|#?\(?\d{1,3}(?:[.):]\s?|\s-\s|\s))(?=\D)"  # or a list's number
NAME_LABEL = r"(?i:name|player|student)[ #\d]*:(?=.)"
LIST_TITLES = {"roster", "class", "period", "names", "players", "students", "golfers", "attendance"}


def players_from(rows: list[Row], choices: Choices, report: Report) -> tuple[str, ...]:
    """Read the names, from the chosen column if there is one."""
    choice = choices.name_column
    header = find_header(rows, choice)
    if not header and not choice and is_numbers(rows):
        raise report.unexpected(rows[0].text, "names; is this the holes file?", rows[0].line)
    if header:
        rows = body_of(header, roster_under(header, rows), rows, report)
    else:
        rows = without_comments(rows, report)
    if not header or len(header.filled) == 1:
        sums = [row for row in rows if is_sum(row.filled[0])]
        rows = without_count(report.leave_out(rows, sums, "a summary row"), report)
        if len(rows) > 1 and _is_table(rows, bool(header)):
            header = None  # one title cannot head several columns
        elif not choice:
            return _checked(_from_list(rows, report), report)
    if not rows:
        return _checked([], report)
    table = _table(header, rows, report)
    may_be_holes = looks_like_holes([header, *rows] if header else rows)
    if may_be_holes and not speaks_of_people(header) and not choice:
        raise table.question("expected names; this may be the holes file", "name")
    return _checked(Roster(table, choice).names(), report)


def _table(header: Row | None, rows: list[Row], report: Report) -> Table:
    """Make the table. Without a header, the words of its first row are offered as titles too."""
    table = Table(header, rows, report)
    if not header and all(map(is_wordy, rows[0].filled)):
        report.columns += [Column(cell, f"under {brief(cell)}") for cell in rows[0].filled]
    return table


def _is_table(rows: list[Row], is_titled: bool) -> bool:
    """Whether most lines have columns, or pairs like "Mo,Jo" stand under what may be titles."""
    if most([_has_columns(row, is_titled) for row in rows]):
        return True
    return _has_columns(rows[0], is_titled) and most([len(row.filled) == 2 for row in rows])


def _has_columns(row: Row, is_titled: bool) -> bool:
    """Whether a line is more than a name. "Park, Ada" and "Park,Ada" are not."""
    is_unspaced = re.fullmatch(r"\S+", row.phrase) and (is_titled or len(row.filled) == 2)
    if (", " in row.phrase or is_unspaced) and all(map(is_wordy, row.filled[:TOP])):
        return len(row.filled) > 3
    return len(row.filled) > 1


def _from_list(rows: list[Row], report: Report) -> list[tuple[str, int]]:
    """Take a name and its line from each row, or every name from the only row."""
    if len(rows) == 1 and len(rows[0].filled) > 1:
        report.note("took each part of the line as a name", rows[0].line)
        return [(cell, rows[0].line) for cell in rows[0].filled]
    named = [row for row in rows if re.match(NAME_LABEL, row.text)]
    if len(named) > 1 and all(":" in row.text for row in rows[1:]):  # "Name: Ada", "Score: 72"
        report.leave_out(rows, [row for row in rows if row not in named], "a line with no name")
        report.note("took the names from after their labels")
        return [(row.text.partition(":")[2], row.line) for row in named]
    rows = report.leave_out(rows, _headings(rows), "a title")
    for row in rows:
        if len(row.filled) > 1 and not row.phrase:
            expected = 'one name, or a header such as "Name" above the columns'
            raise report.unexpected(row.text, expected, row.line)
    if joined := next((row for row in rows if "," in row.phrase and row.filled[1:]), None):
        report.note(f'there is no header, so "{brief(joined.phrase)}" is one name', joined.line)
        _table(None, rows, report)  # which offers the parts as columns
    if len(rows) > 2 and rows[1].follows_blank and not rows[2].follows_blank:
        advice = 'if it is a title, put a line "Name" below it'
        report.remark(f'took "{brief(rows[0].text)}" as a player; {advice}', rows[0].line)
    if len(rows) > 1 and most([_has_bullet(row) for row in rows]):
        report.note("left out the list's numbers or bullets")
        return [(re.sub(f"^{BULLET}", "", row.text), row.line) for row in rows]
    return [(row.text, row.line) for row in rows]


def _has_bullet(row: Row) -> bool:
    """Whether a line starts with a bullet, or with its number in a list."""
    return bool(re.match(BULLET, row.text))


def _headings(rows: list[Row]) -> list[Row]:
    """Find the lines that head a list, or a part of it, and are not written as its names are."""
    starts = set(rows[:1] if len(rows) > 2 else [])
    if not most([row.follows_blank for row in rows[1:]]):
        starts |= {row for row in rows[1:] if row.follows_blank}
    names = [row for row in rows if row not in starts]
    found = set()
    if most([_has_bullet(row) for row in rows]) and all(map(_has_bullet, names)):
        found |= {row for row in starts if not _has_bullet(row)}
    if not any(words(row.text) & LIST_TITLES for row in names):
        found |= {row for row in starts if words(row.text) & LIST_TITLES}
    if len(starts) > 1 and not any(has_digit(row.text) for row in names):
        found |= {row for row in starts if re.search(r"\w \d", row.text)}  # "Lab 1", "Lab 2"
    return [row for row in rows if row in found or row.text.endswith(":")]


def _checked(entries: list[tuple[str, int]], report: Report) -> tuple[str, ...]:
    """Check each name and their number, and tell repeated ones apart."""
    names = [_checked_name(name, line, report) for name, line in entries[: FIELD_SIZES.stop]]
    if len(entries) not in FIELD_SIZES:
        line = entries[FIELD_SIZES[-1]][1] if len(entries) > FIELD_SIZES[-1] else 0
        found = f"found {counted(len(entries), 'player')}"
        raise report.refusal(f"{found}, expected {FIELD_SIZES[0]} to {FIELD_SIZES[-1]}", line)
    if odd := next((name for name in names if name.isdecimal() or set(name) & set(";|")), None):
        report.note(f'took "{brief(odd)}" as one name', entries[names.index(odd)][1])
    unique = numbered(names)
    for (_, line), name, new in zip(entries, names, unique, strict=True):
        if new != name:
            report.remark(f'"{brief(name)}" is here twice, so this one is "{brief(new, 50)}"', line)
    return unique


def _checked_name(name: str, line: int, report: Report) -> str:
    """Return the name, unless it is a spreadsheet's error, several things or no allowed name."""
    if re.search(rf";.+;|[;| ]\S*@\S+\.|{SPREADSHEET_ERROR}", name[:200]):
        raise report.unexpected(name, "one name", line)
    try:
        return checked_name(name)
    except SetupError as error:
        raise report.refusal(str(error), line) from error
