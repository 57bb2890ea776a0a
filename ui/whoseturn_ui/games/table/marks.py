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


def draw_played(canvas: Canvas, box: QRectF) -> None:
    """Frame the place of the move that was played, with a question mark at the top left."""
    x, y = box.left() + 2, box.top() + 2
    reach = _draw_frame(canvas, box, x, y, ORANGE)
    canvas.label((x, y), "?", reach * 3.8, WHITE, bold=True)


def draw_better(canvas: Canvas, box: QRectF) -> None:
    """Frame the place of the better move, and put a tick on its bottom right corner."""
    x, y = box.right() - 2, box.bottom() - 2
    reach = _draw_frame(canvas, box, x, y, GREEN)
    foot = (x - reach * 0.3, y + reach * 0.9)
    canvas.line((x - reach * 1.1, y), foot, WHITE, reach * 0.55)
    canvas.line(foot, (x + reach * 1.1, y - reach * 0.8), WHITE, reach * 0.55)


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


def _draw_frame(canvas: Canvas, box: QRectF, x: float, y: float, colour: str) -> float:
    """Paint a frame and a disc, edged in white. Return how far a sign on the disc may reach."""
    inside = box.adjusted(2, 2, -2, -2)
    canvas.box(inside, "", box.width() / 8, WHITE, 5.5)
    canvas.box(inside, "", box.width() / 8, colour, 3)
    radius = max(7.0, min(13.0, box.width() * 0.2))
    canvas.disc((x, y), radius, colour, WHITE, 1.2)
    return radius * 0.42
