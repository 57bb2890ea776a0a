"""The end of a cup: everyone on the podium, each with a prize."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from whoseturn.games.live_race.cup import Prize
from whoseturn.games.looks import Look
from whoseturn_ui.games.live_race.keeper import draw_keeper
from whoseturn_ui.games.live_race.props import draw_balloon
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.track.figures import colour_of, draw_figure
from whoseturn_ui.games.track.places import draw_place, draw_trinkets
from whoseturn_ui.games.track.track import draw_stars
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, ease, size_to_fit
from whoseturn_ui.kit.theme import NIGHT, PLAYER_COLOURS, WHITE

CEREMONY = 6000  # milliseconds
RISING = 900
A_PRIZE = 450  # from one prize to the next
METALS = {2: "#c9d2e0", 3: "#e09a5a"}  # by step. The top step gets a cup
STEP_HEIGHTS = {1: 0.31, 2: 0.25, 3: 0.2}  # as shares of the picture's
PLACES_FROM_LEFT = (1, 0, 2, 3)  # the best stands between the next two


def draw_podium_ground(canvas: Canvas, place: str, area: QRectF) -> None:
    """Paint the place, hung with bunting."""
    horizon = 0.5 * area.height()
    draw_place(canvas, place, area, horizon)
    draw_trinkets(canvas, place, area.adjusted(0, horizon + 6, 0, 0), 36)
    flags = int(area.width() // 30)
    for flag in range(flags):
        left, width = area.width() * flag / flags, area.width() / flags
        corners = ((left, 0), (left + width, 0), (left + width / 2, 22))
        canvas.shape(corners, PLAYER_COLOURS[flag % 6], WHITE)


def draw_podium(
    canvas: Canvas,
    area: QRectF,
    prizes: Sequence[Prize],
    looks: Sequence[Look],
    names: Sequence[str],
    time: float,
) -> None:
    """Paint the ceremony, so many milliseconds into it: the steps rise, and the prizes drop."""
    ranked = sorted(prizes, key=lambda prize: prize.step)
    width = min(0.33 * area.height(), area.width() / (len(prizes) + 1.3))
    left = area.center().x() - width * (len(prizes) + 0.9) / 2
    floor = area.bottom() - 62
    for rank in (each for each in PLACES_FROM_LEFT if each < len(ranked)):
        prize = ranked[rank]
        height = area.height() * STEP_HEIGHTS[prize.step] * (0.6 + 0.4 * ease(time, 0, RISING))
        step = QRectF(left, floor - height, width, height)
        _draw_step(canvas, step, prize, looks[prize.seat], names[prize.seat])
        _draw_winner(canvas, step, looks[prize.seat], time + 170 * rank)
        due = RISING + A_PRIZE * (len(ranked) - 1 - rank)  # the best is kept for last
        if time > due:
            _draw_prize(canvas, step, prize, ease(time, due, due + A_PRIZE))
        left += width
    draw_keeper(canvas, QRectF(left, floor - 0.95 * width, width, width), "cheer", time % 750)


def _draw_step(canvas: Canvas, step: QRectF, prize: Prize, look: Look, name: str) -> None:
    """Paint a runner's step in their colour, with their name and this cup's stars."""
    canvas.box(step.adjusted(1, 0, -1, 0), colour_of(look), 6, NIGHT, 1.5)
    canvas.box(QRectF(step.left(), step.top() - 2, step.width(), 10), WHITE, 4, NIGHT, 1.5)
    words = QRectF(step.left() + 6, step.bottom() - 25, step.width() - 12, 24)
    canvas.text(words, name, size_to_fit(name, words.width(), 18, 10), WHITE, bold=True)
    draw_stars(canvas, (step.center().x(), step.bottom() + 11), prize.stars, 24)


def _draw_winner(canvas: Canvas, step: QRectF, look: Look, time: float) -> None:
    """Paint a runner who cheers on their step, with a balloon to take home."""
    height = 0.72 * step.width()
    feet = (step.center().x() - 0.04 * step.width(), step.top() + 2)
    tied_at = (feet[0] - 0.2 * height + 2 * math.sin(time / 300), feet[1] - 0.6 * height)
    draw_balloon(canvas, tied_at, 0.2 * height, colour_of(look))
    draw_figure(canvas, feet, height, look, Pose.CHEER, time)


def _draw_prize(canvas: Canvas, step: QRectF, prize: Prize, landed: float) -> None:
    """Paint a cup or a medal, on its way down from the sky to the front of a runner's step."""
    size = min(0.62 * step.width(), step.height() - 36)
    box = QRectF(step.center().x() - size / 2, (step.top() + 12 + size) * landed - size, size, size)
    if prize.step == 1:
        draw_art(canvas, "track/cup", box)
    else:
        draw_art(canvas, "track/medal", box, METALS[prize.step])
