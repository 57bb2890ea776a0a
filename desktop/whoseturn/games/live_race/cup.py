"""A cup: three races in three places, and a podium for everyone at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.games.live_race.rules import LiveRaceSetup
from whoseturn.games.looks import PLACES
from whoseturn.tally import stars

Winners = Sequence[int]


class Prize(NamedTuple):
    """A runner's share of the podium."""

    seat: int
    stars: int
    step: int  # 1 is the top. Equal stars share a step, and no step is left empty


def earlier_in_cup(setup: LiveRaceSetup, earlier_winners: Sequence[Winners]) -> list[Winners]:
    """Return the winners of each race of this cup before this one. A race not run has none."""
    run: list[Winners] = [()] * setup.races_before + list(earlier_winners)
    return run[len(run) - setup.races_before :]


def podium(runners: int, cup: Sequence[Winners]) -> list[Prize]:
    """Return everyone's prize, in seat order, or none while the cup has races to come."""
    if len(cup) < len(PLACES):
        return []
    won = [stars(seat, cup) for seat in range(runners)]
    steps = sorted(set(won), reverse=True)
    return [Prize(seat, count, 1 + steps.index(count)) for seat, count in enumerate(won)]
