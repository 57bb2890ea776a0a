"""What every game's picture or board shares: a frame to show, a scale, and a kept backdrop."""

import math
from collections.abc import Callable, Hashable
from typing import Generic

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.picture import Picture
from whoseturn_ui.kit.theme import look
from whoseturn_ui.play.frame import Frame, PositionT, TurnT

# A scene is laid out in units. These sizes, in units, decide how many pixels a unit gets.
ROOMY = (680, 480)
CRAMPED = (430, 300)


class Scene(Picture, Generic[PositionT, TurnT]):
    """Paints a frame. `progress` runs from 0 to 1 while the last turn is animated."""

    milliseconds = 350
    """How long a turn's animation takes, if there is time for it."""
    is_alone = False
    """Whether it has the whole screen to itself, with no menus or buttons."""

    frame: Frame[PositionT, TurnT]

    def __init__(self) -> None:
        """Make a scene that has nothing to show yet."""
        super().__init__()
        self._backdrop: tuple[Hashable, QPixmap] | None = None

    @property
    def unit(self) -> float:
        """The pixels in a unit. It follows the zoom and grows with the room, but always fits."""
        usual = min(self.width() / ROOMY[0], self.height() / ROOMY[1])
        largest = min(self.width() / CRAMPED[0], self.height() / CRAMPED[1])
        wanted = max(look().zoom, usual * look().magnification)
        return min(wanted, largest)

    def show_frame(self, frame: Frame[PositionT, TurnT], stepped: bool, time_allowed: int) -> None:
        """Show a frame, and animate its turn if a single step led to it."""
        self.frame = frame
        self.animate(min(self.duration(), time_allowed) if stepped else 0)

    def suspense(self) -> int:
        """Say for how many milliseconds of the running animation the result is still unknown."""
        return 0

    def duration(self) -> int:
        """Say how many milliseconds this frame's turn would like."""
        return self.milliseconds

    def draw_backdrop(
        self, canvas: Canvas, key: Hashable, draw: Callable[[Canvas], None], height: float
    ) -> None:
        """Paint scenery, `height` units high. It is drawn once, and kept while `key` stays."""
        ratio = self.devicePixelRatioF()
        key = (key, look(), self.width(), self.height(), ratio)
        if self._backdrop is None or self._backdrop[0] != key:
            pixmap = QPixmap(QSize(self.width(), math.ceil(height * self.unit)) * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(canvas.theme.panel)
            with QPainter(pixmap) as painter:
                painter.scale(self.unit, self.unit)
                draw(Canvas(painter))
            self._backdrop = (key, pixmap)
        canvas.painter.save()
        canvas.painter.resetTransform()
        canvas.painter.drawPixmap(0, 0, self._backdrop[1])
        canvas.painter.restore()
