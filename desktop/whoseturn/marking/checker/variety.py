"""Do the shots really vary? Only what fair dice would do once in a million rounds is a fault."""

from collections.abc import Sequence
from itertools import groupby
from math import comb

from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.marking.referee.faults import Fault, PrintedShot, Rule

TOO_UNLIKELY = 1e-6
ENOUGH_SHOTS = 6
SIDES = len(SHOT_LENGTHS)


def check_variety(shots: Sequence[PrintedShot]) -> Fault | None:
    """Look for too few lengths, too narrow a range, or one hole's shots played over again."""
    yards = [shot.yards for shot in shots]
    count, kinds, width = len(yards), len(set(yards)), max(yards) - min(yards) + 1
    advice = "draw a new random number from 50 to 200 for each shot"
    if width < SIDES and (SIDES - width + 1) * (width / SIDES) ** count < TOO_UNLIKELY:
        lengths = f"{min(yards)} to {max(yards)}" if width > 1 else str(yards[0])
        return Fault(shots[0].line, Rule.RANDOM, f"all {count} shots go {lengths} yards; {advice}")
    if kinds < SIDES / 2 and comb(SIDES, kinds) * (kinds / SIDES) ** count < TOO_UNLIKELY:
        message = f"{count} shots have only {kinds} different lengths; {advice}"
        return Fault(shots[0].line, Rule.RANDOM, message)
    openings = set()
    for _, on_hole in groupby(shots, key=lambda shot: shot.hole):
        first = list(on_hole)[:ENOUGH_SHOTS]
        opening = tuple(shot.yards for shot in first)
        if opening in openings and len(opening) == ENOUGH_SHOTS:
            message = "this hole repeats an earlier one's shots; make one Random, and seed it once"
            return Fault(first[0].line, Rule.RANDOM, message)
        openings.add(opening)
    return None
