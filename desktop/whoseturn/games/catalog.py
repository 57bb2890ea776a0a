"""The list of games. Each entry is a function, so a game is imported only when it is played."""

from collections.abc import Callable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from whoseturn.errors import SetupError, brief
from whoseturn.game import Setup
from whoseturn.games.definition import GameOfChance, LiveGame, TableGame

DefinitionT = TypeVar("DefinitionT")


class Listing(NamedTuple, Generic[DefinitionT]):
    """A game's title, and the function that imports its definition."""

    title: str
    definition: Callable[[], DefinitionT]


def _race() -> GameOfChance:
    """Import the race."""
    from whoseturn.games.race.definition import RACE

    return RACE


def _live_race() -> LiveGame:
    """Import the live race."""
    from whoseturn.games.live_race.definition import LIVE_RACE

    return LIVE_RACE


def _golf() -> GameOfChance:
    """Import golf."""
    from whoseturn.games.golf.definition import GOLF

    return GOLF


def _high_low() -> TableGame:
    """Import High-Low."""
    from whoseturn.games.high_low.definition import HIGH_LOW

    return HIGH_LOW


def _chips() -> TableGame:
    """Import Chips."""
    from whoseturn.games.chips.definition import CHIPS

    return CHIPS


def _tic_tac_toe() -> TableGame:
    """Import Tic-Tac-Toe."""
    from whoseturn.games.tic_tac_toe.definition import TIC_TAC_TOE

    return TIC_TAC_TOE


def _battleships() -> TableGame:
    """Import Battleships."""
    from whoseturn.games.battleships.definition import BATTLESHIPS

    return BATTLESHIPS


def _chess() -> TableGame:
    """Import chess."""
    from whoseturn.games.chess.definition import CHESS

    return CHESS


GAMES_OF_CHANCE = {
    "race": Listing("Red Light, Green Light", _race),
    "golf": Listing("Golf", _golf),
}
TABLE_GAMES = {
    "high-low": Listing("High-Low", _high_low),
    "chips": Listing("Chips", _chips),
    "tic-tac-toe": Listing("Tic-Tac-Toe", _tic_tac_toe),
    "battleships": Listing("Battleships", _battleships),
    "chess": Listing("Chess", _chess),
}
GAMES_WITH_OPTIONS = ("high-low", "chips")
"""The table games whose setups have options. The command line need not import the others."""
LIVE_GAMES = {"live-race": Listing("Live race", _live_race)}
GAMES = GAMES_OF_CHANCE | TABLE_GAMES | LIVE_GAMES


def setup_class(game: str) -> type[Setup]:
    """Return the setup class of any game."""
    if game not in GAMES:
        raise SetupError(f'there is no game "{brief(game)}"; the games are {", ".join(GAMES)}')
    return GAMES[game].definition().setup


@cache
def table_game(game: str) -> TableGame:
    """Return the definition of a table game."""
    if game not in TABLE_GAMES:
        raise SetupError(f'"{brief(game)}" is not a table game; they are {", ".join(TABLE_GAMES)}')
    return TABLE_GAMES[game].definition()
