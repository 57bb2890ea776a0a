"""What every game is: a setup, and rules that change only through `play(move)`."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from whoseturn.dice import Dice
from whoseturn.errors import IllegalMoveError, SetupError, brief
from whoseturn.names import checked_name, numbered
from whoseturn.narrator import AnyNarrator
from whoseturn.player import Player, View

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
    is_live: ClassVar[bool] = False  # whether its moves come from a clock and held keys
    keeps_tally: ClassVar[bool] = False  # whether wins are counted over a run of games
    optional_fields: ClassVar[tuple[str, ...]] = ()  # a save leaves these out while they are empty
    players: tuple[str, ...]

    def __post_init__(self) -> None:
        """Check the names, and number those that repeat."""
        self.check_field(len(self.players))
        self._store(players=numbered([checked_name(name) for name in self.players]))

    @classmethod
    def check_field(cls, count: int) -> None:
        """Refuse a number of players that this game cannot seat."""
        fewest, most = cls.field_sizes[0], cls.field_sizes[-1]
        if count not in cls.field_sizes:
            needed = f"{fewest} to {most}" if fewest < most else f"exactly {most}"
            raise SetupError(f"{cls.game} needs {needed} players, not {count}")

    def _store(self, **fields: object) -> None:
        """Set fields of this frozen class. Only `__post_init__` may, to tidy what it was given."""
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    @abstractmethod
    def start(self) -> "AnyGame":
        """Return the game before its first move."""

    @abstractmethod
    def narrator(self) -> AnyNarrator:
        """Return what puts this game into words."""

    def colour_number(self, seat: int) -> int:
        """Return which of the players' colours a seat has."""
        return seat

    def following(self) -> Self:
        """Return the setup of the game that follows a finished one."""
        return self

    def expected_moves(self) -> int:
        """Estimate the moves in a whole game, or return 0 if there is no telling."""
        return 0


SetupT_co = TypeVar("SetupT_co", bound=Setup, covariant=True)
TurnT_co = TypeVar("TurnT_co", bound=Turn, covariant=True)


class Game(ABC, Generic[SetupT_co, TurnT_co]):
    """The rules of one game. Free of randomness, of input and output, and of Qt.

    A game knows whose turn it is and which moves are legal. It changes only through `play`, which
    takes a move's integer and returns what the move did:

        game = ChipsSetup(("Ada", "Ben"), chips=20).start()
        game.play(2)       # Take(seat=0, move=2, pile=18)
        game.legal_moves   # (1, 2, 3, 4)

    A new game fills in the five abstract methods at the end of this class.
    """

    def __init__(self, setup: SetupT_co) -> None:
        """Start with the first seat to move."""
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
        if not self._allows(move):
            raise IllegalMoveError(self._objection(move))

    def play(self, move: int) -> TurnT_co:
        """Make the move and return its result. An illegal move changes nothing."""
        self.check(move)
        return self._apply(move)

    def view(self, seat: int) -> View:
        """Return what the seat's player may know. One who only rolls dice needs nothing."""
        return View(seat, ())

    def hides(self, turn: Turn, viewer: int) -> bool:
        """Whether this turn is, for now, a secret from the viewer."""
        return False

    def own_players(self, dice: Dice) -> Sequence[Player]:
        """Return the runners or golfers of a game of pure chance, who roll these dice."""
        raise SetupError(f"{self.setup.game} needs a player for each seat")

    def copy(self) -> Self:
        """Return an independent copy. A game with lists or other changing parts copies those."""
        return copy.copy(self)

    def _allows(self, move: int) -> bool:
        """Whether a move is legal. A game with thousands of moves can tell without listing them."""
        return move in self._moves()

    @abstractmethod
    def status(self, seat: int) -> str:
        """Say how the game stands for the seat's player."""

    @abstractmethod
    def position(self, viewer: int = EVERYONE) -> Any:
        """Return how the game stands, as plain data, without what the viewer may not see."""

    @abstractmethod
    def _moves(self) -> Sequence[int]:
        """Return the legal moves of a game that is not over."""

    @abstractmethod
    def _objection(self, move: int) -> str:
        """Say why a move is not among the legal ones."""

    @abstractmethod
    def _apply(self, move: int) -> TurnT_co:
        """Make a move that is known to be legal."""


AnyGame = Game[Setup, Turn]
"""Some game, for code that serves every game."""


def places(scores: Sequence[int]) -> tuple[int, ...]:
    """Give each score its place, lowest first. Equal scores share one: 1, 2, 2, 4."""
    place_of: dict[int, int] = {}
    for place, score in enumerate(sorted(scores), 1):
        place_of.setdefault(score, place)
    return tuple(place_of[score] for score in scores)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """Return the seats that share the lowest score."""
    return tuple(seat for seat, place in enumerate(places(scores)) if place == 1)
