"""What an output says of each hole before it is played."""

from collections.abc import Sequence

from whoseturn.games.golf.course import SHOT_LENGTHS, Hole
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.wording import Label, Wording
from whoseturn.marking.referee.claims import Told

Heading = dict[str, Told]
"""What is said of a hole's "number", "par" and "length"."""


def heading_lines(mentions: Sequence[Mention], hole: Hole, usual: set[Wording]) -> list[Mention]:
    """Pick out the lines that may head a hole: in a usual wording, or with the hole's length."""
    return [
        said
        for said in mentions
        if not said.name and said.figures and (said.wording in usual or said.holds(hole.yards))
    ]


def read_heading(lines: Sequence[Mention], number: int, hole: Hole) -> Heading:
    """Find a hole's facts. If the right value is there, any other is about something else."""
    numbers = labelled(lines, Label.HOLE)
    pars = labelled(lines, Label.PAR)
    titles = {told.line for told in numbers + pars}
    others = labelled(
        [said for said in lines if said.line in titles or said.holds(hole.yards)], None, Label.TO_GO
    )
    lengths = [told for told in others if told.value >= SHOT_LENGTHS[0]]
    heading = {}
    for fact, right, called in (
        ("number", number, numbers),
        ("par", hole.par, pars),
        ("length", hole.yards, lengths),
    ):
        if found := [told for told in called + others if told.value == right] or called:
            heading[fact] = found[-1]
    return heading


def labelled(lines: Sequence[Mention], *labels: Label | None) -> list[Told]:
    """List the numbers that have any of these labels."""
    return [
        Told(said.line, abs(figure.value))
        for said in lines
        for figure, label in zip(said.figures, said.wording.labels, strict=True)
        if label in labels
    ]
