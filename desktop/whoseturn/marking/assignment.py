"""The numbers and file names of a course's own version of the exercises."""

from typing import NamedTuple

from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.games.race.rules import REGULAR_FINISH

Setting = int | str | tuple[int, ...]


class Assignment(NamedTuple):
    """The settings, under their names in the rubric file."""

    shots: tuple[int, int] = (SHOT_LENGTHS[0], SHOT_LENGTHS[-1])
    players_file: str = "players.txt"
    holes_file: str = "holes.txt"
    hole_line: str = "{par},{yards}"
    finish: int = REGULAR_FINISH
