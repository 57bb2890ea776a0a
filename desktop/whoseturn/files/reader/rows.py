"""Step 2 of reading: text to rows that remember their line numbers."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row

MOST_ROWS = 2_000
MOST_LINES = 10_000  # blank ones too
MOST_COLUMNS = 2_000
LONGEST_BLANK_END = 40  # characters of empty cells that are kept at the end of a line
LINES_SAMPLED = 200
LONGEST_LINE = 50_000
ROUND_LIMITS = "a round has at most 100 players and 18 holes"
SEPARATORS = "\t;|,"  # of two that fit equally well, the earlier is the less likely to be prose
BLANK = f'[{SEPARATORS} "\n\xa0]*+'  # all that an empty row is written with
INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\xad"


def tidy(cell: str) -> str:
    """Drop what cannot be seen: spaces at the ends, doubled spaces, and invisible marks."""
    if not cell.isascii():
        cell = re.sub(f"[{INVISIBLE}]+", "", unicodedata.normalize("NFC", cell))
    if "\n" in cell:
        return "\n".join(tidy(line) for line in cell.split("\n")).strip()
    return " ".join(cell.split())


def filled_rows(rows: Iterable[Row], report: Report) -> list[Row]:
    """Drop the rows that are blank or a ruled line, and refuse far too many."""
    found: list[Row] = []
    follows_blank = False
    for row in rows:
        if not any(row.cells):
            follows_blank = True
        elif not re.fullmatch(r"[-=_+:|, ]{3,}|```\w*", row.text):
            found.append(replace(row, follows_blank=follows_blank))
            follows_blank = False
        if len(found) > MOST_ROWS:
            raise report.refusal(f"found more than {MOST_ROWS:,} lines; {ROUND_LIMITS}", row.line)
    return found


def split(text: str, report: Report) -> list[Row]:
    """Cut text into rows and cells."""
    lines = _lines(text, report)
    separator = _separator(lines)
    try:
        return filled_rows(_rows(lines, separator, report, has_quotes=True), report)
    except csv.Error:  # the quotation marks are not those of a spreadsheet, so they are text
        return filled_rows(_rows(lines, separator, report, has_quotes=False), report)


def _lines(text: str, report: Report) -> list[str]:
    """Cut text into lines, unless it is damaged or past a limit."""
    if odd := re.search("[\x00-\x08\x0e-\x1f\x80-\x9f\ufffd]", text):
        cause = "this is not plain text, or has lost a letter; save it as UTF-8"
        raise report.refusal(cause, text.count("\n", 0, odd.start()) + 1)
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES and not re.fullmatch(BLANK, lines.pop()):
        raise report.refusal(f"found more than {MOST_LINES:,} lines; {ROUND_LIMITS}")
    if lines[0].strip('"').lower()[:-1] == "sep=":  # a hint for Excel
        lines[0] = ""
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise report.unexpected(line, f"at most {LONGEST_LINE:,} characters on a line", number)
    return ["" if _is_blank(line) else line for line in lines]


def _is_blank(line: str) -> bool:
    """Whether a line is only empty cells. An odd quotation mark ends an earlier line's cell."""
    return re.fullmatch(BLANK, line) is not None and line.count('"') % 2 == 0


def _separator(lines: list[str]) -> str:
    """Choose what cuts the most lines into the same number of cells."""
    sample = [line for line in lines if line][:LINES_SAMPLED]
    unquoted = ["x".join(line.split('"')[::2]).strip(" ") for line in sample]

    def fit(separator: str) -> int:
        """Count the lines that have the commonest number of this separator."""
        counts = Counter(line.count(separator) for line in unquoted if separator in line.strip())
        commonest = max(counts.values(), default=0)
        is_stray = separator in ";|" and commonest == 1 and len(unquoted) > 1
        return 0 if is_stray else commonest

    best = max(SEPARATORS, key=fit)
    if fit(best):
        return best
    return "\t" if any("\t" in line for line in unquoted) else ","


def _rows(lines: list[str], separator: str, report: Report, has_quotes: bool) -> Iterator[Row]:
    """Cut the lines at the separator or, where a file has none, at runs of spaces."""
    is_aligned = separator == "," and not any("," in line for line in lines)
    reader = csv.reader(
        (_shortened(line) + "\n" for line in lines),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 1
    for cells in reader:
        line = lines[number - 1]
        if is_aligned and cells and '"' not in line:
            cells = re.split(r"\s{2,}", line.strip())
        if "".join(cells[MOST_COLUMNS:]).strip():
            raise report.refusal(f"found more than {MOST_COLUMNS:,} columns", number)
        phrase = ""
        is_quoted = line.lstrip().startswith('"') or line.endswith('""')
        if cells and separator == "," and not is_quoted:
            phrase = tidy(line.rstrip(", ")).strip(", ")
        yield Row(number, tuple(map(tidy, cells[:MOST_COLUMNS])), phrase)
        number = reader.line_num + 1


def _shortened(line: str) -> str:
    """Drop most of the empty cells at a line's end, of which there may be thousands."""
    blank_end = re.match(BLANK, line[::-1])
    if blank_end is None or blank_end.end() <= LONGEST_BLANK_END:
        return line.rstrip(" ")
    end = len(line) - blank_end.end() + LONGEST_BLANK_END
    if line.count('"', end) % 2:
        return line[:end] + '"'  # the cut went through a pair
    return line[:end].rstrip(" ")
