"""The sky, hills and trees behind the two outdoor games, and the confetti at the end of any."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient

from whoseturn_ui.kit.canvas import Canvas, faded
from whoseturn_ui.kit.theme import GOLD, PLAYER_COLOURS, WHITE

CONFETTI = 70


def scatter(number: int, salt: float) -> float:
    """Return a fraction that looks random, but is the same at every repaint."""
    return math.sin(number * salt) * 4375.85 % 1


def draw_landscape(canvas: Canvas, area: QRectF, horizon: float) -> None:
    """Paint sky and hills above the horizon, and grass below it."""
    theme, width = canvas.theme, area.width()
    sky = QLinearGradient(0, 0, 0, horizon)
    sky.setColorAt(0, QColor(theme.sky))
    sky.setColorAt(1, QColor(theme.horizon))
    canvas.painter.fillRect(QRectF(0, 0, width, horizon), sky)
    for x, y in ((0.68, 0.24), (0.9, 0.4)):
        for dx, dy, radius in ((-14, 2, 6), (-4, -2, 9), (8, 0, 7), (17, 3, 4.5)):
            canvas.oval((width * x + dx, horizon * y + dy), radius * 1.3, radius, theme.horizon)
    for x, reach, rise in ((0.1, 0.3, 12), (0.48, 0.26, 16), (0.88, 0.3, 20)):
        canvas.oval((width * x, horizon), width * reach, rise, theme.hills)
    for tree in range(int(width // 30)):
        x, size = width * scatter(tree + 1, 12.99), 4 + 3 * scatter(tree, 78.23)
        canvas.oval((x, horizon - size * 0.7), size * 0.85, size * 1.15, theme.trees)
    canvas.fill(QRectF(0, horizon, width, area.height() - horizon), theme.rough)


def draw_confetti(canvas: Canvas, area: QRectF, progress: float) -> None:
    """Let confetti fall through the area once, as the progress runs from 0 to 1."""
    if not 0 < progress < 1:
        return
    colours = (*PLAYER_COLOURS[:6], GOLD, WHITE)
    for piece in range(1, CONFETTI):
        fall = progress * (1.3 + scatter(piece, 3.7)) - 0.4 * scatter(piece, 5.1)
        x = area.width() * scatter(piece, 9.3) + 14 * math.sin(fall * 9 + piece)
        y, spin = area.height() * fall, fall * 14 + piece
        end = (x + 6 * math.cos(spin), y + 6 * math.sin(spin))
        opacity = round(min(1, 5 * (1 - progress)), 1)
        canvas.line((x, y), end, faded(colours[piece % len(colours)], opacity), 4)
