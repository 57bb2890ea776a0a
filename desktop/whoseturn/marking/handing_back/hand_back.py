"""Writing a feedback file a student, the gradebook, and a report of what is left to do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from whoseturn.errors import brief
from whoseturn.files.exports import csv_bytes
from whoseturn.marking.gradebook.export import Export
from whoseturn.marking.gradebook.filling import Filled, Grade, Gradebook, fill
from whoseturn.marking.gradebook.scale import points_possible
from whoseturn.marking.handing_back.feedback import feedback_text
from whoseturn.marking.handing_back.feedback_zip import feedback_zip
from whoseturn.marking.handing_back.outbox import GRADEBOOK, Outbox
from whoseturn.marking.handing_back.report import (
    gradebook_report,
    identical_groups,
    left_to_decide,
    zip_report,
)
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.standing import STATUS_WORDS, Standing
from whoseturn.marking.work.storage import Register
from whoseturn.names import counted

LONGEST_LINE = 2_000


class Destination(NamedTuple):
    """Where to hand back to. Without the teacher's export, the gradebook is a table of our own."""

    folder: Path
    gradebook: Gradebook | None = None
    inputs: tuple[Path, ...] = ()  # which are never replaced
    force: bool = False  # whether to replace files that this marking did not write


class HandedBack(NamedTuple):
    """What was written, in lines for the grader."""

    report: list[str]


def hand_back(marking: Marking, to: Destination) -> HandedBack:
    """Write the marks as they now are on the disk: every file, or none."""
    with marking.editing() as register:
        marking.read()
        outbox = Outbox(marking.folder, to.folder, marking.students, has_export=bool(to.gradebook))
        outbox.check(to.inputs, to.force)
        with outbox.writing():
            scale = to.gradebook.scale(marking.rubric.out_of) if to.gradebook else None
            standings = _add_feedback(marking, outbox, scale)
            files = counted(len(standings), "feedback file")
            report = [f"Wrote {outbox.gradebook.name} and {files} in {to.folder}"]
            if to.gradebook:
                filled = filled_in(to.gradebook, marking, standings)
                outbox.add(outbox.gradebook, filled.content)
                report += gradebook_report(filled, standings)
                register.column = to.gradebook.export.titles[to.gradebook.column]
                register.out_of = to.gradebook.out_of
            else:
                if register.column:
                    report.append("No export was given this time, so that is a plain table.")
                if outbox.gradebook.name != GRADEBOOK:
                    report.append(f"{GRADEBOOK} was left as it is, and may have older marks.")
                outbox.add(outbox.gradebook, csv_bytes(marks_table(marking.rubric, standings)))
            report += (
                zip_report(standings) + left_to_decide(standings) + identical_groups(standings)
            )
            report = [brief(line, LONGEST_LINE) for line in report]
            outbox.add(outbox.report, _bytes_of("\n".join(report) + "\n"))
        is_own_folder = to.folder.resolve() == marking.folder.resolve()
        register.hand_back_folder = "" if is_own_folder else str(to.folder.resolve())
    return HandedBack(report)


def hand_back_job(marking_folder: Path, to: Destination) -> Iterator[HandedBack]:
    """Hand back in the window's worker."""
    yield hand_back(Marking(marking_folder), to)


def filled_in(gradebook: Gradebook, marking: Marking, standings: Sequence[Standing]) -> Filled:
    """Put the class's marks into the teacher's export. Nothing is written."""
    grades = {
        each.student: Grade(each.final_points, each.out_of, each.criteria, _remark_of(each))
        for each in standings
    }
    return fill(gradebook, grades, marking.register.pairs)


def remembered_scale(register: Register, export: Export, column: int) -> float | None:
    """Return what the grader last said this very column is out of, unless the export now says."""
    is_same = export.titles[column] == register.column
    return register.out_of if is_same and not points_possible(export, column) else None


def marks_table(rubric: Rubric, standings: Sequence[Standing]) -> list[list[object]]:
    """Make a row a student. Points that wait for a person are left empty."""
    criteria = [line.criterion for line in rubric.lines]
    table: list[list[object]] = [["Student", "ID", "Status", "Points", "Out of", *criteria]]
    table[0] += ["Remark", "Notes"]
    for each in standings:
        points = {one.criterion: one.points for one in each.criteria}
        row: list[object] = [each.name, each.student.id, STATUS_WORDS[each.status]]
        row += [each.final_points, each.out_of, *(points.get(name) for name in criteria)]
        table.append([*row, each.change.remark, "; ".join(each.flags() + each.notes())])
    return table


def _add_feedback(marking: Marking, outbox: Outbox, scale: float | None) -> list[Standing]:
    """Add everyone's feedback, and return the very marks that it gives, for the gradebook."""
    standings = []
    feedback = {}
    for standing in marking.standings():
        whole = marking.with_evidence(standing)
        feedback[whole.student] = _bytes_of(feedback_text(whole, scale))
        outbox.add(outbox.feedback[whole.student], feedback[whole.student])
        standings.append(replace(whole, result=whole.result.without_evidence()))
    if content := feedback_zip(standings, feedback):
        outbox.add(outbox.zip, content)
    return standings


def _remark_of(standing: Standing) -> str:
    """Name whatever came off the total, before the grader's remark."""
    charged = [f"{kind.title}." for kind, cost in standing.off_the_total.items() if cost]
    return " ".join([*charged, standing.change.remark])


def _bytes_of(text: str) -> bytes:
    """Encode a text, which may quote anything that a program printed."""
    return text.encode("utf-8", "backslashreplace")
