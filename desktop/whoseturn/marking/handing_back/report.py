"""What the grader is told after handing back: everyone who got no mark, and why."""

from collections.abc import Sequence

from whoseturn.marking.gradebook.filling import Filled
from whoseturn.marking.work.feedback_names import WHERE_TO_UPLOAD
from whoseturn.marking.work.standing import Standing, points_text


def gradebook_report(filled: Filled, standings: Sequence[Standing]) -> list[str]:
    """Say what was filled in, and name each student with a mark whose cell was not."""
    by_student = {each.student: each for each in standings}
    unmatched: list[str] = []
    skipped: list[str] = []
    for cell in filled.cells:
        standing = by_student[cell.student]
        points = points_text(standing.final_points)
        if cell.row is None:
            unmatched.append(f"{standing.full_name}: {cell.why_skipped}. Points: {points}")
        elif cell.why_skipped and standing.final_points is not None:
            skipped.append(f"{cell.row.shown}: {cell.why_skipped}. Points: {points}")
    return [
        *filled.notes,
        *_section("Left as they were in the gradebook", skipped),
        *_section("Not matched in the gradebook, so enter these by hand", unmatched),
        *_section("In the gradebook, but not in the download", filled.matches.without_submission),
    ]


def zip_report(standings: Sequence[Standing]) -> list[str]:
    """Say where the zip of feedback goes, if there is one, and who is not in it."""
    platforms = {each.student.platform for each in standings if each.attempt.feedback_name}
    lines = [
        f'{each} takes feedback.zip at "{WHERE_TO_UPLOAD[each]}".' for each in sorted(platforms)
    ]
    left_out = [each.full_name for each in standings if not each.attempt.feedback_name]
    by_hand = _section("Not in feedback.zip, so give these their feedback by hand", left_out)
    waiting = [
        each.full_name
        for each in standings
        if each.attempt.feedback_name and each.final_points is None
    ]
    not_yet = _section("Not in feedback.zip until you have decided their marks", waiting)
    return ["", *lines, *by_hand, *not_yet] if lines else []


def left_to_decide(standings: Sequence[Standing]) -> list[str]:
    """List the students whose totals wait for a person."""
    waiting = [f"{one.full_name}: {one.summary}" for one in standings if one.final_points is None]
    to_settle = [str(each) for each in standings[0].to_settle]
    return [
        *_section("Left open until you have said which is right", to_settle),
        *_section("No mark in the gradebook until you have decided", waiting),
    ]


def identical_groups(standings: Sequence[Standing]) -> list[str]:
    """List each group of students who handed in the same code."""
    names = {each.student: each.full_name for each in standings}
    groups = [
        "; ".join(names[student] for student in each.same_code)
        for each in standings
        if len(each.same_code) > 1 and each.same_code[0] == each.student
    ]
    return _section("The same code, for you to judge (no points were taken)", groups)


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    """Put lines under a heading, if there are any."""
    return ["", f"{heading}:", *(f"  {line}" for line in lines)] if lines else []
