"""Turning verdicts into points by the rubric."""

import math
from dataclasses import replace

from whoseturn.marking.kinds import KINDS, Kind
from whoseturn.marking.results import Criterion, Finding, Marks, Run, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.verdict import Reason, Verdict


def marks_of(rubric: Rubric, verdicts: dict[str, Verdict], status: Status | None) -> Marks:
    """Give points for each line of a rubric. Without a status, the points settle it."""
    runs: list[Run] = []
    criteria = []
    for criterion, out_of, _ in rubric.lines:
        findings = tuple(_finding(reason, runs) for reason in verdicts[criterion])
        criteria.append(priced(Criterion(criterion, None, out_of, findings), rubric))
    if status is None:
        is_decided = all(each.points is not None for each in criteria)
        status = Status.MARKED if is_decided else Status.NEEDS_A_LOOK
    return Marks(status, tuple(criteria), tuple(runs))


def priced(criterion: Criterion, rubric: Rubric) -> Criterion:
    """Work a criterion's points out from its findings. With a doubt, a person decides the rest."""
    points = tidy(criterion.out_of - sum(charges_of(criterion, rubric).values()))
    is_open = points > 0 and any(finding.is_doubt for finding in criterion.findings)
    return replace(criterion, points=None if is_open else points)


def charges_of(criterion: Criterion, rubric: Rubric) -> dict[Kind, float]:
    """Return what each kind of fault takes off, once each, until the criterion has nothing left."""
    weights = {KINDS[each.kind]: each.weight for each in criterion.findings if each.kind in KINDS}
    charges = {}
    left = criterion.out_of
    for kind, weight in weights.items():
        cost = rubric.cost_of(kind)
        # A part of a whole cost is whole too, and a half goes the student's way.
        charge = cost * weight if cost % 1 else math.ceil(cost * weight - 0.5)
        charges[kind] = tidy(min(charge, left))
        left -= charges[kind]
    return charges


def tidy(points: float) -> float:
    """Round points to hundredths, and make whole ones an `int`, which JSON writes without ".0"."""
    points = round(points, 2)
    return points if points % 1 else int(points)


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
