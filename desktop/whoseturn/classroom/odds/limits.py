"""How much may be simulated. This needs no NumPy, so that the window can ask."""

from statistics import fmean

from whoseturn.game import Setup
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.games.race.rules import RaceSetup

MOST_GAMES = 10_000_000
MOST_SHOTS = 1_000_000_000


def moves_a_game(setup: Setup) -> int:
    """Estimate the moves in one race or one round of golf."""
    if isinstance(setup, RaceSetup):
        return len(setup.players) * (1 + 2 * setup.finish // (1 + max(setup.most_steps)))
    assert isinstance(setup, GolfSetup)
    return len(setup.players) * sum(
        1 + int(hole.yards / fmean(SHOT_LENGTHS)) for hole in setup.holes
    )


def allowed_games(setup: Setup) -> range:
    """Allow ten million races, or as many rounds of golf as take about a billion shots."""
    is_race = isinstance(setup, RaceSetup)
    return range(
        1, 1 + min(MOST_GAMES, MOST_GAMES if is_race else MOST_SHOTS // moves_a_game(setup))
    )
