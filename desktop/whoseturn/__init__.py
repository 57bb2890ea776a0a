"""Whose Turn without its window: the rules, the players and the files."""

from typing import TYPE_CHECKING, Any

from whoseturn.player import Player

if TYPE_CHECKING:
    from whoseturn.games.race.play_game import RaceResult, play_game

__all__ = ["Player", "RaceResult", "play_game"]


def __getattr__(name: str) -> Any:
    """Import the race only for a program that asks for it."""
    if name not in __all__:
        raise AttributeError(f"module 'whoseturn' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("whoseturn.games.race.play_game"), name)
