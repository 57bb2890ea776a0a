"""Paints each place's twist: the mud, the sandcastles and the ice, and what they throw up."""

import math

from PySide6.QtCore import QRectF

from whoseturn.games.live_race.course import Course
from whoseturn_ui.games.scenery import scatter
from whoseturn_ui.games.track.track import Track
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, Point, between, faded
from whoseturn_ui.kit.theme import WHITE

MUD, WET_MUD = "#7a4a26", "#a06c3e"
ICE, ICE_EDGE = "#a8e2fa", "#5cb4e6"
SPRAYS = {"mud": "#5c3517", "ice": "#3aa5e6"}
A_SPRAY = 420  # milliseconds that a drop is in the air
MASCOT = 38


def draw_patches(canvas: Canvas, track: Track, course: Course) -> None:
    """Paint the mud or the ice across the lanes, with somebody at its edge who is enjoying it."""
    for steps, draw, mascot in ((course.mud, _draw_mud, "pig"), (course.ice, _draw_ice, "penguin")):
        if steps:
            box = QRectF(track.box)
            # A runner's nose marks their step, so the patch lies a little back, under their feet.
            box.setLeft(track.x(steps.start) - 0.3 * track.runner_height)
            box.setRight(track.x(steps.stop) - 0.1 * track.runner_height)
            draw(canvas, box)
            top = QRectF(box.center().x() - MASCOT / 2, box.top() - 0.7 * MASCOT, MASCOT, MASCOT)
            draw_art(canvas, f"track/{mascot}", top)


def draw_castle(canvas: Canvas, track: Track, seat: int, step: int, flag: str) -> None:
    """Paint a lane's sandcastle, with a flag of this colour."""
    size = 0.8 * track.runner_height
    top = track.lane(seat).center().y() - 0.62 * size
    draw_art(canvas, "track/castle", QRectF(track.x(step) - size / 2, top, size, size), flag)


def draw_spray(canvas: Canvas, feet: Point, height: float, ground: str, time: float) -> None:
    """Paint the drops of mud, or the chips of ice, that fly up behind a runner."""
    for drop in range(1, 9):
        flown = (time / A_SPRAY + scatter(drop, 3.7)) % 1
        x = feet[0] + height * (0.2 - flown * (0.2 + 0.7 * scatter(drop, 9.3)))
        y = feet[1] - height * math.sin(math.pi * flown) * (0.15 + 0.35 * scatter(drop, 5.1))
        canvas.disc((x, y), height * 0.04 * (1.2 - flown), SPRAYS[ground], WHITE, 0.6)


def _draw_mud(canvas: Canvas, box: QRectF) -> None:
    """Paint a long puddle with a wavy edge, and ripples on it."""
    blobs = max(3, int(box.height() // 22))
    for colour, rim in ((WET_MUD, 3), (MUD, 0)):
        for blob in range(blobs + 1):
            x = box.center().x() + 10 * (scatter(blob + 1, 12.99) - 0.5)
            y = between(box.top() + 12, box.bottom() - 16, blob / blobs)
            canvas.oval((x, y), box.width() / 2 + rim, 17 + rim, colour)
    for ripple in range(blobs):
        x = box.left() + box.width() * (0.25 + 0.5 * scatter(ripple + 1, 78.23))
        y = between(box.top() + 22, box.bottom() - 10, ripple / blobs)
        canvas.curve((x - 7, y), (x, y + 5), (x + 7, y), WET_MUD, 2)


def _draw_ice(canvas: Canvas, box: QRectF) -> None:
    """Paint a frozen stream, with arrows that show which way it slides."""
    canvas.box(box.adjusted(0, -3, 0, 3), ICE, 14, ICE_EDGE, 2.5)
    rows = max(2, int(box.height() // 44))
    for row in range(rows):
        y = box.top() + box.height() * (row + 0.5) / rows
        for share, strength in ((0.27, 0.5), (0.5, 0.75), (0.73, 1)):
            x = box.left() + box.width() * share
            for side in (-1, 1):
                canvas.line((x - 4, y + 8 * side), (x + 4, y), faded(WHITE, strength), 3.5)
