"""The marks that compare two moves on a board: a question mark and a tick."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF

from whoseturn_ui.kit.canvas import Canvas, Point
from whoseturn_ui.kit.theme import WHITE

ORANGE, GREEN = "#b45500", "#0b7d4f"


class Comparison(NamedTuple):
    """The move that was played, and a better one."""

    played: int
    better: int


def draw_marks(canvas: Canvas, played: QRectF, better: QRectF) -> None:
    """Frame the places of the two moves, and put a sign on a corner of each."""
    for box, colour in ((played, ORANGE), (better, GREEN)):
        inside = box.adjusted(2, 2, -2, -2)
        canvas.box(inside, "", box.width() / 8, WHITE, 5.5)
        canvas.box(inside, "", box.width() / 8, colour, 3)
    radius = max(7.0, min(13.0, played.width() * 0.2))
    inset = played.width() * 0.12
    corner = (played.left() + inset, played.top() + inset)
    canvas.disc(corner, radius, ORANGE, WHITE, 1.2)
    canvas.label(corner, "?", radius * 1.6, WHITE, bold=True)
    _draw_tick(canvas, (better.right() - inset, better.bottom() - inset), radius)


def draw_arrow(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    """Paint a broad, straight arrow."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, down)
    neck = length - 2.6 * width
    side = [(1.5 * width, width / 2), (neck, width / 2), (neck, 1.5 * width)]
    other_side = [(x, -y) for x, y in reversed(side)]
    canvas.painter.save()
    canvas.painter.translate(*start)
    canvas.painter.rotate(math.degrees(math.atan2(down, across)))
    canvas.shape([*side, (length, 0), *other_side], colour, WHITE)
    canvas.painter.restore()


def _draw_tick(canvas: Canvas, at: Point, radius: float) -> None:
    """Paint a tick on a green disc."""
    x, y = at
    canvas.disc(at, radius, GREEN, WHITE, 1.2)
    foot = (x - radius * 0.13, y + radius * 0.38)
    canvas.line((x - radius * 0.46, y), foot, WHITE, radius * 0.23)
    canvas.line(foot, (x + radius * 0.46, y - radius * 0.34), WHITE, radius * 0.23)
