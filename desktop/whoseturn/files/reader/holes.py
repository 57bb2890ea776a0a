"""Step 3 of reading: rows to holes. With a header they are a scorecard, or else a hole a line."""

import re

from whoseturn.files.reader import measures
from whoseturn.files.reader.card import card_header
from whoseturn.files.reader.measures import METRES, YARDS, is_sum, whole
from whoseturn.files.reader.report import Choices, Report
from whoseturn.files.reader.row import Row, has_digit, most, words
from whoseturn.files.reader.scorecard import Scorecard
from whoseturn.files.reader.table import TOP, body_of, header_by_shape, without_count
from whoseturn.games.golf.course import COURSE_LENGTHS, PARS, Hole

LABELS = YARDS | METRES | {"hole", "par", "distance", "length"}
NUMBER = r"(?:(?<!\w)[-.])?\d+(?:\.\d+)?(?:E\+00)?"  # the dash of "3-165" is no minus sign
BETWEEN_NUMBERS = r"[\w\s,;:=#|/().*•–—-]*"


def holes_from(rows: list[Row], choices: Choices, report: Report) -> tuple[Hole, ...]:
    """Read the holes."""
    is_chosen = choices.par_column or choices.yards_column
    if rows and (is_chosen or card_header(rows) or header_by_shape(rows) or _needs_titles(rows)):
        holes = Scorecard(rows, report).holes(choices)
    else:
        holes = _from_list(body_of(None, rows, report), report)
    if len(holes) not in COURSE_LENGTHS:
        raise report.refusal(f"found {len(holes)} holes, expected 1 to {COURSE_LENGTHS[-1]}")
    if measures.ends_in_sum(holes):
        report.note("the last hole is the sum of the others; if it is a total, label it Total")
    return tuple(holes)


def looks_like_holes(rows: list[Row]) -> bool:
    """Whether the rows are meant as holes, be they sound or not."""
    return is_numbers(rows) or card_header(rows) is not None


def is_numbers(rows: list[Row]) -> bool:
    """Whether at least half of the rows are several numbers, and nothing else but their labels."""
    count = sum(len(_numbers(row)) > 1 for row in rows[:TOP])
    return count > 0 and count >= len(rows[:TOP]) / 2


def _needs_titles(rows: list[Row]) -> bool:
    """Whether the rows are a table of numbers, but their order cannot say which is the par."""
    table = [row.filled for row in rows[:TOP] if len(row.filled) > 1 and whole(row.filled[0])]
    firsts = [whole(cells[0]) for cells in table]
    if len(table) < 2 or len(set(map(len, table))) > 1:
        return False
    if len(table[0]) == 2:
        return firsts[:9] == list(range(1, 10))  # holes' numbers and lengths, with no pars
    return len(table[0]) > 3 or firsts[0] not in (1, 10)


def _from_list(rows: list[Row], report: Report) -> list[Hole]:
    """Read a par and a length from each line. Their order is the one that most lines have."""
    first = next((index for index, row in enumerate(rows) if has_digit(row.text)), 0)
    rows = report.leave_out(rows, rows[:first], "a title")
    totals = [row for row in rows if _is_total(row)]
    rows = without_count(report.leave_out(rows, totals, "a total"), report)
    pairs = _pairs(rows, report)
    is_swapped = most([whole(one) not in PARS and whole(two) in PARS for one, two in pairs])
    if is_swapped:
        report.note("took the yards to come before the par")
    holes = []
    for row, (par, length) in zip(rows, pairs, strict=True):
        after_par = re.search(r"(?i)par\W*\d.*", row.text)  # the word outranks the file's order
        is_par_last = len(re.findall(NUMBER, after_par[0])) == 1 if after_par else is_swapped
        if is_par_last:
            par, length = length, par
        strokes = measures.par_of(par, row.line, report)
        holes.append(Hole(strokes, measures.yards_of(length, words(row.text), row.line, report)))
    return holes


def _pairs(rows: list[Row], report: Report) -> list[list[str]]:
    """Return each line's two numbers. Before them, all lines or none have the hole's own."""
    lines = [_numbers(row) for row in rows]
    expected = 'a par and a length, like "4,410"'
    is_numbered = most([len(line) == 3 for line in lines])
    if is_numbered:
        report.note("took the first number of each line as the hole's own")
        expected = f"the hole's number and {expected}"
    elif not any(re.search(r"(?i)\d|\bpar\b", row.text) for row in rows):
        expected += "; is this the players file?"
    elif any(lines) and not lines[0] and len(rows[0].filled) == 1:
        expected += '; a title needs a header such as "Par,Yards" below it'
    start = 10 if is_numbered and lines[0][:1] == ["10"] else 1
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), start):
        is_triple = len(line) == 3 and whole(line[0]) == number
        is_pair = len(line) == 2 and "hole" not in words(row.text)
        if not (is_triple if is_numbered else is_pair):
            raise report.unexpected(row.text, expected, row.line)
    return [line[-2:] for line in lines]


def _is_total(row: Row) -> bool:
    """Whether a line starts with a label such as "Total" or "Front 9"."""
    label = re.match(r"\D*(9\b)?", row.text)
    return label is not None and (is_sum(label[0]) or is_sum(row.text.split()[0]))


def _numbers(row: Row) -> list[str]:
    """Return a short line's numbers, or none if it holds anything but numbers and their labels."""
    if len(row.text) > 100:
        return []
    found = []
    for cell in row.filled:
        rest = re.sub(NUMBER, " ", cell)
        if len(row.filled) > 1 and whole(cell) and not (row.phrase and " " in cell):
            found.append(cell)
        elif words(rest) <= LABELS and re.fullmatch(BETWEEN_NUMBERS, rest):
            found += re.findall(NUMBER, cell)
        else:
            return []
    return found
