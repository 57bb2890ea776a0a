"""What the mark command prints."""

from whoseturn.cli.streams import note, say
from whoseturn.cli.terminal import print_table
from whoseturn.errors import brief
from whoseturn.marking.assignment import as_toml
from whoseturn.marking.gradebook.filling import Gradebook
from whoseturn.marking.handing_back.feedback import feedback_text
from whoseturn.marking.handing_back.hand_back import filled_in
from whoseturn.marking.handing_back.report import identical_groups
from whoseturn.marking.results import Finding, Marks
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.overview import faults_of, figures_of
from whoseturn.marking.work.standing import STATUS_WORDS, Standing, points_text

NAMES_LISTED = 4


def marks_json(marking: Marking, gradebook: Gradebook | None) -> dict[str, object]:
    """Return the command's object."""
    standings = marking.standings()
    students = [_student_json(standing) for standing in standings]
    result: dict[str, object] = {"exercise": marking.rubric.exercise, "students": students}
    if gradebook:
        filled = filled_in(gradebook, marking, standings)
        result["unmatched"] = [
            {"student": student.name, "id": student.id or None, "reason": why}
            for student, why in filled.matches.unmatched.items()
        ]
        result["without_submission"] = filled.matches.without_submission
        result["skipped"] = [
            {"student": cell.student.name, "row": cell.row.shown, "reason": cell.why_skipped}
            for cell in filled.cells
            if cell.row and cell.why_skipped
        ]
    return result


def _student_json(standing: Standing) -> dict[str, object]:
    """Return one student's object."""
    marks = standing.result.marks
    return {
        "student": standing.student.name,
        "id": standing.student.id or None,
        "real_name": standing.real_names.get(standing.student.key),
        "status": standing.status,
        "points": standing.points,
        "out_of": standing.out_of,
        "criteria": [
            {
                "criterion": each.criterion,
                "points": each.points,
                "out_of": each.out_of,
                "findings": [_finding_json(marks, finding) for finding in each.findings],
            }
            for each in standing.criteria
        ],
        "late": standing.attempt.is_late,
        "off_the_total": {kind.key: cost for kind, cost in standing.off_the_total.items()},
        "identical_to": [each.name for each in standing.identical_to],
        "notes": standing.flags() + standing.notes(),
        "remark": standing.change.remark,
    }


def _finding_json(marks: Marks, finding: Finding) -> dict[str, object]:
    """Return one finding's object."""
    return {
        "message": marks.told(finding),
        "file": finding.file,
        "source_line": finding.source_line,
        "run": None if finding.run is None else marks.runs[finding.run].title,
        "output_line": finding.output_line,
        "kind": finding.kind or None,
    }


def print_marks(marking: Marking, *, is_kept: bool) -> None:
    """Print one student's whole feedback or, for a class, the first findings and a table."""
    standings = marking.standings()
    if len(standings) == 1:
        (only,) = standings
        say(feedback_text(marking.with_evidence(only)).rstrip())
        for doubt in only.doubts:
            say(f"Check: {doubt}")
        return
    for standing in standings:
        _print_reasons(standing)
    criteria = [line.criterion for line in marking.rubric.lines]
    print_table(
        [["Student", "Status", "Points", *criteria], *(_row(one, criteria) for one in standings)]
    )
    _print_overview(marking, standings)
    if any(standing.points is None for standing in standings):
        say("\n? is for a person to decide, on the window's Marking page.")
    if not is_kept:  # otherwise the report of what was handed back lists them
        for line in identical_groups(standings):
            say(line)
        say("\nNothing was written. Add --out FOLDER for feedback files and a gradebook.")


def note_differences(marking: Marking) -> None:
    """Say how to settle what most of a class has in place of a setting."""
    for each in marking.standings()[0].to_settle:
        note(
            f"\n{each}, so nothing was taken off for that, and its criterion is left open.\n"
            f"If they are right, put {as_toml(each.name, each.theirs)} below [assignment] in a "
            "--rubric file. If they are wrong, add --deduct."
        )


def _print_overview(marking: Marking, standings: list[Standing]) -> None:
    """Print the spread of marks, and each kind of fault with its cost and who has it."""
    if figures := figures_of(standings):
        say("\nMarks: " + ", ".join(f"{name} {points:g}" for name, points in figures.items()))
    rows: list[list[object]] = []
    for kind, having in faults_of(standings).items():
        names = [each.name for each in having[:NAMES_LISTED]]
        who = "; ".join(names) + ("; …" if len(having) > NAMES_LISTED else "")
        rows.append([kind.title, kind.key, f"{marking.rubric.cost_of(kind):g}", len(having), who])
    if rows:
        say()
        print_table([["Fault", "In [costs]", "Cost", "Students", "Who"], *rows])


def _print_reasons(standing: Standing) -> None:
    """Print a student's doubts, and the first finding of each criterion that lost points."""
    reasons: dict[str, list[str]] = {doubt: ["check"] for doubt in standing.doubts}
    for each in standing.criteria:
        if each.findings and each.points != each.out_of:
            reason = standing.result.marks.told(each.findings[0])
            reasons.setdefault(reason, []).append(each.criterion)
    if reasons:
        say(standing.full_name)
        for reason, criteria in reasons.items():
            say(f"  {', '.join(criteria)}: {brief(reason, 400)}")
        say()


def _row(standing: Standing, criteria: list[str]) -> list[str]:
    """Return a student's row of the table."""
    points = {each.criterion: each.points for each in standing.criteria}
    numbers = [standing.points, *(points.get(name) for name in criteria)]
    is_open = standing.final_points is None  # the report of those has the summary too
    status = standing.summary if is_open else STATUS_WORDS[standing.status]
    return [standing.name, status, *map(points_text, numbers)]
