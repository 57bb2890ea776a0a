"""The table of games. A game's code is imported only when somebody plays it."""

from importlib import import_module
from typing import Any, NamedTuple

from whoseturn.errors import SetupError, brief
from whoseturn.game import Setup


class Listing(NamedTuple):
    """A game's title, and where its setup class is, as "module:Class"."""

    title: str
    setup: str


GAMES = {
    "race": Listing("Red Light, Green Light", "whoseturn.games.race.rules:RaceSetup"),
    "golf": Listing("Golf", "whoseturn.games.golf.rules:GolfSetup"),
}


def load(address: str) -> Any:
    """Import what "module:name" points to."""
    module, name = address.split(":")
    return getattr(import_module(module), name)


def setup_class(game: str) -> type[Setup]:
    """Return the setup class of the game with this key."""
    if game not in GAMES:
        raise SetupError(f'there is no game "{brief(game)}"; the games are {", ".join(GAMES)}')
    found: type[Setup] = load(GAMES[game].setup)
    return found
