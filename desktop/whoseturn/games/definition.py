"""The three sorts of game. Each game's own `definition.py` fills in one of these."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from whoseturn.game import Setup
from whoseturn.games.table import AnyStrategies, TableSetup

if TYPE_CHECKING:
    from whoseturn.games.calculator import AnyCalculator
    from whoseturn.games.judge import AnyJudge


class TableGame(NamedTuple):
    """A game whose players decide their moves. The setup leads to the rules and the narrator."""

    setup: type[TableSetup]
    strategies: AnyStrategies
    judge: "AnyJudge"


class GameOfChance(NamedTuple):
    """A game that the dice decide. `calculator` imports its odds, which need NumPy."""

    setup: type[Setup]
    calculator: Callable[[], "type[AnyCalculator]"]


class LiveGame(NamedTuple):
    """A game that is played against the clock, and so only in the window."""

    setup: type[Setup]
