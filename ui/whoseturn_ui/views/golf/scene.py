"""Golf's picture: the hole above, and the linked list below."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction

from whoseturn_ui.frame import Frame
from whoseturn_ui.views.canvas import Canvas
from whoseturn_ui.views.golf.fairway import Fairway
from whoseturn_ui.views.golf.linked_list import HEIGHT, LinkedList, comparisons
from whoseturn_ui.views.scene import Scene
from whoseturn_ui.views.scenery import draw_confetti

STEP_MILLISECONDS = 260


class GolfScene(Scene):
    """Flies each ball, and walks its golfer back into the queue."""

    title = "The golf hole and the linked list"

    def __init__(self) -> None:
        """Offer to step through the queue."""
        super().__init__()
        self._stepping = QAction("Step through the &queue", self, checkable=True)
        self._stepping.setObjectName("step_through_queue")
        self._stepping.setShortcut("Ctrl+L")
        self._stepping.toggled.connect(self._let_go)
        self.tools = [self._stepping]
        # While stepping, the walk runs between two of its stops. Stop 1 is the first comparison.
        self._stops: tuple[int, int] | None = None

    def show_frame(self, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Show the shot. When stepping through the queue, hold at the first comparison."""
        holds = stepped and self._stepping.isChecked() and comparisons(frame) > 0
        self._stops = (0, 1) if holds else None
        super().show_frame(frame, stepped, time_allowed)

    def duration(self) -> int:
        """Take longer for a longer walk, and for the confetti."""
        return 2200 if self.frame.winners else 650 + 170 * min(6, comparisons(self.frame))

    def take_step(self, time_allowed: int) -> bool:
        """Move on to the next comparison, or link the golfer in."""
        if self._stops is None or self._stops[1] > comparisons(self.frame):
            return False
        self._stops = (self._stops[1], self._stops[1] + 1)
        self.animate(min(STEP_MILLISECONDS, time_allowed))
        return True

    def linked_list(self) -> LinkedList:
        """Lay the list out as it stands at this moment of the walk."""
        start, end = self._stops or (0, comparisons(self.frame) + 1)
        area = QRectF(0, self.area.height() - HEIGHT, self.area.width(), HEIGHT)
        return LinkedList(self.frame, area, start + (end - start) * self.progress)

    def draw(self, canvas: Canvas) -> None:
        """Paint the hole and the list."""
        fairway = Fairway(self.frame, self.area.adjusted(0, 0, 0, -HEIGHT))
        self.draw_backdrop(canvas, (fairway.hole, self.frame.setup), fairway.draw_scenery)
        has_landed = self._stops is not None and self._stops[0] > 0
        flight = min(1.0, self.progress * self.duration() / 550)
        fairway.draw_play(canvas, 1.0 if has_landed else flight)
        self.linked_list().draw(canvas)
        if self.frame.winners:
            draw_confetti(canvas, self.area, self.progress)

    def _let_go(self) -> None:
        """Finish a walk that was being held."""
        self._stops = None
        self.animate(0)
