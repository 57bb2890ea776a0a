"""The bear who keeps the light: turned away on green, and facing the runners on red."""

import math

from PySide6.QtCore import QRectF

from whoseturn.games.live_race.round import TEASE_TIME
from whoseturn_ui.games.live_race.round_timer import GOING_BACK, RoundTimer
from whoseturn_ui.games.track.track import Track
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas

TURNING = 110  # milliseconds for which the bear is seen from the side
HOP = 300
TALLEST = 150


def keeper_box(track: Track) -> QRectF:
    """Place the keeper beyond the finish. The drawing is square, and the bear narrower."""
    beyond = track.beyond_finish
    size = min(TALLEST, 1.15 * beyond.width(), 0.68 * beyond.height())
    box = QRectF(0, 0, size, size)
    box.moveCenter(beyond.center())
    return box.translated(0, -0.12 * size)  # which leaves room for the light's key


def keeper_pose(timer: RoundTimer) -> tuple[str, int]:
    """Return the keeper's pose in a round, and for how many milliseconds it has been held.

    The bear faces the runners only on red, so no tease can be taken for a red light.
    """
    time, this_round = timer.time, timer.round
    if this_round is None or time < 0:
        return "watch", HOP
    if timer.light == "red":
        for caught_at in timer.caught_at.values():
            if time - caught_at < GOING_BACK:
                return "point", time - caught_at
        return "watch", time - this_round.red_at
    if timer.light == "amber" or time < TURNING:
        return "feint", HOP
    for start, tease in this_round.teases.items():
        if start <= time < start + TEASE_TIME:
            return tease, time - start
    return "away", time % (2 * HOP)  # bobbing, as one does who counts


def draw_keeper(canvas: Canvas, box: QRectF, pose: str, milliseconds: float) -> None:
    """Paint the keeper, who takes up each pose with a hop."""
    hop = math.sin(math.pi * min(1.0, milliseconds / HOP))
    height = box.height() * (0.015 if pose in ("away", "peek") else 0.07)
    draw_art(canvas, f"track/keeper-{pose}", box.translated(0, -hop * height))
