"""Which lines tell a shot, and which of their numbers is which.

A program prints all its shots with one statement or two, so lines of one shape are judged together.
A shape that adds up is a shot in any language, and one slip among many lines cannot disguise it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from whoseturn.classroom.checker.lines import Line, Mention, Role
from whoseturn.games.golf.course import SHOT_LENGTHS

HITS = re.compile(
    r"(?<!\bto )(?<!next )\b(hits?|hitting|shot|shoots|swings?|swung|drives?|drove|strikes|struck"
    r"|putts?|putted|(smack|whack|launch|blast|chip|knock|travel|smash)\w*|sends|sent|went|flies|flew)\b"
)
FINISHES = re.compile(
    r"\b(finish(es|ed)?|complete[sd]?|holed|holes (it|out|in)|s[iau]nks?|done|i?s in\b(?! \w)"
    r"|in(to)? the (hole|cup)|made it|makes it|reache[sd]|(passe[sd]|past) the"
    r"|took # (stroke|turn|shot|swing|trie)s(?! of| so far))\b"
)
FINAL = re.compile(r"\b(final|game over|thanks|thank you|end of (the )?(game|round))\b")
YARDS = "(y|yds?|yards?)"
ENOUGH_TO_JUDGE = 6
MOST_NUMBERS = 6


class Slots(NamedTuple):
    """Where, among a shape's figures, the yards hit and the yards to go are."""

    yards: int
    to_go: int | None


def shot_shapes(lines: Sequence[Line]) -> dict[str, Slots]:
    """Find the shapes that tell shots."""
    by_shape: defaultdict[str, list[Mention]] = defaultdict(list)
    results_began = False
    for line in lines:
        is_heading = not line.first.name and FINAL.search(line.shape) and "hole" not in line.shape
        results_began |= bool(is_heading) and any(HITS.search(shape) for shape in by_shape)
        is_shot_like = len(line.mentions) == 1 or HITS.search(line.shape)
        if is_shot_like and (line.form in by_shape or not results_began):
            by_shape[line.form].append(line.first)
    found = {shape: _by_sums(each) or _by_words(shape, each) for shape, each in by_shape.items()}
    if not any(found.values()):
        found = {shape: _by_range(each) for shape, each in by_shape.items()}
    shots = {shape: slots for shape, slots in found.items() if slots}
    # A last shot has no rest to add up, and may have no verb, but it begins as the others do.
    openings = {_opening(shape, slots.yards): slots.yards for shape, slots in shots.items()}
    last_shots = {
        shape: Slots(yards, None)
        for shape in filter(FINISHES.search, found)
        for opening, yards in openings.items()
        if opening and shape.startswith(opening)
    }
    return last_shots | shots


def _opening(shape: str, place: int) -> str:
    """Return a shape as far as the unit after one of its figures, or nothing if it has no unit."""
    found = re.match(rf"([^#]*#){{{place + 1}}} {YARDS} ", shape)
    return found[0] if found else ""


def _distances(mention: Mention) -> list[int]:
    """Return the places of the figures that could be yards."""
    roles = (Role.FREE, Role.TO_GO)
    return [i for i, each in enumerate(mention.figures) if each.role in roles and each.sign != "+"]


def _by_sums(mentions: list[Mention]) -> Slots | None:
    """Find two numbers of which, from a player's one line to their next, one falls by the other."""
    count = len(mentions[0].figures)
    if not mentions[0].name or not 2 <= count <= MOST_NUMBERS:
        return None
    by_name = sorted((m for m in mentions if len(m.figures) == count), key=lambda m: m.name)
    steps = [(a.figures, b.figures) for a, b in pairwise(by_name) if a.name == b.name][:200]
    votes = Counter(
        Slots(hit, left)
        for before, now in steps
        for hit, left in permutations(range(count), 2)
        if before[left].value - now[hit].value == now[left].value and now[hit].value > 20
    )
    sound = (slots for slots in votes if votes[slots] >= max(3, len(steps) / 3))
    # If every shot is the same, the distance before it adds up too. The rest is the later one.
    return max(sound, key=lambda slots: (slots.to_go, votes[slots]), default=None)


def _by_words(shape: str, mentions: list[Mention]) -> Slots | None:
    """Go by a verb of hitting, or by one plain number beside one that is called the rest."""
    sample = mentions[len(mentions) // 2]
    free = [i for i in _distances(sample) if sample.figures[i].role is Role.FREE]
    rest = [i for i in _distances(sample) if sample.figures[i].role is Role.TO_GO]
    verb = HITS.search(shape)
    if not free or not (verb or (sample.name and rest)):
        return None

    def likeness(place: int) -> int:
        """Count the lines on which this figure is the length of a shot."""
        return sum(
            place < len(m.figures) and m.figures[place].value in SHOT_LENGTHS for m in mentions
        )

    yards = max(free, key=likeness)
    is_called_yards = re.search(rf"# {YARDS}\b", shape)
    if not likeness(yards) and not (verb and sample.name and is_called_yards):
        return None
    if re.search(r"\b(past|beyond|oversh\w+)\b", shape):  # any other number is the excess
        return Slots(yards, None)
    # Beside "finishes", a number without a label is more likely the strokes or the score.
    unlabelled = [] if FINISHES.search(shape) else [i for i in free if i > yards]
    return Slots(yards, next(reversed(rest or unlabelled), None))


def _by_range(mentions: list[Mention]) -> Slots | None:
    """As a last resort, take a number that is nearly always the length of a shot."""
    if not mentions[0].name or len(mentions) < ENOUGH_TO_JUDGE:
        return None
    places = _distances(mentions[0])
    for place in places:
        values = [m.figures[place].value for m in mentions if place < len(m.figures)]
        if sum(value in SHOT_LENGTHS for value in values) >= 0.9 * len(mentions):
            return Slots(place, next((other for other in places if other > place), None))
    return None
