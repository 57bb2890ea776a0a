"""Finds the table of a scorecard, with the holes down it or across it, and makes a row a hole."""

import re
from dataclasses import replace
from itertools import zip_longest

from whoseturn.files.reader.measures import METRES, hole_number, par_in
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row, has_digit, most, words
from whoseturn.files.reader.table import (
    TOP,
    Table,
    body_of,
    header_by_shape,
    is_comment,
    rows_under,
)
from whoseturn.games.golf.course import PARS

PAR = {"par", "pars"}
HOLE = {"hole", "holes", "no", "nr", "num", "number"}
MOST_CELLS = 100  # of a row; a card has far fewer


def card_header(rows: list[Row]) -> Row | None:
    """Find the titles, in a row or in a column, that have the most pars under "Par"."""
    down = [_spaced(row) for row in rows[:TOP]]
    counts = {row: _count_pars(row, way) for way in (down, _turned(down)[:TOP]) for row in way}
    return max((row for row in counts if counts[row]), key=lambda row: counts[row], default=None)


def find_card(rows: list[Row], report: Report) -> Table:
    """Make a table with a row a hole."""
    rows = [_spaced(row) for row in rows]
    header = card_header(rows) or header_by_shape(rows)
    if header and header.lines:
        header, *body = [row for row in _turned(rows) if row.line >= header.line]
        report.leave_out(rows, [row for row in rows if row.line not in header.lines], "a title")
    else:
        for row in rows[: rows.index(header)] if header else []:
            if re.fullmatch(r"\d\w*([\s,;]+-?\d\S*)+", row.text[:200]):
                raise report.unexpected(row.text, "the header before any holes", row.line)
        body = body_of(header, rows, report)
        text = [row for row in body if not re.search(r"[\d#]", row.text)]
        body = report.leave_out(body, text, "a row with no numbers")
    if not body:
        raise report.refusal("found 0 holes, expected at least 1")
    if header:
        header, *body = _in_one_block(header, body, report)
    return Table(header, body, report)


def number_columns(header: Row, rows: list[Row]) -> list[int]:
    """Find the holes' numbers: under such a title, or counting up early on. "Hole" comes first."""
    found = []
    for column in range(min(len(header.cells or rows[0].cells), MOST_CELLS)):
        title = words(header.cell(column))
        numbers = list(dict.fromkeys(_hole_numbers(rows, column)))  # each of them once
        counts_up = numbers[:3] in ([1, 2], [1, 2, 3], [10, 11, 12]) and not title & PAR
        if (counts_up and column < 3) or (numbers and title & HOLE and title <= HOLE | METRES):
            found.append(column)
    return sorted(found, key=lambda column: "hole" not in words(header.cell(column)))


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
    titles = header.cells[:MOST_CELLS]
    if len(set(header.filled)) < 2 or most([cell.isdecimal() for cell in titles if cell]):
        return 0
    counts = [0]
    for column, title in enumerate(titles):
        is_one_par = has_digit(title) or par_in(header.cell(column + 1)) in PARS  # "Par 3"
        if words(title) & PAR and not is_one_par:
            cells = [row.cell(column) for row in rows_under(header, rows)]
            are_pars = [par_in(cell) in PARS for cell in cells if has_digit(cell)]
            counts.append(sum(are_pars) if most(are_pars) else 0)
    return max(counts)


def _turned(rows: list[Row]) -> list[Row]:
    """Turn a card on its side. Of its rows, only those with numbers after their label count."""
    counts = {row: sum(map(has_digit, row.cells[1:MOST_CELLS])) for row in rows[:MOST_CELLS]}
    enough = max([2, *(count / 4 for count in counts.values())])
    card = []
    for row, count in counts.items():
        is_labelled = words(row.filled[0]) in ({"hole"}, {"par"}, {"yards"})
        if (count >= enough or (count and is_labelled)) and not is_comment(row):
            card.append(row)
    lines = tuple(row.line for row in card)
    columns = zip_longest(*(row.cells[:MOST_CELLS] for row in card), fillvalue="")
    return [Row(place, cells, lines=lines) for place, cells in enumerate(columns) if any(cells)]


def _in_one_block(header: Row, rows: list[Row], report: Report) -> list[Row]:
    """Return the header and the rows. A back nine that stands beside the front goes below it."""
    titles = [words(title) for title in header.cells[:MOST_CELLS]]
    numbered = number_columns(header, rows)
    back = _back_nine(numbered[0], titles, rows) if numbered else None
    if back is None:
        return [header, *rows]
    titles[back] = titles[numbered[0]]
    if titles.count(titles[back]) != 2:
        raise report.refusal("found more than two blocks of holes", header.line_of(back))
    twins: dict[int, int] = {}  # of the columns with one title, the first half are the front nine's
    for title in set(titles):
        same = [column for column in range(len(titles)) if titles[column] == title]
        if len(same) % 2 == 0:
            twins.update(zip(same, same[len(same) // 2 :], strict=False))
    fronts = sorted(twins)
    parts = [row.only(half) for half in (fronts, [twins[c] for c in fronts]) for row in rows]
    return [header.only(fronts), *(part for part in parts if part.filled)]


def _back_nine(front: int, titles: list[frozenset[str]], rows: list[Row]) -> int | None:
    """On a card with two columns of pars, find a column in which the holes' numbers carry on."""
    if sum(bool(title & PAR) for title in titles) < 2:
        return None
    start = max(_hole_numbers(rows, front)) + 1
    for column in range(front + 1, len(titles)):
        numbers = _hole_numbers(rows, column)
        may_number = titles[column] & HOLE or (len(numbers) > 1 and not titles[column] & PAR)
        if may_number and numbers and numbers == list(range(start, start + len(numbers))):
            return column
    return None
