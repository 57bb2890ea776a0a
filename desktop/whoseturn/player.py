"""The `Player` interface, and the seat through which a player meets its game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar


@dataclass(frozen=True)
class View:
    """All that one player may know. Each table game adds its own fields."""

    game: ClassVar[str]
    me: int
    moves: tuple[int, ...]


ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)


class Seat(Generic[ViewT_co]):
    """What the referee puts before a player. It leads neither to the game nor to the seed."""

    view: ViewT_co
    legal_moves: Sequence[int]
    status: str
    """How the game stands for this player after its move, in a sentence."""

    def __init__(self) -> None:
        """Make an empty seat. The referee fills it before each move."""
        self.said = ""
        self.luck = 0
        self._random: Random | None = None

    def begin_turn(self, view: Any, legal_moves: Sequence[int], luck: int) -> None:
        """Lay out a turn. `luck` is the number that seeds this move's `random`."""
        self.view, self.legal_moves, self.luck = view, legal_moves, luck
        self.said, self.status, self._random = "", "", None

    @property
    def random(self) -> Random:
        """A private generator, seeded anew for each move so that Back changes nothing."""
        if self._random is None:  # seeding costs more than most moves, so it waits for a use
            self._random = Random(self.luck)
        return self._random

    def say(self, text: str) -> None:
        """Add to what this player says about its move."""
        self.said = f"{self.said} {text}" if self.said else str(text)


class Player(ABC):
    """Anyone who takes turns: a runner, a golfer, a person, a competitor or a student's bot."""

    seat: Seat[Any]
    kind = "bot"
    """What a save calls this sort of player."""

    @abstractmethod
    def get_move(self) -> int:
        """Return the integer that stands for this player's next move."""

    def update_display(self) -> None:
        """Give the status of the game for this player, after its move."""
        self.seat.say(self.seat.status)


class Person(Player):
    """Somebody at the window or the terminal, which hands over the move that they chose."""

    kind = "human"
    choice: int

    def get_move(self) -> int:
        """Return the move that was just clicked or typed."""
        return self.choice
