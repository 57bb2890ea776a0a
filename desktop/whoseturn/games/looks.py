"""How either race looks: its place, and each runner as an animal or a child, in a colour."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.errors import SetupError, brief

ANIMALS = ("tortoise", "rabbit", "cheetah")
CHILDREN = ("child-1", "child-2", "child-3", "child-4")
FIGURES = ANIMALS + CHILDREN
COLOURS = ("red", "blue", "purple", "orange", "green", "pink", "brown", "grey")
PLACES = ("meadow", "beach", "snow")  # in the order of a cup


class Look(NamedTuple):
    """One of `FIGURES`, and one of `COLOURS`."""

    figure: str
    colour: str


def usual_look(seat: int) -> Look:
    """Return the look of a runner who has chosen none."""
    return Look(CHILDREN[seat % len(CHILDREN)], COLOURS[seat])


def in_free_colour(look: Look, others: Sequence[Look]) -> Look:
    """Return the look as it is or, if another runner wears its colour, in the first free one."""
    worn = [other.colour for other in others]
    free = [colour for colour in (look.colour, *COLOURS) if colour not in worn]
    return Look(look.figure, free[0])


def checked_looks(looks: Sequence[Sequence[str]], runners: int) -> tuple[Look, ...]:
    """Return the looks, or refuse them. A winner is announced by colour, so each has their own."""
    checked = tuple(Look(*look) for look in looks)
    if len(checked) != runners:
        raise SetupError("every runner needs a look")
    for figure, colour in checked:
        if figure not in FIGURES or colour not in COLOURS:
            raise SetupError(f"no runner looks like {brief(repr((figure, colour)))}")
    if len({look.colour for look in checked}) < runners:
        raise SetupError("each runner needs a colour of their own")
    return checked
