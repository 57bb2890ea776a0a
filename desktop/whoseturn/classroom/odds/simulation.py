"""Many games at once with NumPy, in batches, so that memory does not grow with their number."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whoseturn.classroom.odds.exact import golf_state
from whoseturn.classroom.odds.jobs import Estimate
from whoseturn.classroom.odds.limits import allowed_games, moves_a_game
from whoseturn.errors import require_whole
from whoseturn.game import Setup
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.games.golf.rules import GolfPosition, GolfSetup
from whoseturn.games.race.rules import RacePosition, RaceSetup

RESULTS_A_BATCH = 130_000  # small enough for the processor's cache
MOVES_A_BATCH = 100_000_000  # so that progress is reported often, even for very long races

Results = NDArray[np.int16]
"""A row a player and a column a game. Higher is better."""


def simulate(setup: Setup, games: int, seed: int, position: Any = None) -> Iterator[Estimate]:
    """Play the games, and yield the running estimate: often at first, to show it settling."""
    require_whole(games, allowed_games(setup), "the number of games to simulate")
    position = position or setup.start().position()
    random = np.random.Generator(np.random.SFC64(seed % 2**64))
    largest = min(RESULTS_A_BATCH // len(setup.players), MOVES_A_BATCH // moves_a_game(setup))
    wins, played = np.zeros(len(setup.players), dtype=np.int64), 0
    while played < games:
        batch = min(games - played, largest, max(10, played // 4))
        if isinstance(setup, RaceSetup):
            results = _races(setup, position, batch, random)
        else:
            assert isinstance(setup, GolfSetup)
            results = _rounds(setup, position, batch, random)
        is_best = results == results.max(axis=0)
        is_outright = is_best.sum(axis=0, dtype=np.uint8) == 1
        wins += [np.count_nonzero(row & is_outright) for row in is_best]
        played += batch
        yield Estimate(played, tuple((wins / played).tolist()), float(played - wins.sum()) / played)


def _roll(random: np.random.Generator, lengths: range, shape: Any) -> NDArray[np.int16]:
    """Draw numbers from a range, each as likely as any other."""
    return np.asarray(random.integers(lengths.start, lengths.stop, shape, dtype=np.int16))


def _races(
    setup: RaceSetup, position: RacePosition, games: int, random: np.random.Generator
) -> Results:
    """Run every race a round at a time. A finished race stands still while the rest go on."""
    totals = np.repeat(np.array(position.totals, dtype=np.int16)[:, None], games, axis=1)
    first_to_move = position.waiting[0] if position.waiting else len(totals)
    finished, running = [], np.ones(games, dtype=bool)
    while totals.size:
        for seat in range(first_to_move, len(totals)):
            steps = _roll(random, range(1, setup.most_steps[seat] + 1), len(running))
            steps *= running
            totals[seat] += steps
        first_to_move = 0
        running = totals.max(axis=0) <= setup.finish
        if np.count_nonzero(running) < len(running) / 2:  # enough are done to set them aside
            finished.append(totals.compress(~running, axis=1))
            totals, running = totals.compress(running, axis=1), running.compress(running)
    return np.hstack(finished)


def _rounds(
    setup: GolfSetup, position: GolfPosition, games: int, random: np.random.Generator
) -> Results:
    """Play every ball a stroke at a time. The order of turns changes nobody's score."""
    so_far, to_go = np.array(golf_state(position), dtype=np.int16).T[:, :, None]
    strokes = np.repeat(so_far, games, axis=1)
    for yards in (to_go, *(hole.yards for hole in setup.holes[position.hole + 1 :])):
        left = np.zeros_like(strokes) + yards
        while (in_play := left > 0).any():
            strokes += in_play
            left -= _roll(random, SHOT_LENGTHS, left.shape)
    return -strokes
