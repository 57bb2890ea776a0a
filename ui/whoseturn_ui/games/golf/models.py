"""Golf's Turn order and Scoreboard, which read the priority queue and the golfers themselves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from whoseturn.game import places
from whoseturn.games.golf.course import Hole, signed
from whoseturn.games.golf.rules import Golf
from whoseturn.match import Match
from whoseturn_ui.models.cells import PLACE, PLAYER, Cell, Column, Outline
from whoseturn_ui.models.chance_model import ChanceModel
from whoseturn_ui.models.player_model import PlayerModel, by_place

WIN_CHANCE = Column("Win chance", 48, export_title=None)


def golf_of(match: Match) -> Golf:
    """Return the round at a match's cursor."""
    assert isinstance(match.game, Golf)
    return match.game


@dataclass(frozen=True)
class Score(Cell):
    """Strokes over or under par."""

    value: int

    @property
    def text(self) -> str:
        """+3, -2 or 0."""
        return signed(self.value)


@dataclass(frozen=True)
class Strokes(Cell):
    """The strokes taken on one hole, or None for a hole that is still to be finished."""

    value: int | None
    par: int

    @property
    def text(self) -> str:
        """The number, or a dot."""
        return "·" if self.value is None else str(self.value)

    @property
    def outline(self) -> Outline:
        """As on a paper scorecard: a ring for under par, and a square for over."""
        if self.value is None or self.value == self.par:
            return Outline.NONE
        return Outline.RING if self.value < self.par else Outline.SQUARE


@lru_cache(maxsize=128)
def _hole_cells(card: tuple[int, ...], holes: tuple[Hole, ...]) -> tuple[Strokes, ...]:
    """Return a cell for each hole of a card. A card changes only once a hole, so they are kept."""
    cells = []
    for number, hole in enumerate(holes):
        strokes = card[number] if number < len(card) else None
        cells.append(Strokes(strokes, hole.par))
    return tuple(cells)


class QueuedGolfer(NamedTuple):
    """A row of the Turn order."""

    seat: int
    yards_to_go: int
    strokes: int
    is_marked: bool


class GolfTurnOrderModel(PlayerModel[QueuedGolfer]):
    """The priority queue, from head to tail."""

    def read_columns(self) -> Sequence[Column]:
        """Return the name, the distance and the strokes on this hole."""
        return (PLAYER, Column("To go", 56), Column("Strokes", 58))

    def read_rows(self) -> list[QueuedGolfer]:
        """Walk the queue. Nothing here sorts: the linked list alone decides the order."""
        golf = golf_of(self.source)
        return [
            QueuedGolfer(each.number, each.yards_to_go, len(each.lies), each.number == golf.turn)
            for each in golf.queue
        ]

    def cells_of(self, row: QueuedGolfer) -> Sequence[Cell]:
        """Return a golfer's cells."""
        return (self.names[row.seat], Cell(row.yards_to_go), Cell(row.strokes))


class Scorecard(NamedTuple):
    """A row of the Scoreboard."""

    seat: int
    place: int
    to_par: int
    card: tuple[int, ...]
    is_marked: bool


class GolfScoreboardModel(ChanceModel[Scorecard]):
    """Every golfer's card, lowest score first."""

    chance_column = 3

    def read_columns(self) -> Sequence[Column]:
        """Return the standing, a column for each hole with its par below, and the total."""
        holes = golf_of(self.source).setup.holes
        columns = [
            PLACE,
            Column("Player", PLAYER.width, "Par", stretches=True),
            Column("Score", 40),
        ]
        if self.chances:
            columns.append(WIN_CHANCE)
        for number, hole in enumerate(holes, 1):
            in_export = f"Hole {number} (par {hole.par})"
            columns.append(
                Column(str(number), 24, str(hole.par), scrolls=True, export_title=in_export)
            )
        columns.append(Column("Total", 36, str(sum(hole.par for hole in holes))))
        return columns

    def read_rows(self) -> list[Scorecard]:
        """Read each golfer's card."""
        golf = golf_of(self.source)
        placed = places([golfer.to_par for golfer in golf.golfers])
        rows = []
        for seat in by_place(placed):
            golfer = golf.golfers[seat]
            has_won = seat in golf.winners
            rows.append(Scorecard(seat, placed[seat], golfer.to_par, golfer.card, has_won))
        return rows

    def cells_of(self, row: Scorecard) -> Sequence[Cell]:
        """Return a golfer's cells."""
        cells = [Cell(row.place), self.names[row.seat], Score(row.to_par)]
        cells += self.chance_cells(row.seat)
        cells += _hole_cells(row.card, golf_of(self.source).setup.holes)
        cells.append(Cell(sum(row.card)))
        return cells

    def column_in_play(self) -> int:
        """Keep the hole that is being played in sight."""
        return golf_of(self.source).hole
