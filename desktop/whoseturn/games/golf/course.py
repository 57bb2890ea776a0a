"""Holes, shots and scores: the numbers of golf."""

from typing import NamedTuple

from whoseturn.errors import require_whole

FIELD_SIZES = range(2, 101)
COURSE_LENGTHS = range(1, 19)
PARS = range(1, 21)
YARDAGES = range(1, 5_001)
SHOT_LENGTHS = range(50, 201)

_SCORE_NAMES = {
    -3: "Albatross",
    -2: "Eagle",
    -1: "Birdie",
    0: "Par",
    1: "Bogey",
    2: "Double bogey",
    3: "Triple bogey",
}


class Hole(NamedTuple):
    """One hole of the course."""

    par: int
    yards: int


def checked_hole(par: object, yards: object) -> Hole:
    """Return the hole, or refuse a par or a length that is out of range."""
    return Hole(require_whole(par, PARS, "par"), require_whole(yards, YARDAGES, "yards"))


def signed(to_par: int) -> str:
    """Write a score as golfers do: +3, -2 or 0."""
    return f"{to_par:+}" if to_par else "0"


def score_name(strokes: int, par: int) -> str:
    """Name a hole's score: birdie, par, bogey and the rest."""
    if strokes == 1:
        return "Hole in one"
    over = strokes - par
    return _SCORE_NAMES.get(over, f"{abs(over)} {'over' if over > 0 else 'under'} par")
