"""The numbers of a holes file, as people write them: 410, 410.0, 1,100, 410 yds, 375 m, 1st."""

import re
from collections.abc import Set

from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import words
from whoseturn.games.golf.course import PARS, YARDAGES, Hole

YARDS = {"yard", "yards", "yardage", "yardages", "yd", "yds", "y"}
METRES = {"metre", "metres", "meter", "meters", "mètres", "metros", "metri", "mtr", "mtrs", "m"}
OTHER_UNITS = {"feet", "ft", "km", "cm", "mile", "miles"}
UNITS = YARDS | METRES | OTHER_UNITS
SUMS = {"total", "totals", "subtotal", "tot", "sum", "out", "in", "average", "nine"}
METRES_IN_A_YARD = 0.9144
CONVERTED = "converted metres to the nearest yard"
TOO_LONG = 60  # characters, for a number and its words


def whole(text: str) -> int | None:
    """Read a whole number. "1.000" is one in one country and a thousand in another, so not it."""
    found = re.fullmatch(r"([-+]?\d{1,9}|\d(?:[, '’]\d{3})+)(?:[.,]0{1,2}|\.0{4,})?(E\+00)?", text)
    return int(re.sub("[, '’]", "", found[1])) if found else None


def par_in(text: str) -> int | None:
    """Read the number from "4" or "Par 4"."""
    return whole(re.sub(r"(?i)^par ?", "", text))


def length_in(text: str) -> int | None:
    """Read the number from "410", "410 yds" or "375 m"."""
    if words(text) & (YARDS | METRES):
        return whole(re.sub(r" ?[^\W\d]+\.?$", "", text[:TOO_LONG]))
    return whole(text)


def hole_number(label: str) -> int | None:
    """Read a hole's number from "7", "7th", "Hole 7" or "7 The Pond", but not from "1-9"."""
    pattern = r"(?:hole|h|no)?[ #._]*(\d{1,3})(?:\.0+|st|nd|rd|th)?(?:\W\D*)?"
    found = re.fullmatch(pattern, label[:TOO_LONG].lower())
    if found is None or words(label) & {"holes", "total"}:
        return None
    return int(found[1])


def is_sum(label: str) -> bool:
    """Whether a label is that of a sum: "Total", "Out" or "Front 9"."""
    found = words(label)
    if found in ({"front"}, {"back"}):
        return label.endswith("9")
    return bool(found & SUMS) and found <= SUMS | {"sub", "grand", "front", "back", "hole", "par"}


def ends_in_sum(holes: list[Hole]) -> bool:
    """Whether the last hole is the sum of two or more before it."""
    others = holes[:-1]
    if len(others) < 2 or holes[-1].par != sum(hole.par for hole in others):
        return False
    return abs(holes[-1].yards - sum(hole.yards for hole in others)) < len(others)  # metres round


def par_of(text: str, line: int, report: Report) -> int:
    """Read a par, or refuse its line."""
    par = par_in(text)
    if par is None or par not in PARS:
        raise report.unexpected(text, f"par: a whole number from 1 to {PARS[-1]}", line)
    return par


def yards_of(text: str, units: Set[str], line: int, report: Report) -> int:
    """Read a length, or refuse its line. A unit beside the number outranks those named nearby."""
    length = length_in(text)
    units = words(text) & UNITS or units
    if length and units & METRES and not units & YARDS:
        length = round(length / METRES_IN_A_YARD)
        if not any(note.endswith(CONVERTED) for note in report.notes):
            report.note(CONVERTED)
    if length is None or length not in YARDAGES:
        raise report.unexpected(text, f"yards: a whole number from 1 to {YARDAGES[-1]:,}", line)
    return length
