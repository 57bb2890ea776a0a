"""Marks as a student's checklist: what works, and what to mend first. It has no points."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from whoseturn.errors import brief
from whoseturn.marking.kinds import KINDS
from whoseturn.marking.results import Criterion, Finding, Marks, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.names import counted

LONGEST_REMARK = 80
STARTS = "starts"  # the name of the line for a program that never ran
NOT_CHECKED = "not checked"  # how a finding begins that only follows from another
SAME_SLIP = "this has the same slip"  # how a fault begins that costs points only elsewhere
WHY_NEVER_RUN = {
    Status.DOES_NOT_COMPILE: "It does not compile yet",
    Status.NOTHING_TO_RUN: "There is nothing to run yet",
}


class State(Enum):
    """How a line stands. The value says so in words."""

    WORKS = "Works"
    TO_MEND = "To mend"
    IN_DOUBT = "Look at this yourself"
    UNCHECKED = "Not checked yet"


class CheckLine(NamedTuple):
    """One thing that the assignment asks for."""

    name: str
    title: str
    state: State
    findings: tuple[Finding, ...] = ()

    @property
    def remarks(self) -> list[str]:
        """A few words for each finding: its kind of fault, its place, or what it says."""
        remarks: list[str] = []
        for finding in self.findings:
            title = KINDS[finding.kind].title if finding.kind else ""
            if self.state is State.WORKS or self.is_aside(finding):
                remarks.append(brief(finding.message, LONGEST_REMARK))
            elif self.state is State.UNCHECKED:
                return []
            elif self.state is State.IN_DOUBT and not remarks:
                remarks.append(self.state.value)
            elif finding.message.startswith(SAME_SLIP):
                remarks.append("The same slip as above")
            elif title and title not in remarks:
                remarks.append(title)
            else:
                remarks.append(_place_of(finding))
        return remarks

    def is_aside(self, finding: Finding | None) -> bool:
        """Whether a finding of a line to mend is only a remark or a doubt, beside the fault."""
        if not finding or self.state is not State.TO_MEND or self.name == STARTS:
            return False
        return finding.is_doubt or (not _is_fault(finding) and any(map(_is_fault, self.findings)))


def checklist_of(marks: Marks, rubric: Rubric) -> list[CheckLine]:
    """Give each criterion a line. If the program never ran, one line above them says why."""
    titles = {line.criterion: rubric.title_of(line.criterion) for line in rubric.lines}
    first = marks.criteria[0].findings
    is_all_alike = all(each.findings == first for each in marks.criteria)
    if first and is_all_alike and all(each.points is None for each in marks.criteria):
        title = WHY_NEVER_RUN.get(marks.status, "It could not be checked")
        state = State.TO_MEND if marks.status in WHY_NEVER_RUN else State.IN_DOUBT
        rest = [CheckLine(name, title, State.UNCHECKED) for name, title in titles.items()]
        return [CheckLine(STARTS, title, state, tuple(dict.fromkeys(first))), *rest]
    return [_line_of(each, titles[each.criterion]) for each in marks.criteria]


def first_to_mend(lines: Sequence[CheckLine]) -> int:
    """Return the number of the line to begin with. Comments can wait until the rest works."""
    order = [State.TO_MEND, State.IN_DOUBT, State.UNCHECKED, State.WORKS]
    ranks = [
        (
            line.state not in (State.TO_MEND, State.IN_DOUBT),
            line.name == "comments",
            order.index(line.state),
            not line.findings,
        )
        for line in lines
    ]
    return ranks.index(min(ranks))


def line_to_show(lines: Sequence[CheckLine], earlier: Sequence[CheckLine], name: str) -> int:
    """Stay with a line after a save, unless it has been mended or something new has broken."""
    was = {line.name: line.state for line in earlier}
    first = first_to_mend(lines)
    if lines[first].state is State.TO_MEND and was.get(lines[first].name) is not State.TO_MEND:
        return first
    same = (n for n, line in enumerate(lines) if line.name == name and line.state is was.get(name))
    return next(same, first)


def summary(lines: Sequence[CheckLine]) -> str:
    """Say in a few words how the whole stands."""
    states = [line.state for line in lines]
    if set(states) == {State.WORKS}:
        return "Everything works!"
    if lines[0].name == STARTS:
        return "One thing first"
    if State.TO_MEND in states:
        return f"{counted(states.count(State.TO_MEND), 'thing')} to mend"
    return "Not all could be checked"


def _is_fault(finding: Finding) -> bool:
    """Whether the marker saw something wrong, even if it takes no points for it."""
    return bool(finding.kind) or finding.message.startswith(SAME_SLIP)


def _place_of(finding: Finding) -> str:
    """Name a finding's line, in the source or else in the output."""
    if finding.file and finding.source_line:
        return f"{finding.file.rpartition('/')[2]}, line {finding.source_line}"
    if finding.output_line:
        return f"Line {finding.output_line} of the output"
    return brief(finding.message, LONGEST_REMARK)


def _line_of(criterion: Criterion, title: str) -> CheckLine:
    """Tell how a criterion stands, and put its faults before its doubts and remarks."""
    findings = tuple(
        replace(each, message=each.message.removesuffix(", where it is charged"))
        for each in sorted(criterion.findings, key=lambda each: not _is_fault(each))
    )
    if any(each.message.startswith(SAME_SLIP) for each in findings):
        state = State.TO_MEND
    elif criterion.points == criterion.out_of:
        state = State.WORKS
    elif any(each.kind for each in findings) or criterion.points is not None:
        state = State.TO_MEND
    elif all(each.message.startswith(NOT_CHECKED) for each in findings):
        state = State.UNCHECKED
    else:
        state = State.IN_DOUBT
    return CheckLine(criterion.criterion, title, state, findings)
