"""Exact chances. The players' results are independent, so each gets a distribution of its own."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whoseturn.classroom.odds.jobs import Odds
from whoseturn.game import Setup
from whoseturn.games.golf.course import SHOT_LENGTHS, YARDAGES, Hole
from whoseturn.games.golf.rules import GolfPosition, GolfSetup
from whoseturn.games.race.rules import RacePosition, RaceSetup

Chances = NDArray[np.float64]
NEGLIGIBLE = 1e-18


def odds_of(setup: Setup, position: Any = None) -> Odds:
    """Return the odds of a race or a round of golf, from a position or from the start."""
    position = position or setup.start().position()
    if isinstance(setup, RaceSetup):
        win, tie = _race(setup, position)
    else:
        assert isinstance(setup, GolfSetup)
        win, tie = _golf(setup, position)
    return Odds(tuple(np.clip(win, 0, 1).tolist()), min(1.0, max(0.0, float(tie))))


def expected_strokes(yards: int) -> float:
    """Return the mean number of strokes that a hole takes."""
    return float(_unfinished()[:, yards].sum())


def _first_place(results: Chances, worse: Chances) -> tuple[Chances, float]:
    """Return the chances of winning and of a tie, when higher results are better.

    `results` has a row a player and a column a result. `worse` is each player's chance of a result
    below all those columns.
    """
    at_most = worse[:, None] + results.cumsum(axis=1)
    below = np.hstack([worse[:, None], at_most[:, :-1]])
    # For each player, the product over all the others: those before it, times those after it.
    ones = np.ones_like(below[:1])
    before = np.vstack([ones, below[:-1]]).cumprod(axis=0)
    after = np.vstack([below[1:], ones])[::-1].cumprod(axis=0)[::-1]
    win = (results * before * after).sum(axis=1)
    return win, float(at_most[:, -1].prod() - worse.prod() - win.sum())


def _race(setup: RaceSetup, position: RacePosition) -> tuple[Chances, float]:
    """Follow each runner's distribution round by round, and bank what crosses the line."""
    count, line = len(setup.players), setup.finish + 1
    lowest = list(position.totals)  # the total that each distribution's first entry stands for
    spreads = [np.ones(1) for _ in range(count)]
    steps = [np.full(most, 1 / most) for most in setup.most_steps]
    first_to_move = position.waiting[0] if position.waiting else count
    win, tie, still_on = np.zeros(count), 0.0, 1.0
    while still_on > NEGLIGIBLE:
        for seat in range(first_to_move, count):
            spread = np.convolve(spreads[seat], steps[seat])
            likely = np.flatnonzero(spread > NEGLIGIBLE / 1e6)
            spreads[seat] = spread[likely[0] : likely[-1] + 1]
            lowest[seat] += 1 + int(likely[0])
        first_to_move = 0
        if any(low + len(spread) > line for low, spread in zip(lowest, spreads, strict=True)):
            over = np.zeros((count, max(setup.most_steps)))
            for seat, (low, spread) in enumerate(zip(lowest, spreads, strict=True)):
                spreads[seat], past = np.split(spread, [max(0, line - low)])
                over[seat, max(0, low - line) :][: len(past)] = past
            short = np.array([spread.sum() for spread in spreads])
            round_win, round_tie = _first_place(over, short)
            win, tie, still_on = win + round_win, tie + round_tie, float(short.prod())
    return win, tie


def golf_state(position: GolfPosition) -> list[tuple[int, int]]:
    """Return each player's strokes so far, and their yards to go on this hole."""
    to_go = dict(position.queue)
    return [
        (sum(card[: position.hole]) + len(lies), to_go.get(seat, 0))
        for seat, (card, lies) in enumerate(zip(position.cards, position.lies, strict=True))
    ]


def _golf(setup: GolfSetup, position: GolfPosition) -> tuple[Chances, float]:
    """Add to each player's strokes so far those to come, on this hole and on the rest."""
    state, rest = golf_state(position), _holes(setup.holes[position.hole + 1 :])
    spreads = [np.convolve(_strokes(to_go), rest) for _, to_go in state]
    totals = np.zeros((len(state), max(so_far for so_far, _ in state) + max(map(len, spreads))))
    for row, (so_far, _), spread in zip(totals, state, spreads, strict=True):
        row[so_far : so_far + len(spread)] = spread
    return _first_place(totals[:, ::-1], np.zeros(len(state)))


@cache
def _unfinished() -> Chances:
    """Tabulate, by strokes and by yards, the chance that so many strokes fall short."""
    longest = YARDAGES[-1]
    shot = np.zeros(SHOT_LENGTHS.stop)
    shot[SHOT_LENGTHS.start :] = 1 / len(SHOT_LENGTHS)
    distance, rows = np.eye(1, longest)[0], []
    for _ in range(longest // SHOT_LENGTHS.start + 1):
        rows.append(np.concatenate([[0], distance.cumsum()]))
        distance = np.convolve(distance, shot)[:longest]
    return np.array(rows)


def _strokes(yards: int) -> Chances:
    """Return the chance of each number of strokes, from 0 up, that these yards may take."""
    most = -(-yards // SHOT_LENGTHS.start)
    return -np.diff(_unfinished()[: most + 1, yards], prepend=1)


@lru_cache(maxsize=32)
def _holes(holes: Sequence[Hole]) -> Chances:
    """Return the chance of each total of strokes over whole holes."""
    return np.convolve(_strokes(holes[0].yards), _holes(holes[1:])) if holes else np.ones(1)
