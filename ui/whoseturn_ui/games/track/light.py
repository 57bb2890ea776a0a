"""The traffic light."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from whoseturn_ui.kit.canvas import Canvas, Point, faded
from whoseturn_ui.kit.theme import NIGHT

LAMP_COLOURS = {"red": "#ff6b61", "amber": "#ffc233", "green": "#4be085"}
LAMP_RADIUS = 31
LAMP_PITCH = 72


def draw_traffic_light(canvas: Canvas, lamps: Sequence[str], lit: str, track: QRectF) -> QRectF:
    """Paint lamps side by side on a post above a track's left end, and return their box."""
    box = QRectF(12, 10, LAMP_PITCH * len(lamps) + 8, 2 * LAMP_RADIUS + 16)
    canvas.fill(
        QRectF(box.center().x() - 4, box.bottom() - 2, 8, track.top() - box.bottom() - 8), "#4a566b"
    )
    canvas.box(box, "#2b3444", 22, "#4a566b", 2)
    for number, lamp in enumerate(lamps):
        centre = (box.left() + 4 + LAMP_PITCH * (number + 0.5), box.center().y())
        if lamp == lit:
            canvas.disc(centre, LAMP_RADIUS + 5, faded(LAMP_COLOURS[lamp], 0.3))
            draw_lamp(canvas, centre, LAMP_RADIUS, lamp)
        else:
            canvas.disc(centre, LAMP_RADIUS, faded(LAMP_COLOURS[lamp], 0.14))
    return box


def draw_lamp(canvas: Canvas, centre: Point, radius: float, lamp: str) -> None:
    """Paint a lit lamp with a sign that needs neither reading nor colour: an arrow, or a hand."""
    canvas.disc(centre, radius, LAMP_COLOURS[lamp])
    canvas.painter.save()
    canvas.painter.translate(*centre)
    canvas.painter.scale(radius / 30, radius / 30)
    if lamp == "green":
        arrow = ((-17, -6), (1, -6), (1, -16), (20, 0), (1, 16), (1, 6), (-17, 6))
        canvas.shape(arrow, NIGHT, NIGHT, 2)
    elif lamp == "amber":
        canvas.line((0, -15), (0, 4), NIGHT, 8)
        canvas.disc((0, 15), 4.5, NIGHT)
    else:
        canvas.box(QRectF(-9.8, -3, 23.6, 22), NIGHT, 8)
        for x, top in ((-7.2, -15), (-1.1, -19), (5.0, -17), (11.2, -11)):
            canvas.line((x, top), (x, 4), NIGHT, 5.2)
        canvas.line((-17, 0), (-6, 13), NIGHT, 6)
    canvas.painter.restore()
