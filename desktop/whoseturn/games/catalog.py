"""The table of games. A game's code is imported only when somebody plays it."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from whoseturn.errors import SetupError, brief
from whoseturn.game import Setup

if TYPE_CHECKING:
    from whoseturn.games.table import Strategies, TableNarrator


class Listing(NamedTuple):
    """A game's title, its folder here, and the word that starts the names of its classes."""

    title: str
    folder: str
    stem: str
    is_table_game: bool = True


GAMES = {
    "race": Listing("Red Light, Green Light", "race", "Race", is_table_game=False),
    "golf": Listing("Golf", "golf", "Golf", is_table_game=False),
    "high-low": Listing("High-Low", "high_low", "HighLow"),
    "chips": Listing("Chips", "chips", "Chips"),
    "tic-tac-toe": Listing("Tic-Tac-Toe", "tic_tac_toe", "TicTacToe"),
    "battleships": Listing("Battleships", "battleships", "Battleships"),
    "chess": Listing("Chess", "chess", "Chess"),
}
TABLE_GAMES = tuple(game for game, listing in GAMES.items() if listing.is_table_game)


def load(address: str) -> Any:
    """Import what "module:name" points to."""
    module, name = address.split(":")
    return getattr(import_module(module), name)


@cache
def setup_class(game: str) -> type[Setup]:
    """Return the setup class of the game with this key."""
    if game not in GAMES:
        raise SetupError(f'there is no game "{brief(game)}"; the games are {", ".join(GAMES)}')
    found: type[Setup] = _part(game, "rules", "Setup")
    return found


@cache
def narrator_class(game: str) -> type[TableNarrator[Any, Any]]:
    """Return the class that puts a table game into words."""
    found: type[TableNarrator[Any, Any]] = _part(game, "narrator", "Narrator")
    return found


@cache
def strategies_of(game: str) -> Strategies[Any]:
    """Return how the competitors play a table game."""
    strategies: Strategies[Any] = _part(game, "strategies", "Strategies")()
    return strategies


def _part(game: str, module: str, ending: str) -> Any:
    """Import a class from a game's folder: ("chips", "rules", "Setup") is `ChipsSetup`."""
    listing = GAMES[game]
    return load(f"whoseturn.games.{listing.folder}.{module}:{listing.stem}{ending}")
