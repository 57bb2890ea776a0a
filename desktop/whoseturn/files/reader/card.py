"""Finds the table of a scorecard, with the holes down it or across it, and makes a row a hole."""

import re
from dataclasses import replace
from itertools import zip_longest

from whoseturn.files.reader import table
from whoseturn.files.reader.measures import METRES, hole_number, par_in
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row, has_digit, most, words
from whoseturn.files.reader.table import TOP, Table, rows_under
from whoseturn.games.golf.course import COURSE_LENGTHS, PARS

PAR = {"par", "pars"}
HOLE = {"hole", "holes", "no", "nr", "num", "number"}
MOST_CELLS = 100  # of a row; a card has far fewer


def card_header(rows: list[Row]) -> Row | None:
    """Find the titles, in a row or in a column, that have the most pars under "Par"."""
    down = [_spaced(row) for row in rows[:TOP]]
    across = _turned(_card_rows(down))[:TOP]
    counts = {row: _count_pars(row, way) for way in (down, across) for row in way}
    candidates = [row for row in counts if counts[row]]
    return max(candidates, key=lambda row: counts[row], default=None)


def find_card(rows: list[Row], report: Report) -> Table:
    """Make a table with a row a hole."""
    rows = [_spaced(row) for row in rows]
    header = card_header(rows) or table.header_by_shape(rows)
    if header is None:
        body = table.without_comments(rows, report)
    elif header.lines:
        card = _card_rows(rows)
        report.leave_out(rows, [row for row in rows if row not in card], "a title")
        header, *body = [row for row in _turned(card) if row.line >= header.line]
    else:
        body = _under(header, rows, report)
    if not body:
        raise report.refusal("found 0 holes, expected at least 1")
    if header:
        header, *body = _in_one_block(header, body, report)
    return Table(header, body, report)


def number_column(header: Row, rows: list[Row]) -> int | None:
    """Find the holes' numbers: under such a title, or counting up in an early column."""
    found = []
    for column in range(min(len(header.cells or rows[0].cells), MOST_CELLS)):
        title, numbers = words(header.cell(column)), _hole_numbers(rows, column)
        counts_up = numbers[:3] in ([1, 2], [1, 2, 3], [10, 11, 12]) and not title & PAR
        is_titled = title & HOLE and title <= HOLE | METRES
        if (counts_up and column < 3) or (is_titled and set(numbers) & set(COURSE_LENGTHS)):
            found.append(column)
    return max(found, key=lambda column: "hole" in words(header.cell(column)), default=None)


def _hole_numbers(rows: list[Row], column: int) -> list[int]:
    """Return what could be holes' numbers in a column."""
    return [number for row in rows if (number := hole_number(row.cell(column)))]


def _spaced(row: Row) -> Row:
    """Cut a line that has no other separator at its spaces. "Length (m)" stays together."""
    if len(row.cells) > 1 or " " not in row.cells[0]:
        return row
    cells = re.split(r" (?![(#])", row.cells[0], maxsplit=MOST_CELLS)
    return replace(row, cells=tuple(cells), phrase=row.text)


def _count_pars(header: Row, rows: list[Row]) -> int:
    """Count the pars under a row's title for them. A column of mostly other numbers has none."""
    if len(header.filled) < 2 or most([cell.isdecimal() for cell in header.filled[:MOST_CELLS]]):
        return 0
    counts = [0]
    for column, title in enumerate(header.cells[:MOST_CELLS]):
        is_one_par = has_digit(title) or par_in(header.cell(column + 1)) in PARS  # "Par 3"
        if words(title) & PAR and not is_one_par:
            under = rows_under(header, rows, lambda row: bool(words(row.text) & PAR))
            cells = [row.cell(column) for row in under if has_digit(row.cell(column))]
            are_pars = [par_in(cell) in PARS for cell in cells]
            counts.append(sum(are_pars) if most(are_pars) else 0)
    return max(counts)


