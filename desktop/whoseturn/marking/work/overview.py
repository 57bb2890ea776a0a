"""The class as a whole: the spread of its marks, and who has each kind of fault."""

import statistics
from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.points import tidy
from whoseturn.marking.work.standing import Standing

BANDS = 10


def faults_of(standings: Sequence[Standing]) -> dict[Kind, list[Standing]]:
    """List who has each kind of fault, the commonest kind first."""
    having: dict[Kind, list[Standing]] = {kind: [] for kind in Kind}
    for standing in standings:
        for kind in standing.kinds:
            having[kind].append(standing)
    found = sorted((kind for kind in Kind if having[kind]), key=lambda kind: -len(having[kind]))
    return {kind: having[kind] for kind in found}


def spread_of(standings: Sequence[Standing]) -> list[int]:
    """Count the final marks in each tenth of the total, and then those with full marks."""
    counts = [0] * (BANDS + 1)
    for each in standings:
        if each.final_points is not None:
            counts[int(round(BANDS * each.final_points / each.out_of, 6))] += 1
    return counts


def figures_of(standings: Sequence[Standing]) -> dict[str, float]:
    """Sum up the final marks. Without any, there are no figures."""
    totals = [each.final_points for each in standings if each.final_points is not None]
    if not totals:
        return {}
    return {
        "median": tidy(statistics.median(totals)),
        "mean": round(statistics.fmean(totals), 1),
        "lowest": min(totals),
        "highest": max(totals),
    }
