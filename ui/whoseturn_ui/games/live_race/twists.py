"""Paints each place's twist: the mud, the sandcastles and the ice, and what they throw up."""

import math

from PySide6.QtCore import QRectF

from whoseturn.games.live_race.course import Course
from whoseturn_ui.games.scenery import scatter
from whoseturn_ui.games.track.track import Track
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, Point, faded
from whoseturn_ui.kit.theme import WHITE

MUD, WET_MUD, SHINE = "#84542e", "#a9764a", "#d9b48c"
ICE, ICE_EDGE = "#a8e2fa", "#5cb4e6"
SPRAYS = {"mud": "#5c3517", "ice": "#3aa5e6"}
A_SPRAY = 420  # milliseconds that a drop is in the air
MASCOT = 38


def draw_patches(canvas: Canvas, track: Track, course: Course) -> None:
    """Paint the mud or the ice in the lanes, with somebody at the side who is enjoying it."""
    steps = course.mud or course.ice
    if not steps:
        return
    box = QRectF(track.box)
    # A runner's nose marks their step, so the patch lies a little back, under their feet.
    box.setLeft(track.x(steps.start) - 0.3 * track.runner_height)
    box.setRight(track.x(steps.stop) - 0.1 * track.runner_height)
    if course.ice:
        _draw_ice(canvas, box)
    else:
        depth = 0.42 * track.runner_height
        for seat in range(track.lanes):
            top = track.ground(seat) - 0.9 * depth
            _draw_puddle(canvas, QRectF(box.left(), top, box.width(), depth), seat)
    side = QRectF(box.center().x() - MASCOT / 2, box.top() - 0.85 * MASCOT, MASCOT, MASCOT)
    draw_art(canvas, "track/penguin" if course.ice else "track/pig", side)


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


def _draw_puddle(canvas: Canvas, box: QRectF, seat: int) -> None:
    """Paint a puddle with a wavy edge, a shine, and splashes around it. No two are alike."""

    def around(degrees: float, reach: float) -> Point:
        """Go out from the middle, by a share of the way to the edge."""
        angle = math.radians(degrees)
        reach *= 0.5 + 0.045 * math.sin(5 * angle + 2 * seat) + 0.03 * math.sin(3 * angle + seat)
        across, down = box.width() * math.cos(angle), box.height() * math.sin(angle)
        return box.center().x() + reach * across, box.center().y() + reach * down

    canvas.shape([around(degrees, 1.05) for degrees in range(0, 360, 5)], WET_MUD, MUD, 1.5)
    canvas.shape([around(degrees, 0.8) for degrees in range(0, 360, 5)], MUD)
    canvas.curve(around(200, 0.55), around(230, 0.65), around(270, 0.5), SHINE, 2)
    canvas.curve(around(20, 0.5), around(50, 0.6), around(85, 0.4), WET_MUD, 2)
    for degrees, size in ((200, 3), (235, 4.5), (300, 3), (325, 5), (15, 3)):
        canvas.oval(around(degrees + 9 * seat, 1.35), size, 0.6 * size, WET_MUD)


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
