"""The rows of the Scoreboard that the two races share."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.match import Match
from whoseturn.tally import stars
from whoseturn_ui.models.cells import PLACE, PLAYER, STARS, Cell, Column, Name
from whoseturn_ui.models.player_model import by_place

COLUMNS = (PLACE, PLAYER, Column("Steps", 42), STARS)


class PlacedRunner(NamedTuple):
    """A row of the Scoreboard."""

    seat: int
    place: int
    steps: int
    stars: int
    is_marked: bool

    def cells(self, name: Name) -> list[Cell]:
        """Return a cell for each of the columns."""
        return [Cell(self.place), name, Cell(self.steps), Cell(self.stars)]


def standings(match: Match, places: Sequence[int], totals: Sequence[int]) -> list[PlacedRunner]:
    """List the runners, farthest first."""
    rows = []
    for seat in by_place(places):
        won = stars(seat, match.run)
        rows.append(PlacedRunner(seat, places[seat], totals[seat], won, seat in match.winners))
    return rows
