"""What an output says of the hole that is about to be played."""

from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.wording import Role
from whoseturn.marking.referee.claims import Told

HOLE_IS_OVER = r"\b(complete\w*|finish\w*|end|over|done|after|results?|scores?|summary)\b"
LENGTH = r"dist|length|yard|yds?\b|long"


Heading = dict[str, Told]
"""What is said of a hole's "number", "par" and "length"."""


def heading_in(said: Mention, follows_heading: bool, next_length: int | None) -> Heading:
    """Pick out a hole's facts. `next_length` is the file's, if a hole is due to start."""
    wording = said.wording
    slots = range(wording.slots_before_name)  # which is all of them, if there is no name
    if said.name and Role.HOLE not in wording.roles[: len(slots)]:
        return {}
    facts: dict[str, int] = {}
    lengths = []
    for slot in slots:
        role, value = wording.roles[slot], abs(said.figures[slot].value)
        if said.figures[slot].sign == "+" or role in (Role.STROKES, Role.SCORE, Role.SHOT):
            return {}
        if role is Role.HOLE:
            facts.setdefault("number", value)
        elif role is Role.PAR:
            facts.setdefault("par", value)
        elif role is not Role.ASIDE and (value >= SHOT_LENGTHS[0] or wording.says(LENGTH)):
            lengths.append(value)
    if next_length in lengths:
        facts["length"] = next_length
    elif lengths and (facts or (follows_heading and wording.says(LENGTH))):
        facts["length"] = max(lengths)
    if facts and "length" not in facts and (wording.says(HOLE_IS_OVER) or wording.says_order):
        return {}
    return {fact: Told(said.line, value) for fact, value in facts.items()}
