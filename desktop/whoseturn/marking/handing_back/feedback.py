"""A student's marks in words, with the evidence for each deduction. No other student is named."""

import textwrap
from collections import Counter

from whoseturn.errors import brief
from whoseturn.marking.assignment import Assignment
from whoseturn.marking.gradebook.filling import scaled
from whoseturn.marking.handing_back.list_text import fault_lines
from whoseturn.marking.kinds import KINDS, Kind
from whoseturn.marking.points import tidy
from whoseturn.marking.results import Criterion, Finding
from whoseturn.marking.work.evidence import Passage, passages_of
from whoseturn.marking.work.standing import Standing, points_off, points_text

LINES_AROUND = 3
LONGEST_QUOTE = 160
LONGEST_SENTENCE = 2_000
SENTENCE_WIDTH = 86
INDENT = " " * 13


def total_in_words(standing: Standing) -> str:
    """Give the total or, while that is open, the points so far."""
    if standing.points is not None:
        total = f"{standing.points:g} of {standing.out_of:g} points"
        return (
            total if standing.final_points is not None else f"{total}, until the grader has looked"
        )
    given = standing.points_so_far
    left = sum(each.out_of for each in standing.criteria if each.points is None)
    return f"{given:g} of {standing.out_of:g} points so far, and {left:g} for the grader to decide"


def feedback_text(standing: Standing, scale: float | None = None) -> str:
    """Write a student's feedback, from a row that has its evidence. `scale` is the gradebook's."""
    rubric, teller = standing.rubric, Teller(standing)
    lines = [f"{rubric.exercise.capitalize()}: {standing.full_name}", total_in_words(standing)]
    if scale and scale != standing.out_of and standing.final_points is not None:
        mark = scaled(standing.final_points, scale / standing.out_of)
        lines[-1] += f", which is {mark} of {scale:g} on the gradebook's scale"
    lines += [*teller.opening(), ""]
    for criterion in standing.criteria:
        points = f"{points_text(criterion.points):>4} of {criterion.out_of:<4g}"
        is_changed = criterion.criterion in standing.change.points
        by_whom = " (set by the grader)" if is_changed else ""
        lines.append(f"{points} {rubric.title_of(criterion.criterion)}{by_whom}")
        lines += [INDENT + line for line in teller.reasons(criterion)]
    lines += _rows_off_the_total(standing)
    lines += teller.closing(standing.notes_on_the_work())
    return "".join(_printable(line) + "\n" for line in lines)


def _rows_off_the_total(standing: Standing) -> list[str]:
    """Give a row to each deduction that has no criterion. None takes the total below 0."""
    left = sum(each.out_of if each.points is None else each.points for each in standing.criteria)
    rows = []
    for kind, cost in standing.off_the_total.items():
        taken = tidy(min(cost, left))
        left -= taken
        rows.append(f"{-taken:>4g}".ljust(len(INDENT)) + kind.title)
    return rows


