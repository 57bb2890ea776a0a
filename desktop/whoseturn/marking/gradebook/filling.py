"""Putting each mark into its own cell of an export, and changing no other."""

import html
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whoseturn.errors import brief
from whoseturn.marking.gradebook.cells import is_empty, is_excusal, number_in
from whoseturn.marking.gradebook.columns import why_closed
from whoseturn.marking.gradebook.export import PERSON_TITLES, Export, StudentRow
from whoseturn.marking.gradebook.matching import Matches, match_rows
from whoseturn.marking.gradebook.scale import scale_of
from whoseturn.marking.results import Criterion
from whoseturn.names import counted
from whoseturn.submissions.platforms import Platform
from whoseturn.submissions.submission import Student

# What a platform's import needs, besides a column of marks.
NEEDED_TITLES = (
    *PERSON_TITLES,
    *("section", "integrationid", "rootaccount", "group", "endoflineindicator"),
    *("lastmodifiedgrade", "feedbackcomments"),
)
OUR_COMMENT = re.compile(r"(<p[^>]*>)?[\d.]+ of [\d.]+ points( \(.*\))?\.")
# Moodle's answer to "Grade can be changed", in its commonest languages.
LOCKED = re.compile(
    r"no|nein|non|nee|não|nie|nei|nej|ne|ei|hayır|нет|ні|όχι|否|いいえ|아니오|لا", re.I
)
WAITING = "this waits for you to decide"


class Gradebook(NamedTuple):
    """The teacher's export, and the grader's answers about it."""

    export: Export
    column: int
    out_of: float | None = None  # if the export does not say
    replace_marks: bool = False

    def scale(self, rubric_total: float) -> float | None:
        """Return what the column is out of, if that is known and it takes marks."""
        if why_closed(self.export, self.column):
            return None
        return scale_of(self.export, self.column, self.out_of, rubric_total)


class Grade(NamedTuple):
    """A student's points, or None while a person has yet to decide, and what explains them."""

    points: float | None
    out_of: float
    criteria: Sequence[Criterion] = ()
    remark: str = ""


class Cell(NamedTuple):
    """What becomes of one student's mark. Each member of a team has a cell."""

    student: Student
    row: StudentRow | None
    before: str
    after: str
    why_skipped: str


class Filled(NamedTuple):
    """The file to import, who was matched, notes of what was done, and every student's cell."""

    content: bytes
    matches: Matches
    notes: list[str]
    cells: list[Cell]


def fill(gradebook: Gradebook, grades: Mapping[Student, Grade], pairs: Mapping[str, str]) -> Filled:
    """Fill in each decided mark whose row is certain, scaled to the column's own points."""
    export, column = gradebook.export, gradebook.column
    matches = match_rows(export, list(grades), pairs)
    total = max(grade.out_of for grade in grades.values())
    closed = why_closed(export, column)
    scale = gradebook.scale(total)
    point = "," if _has_decimal_commas(export) else "."
    rows = [list(row) for row in export.sheet.rows]
    cells = [Cell(student, None, "", "", why) for student, why in matches.unmatched.items()]
    for student, own_rows in matches.rows.items():
        grade = grades[student]
        factor = (scale or grade.out_of) / grade.out_of
        mark = "" if grade.points is None else scaled(grade.points, factor).replace(".", point)
        for row in own_rows:
            before = export.cell(row.number, column)
            why = closed or _why_kept(gradebook, row, mark)
            is_same = bool(why) or number_in(before) == number_in(mark)
            cells.append(Cell(student, row, before, before if is_same else mark, why))
            if not is_same:
                _put(rows[row.number], column, mark)
            if not why:
                _put_comment(export, rows[row.number], _comment(grade, factor))
    content = export.sheet._replace(rows=_trimmed(gradebook, rows)).content()
    return Filled(content, matches, _notes(gradebook, cells, scale, total), cells)


