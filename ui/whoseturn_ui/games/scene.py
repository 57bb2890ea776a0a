"""What every picture and board shares: a frame to show, a scale, and one animation."""

import math
from collections.abc import Callable, Hashable
from typing import Any, Generic

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.theme import look
from whoseturn_ui.play.frame import Frame, PositionT, TurnT

# A scene is laid out in units. These sizes, in units, decide how many pixels a unit gets.
ROOMY = (680, 480)
CRAMPED = (430, 300)


class Scene(QWidget, Generic[PositionT, TurnT]):
    """Paints a frame. `progress` runs from 0 to 1 while the last turn is animated."""

    title = ""
    """What a screen reader calls the scene."""
    milliseconds = 350
    """How long a turn's animation takes, if there is time for it."""
    paints_everywhere = False
    """Whether `draw` covers the whole scene, so that it need not be cleared first."""

    frame: Frame[PositionT, TurnT]

    def __init__(self) -> None:
        """Make a scene that has nothing to show yet."""
        super().__init__()
        self.setAccessibleName(self.title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(300, 200)
        self.progress = 1.0
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)
        self._backdrop: tuple[Hashable, QPixmap] | None = None

    @property
    def unit(self) -> float:
        """The pixels in a unit. It follows the zoom and grows with the room, but always fits."""
        usual = min(self.width() / ROOMY[0], self.height() / ROOMY[1])
        largest = min(self.width() / CRAMPED[0], self.height() / CRAMPED[1])
        wanted = max(look().zoom, usual * look().magnification)
        return min(wanted, largest)

    @property
    def area(self) -> QRectF:
        """The whole scene, in units."""
        return QRectF(0, 0, self.width() / self.unit, self.height() / self.unit)

    def show_frame(self, frame: Frame[PositionT, TurnT], stepped: bool, time_allowed: int) -> None:
        """Show a frame, and animate its turn if a single step led to it."""
        self.frame = frame
        self.animate(min(self.duration(), time_allowed) if stepped else 0)

    @property
    def time_taken(self) -> int:
        """The milliseconds that the running animation takes in all, or 0 if none is running."""
        return self._animation.duration() if self.progress < 1 else 0

    def suspense(self) -> int:
        """Say for how many milliseconds of the running animation the result is still unknown."""
        return 0

    def duration(self) -> int:
        """Say how many milliseconds this frame's turn would like."""
        return self.milliseconds

    def animate(self, milliseconds: int) -> None:
        """Run the progress from 0 to 1. Whatever was still moving is simply finished."""
        self._animation.stop()
        self.progress = 1.0
        if milliseconds:
            self._animation.setDuration(milliseconds)
            self._animation.start()
            self.progress = 0.0
        self.update()

    def draw(self, canvas: Canvas) -> None:
        """Paint the frame, in units."""
        raise NotImplementedError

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

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the frame on a card with rounded corners."""
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            if not self.paints_everywhere:
                painter.fillRect(self.rect(), canvas.theme.panel)
            painter.scale(self.unit, self.unit)
            self.draw(canvas)
            painter.resetTransform()
            self._round_corners(canvas)

    def _round_corners(self, canvas: Canvas) -> None:
        """Paint the window's colour over the corners, which is quicker than clipping to them."""
        whole, radius = QRectF(self.rect()), 10 * look().zoom
        corners = QPainterPath()
        corners.addRect(whole)
        corners.addRoundedRect(whole, radius, radius)
        canvas.painter.fillPath(corners, self.palette().window())
        canvas.box(whole.adjusted(0.5, 0.5, -0.5, -0.5), "", radius, canvas.theme.line)

    def _advance(self, progress: float) -> None:
        """Paint the next moment of the animation."""
        self.progress = progress
        self.update()


AnyScene = Scene[Any, Any]
"""The scene of some game, for code that serves every game."""
