"""The part of a game that puts its results into words. It works out no rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from whoseturn.game import Game, SetupT, TurnT
from whoseturn.names import listed


class Narrator(ABC, Generic[SetupT, TurnT]):
    """Words one game for the terminal, the log and the JSON."""

    def __init__(self, setup: SetupT) -> None:
        """Narrate a game with this setup."""
        self.setup = setup
        self.names = setup.players

    @abstractmethod
    def opening(self) -> str:
        """Set the scene."""

    @abstractmethod
    def tell(self, turn: TurnT) -> str:
        """Tell one turn, with whatever follows from it."""

    def log_opening(self) -> str:
        """Set the scene for the window's log, which has no fixed-width columns."""
        return self.opening()

    def log(self, turn: TurnT) -> str:
        """Tell one turn for the window's log."""
        return self.tell(turn).strip()

    def quote(self, said: str) -> str:
        """Set out what a player said. In a game of chance it would only repeat the turn."""
        return ""

    def ending(self, game: Any) -> str:
        """Give the final results of a game that was played out."""
        return ""

    def verdict(self, game: Game[Any, Any], winners: Sequence[int]) -> str:
        """Announce the winner, or the tie."""
        names = listed(self.names[seat] for seat in winners)
        return f"{names} wins!" if len(winners) == 1 else f"It's a tie between {names}!"

    def facts(self, game: Any, turns: Sequence[TurnT]) -> dict[str, object]:
        """Return this game's own keys of the JSON."""
        return {}
