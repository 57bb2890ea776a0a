"""When the faults are more likely the checker's misreading than the program's mistakes."""

from collections.abc import Sequence

from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.marking.checker.findings import Findings, Gap
from whoseturn.marking.checker.meanings import Meanings
from whoseturn.marking.checker.mentions import FRACTION, Mention
from whoseturn.marking.checker.tally import Turn
from whoseturn.marking.referee.faults import Fault, Rule

# A shot that is missed or misread breaks these rules, in a program that keeps them.
OF_THE_SUMS = {Rule.ORDER, Rule.FINISH, Rule.SUBTRACTION, Rule.LISTING, Rule.STROKES, Rule.SHOT}
MOST_BROKEN = 3


def doubt_about(
    faults: Sequence[Fault], turns: Sequence[Turn], meanings: Meanings
) -> Findings | None:
    """Return the findings for an output that was not followed, or None if the faults can stand."""
    for turn in turns:
        if turn.slot is not None and turn.said.figures[turn.slot].sign == FRACTION:
            return _not_understood(turn.said.line, "its shots are not whole yards")
    repeated = OF_THE_SUMS.intersection(fault.rule for fault in faults if fault.count > 1)
    misfits = sum(turn.is_players_last != (turn.standing.lie <= 0) for turn in turns)
    finishes = sum(turn.is_players_last for turn in turns)
    if repeated and not meanings.distances and misfits > finishes:
        return _not_understood(turns[0].said.line, "nothing shows which numbers are the shots")
    if len(repeated) > MOST_BROKEN:
        return _not_understood(faults[0].line, "from here on, its numbers do not fit together")
    return None


def without_shots(mentions: Sequence[Mention], names: Sequence[str], cause: str) -> Findings:
    """Return the findings for an output in which no shot was found."""
    with_yards = [
        said
        for said in mentions
        if said.name and any(figure.value >= SHOT_LENGTHS[0] for figure in said.figures)
    ]
    if len({(said.name, *said.figures) for said in with_yards}) > 2 * len(names):
        return _not_understood(with_yards[0].line, "no number seems to be the length of a shot")
    example = f'"{names[0]} hits it 75 yards"'
    message = f"no shots were found, such as {example}. Was it run on these input files?{cause}"
    return Findings((Fault(1, Rule.NO_SHOTS, message),))


def _not_understood(line: int, reason: str) -> Findings:
    """Blame nobody, and pass nothing."""
    message = f"the checker cannot follow this output: {reason}. Read it by hand"
    gap = Gap(None, "everything, since the output was not understood")
    return Findings((Fault(line, Rule.NOT_UNDERSTOOD, message),), (gap,))
