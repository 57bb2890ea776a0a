"""What every game is: a setup, and rules that change only through `play(move)`."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar

from whoseturn.dice import Dice
from whoseturn.errors import IllegalMoveError, SetupError, brief
from whoseturn.names import checked_name, numbered
from whoseturn.player import Player, View

if TYPE_CHECKING:
    from whoseturn.narrator import Narrator

EVERYONE = -1
"""The viewer of a game between programs, from whom no player's secret need be kept."""
NOBODY = -2
"""The viewer of a screen that two people share: it may show neither's secret."""


class Turn(Protocol):
    """A move's result, as plain data. Each game's turns add fields of their own."""

    @property
    def seat(self) -> int:
        """Who moved."""

    @property
    def move(self) -> int:
        """The integer that they returned."""


@dataclass(frozen=True)
class Setup(ABC):
    """All that is settled before the first move. A setup that exists is a valid one."""

    game: ClassVar[str]
    field_sizes: ClassVar[range]
    has_secrets: ClassVar[bool] = False
    is_exhibit: ClassVar[bool] = False  # only to be looked at, since it may break the rules
    players: tuple[str, ...]

    def __post_init__(self) -> None:
        """Check the names, and number those that repeat."""
        self.check_field(len(self.players))
        self._settle(players=numbered([checked_name(name) for name in self.players]))

    @classmethod
    def check_field(cls, count: int) -> None:
        """Refuse a number of players that this game cannot seat."""
        fewest, most = cls.field_sizes[0], cls.field_sizes[-1]
        if count not in cls.field_sizes:
            needed = f"{fewest} to {most}" if fewest < most else f"exactly {most}"
            raise SetupError(f"{cls.game} needs {needed} players, not {count}")

    def _settle(self, **fields: object) -> None:
        """Replace fields by their tidy forms, which a frozen class may do only as it is made."""
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    @abstractmethod
    def start(self) -> Game[Any, Any]:
        """Return the game before its first move."""

    @abstractmethod
    def narrator(self) -> Narrator[Any, Any]:
        """Return what puts this game into words."""


SetupT = TypeVar("SetupT", bound=Setup)
TurnT = TypeVar("TurnT", bound=Turn)


class Game(ABC, Generic[SetupT, TurnT]):
    """The rules of one game. Free of randomness, of input and output, and of Qt."""

    def __init__(self, setup: SetupT) -> None:
        """Stand ready for the first seat's move."""
        self.setup = setup
        self.turn = 0
        self.is_pause = False
        self.winners: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended. In a tie or a draw, all who share it are winners."""
        return bool(self.winners)

    @property
    def legal_moves(self) -> Sequence[int]:
        """The moves that the player whose turn it is may make, in ascending order."""
        return () if self.winners else self._moves()

    def check(self, move: object) -> None:
        """Refuse a move that may not be made now, and say why."""
        if self.winners:
            raise IllegalMoveError("the game is over")
        if type(move) is not int:
            raise IllegalMoveError(f"a move is a whole number, not {brief(repr(move))}")
        if move not in self._moves():
            raise IllegalMoveError(self._objection(move))

    def play(self, move: int) -> TurnT:
        """Make the move and return its result. An illegal move changes nothing."""
        self.check(move)
        return self._apply(move)

    def view(self, seat: int) -> View:
        """Return what the seat's player may know. One who only rolls dice needs nothing."""
        return View(seat, ())

    def hides(self, turn: TurnT, viewer: int) -> bool:
        """Whether this turn is, for now, a secret from the viewer."""
        return False

    def own_players(self, dice: Dice) -> Sequence[Player]:
        """Return the runners or golfers of a game of pure chance, with dice in hand."""
        raise SetupError(f"{self.setup.game} needs a player for each seat")

    def copy(self) -> Self:
        """Return an independent twin. A game with mutable parts must copy those too."""
        return copy.copy(self)

    @abstractmethod
    def status(self, seat: int) -> str:
        """Say how the game stands for the seat's player."""

    @abstractmethod
    def position(self, viewer: int = EVERYONE) -> Any:
        """Return a frozen picture of the game, without what the viewer may not see."""

    @abstractmethod
    def _moves(self) -> Sequence[int]:
        """Return the legal moves of a game that is not over."""

    @abstractmethod
    def _objection(self, move: int) -> str:
        """Say why a move is not among the legal ones."""

    @abstractmethod
    def _apply(self, move: int) -> TurnT:
        """Make a move that is known to be legal."""


def places(scores: Sequence[int]) -> tuple[int, ...]:
    """Give each score its place, lowest first. Equal scores share one: 1, 2, 2, 4."""
    place_of: dict[int, int] = {}
    for place, score in enumerate(sorted(scores), 1):
        place_of.setdefault(score, place)
    return tuple(place_of[score] for score in scores)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """Return the seats that share the lowest score."""
    return tuple(seat for seat, place in enumerate(places(scores)) if place == 1)
