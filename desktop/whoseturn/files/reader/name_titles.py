"""Which titles announce names, and so which row is a roster's header and which columns to take."""

import re
from collections import defaultdict
from functools import lru_cache

from whoseturn.files.reader.report import position_of
from whoseturn.files.reader.row import Row, has_digit, is_address, is_wordy, most, words
from whoseturn.files.reader.table import TOP, Table, header_by_shape, heads_numbers, rows_under

PEOPLE = {"player", "student", "golfer", "participant", "member", "pupil", "learner", "attendee"}
PEOPLE |= {f"{person}s" for person in PEOPLE}
NAME = {"name", "names", "fullname", "nom", "nombre", "nome", "naam", "namn", "navn", "姓名"}
FIRST = {"first", "given", "fore", "firstname", "givenname", "forename", "vorname", "prénom"}
LAST = {"last", "family", "sur", "lastname", "familyname", "surname", "nachname", "apellidos"}
NEUTRAL = {"full", "display", "your", "s", "of", "the", "and", "what", "is"}
ASIDE = r"(?i)\((?!first|last).*|\[required.*"  # as in "Name (original name)"
EXACT = ("whole", "person", "user", "first", "last")


@lru_cache(maxsize=4096)
def kind_of(title: str) -> str:
    """Tell what a title says of names: one of EXACT, "loose" as "Team name" is, or nothing."""
    found = words(re.sub(ASIDE, "", title))
    rest = found - PEOPLE - NEUTRAL
    if has_digit(title):
        return ""
    if found & PEOPLE and not rest:
        return "person"
    if rest and rest <= NAME | FIRST | LAST:
        if bool(rest & FIRST) == bool(rest & LAST):
            return "whole"
        return "first" if rest & FIRST else "last"
    if rest == {"user", "name"}:
        return "user"  # a person's name in some exports, and a login in others
    return "loose" if found & NAME or any(word.endswith("name") for word in found) else ""


def find_header(rows: list[Row], choice: str = "") -> Row | None:
    """Find the row of titles: by the title that was chosen, by its words, or by its shape."""
    top = rows[:TOP]
    chosen = {part.strip().casefold() for part in [choice, *choice.split("+")] if words(part)}
    candidates = [row for row in top if chosen & set(map(str.casefold, row.filled))]
    candidates = candidates or [row for row in top if _strength(row, top)]

    def rating(row: Row) -> tuple[bool, int, bool, bool]:
        """Prefer a table of several rows, then exact titles, then more than a label and value."""
        under = rows_under(row, top)
        is_wide = len(row.filled) > 2 or heads_numbers(row, under[:1])
        return len(under) > 1, _strength(row, top), is_wide, len(row.filled) > 1

    return max(candidates, key=rating) if candidates else header_by_shape(rows)


def _strength(row: Row, rows: list[Row]) -> int:
    """Rate a row's titles: 3 for a first and a last name, 2 if exact, 1 if loose, or else 0."""
    is_label_and_value = row.filled[0].endswith(":") and not row.filled[-1].endswith(":")
    if is_label_and_value or any(map(is_address, row.filled[:TOP])):
        return 0
    kinds = set(map(kind_of, row.filled))
    roles = {cell for cell in row.filled[1:TOP] if kind_of(cell) == "person"}
    if any(roles & set(other.filled[1:TOP]) for other in rows if other.cells != row.cells):
        kinds.discard("person")  # "Student" comes again, so it is a role and no title
    if len(row.filled) == 1 and row.line > 1 and "name" not in row.text.lower():
        kinds &= {"person"}  # in the middle of a list, "Given" is somebody's name
    if kinds.intersection(EXACT):
        return 3 if kinds >= {"first", "last"} else 2
    return 1 if "loose" in kinds and len(row.filled) > 1 and row.text[0] not in "#/" else 0


def name_columns(table: Table, choice: str) -> list[int]:
    """Return the name's columns: those chosen, those titled so, or the only one of words."""
    if choice:
        parts = choice.split("+") if position_of(choice, table.titles) is None else [choice]
        return [table.chosen(part, "name") for part in parts]
    wordy = []
    for column in range(len(table.titles)):
        if most([is_wordy(row.cell(column)) for row in table.rows[:TOP] if row.cell(column)]):
            wordy.append(column)
    if titled := _titled(table, wordy):
        return titled
    if len(wordy) == 1 and (not table.header.cells or kind_of(table.titles[wordy[0]])):
        return wordy
    if 0 in wordy and not table.titles[0] and all(table.titles[1:]):
        return [0]  # a grid's empty corner is above the names of its rows
    raise table.question('cannot tell which column holds the names (join two as in "2+1")', "name")


def _titled(table: Table, columns: list[int]) -> list[int]:
    """Return the columns that an exact title names, or none if there are two candidates."""
    titled: dict[str, list[int]] = defaultdict(list)
    for column in columns:
        titled[kind_of(table.titles[column])].append(column)
    first, last, whole = titled["first"], titled["last"], titled["whole"]
    if len(first) == 1 and len(last) == 1:
        return whole if len(whole) == 1 and "N/A" in table.column(last[0]) else first + last
    if len(whole) == 1 and len(first + last) == 1:
        pairs = zip(table.column((first + last)[0]), table.column(whole[0]), strict=True)
        if not any(part in name for part, name in pairs if part):
            return first + whole + last  # "Name" is the other half
    users = [c for c in titled["user"] if most([" " in cell for cell in table.column(c)])]
    best = whole or titled["person"] or users
    if not best and not titled["loose"] and not titled["user"]:
        best = first + last
    return best[:1] if len({tuple(table.column(column)) for column in best}) == 1 else []
