"""The odds as a worker's jobs. NumPy is imported only where they run, and not in the window."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from whoseturn.game import Setup


class Odds(NamedTuple):
    """Each player's chance of winning outright, and the chance of a shared first place."""

    win: tuple[float, ...]
    tie: float


class Estimate(NamedTuple):
    """The shares of the games so far that each player won outright, and that were tied."""

    games: int
    win: tuple[float, ...]
    tie: float


def exact(setup: Setup, position: Any = None) -> Odds:
    """Calculate the odds."""
    from whoseturn.classroom.odds.exact import odds_of

    return odds_of(setup, position)


def exact_then_simulated(
    setup: Setup, position: Any, games: int, seed: int
) -> Iterator[Odds | Estimate]:
    """Yield the odds and then, if any games are wanted, a simulation's running estimates."""
    from whoseturn.classroom.odds.simulation import simulate

    yield exact(setup, position)
    if games:
        yield from simulate(setup, games, seed, position)
