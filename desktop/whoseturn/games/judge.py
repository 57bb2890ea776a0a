"""What each table game brings to "Why did it lose?": a judge of single moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from whoseturn.games.table import ViewT


class Fault(NamedTuple):
    """What was wrong with a move, and a better one."""

    better: int
    headline: str  # a few words, such as "Did not block"
    reason: str
    cost: float  # in the game's own measure; the costliest faults are the ones shown
    subject: str = ""  # of several faults with one subject, only the first is shown


class Judge(ABC, Generic[ViewT]):
    """Judges a move by what its player knew: it is given a view, and never the game."""

    judges_draws: ClassVar[bool] = True
    """Whether a game that nobody lost may still hold a mistake worth showing."""

    @abstractmethod
    def fault(self, view: ViewT, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Say what was wrong with a move, or return None if no other was clearly better."""

    @abstractmethod
    def excuse(self, first_view: ViewT, is_draw: bool) -> str:
        """Say why a player did not win, although none of their moves had a fault."""


AnyJudge = Judge[Any]
"""The judge of some table game, for code that serves all five."""
