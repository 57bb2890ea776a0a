"""Turning verdicts into points by the rubric."""

import math
from collections.abc import Sequence

from whoseturn.marking.kinds import KINDS
from whoseturn.marking.results import Criterion, Finding, Marks, Run, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.verdict import SHOWN, Reason, Verdict


def marks_of(rubric: Rubric, verdicts: dict[str, Verdict], status: Status | None) -> Marks:
    """Give points for each line of a rubric. Without a status, the points settle it."""
    runs: list[Run] = []
    criteria = []
    for criterion, out_of, _ in rubric.lines:
        findings = tuple(_finding(reason, runs) for reason in verdicts[criterion])
        criteria.append(Criterion(criterion, points_of(findings, out_of), out_of, findings))
    if status is None:
        is_decided = all(each.points is not None for each in criteria)
        status = Status.MARKED if is_decided else Status.NEEDS_A_LOOK
    shown = verdicts[SHOWN][0].run if SHOWN in verdicts else None
    return Marks(status, tuple(criteria), tuple(runs), shown=shown)


def points_of(findings: Sequence[Finding], out_of: float) -> float | None:
    """Take off each kind's cost once. With a doubt, a person decides what is left."""
    weights = {finding.kind: finding.weight for finding in findings if finding.kind}
    cost = sum(KINDS[kind].share * out_of * weight for kind, weight in weights.items())
    if cost >= out_of:
        return 0
    if any(finding.is_doubt for finding in findings):
        return None
    if not cost:
        return out_of
    if out_of % 1:  # of half a point, the nearest whole one would always be 0
        return round(out_of - cost, 2)
    return math.floor(out_of - cost + 0.5)


def _finding(reason: Reason, runs: list[Run]) -> Finding:
    """Make a reason into a finding, and add its run to the list if it is new."""
    index = None
    if reason.run is not None:
        if reason.run not in runs:
            runs.append(reason.run)
        index = runs.index(reason.run)
    kind = reason.kind.key if reason.kind else ""
    places = (index, reason.output_line, reason.file, reason.source_line)
    return Finding(reason.message, *places, kind, reason.weight, reason.is_doubt, reason.differs)