class Teller:
    """Tells each of a student's findings once, however many criteria it touches."""

    def __init__(self, standing: Standing) -> None:
        """Find what several criteria share, such as a compile error."""
        self._standing = standing
        self._marks = standing.result.marks
        self._quoted: set[tuple[str, ...]] = set()
        stand = [standing.findings_that_stand(each) for each in standing.criteria]
        self._findings = [finding for findings in stand for finding in findings]
        times = Counter(finding for findings in stand for finding in dict.fromkeys(findings))
        repeated = [each for each in times if times[each] > 1 and not each.kind]
        self._shared = [each for each in repeated if not self._cause_of(each)]

    def opening(self) -> list[str]:
        """Give the grader's remark and mends, and whatever kept several criteria from a mark."""
        change = self._standing.change
        lines = ["", f"From the grader: {change.remark}"] if change.remark else []
        if change.mends:
            lines += ["", "The grader mended a copy of your program, and that copy was marked:"]
            lines += [f"  {line}" for line in change.mends]
        if self._shared:
            lines += ["", *(line for finding in self._shared for line in self._told(finding))]
        return lines

    def reasons(self, criterion: Criterion) -> list[str]:
        """Tell a criterion's own findings, each kind of fault under its title and its cost."""
        charges = self._standing.charges(criterion)
        findings = self._standing.findings_that_stand(criterion)
        lines = []
        for key in dict.fromkeys(finding.kind for finding in findings):
            if kind := KINDS.get(key):
                cost = f": {points_off(charges[kind])}" if kind in charges else ""
                lines.append(kind.title + cost)
            for finding in findings:
                if finding.kind == key and finding not in self._shared:
                    lines += self._reason(finding, criterion)
        return lines

    def closing(self, notes: list[str]) -> list[str]:
        """Give the notes, and the files of each run that a finding points to."""
        lines = ["", *(f"Note: {note}" for note in notes)] if notes else []
        settings = self._standing.result.assignment or Assignment()
        runs = [self._marks.runs[each.run] for each in self._findings if each.run is not None]
        for title, players, holes in dict.fromkeys((r.title, r.players, r.holes) for r in runs):
            if players:
                lines += ["", f'To run "{title}" again, give your program these two files.']
                lines += ["", f"--- {settings.players_file}", *players]
                lines += ["", f"--- {settings.holes_file}"]
                lines += [settings.hole_line.format(par=par, yards=yards) for par, yards in holes]
        return lines

    def _cause_of(self, finding: Finding) -> Kind | None:
        """Return the kind of the fault that a doubt only repeats, such as a crash."""
        faults = [each for each in self._findings if each.kind in KINDS and finding.is_doubt]
        causes = (KINDS[each.kind] for each in faults if finding.message.endswith(each.message))
        return next(causes, None)

    def _reason(self, finding: Finding, criterion: Criterion) -> list[str]:
        """Tell one of a criterion's findings. A remark on what is right needs no quotation."""
        if cause := self._cause_of(finding):
            title = self._standing.rubric.title_of(cause.criterion)
            return [f'- Not checked, because of the fault under "{title}"']
        is_remark = not finding.kind and criterion.points == criterion.out_of
        return self._told(finding, is_quoted=not is_remark)

    def _told(self, finding: Finding, *, is_quoted: bool = True) -> list[str]:
        """Tell a finding as an item of a list, with any lines that have not been quoted yet."""
        sentence = brief(self._marks.told(finding), LONGEST_SENTENCE)
        lines = textwrap.wrap(sentence, SENTENCE_WIDTH, initial_indent="- ", subsequent_indent="  ")
        for passage in passages_of(self._standing.result, finding) if is_quoted else ():
            if (quotation := _quoted(passage)) and quotation not in self._quoted:
                lines += [f"  {brief(passage.title, LONGEST_QUOTE)}:", *quotation]
                self._quoted.add(quotation)
        if is_quoted and finding.run is not None and finding.source_line:
            lines += [f"  {line}" for line in fault_lines(self._marks.runs[finding.run])]
        return lines


def _printable(line: str) -> str:
    """Blank out a line's control characters, all but the tab, which a hole's line may need."""
    return "\t".join(brief(part, 2 * LONGEST_SENTENCE) for part in line.split("\t")).rstrip()


def _quoted(passage: Passage) -> tuple[str, ...]:
    """Quote the line that matters, with a few before it and after it."""
    if not passage.line:
        return ()
    last = passage.line + LINES_AROUND
    lines = passage.text.removesuffix("\n").split("\n", last)[:last]
    quoted = []
    for number in range(max(1, passage.line - LINES_AROUND), len(lines) + 1):
        pointer = ">" if number == passage.line else " "
        text = brief(lines[number - 1].expandtabs(4), LONGEST_QUOTE)
        quoted.append(f"  {pointer}{number:>5} | {text}")
    return tuple(quoted)