def _why_kept(gradebook: Gradebook, row: StudentRow, mark: str) -> str:
    """Say why a cell must stay as it is, or return "" if the mark may go into it."""
    before = gradebook.export.cell(row.number, gradebook.column)
    if is_excusal(before):
        return f"this student is excused ({before})"
    if _is_locked(gradebook, row):
        return "this grade is locked"
    if not mark:
        return WAITING
    if is_empty(before) or number_in(before) == number_in(mark):
        return ""
    if number_in(before) is None:
        return f'the cell says "{brief(before)}"'
    return "" if gradebook.replace_marks else f"the gradebook already has {before}"


def _is_locked(gradebook: Gradebook, row: StudentRow) -> bool:
    """Whether Moodle says that a grade cannot be changed."""
    export = gradebook.export
    after_grade = range(gradebook.column + 1, len(export.titles))
    columns = after_grade if export.is_translated else [export.column("gradecanbechanged")]
    return any(LOCKED.fullmatch(export.cell(row.number, column)) for column in columns)


def scaled(points: float, factor: float) -> str:
    """Write points on the column's scale."""
    return f"{round(points * factor, 2):.10g}"


def _comment(grade: Grade, factor: float) -> str:
    """Sum up a grade on the column's scale: the total, where points were lost, and the remark."""

    def share(points: float | None, out_of: float) -> str:
        """Write "7 of 10"."""
        return f"{scaled(points or 0, factor)} of {scaled(out_of, factor)}"

    lost = [each for each in grade.criteria if each.points != each.out_of]
    parts = ", ".join(f"{each.criterion} {share(each.points, each.out_of)}" for each in lost)
    where = f" ({parts})" if lost else ""
    return f"{share(grade.points, grade.out_of)} points{where}. {grade.remark}".strip()


def _put_comment(export: Export, row: list[str], comment: str) -> None:
    """Write Moodle's comment, unless the teacher has written one. Moodle reads it as HTML."""
    column = export.column("feedbackcomments")
    if column is None:
        return
    before = row[column].strip() if column < len(row) else ""
    if not before or OUR_COMMENT.match(before):
        encoding = export.sheet.encoding
        text = html.escape(comment, quote=False).encode(encoding, "xmlcharrefreplace")
        _put(row, column, text.decode(encoding))


def _put(row: list[str], column: int, text: str) -> None:
    """Write a cell, in a row that may stop short of it."""
    row.extend([""] * (column + 1 - len(row)))
    row[column] = text


def _trimmed(gradebook: Gradebook, rows: list[list[str]]) -> list[list[str]]:
    """Drop a platform's other columns, since importing old marks would undo newer ones."""
    export = gradebook.export
    if export.platform is Platform.NONE or export.is_translated:
        return rows
    kept = {n for n, title in enumerate(export.plain_titles) if title in NEEDED_TITLES}
    kept.add(gradebook.column)
    table = [[cell for n, cell in enumerate(row) if n in kept] for row in rows[export.title_row :]]
    return rows[: export.title_row] + table


def _has_decimal_commas(export: Export) -> bool:
    """Whether the export writes ten and a half as 10,5."""
    cells = [cell for row in export.sheet.rows for cell in row]
    marks = [found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d\d?", cell))]
    return marks.count(",") > marks.count(".")  # sections 1 and 2 may be written "1,2"


def _notes(gradebook: Gradebook, cells: list[Cell], scale: float | None, total: float) -> list[str]:
    """Say how many marks went where, and on which scale."""
    filled = [cell for cell in cells if not cell.why_skipped]
    title = gradebook.export.titles[gradebook.column]
    notes = [f'Filled {counted(len(filled), "mark")} into the column "{title}".']
    if filled and scale is None:
        notes.append("The export does not say what that column is out of, so nothing was scaled.")
    elif filled and scale != total:
        notes.append(f"That column is out of {scale:g}, so the marks were scaled to it.")
    if replaced := sum(one.before != one.after and not is_empty(one.before) for one in filled):
        notes.append(f"That replaced {counted(replaced, 'different mark')} in the export.")
    return notes