def _under(header: Row, rows: list[Row], report: Report) -> list[Row]:
    """Return the rows under a header. Refuse holes above it, or with a gap that cannot be seen."""
    for row in rows[: rows.index(header)]:
        if re.fullmatch(r"\d\w*([\s,;]+-?\d\S*)+", row.text[:200]):
            raise report.unexpected(row.text, "the header before any holes", row.line)
    body = table.body_of(header, rows_under(header, rows, lambda row: False), rows, report)
    text = []
    for row in body:
        is_spaced = row.phrase != "" and "," not in row.phrase
        if (is_spaced or len(row.filled) == 1) and not re.search(r"[\d#]", row.text):
            text.append(row)
        elif is_spaced and len(row.cells) < len(header.cells) and row.text[0].isdecimal():
            raise report.unexpected(row.text, f"{len(header.cells)} columns", row.line)
    return report.leave_out(body, text, "a row with no numbers")


def _card_rows(rows: list[Row]) -> list[Row]:
    """Of a card with the holes across it, keep the rows that have numbers after their label."""
    counts = {row: sum(map(has_digit, row.cells[1:MOST_CELLS])) for row in rows[:MOST_CELLS]}
    enough = max([2, *(count / 4 for count in counts.values())])
    found = []
    for row, count in counts.items():
        is_labelled = words(row.filled[0]) in ({"hole"}, {"par"}, {"yards"})
        if (count >= enough or (count and is_labelled)) and not table.is_comment(row):
            found.append(row)
    return found


def _turned(rows: list[Row]) -> list[Row]:
    """Turn a card on its side, so that each column becomes a row."""
    lines = tuple(row.line for row in rows)
    columns = zip_longest(*(row.cells[:MOST_CELLS] for row in rows), fillvalue="")
    return [Row(place, cells, lines=lines) for place, cells in enumerate(columns) if any(cells)]


def _in_one_block(header: Row, rows: list[Row], report: Report) -> list[Row]:
    """Return the header and the rows. A back nine that stands beside the front goes below it."""
    front = number_column(header, rows)
    titles = [words(title) for title in header.cells[:MOST_CELLS]]
    backs = [] if front is None else _later_numbers(front, titles, rows)
    if front is None or not backs:
        return [header, *rows]
    if len(backs) > 1:
        raise report.refusal("found more than two blocks of holes", header.line_of(backs[1]))
    shift = backs[0] - front
    titles[backs[0]] = titles[front]
    twins = {}  # for each column of the front nine, the one with its title in the back nine
    for column in range(backs[0]):
        start = max(shift, column + 1)
        later = [c for c in range(start, len(titles)) if titles[c] == titles[column]]
        if later:
            twins[column] = column + shift if column + shift in later else later[0]
    parts = [_part(row, list(half)) for half in (twins.keys(), twins.values()) for row in rows]
    return [_part(header, list(twins)), *(part for part in parts if part.filled)]


def _later_numbers(front: int, titles: list[frozenset[str]], rows: list[Row]) -> list[int]:
    """Find the columns that number more holes: titled "Hole" again, or counting on."""
    seen = _hole_numbers(rows, front)
    has_two_pars = sum(bool(title & PAR) for title in titles) > 1
    found = []
    for column in range(front + 1, len(titles)):
        new = _hole_numbers(rows, column)
        counts_on = len(new) > 1 and new == list(range(max(seen) + 1, max(seen) + 1 + len(new)))
        is_titled = titles[column] == titles[front] and titles[front] & HOLE
        is_untitled = counts_on and has_two_pars and not titles[column] & PAR
        if (is_titled and set(new) - set(seen)) or is_untitled:
            found.append(column)
            seen += new
    return found


def _part(row: Row, columns: list[int]) -> Row:
    """Make a row of some of a row's cells."""
    lines = tuple(map(row.line_of, columns)) if row.lines else ()
    return Row(row.line, tuple(map(row.cell, columns)), lines=lines)
