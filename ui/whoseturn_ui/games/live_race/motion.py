"""Where a runner is shown at one moment, and in which pose."""

import math
from statistics import fmean
from typing import NamedTuple

from whoseturn.games.live_race.results import Dash
from whoseturn.games.live_race.round import Round
from whoseturn_ui.games.live_race.round_timer import GOING_BACK
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.kit.canvas import between, ease

REPLAYED_RUN = 900  # milliseconds
WOBBLE_SHARE = 0.45  # of the time that going back takes
SETTLING = 600  # milliseconds that coming to rest on a whole step takes, or sliding over the ice


class Motion(NamedTuple):
    """A step along the track, and a pose."""

    steps: float
    pose: Pose = Pose.STAND
    lift: float = 0  # how high a balloon has lifted the runner, from 0 to 1
    spray: str = ""  # what flies up from their feet: "mud" or "ice"


def live_motion(this_round: Round, seat: int, time: int, caught_at: int | None) -> Motion:
    """Follow a runner through a round that is being played."""
    race, run = this_round.race, this_round.run_until(seat, time)
    dash, skid = race.dash(seat, run), race.gait(seat).skid
    if caught_at is not None:
        return _going_back(_steps(this_round, seat, caught_at), dash.total, time - caught_at)
    steps = _steps(this_round, seat, time)
    if this_round.is_holding(seat, time):
        return Motion(steps, Pose.RUN, spray="mud" if int(steps) in race.course.mud else "")
    if this_round.is_holding(seat, time - 2 * skid):
        return Motion(steps, Pose.SKID)  # shown for longer than it lasts, so that it is seen
    stopped = min(this_round.red_at + run.late + 2 * skid, this_round.ends_at - SETTLING)
    settled = 0 if dash.was_caught else ease(time, stopped, stopped + SETTLING)
    if dash.total > dash.reached and 0 < settled < 1:
        return Motion(between(steps, dash.total, settled), Pose.SKID, spray="ice")
    return Motion(between(steps, dash.total, settled))


def replayed_motion(dash: Dash, time: float) -> Motion:
    """Follow a runner through a recorded round."""
    if time < REPLAYED_RUN:
        pose = Pose.RUN if dash.reached > dash.start else Pose.STAND
        farthest = max(dash.reached, dash.total)
        return Motion(between(dash.start, farthest, time / REPLAYED_RUN), pose)
    if dash.was_caught:
        return _going_back(dash.reached, dash.total, time - REPLAYED_RUN)
    return Motion(dash.total)


def _steps(this_round: Round, seat: int, time: int) -> float:
    """Return how far along a runner is. Averaging over the skid makes them slide to a stop."""
    race = this_round.race
    moments = [time - race.gait(seat).skid * part // 4 for part in range(5)]
    held = fmean(this_round.run_until(seat, moment).held for moment in moments)
    return race.totals[seat] + race.steps_made(seat, held)


def _going_back(reached: float, back_to: int, time: float) -> Motion:
    """Wobble on the spot, and then float back under a balloon."""
    carried = ease(time / GOING_BACK, WOBBLE_SHARE, 1)
    if carried == 1:
        return Motion(back_to)
    return Motion(between(reached, back_to, carried), Pose.WOBBLE, math.sin(math.pi * carried))
