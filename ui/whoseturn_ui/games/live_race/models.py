"""The live race's Turn order and Scoreboard, which read the `LiveRace` itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whoseturn.games.live_race.rules import LiveRace
from whoseturn.match import Match
from whoseturn_ui.games.track.standings import COLUMNS, PlacedRunner, standings
from whoseturn_ui.models.cells import PLAYER, Cell, Column
from whoseturn_ui.models.player_model import PlayerModel


def live_race_of(match: Match) -> LiveRace:
    """Return the race at a match's cursor."""
    assert isinstance(match.game, LiveRace)
    return match.game


class LaneRow(NamedTuple):
    """A row of the Turn order."""

    seat: int
    key: str
    times_caught: int
    is_marked: bool = False  # everyone moves at once


class LiveTurnOrderModel(PlayerModel[LaneRow]):
    """The runners in the order of their lanes, each with their key."""

    def __init__(self, cap: Callable[[str], str]) -> None:
        """Show each key as `cap` says that it prints."""
        super().__init__()
        self._cap = cap

    def read_columns(self) -> Sequence[Column]:
        """Return the name, the key, and how often the runner was caught."""
        return (PLAYER, Column("Key", 40), Column("Caught", 52))

    def read_rows(self) -> list[LaneRow]:
        """Read each lane."""
        race = live_race_of(self.source)
        return [
            LaneRow(seat, self._cap(key), race.times_caught[seat])
            for seat, key in enumerate(race.setup.keys)
        ]

    def cells_of(self, row: LaneRow) -> Sequence[Cell]:
        """Return a runner's cells. The computer has no key."""
        return (self.names[row.seat], Cell(row.key or "–"), Cell(row.times_caught))


class LiveScoreboardModel(PlayerModel[PlacedRunner]):
    """The runners, farthest first."""

    def read_columns(self) -> Sequence[Column]:
        """Return the place, the name, the steps and the stars."""
        return COLUMNS

    def read_rows(self) -> list[PlacedRunner]:
        """Read how far everyone has come."""
        race = live_race_of(self.source)
        return standings(self.source, race.position().places, race.totals)

    def cells_of(self, row: PlacedRunner) -> Sequence[Cell]:
        """Return a runner's cells."""
        return row.cells(self.names[row.seat])
