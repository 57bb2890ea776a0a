"""A student's marks in words, with the evidence for each deduction. No other student is named."""

import textwrap

from whoseturn.errors import brief
from whoseturn.marking.handing_back.list_text import fault_lines
from whoseturn.marking.results import Criterion, Finding, Run
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.work.evidence import Passage, passages_of
from whoseturn.marking.work.record import Result
from whoseturn.marking.work.standing import Standing, points_text

LINES_BEFORE = 3
LONGEST_QUOTE = 160
LONGEST_SENTENCE = 2_000
SENTENCE_WIDTH = 86
INPUTS_SHOWN = 12


def title_of(exercise: str, criterion: Criterion) -> str:
    """Return a criterion's title for people."""
    titles = {line.criterion: line.title for line in RUBRICS[exercise].lines}
    return titles.get(criterion.criterion, criterion.criterion)


def total_in_words(standing: Standing) -> str:
    """Give the total or, while that is open, the points so far."""
    if standing.points is not None:
        total = f"{standing.points:g} of {standing.out_of:g} points"
        return (
            total if standing.final_points is not None else f"{total}, until the grader has looked"
        )
    given = sum(each.points or 0 for each in standing.criteria)
    left = sum(each.out_of for each in standing.criteria if each.points is None)
    return f"{given:g} of {standing.out_of:g} points so far, and {left:g} for the grader to decide"


def feedback_text(standing: Standing) -> str:
    """Write the whole of a student's feedback, from a row that has its evidence."""
    exercise = standing.rubric.exercise
    evidence = standing.result
    lines = [f"{exercise.capitalize()}: {standing.full_name}", total_in_words(standing)]
    if standing.change.remark:
        lines += ["", f"From the grader: {standing.change.remark}"]
    lines.append("")
    quoted: set[tuple[str, ...]] = set()
    for criterion in standing.criteria:
        points = f"{points_text(criterion.points):>4} of {criterion.out_of:<4g}"
        is_changed = criterion.criterion in standing.change.points
        by_whom = " (set by the grader)" if is_changed else ""
        lines.append(f"{points} {title_of(exercise, criterion)}{by_whom}")
        for finding in findings_that_stand(standing, criterion):
            reason = sentence_lines(evidence, finding)
            if (quotation := tuple(quotation_lines(evidence, finding))) not in quoted:
                reason += quotation
                quoted.add(quotation)
            lines += [f"{'':13}{line}" for line in reason]
    if notes := standing.notes_on_the_work():
        lines += ["", *(f"Note: {note}" for note in notes)]
    return "".join(brief(line, 2 * LONGEST_SENTENCE).rstrip() + "\n" for line in lines)


def findings_that_stand(standing: Standing, criterion: Criterion) -> tuple[Finding, ...]:
    """Return a criterion's findings, unless the grader has overruled them with full points."""
    is_changed = criterion.criterion in standing.change.points
    return () if is_changed and criterion.points == criterion.out_of else criterion.findings


def sentence_lines(evidence: Result, finding: Finding) -> list[str]:
    """Tell a finding, as an item of a list."""
    sentence = brief(evidence.marks.told(finding), LONGEST_SENTENCE)
    return textwrap.wrap(sentence, SENTENCE_WIDTH, initial_indent="- ", subsequent_indent="  ")


def quotation_lines(evidence: Result, finding: Finding) -> list[str]:
    """Quote the files that a finding's run was given, and the lines that show it."""
    lines = []
    if finding.run is not None:
        lines += _inputs(evidence.marks.runs[finding.run])
    for passage in passages_of(evidence, finding):
        lines += _quoted(passage)
    if finding.run is not None:
        lines += [f"  {line}" for line in fault_lines(evidence.marks.runs[finding.run])]
    return lines


def _inputs(run: Run) -> list[str]:
    """Give a small run's two files, so that the student can try them."""
    if not run.players or len(run.players) + len(run.holes) > INPUTS_SHOWN:
        return []
    holes = " / ".join(f"{hole.par},{hole.yards}" for hole in run.holes)
    return [f"  players.txt: {' / '.join(run.players)}", f"  holes.txt: {holes}"]


def _quoted(passage: Passage) -> list[str]:
    """Quote the line that matters, after a few that lead up to it."""
    lines = passage.text.split("\n", passage.line)[: passage.line]
    quoted = []
    for number in range(max(1, passage.line - LINES_BEFORE), len(lines) + 1):
        pointer = ">" if number == passage.line else " "
        text = brief(lines[number - 1].expandtabs(4), LONGEST_QUOTE)
        quoted.append(f"  {pointer}{number:>5} | {text}")
    return quoted
