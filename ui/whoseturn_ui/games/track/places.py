"""How each place looks: its sky, its skyline and its ground, by day and by night."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from whoseturn_ui.games.scenery import scatter
from whoseturn_ui.kit.art import draw_art, draw_strip
from whoseturn_ui.kit.canvas import Canvas, faded
from whoseturn_ui.kit.theme import DARK, WHITE

MOONLIGHT = "#5c6aa8"  # the skyline's colours are multiplied by this at night
MOON, SUN = "#fff6d6", "#ffe27a"


class Scenery(NamedTuple):
    """A place's colours."""

    sky: str
    haze: str  # the sky at the horizon
    verge: str
    track: str
    lines: str


BY_DAY = {
    "meadow": Scenery("#a9d8f7", "#e9f6fd", "#8cc97d", "#f2c9a2", WHITE),
    "beach": Scenery("#8fd6fa", "#fff1d6", "#f3d48c", "#fdebb8", "#d9ab5a"),
    "snow": Scenery("#c3cdf5", "#fbeaf3", "#d9e7f8", "#f7faff", "#9dbbe0"),
}
BY_NIGHT = {
    "meadow": Scenery("#384a5c", "#8ea9aa", "#1f4631", "#5c4033", "#e6d8cc"),
    "beach": Scenery("#5a4066", "#ffa88f", "#66542f", "#7d683a", "#e3c88c"),
    "snow": Scenery("#2c3858", "#6f9a9c", "#42568c", "#566ba6", "#c5d8f2"),
}


def scenery_of(canvas: Canvas, place: str) -> Scenery:
    """Return a place's colours. In the dark scheme it is night."""
    return (BY_NIGHT if canvas.theme == DARK else BY_DAY)[place]


def draw_place(canvas: Canvas, place: str, area: QRectF, horizon: float) -> None:
    """Paint sky and skyline above the horizon, and the verge below it."""
    scenery, above = scenery_of(canvas, place), QRectF(0, 0, area.width(), horizon)
    sky = QLinearGradient(0, 0, 0, horizon)
    sky.setColorAt(0, QColor(scenery.sky))
    sky.setColorAt(0.8, QColor(scenery.haze))
    canvas.painter.fillRect(above, sky)
    if canvas.theme != DARK:
        canvas.disc((area.width() - 30, 22), 23, faded(SUN, 0.35))
        canvas.disc((area.width() - 30, 22), 16, SUN)
    draw_strip(canvas, f"track/{place}", above)
    if canvas.theme == DARK:
        _let_night_fall(canvas, above)
    canvas.fill(area.adjusted(0, horizon - 1, 0, 0), scenery.verge)


def draw_trinkets(canvas: Canvas, place: str, box: QRectF, count: int) -> None:
    """Strew a place's flowers, starfish or snowflakes over a box."""
    for number in range(count):
        size = 9 + 5 * scatter(number + 1, 5.1)
        x = box.left() + box.width() * (number + scatter(number + 1, 12.99)) / count
        y = box.top() + (box.height() - size) * scatter(number + 1, 78.23)
        draw_art(canvas, f"track/{place}-trinket", QRectF(x, y, size, size))


def _let_night_fall(canvas: Canvas, sky: QRectF) -> None:
    """Put the skyline into moonlight, under stars."""
    canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    canvas.fill(sky, MOONLIGHT)
    canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    for star in range(1, 30):
        centre = (sky.width() * scatter(star, 9.3), 0.2 * sky.height() * scatter(star, 3.7))
        canvas.disc(centre, 0.5 + 0.7 * scatter(star, 5.1), faded(MOON, 0.7))
    canvas.disc((sky.width() - 26, 17), 15, faded(MOON, 0.15))
    canvas.disc((sky.width() - 26, 17), 10, MOON)
