"""The rules of High-Low: everyone guesses once a round, and sees only their own answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

from whoseturn.errors import require_whole
from whoseturn.game import EVERYONE, Game
from whoseturn.games.table import Option, TableSetup, changed, without
from whoseturn.match import derive_seed
from whoseturn.player import View

HIGHEST = Option("highest", "Highest number", range(1, 10_001))
USUAL_HIGHEST = 100


@dataclass(frozen=True)
class HighLowSetup(TableSetup):
    """The secret, and the highest number that it could have been."""

    game = "high-low"
    field_sizes = range(2, 9)
    options = (HIGHEST,)
    has_secrets = True
    secret: int
    highest: int = USUAL_HIGHEST

    def __post_init__(self) -> None:
        """Check that the secret is within the range."""
        super().__post_init__()
        require_whole(self.highest, HIGHEST.allowed, "the highest number")
        require_whole(self.secret, range(1, self.highest + 1), "the secret")

    @classmethod
    def drawn(cls, players: Sequence[str], seed: int, **options: Any) -> Self:
        """Think of a number."""
        checked = cls(tuple(players), 1, **options)
        secret = Random(derive_seed(seed, "secret")).randint(1, checked.highest)
        return cls(checked.players, secret, checked.highest)

    def start(self) -> "HighLow":
        """Wait for the first guess."""
        return HighLow(self)


@dataclass(frozen=True)
class HighLowView(View):
    """A player's own guesses, and the range that they leave: `low` to `high`, inclusive."""

    game = "high-low"
    low: int
    high: int


class Guess(NamedTuple):
    """One guess, and its answer: "higher", "lower" or "correct"."""

    seat: int
    move: int
    answer: str


class HighLowPosition(NamedTuple):
    """Each player's search, or None where it is hidden. The secret is 0 until it is out."""

    searches: tuple[HighLowView | None, ...]
    guess_counts: tuple[int, ...]
    secret: int


class HighLow(Game[HighLowSetup, Guess]):
    """One secret, sought by all at once."""

    def __init__(self, setup: HighLowSetup) -> None:
        """Give everyone the whole range."""
        super().__init__(setup)
        seats = range(len(setup.players))
        self._searches = tuple(HighLowView(seat, (), 1, setup.highest) for seat in seats)
        self._untried = (tuple(range(1, setup.highest + 1)),) * len(seats)

    def view(self, seat: int) -> HighLowView:
        """Show a player their own search."""
        return self._searches[seat]

    def hides(self, turn: Guess, viewer: int) -> bool:
        """Keep a guess from everyone but its maker."""
        return viewer not in (EVERYONE, turn.seat)

    def status(self, seat: int) -> str:
        """Give the range that is left."""
        search = self._searches[seat]
        if search.low == search.high:
            return f"It is {search.low}."
        return f"It is between {search.low} and {search.high}."

    def position(self, viewer: int = EVERYONE) -> HighLowPosition:
        """Picture the searches that the viewer may see."""
        return HighLowPosition(
            tuple(each if viewer in (EVERYONE, each.me) else None for each in self._searches),
            tuple(len(each.moves) for each in self._searches),
            self.setup.secret if self.is_over else 0,
        )

    def _moves(self) -> tuple[int, ...]:
        """Allow any number that this player has not tried."""
        return self._untried[self.turn]

    def _objection(self, move: int) -> str:
        """Tell a repeat from a number out of range."""
        if 1 <= move <= self.setup.highest:
            return f"you have already guessed {move}"
        return f"a guess is from 1 to {self.setup.highest}"

    def _apply(self, move: int) -> Guess:
        """Answer the guess. The game can end only when the round does."""
        seat, secret, search = self.turn, self.setup.secret, self._searches[self.turn]
        if move < secret:
            answer, low, high = "higher", max(search.low, move + 1), search.high
        elif move > secret:
            answer, low, high = "lower", search.low, min(search.high, move - 1)
        else:
            answer, low, high = "correct", move, move
        search = HighLowView(seat, (*search.moves, move), low, high)
        self._searches = changed(self._searches, seat, search)
        self._untried = changed(self._untried, seat, without(self._untried[seat], move))
        self.turn = (seat + 1) % len(self._searches)
        if self.turn == 0:
            self.winners = tuple(each.me for each in self._searches if each.moves[-1] == secret)
        return Guess(seat, move, answer)
