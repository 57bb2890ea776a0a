"""A painted card that is laid out in units, and has one animation."""

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.theme import look


class Picture(QWidget):
    """A subclass gives `unit` and `draw`. `progress` runs from 0 to 1 while it is animated."""

    title = ""
    """What a screen reader calls the picture."""
    paints_everywhere = False
    """Whether `draw` covers the whole picture, so that it need not be cleared first."""

    def __init__(self) -> None:
        """Make a picture that has nothing to show yet."""
        super().__init__()
        self.setAccessibleName(self.title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(300, 200)
        self.progress = 1.0
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self.advance)

    @property
    def unit(self) -> float:
        """The pixels in a unit."""
        raise NotImplementedError

    @property
    def area(self) -> QRectF:
        """The whole picture, in units."""
        return QRectF(0, 0, self.width() / self.unit, self.height() / self.unit)

    @property
    def time_taken(self) -> int:
        """The milliseconds that the running animation takes in all, or 0 if none is running."""
        return self._animation.duration() if self.progress < 1 else 0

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
        """Paint the picture, in units."""
        raise NotImplementedError

    def hideEvent(self, event: QHideEvent) -> None:
        """Finish an animation that nobody can see any more."""
        if self.progress < 1:
            self._animation.setCurrentTime(self._animation.duration())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint on a card with rounded corners."""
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

    def advance(self, progress: float) -> None:
        """Paint the next moment of the animation."""
        self.progress = progress
        self.update()
