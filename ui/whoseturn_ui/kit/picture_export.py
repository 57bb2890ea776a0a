"""Any picture of the window, as a PNG or an SVG file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from whoseturn.errors import FileError
from whoseturn.files.disk import write_bytes

PNG_WIDTH = 1920  # at least, so that a picture from a small window is still sharp on a slide


def export_picture(picture: QWidget, path: Path) -> None:
    """Write what a widget shows. The file's suffix chooses the format."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".png":
        scale = max(1.0, PNG_WIDTH / picture.width())
        image = QImage(picture.size() * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        picture.render(image)
        QImageWriter(file, b"png").write(image)
    elif path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(file)
        drawing.setSize(picture.size())
        drawing.setViewBox(picture.rect())
        drawing.setResolution(picture.logicalDpiX())
        drawing.setTitle(picture.accessibleName())
        with QPainter(drawing) as painter:
            picture.render(painter, QPoint())
    else:
        raise FileError(f"{path}: choose a name that ends in .png or .svg")
    write_bytes(path, bytes(file.data().data()))
