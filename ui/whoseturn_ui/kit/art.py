"""The vector art of the resources folder, as icons and pictures."""

import math
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import whoseturn_resources
from whoseturn_ui.kit.canvas import Canvas


@lru_cache(maxsize=64)
def picture(name: str, pixels: int, fill: str = "", ink: str = "") -> QPixmap:
    """Render a square SVG. A drawing may leave two colours open, as FILL and INK."""
    svg = whoseturn_resources.read(f"{name}.svg").replace("FILL", fill).replace("INK", ink)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return pixmap


def draw_art(canvas: Canvas, name: str, box: QRectF, fill: str = "", ink: str = "") -> None:
    """Paint a square drawing, rendered at the size that it has on screen."""
    transform = canvas.painter.deviceTransform()
    pixels = round(box.width() * math.hypot(transform.m11(), transform.m12()))  # even if turned
    pixmap = picture(name, max(1, pixels), fill, ink)
    canvas.painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))


def draw_strip(canvas: Canvas, name: str, box: QRectF) -> None:
    """Paint a wide drawing as high as a box, from its right edge, as often as fills it."""
    drawing = QSvgRenderer(QByteArray(whoseturn_resources.read(f"{name}.svg").encode()))
    width = box.height() * drawing.viewBoxF().width() / drawing.viewBoxF().height()
    for copy in range(math.ceil(box.width() / width), 0, -1):
        left = box.right() - copy * width
        drawing.render(canvas.painter, QRectF(left, box.top(), width + 0.5, box.height()))


def icon(name: str) -> QIcon:
    """Return an icon, which Qt draws at whatever size it is shown in."""
    path = str(whoseturn_resources.FOLDER / "icons" / f"{name}.svg")
    result = QIcon(path)
    result.addFile(path, QSize(), QIcon.Mode.Selected)  # or Qt would tint it
    return result
