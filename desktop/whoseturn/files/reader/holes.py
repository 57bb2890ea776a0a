"""Step 3 of reading: rows to holes.

With a header, the file is a scorecard. Without one, each line holds a par and a length, perhaps
after the hole's number, and perhaps with words that say which is which.
"""

import re

from whoseturn.files.reader import measures
from whoseturn.files.reader.card import card_header
from whoseturn.files.reader.choices import Choices
from whoseturn.files.reader.measures import METRES, YARDS, is_sum, whole
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row, most, words
from whoseturn.files.reader.scorecard import Scorecard
from whoseturn.files.reader.table import TOP, header_by_shape, without_comments, without_count
from whoseturn.games.golf.course import COURSE_LENGTHS, PARS, Hole

EXPECTED = 'a par and a length, like "4,410"'
LABELS = YARDS | METRES | {"hole", "par", "distance", "length"}
NUMBER = r"(?:(?<!\w)[-.])?\d+(?:\.\d+)?(?:E\+00)?"  # the dash of "3-165" is no minus sign
BETWEEN_NUMBERS = r"[\w\s,;:=#|/().*•–—-]*"
LONGEST_PHRASE = 100


def holes_from(rows: list[Row], choices: Choices, report: Report) -> tuple[Hole, ...]:
    """Read the holes."""
    is_chosen = choices.par_column or choices.yards_column
    if rows and (is_chosen or card_header(rows) or header_by_shape(rows) or _needs_titles(rows)):
        holes = Scorecard(rows, report).holes(choices)
    else:
        holes = _from_list(rows, report)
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
    """Read a hole from each line. All lines must have the same shape."""
    rows = without_comments(rows, report)
    totals = [row for row in rows if _is_total(row)]
    rows = without_count(report.leave_out(rows, totals, "a total"), report)
    is_numbered = _check_shapes(rows, report)
    if is_numbered:
        report.note("took the first number of each line as the hole's own")
    pairs = [_numbers(row)[-2:] for row in rows]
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


def _check_shapes(rows: list[Row], report: Report) -> bool:
    """Refuse a line that is not like the others, and tell whether they number their holes."""
    lines = [_numbers(row) for row in rows]
    is_numbered = most([len(line) == 3 for line in lines])
    start = 10 if is_numbered and lines[0][:1] == ["10"] else 1
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), start):
        if is_numbered and (len(line) != 3 or whole(line[0]) != number):
            raise report.unexpected(row.text, f"the hole's number and {EXPECTED}", row.line)
        if not is_numbered and (len(line) != 2 or "hole" in words(row.text)):
            hint = ""
            if not any(lines) and not re.search(r"(?i)\d|\bpar\b", row.text):
                hint = "; is this the players file?"
            elif any(lines) and not line and number == 1:
                hint = '; a title needs a header such as "Par,Yards" below it'
            raise report.unexpected(row.text, EXPECTED + hint, row.line)
    return is_numbered


def _is_total(row: Row) -> bool:
    """Whether a line starts with a label such as "Total" or "Front 9"."""
    label = re.match(r"\D*(9\b)?", row.text)
    return label is not None and (is_sum(label[0]) or is_sum(row.text.split()[0]))


def _numbers(row: Row) -> list[str]:
    """Return a line's numbers, or none if it holds anything but numbers and their labels."""
    if len(row.text) > LONGEST_PHRASE:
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
