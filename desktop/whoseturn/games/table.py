"""What the five table games share: a setup drawn from the seed, strategies, and typed moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from whoseturn.errors import IllegalMoveError, brief
from whoseturn.game import Setup
from whoseturn.narrator import HasPosition, Narrator
from whoseturn.player import Seat, View

T = TypeVar("T")
TurnT = TypeVar("TurnT")
PositionT = TypeVar("PositionT")
ViewT = TypeVar("ViewT", bound=View)


class Option(NamedTuple):
    """A number that the user may set before a game, in its dialog or as `--name`."""

    name: str
    title: str
    allowed: range
    usual: int


class TableNarrator(Narrator[Setup, TurnT], Generic[TurnT, PositionT]):
    """Also reads a typed move, explains a move's integer, and draws the game in text."""

    encoding: ClassVar[str]
    """What the integer from `get_move()` means."""
    example: ClassVar[str]
    """How a person may type a move."""

    def quote(self, said: str) -> str:
        """Put what was said on a line of its own."""
        return f'\n    "{brief(said, 400)}"' if said else ""

    def verdict(self, game: HasPosition[PositionT], winners: Sequence[int]) -> str:
        """Announce the winner or the draw."""
        if len(winners) == len(self.names):
            return "It's a draw."
        return super().verdict(game, winners)

    def ending(self, game: HasPosition[PositionT]) -> str:
        """Draw the final position."""
        return f"\n{self.picture(game.position())}\n"

    def parse(self, text: str, game: HasPosition[PositionT]) -> int:
        """Read a move as people write it, or as its integer."""
        try:
            return int(text)
        except ValueError:
            raise IllegalMoveError(f'"{brief(text)}" is not a move; type {self.example}') from None

    def written(self, move: int) -> str:
        """Write a move as people do."""
        return str(move)

    @abstractmethod
    def decode(self, move: int) -> str:
        """Work out, step by step, what a move's integer means."""

    @abstractmethod
    def picture(self, position: PositionT) -> str:
        """Draw a position for the terminal."""


AnyTableNarrator = TableNarrator[Any, Any]
"""The narrator of some table game, for code that serves all five."""


@dataclass(frozen=True)
class TableSetup(Setup):
    """The setup of a game whose players decide their moves."""

    field_sizes = range(2, 3)
    keeps_tally = True
    options: ClassVar[tuple[Option, ...]] = ()

    @classmethod
    def drawn(cls, players: Sequence[str], seed: int, **options: int) -> Self:
        """Make a setup, drawing from the seed whatever is drawn before play."""
        return cls(tuple(players), **options)

    def chosen_options(self) -> dict[str, int]:
        """Return the value of each option."""
        return {option.name: getattr(self, option.name) for option in self.options}

    @abstractmethod
    def narrator(self) -> AnyTableNarrator:
        """Return what puts this game into words."""


class Choice(NamedTuple):
    """A move, and why it was chosen."""

    move: int
    why: str


class Strategies(ABC, Generic[ViewT]):
    """How each kind of competitor plays one game. A strategy sees a seat and nothing else."""

    @abstractmethod
    def reckless(self, seat: Seat[ViewT]) -> Choice:
        """Go for the quick win, whatever the risk."""

    @abstractmethod
    def intermediate(self, seat: Seat[ViewT]) -> Choice:
        """Follow a sound rule of thumb."""

    @abstractmethod
    def expert(self, seat: Seat[ViewT]) -> Choice:
        """Play as well as we know how."""

    @abstractmethod
    def cheating(self, seat: Seat[ViewT], peeked: Any) -> Choice:
        """Use the setup's secret or, where it has none, break a rule rather than lose."""


AnyStrategies = Strategies[Any]
"""The strategies of some table game, for code that serves all five."""


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """Return the tuple with another value at one index."""
    return (*values[:index], value, *values[index + 1 :])
