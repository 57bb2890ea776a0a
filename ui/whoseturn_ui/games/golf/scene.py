"""Golf's picture: the hole above, and the linked list below."""

from PySide6.QtCore import QRectF

from whoseturn.games.golf.results import GolfPosition, Shot
from whoseturn.games.golf.rules import GolfSetup
from whoseturn_ui.games.golf.fairway import Fairway, GolfFrame
from whoseturn_ui.games.golf.linked_list import HEIGHT, LinkedList, comparisons
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.scenery import draw_confetti
from whoseturn_ui.kit.canvas import Canvas

STEP_MILLISECONDS = 260
FLIGHT_MILLISECONDS = 550


class GolfScene(Scene[GolfPosition, Shot]):
    """Flies each ball, and walks its golfer back into the queue."""

    title = "The golf hole and the linked list"
    paints_everywhere = True
    setup: GolfSetup

    def __init__(self) -> None:
        """Start with no walk held."""
        super().__init__()
        # A held walk runs between two of its stops. Stop 1 is the first comparison.
        self._stops: tuple[int, int] | None = None

    @property
    def held_at(self) -> int:
        """The comparison at which the walk is held, counted from 1, or 0 if it is not held."""
        if self._stops is None or self._stops[1] > comparisons(self.frame):
            return 0
        return self._stops[1]

    def show_frame(self, frame: GolfFrame, stepped: bool, time_allowed: int) -> None:
        """Show the shot and the whole walk or, if the walk was held, only its end."""
        if stepped and self.held_at and frame.cursor == self.frame.cursor:
            self.walk_to(comparisons(frame) + 1, time_allowed)
        else:
            self._stops = None
            super().show_frame(frame, stepped, time_allowed)

    def hold(self, frame: GolfFrame, stop: int, time_allowed: int) -> None:
        """Show a shot that is still to be played, and hold its walk at a comparison."""
        self._stops = (0, stop)
        super().show_frame(frame, True, time_allowed)

    def walk_to(self, stop: int, time_allowed: int) -> None:
        """Take a held walk on, or back, to another stop."""
        self._stops = (self.held_at, stop)
        self.animate(min(STEP_MILLISECONDS, time_allowed))

    def duration(self) -> int:
        """Take longer for a longer walk, and for the confetti."""
        if self._stops:
            return 820
        return 2200 if self.frame.winners else 650 + 170 * min(6, comparisons(self.frame))

    def linked_list(self) -> LinkedList:
        """Lay the list out as it stands at this moment of the walk."""
        start, end = self._stops or (0, comparisons(self.frame) + 1)
        area = QRectF(0, self.area.height() - HEIGHT, self.area.width(), HEIGHT)
        return LinkedList(self.frame, area, start + (end - start) * self.progress)

    def draw(self, canvas: Canvas) -> None:
        """Paint the hole and the list."""
        fairway = Fairway(self.frame, self.setup, self.area.adjusted(0, 0, 0, -HEIGHT))
        key = (fairway.hole, self.setup)
        self.draw_backdrop(canvas, key, fairway.draw_scenery, fairway.area.height())
        has_landed = self._stops is not None and self._stops[0] > 0
        flight = min(1.0, self.progress * self.duration() / FLIGHT_MILLISECONDS)
        fairway.draw_play(canvas, 1.0 if has_landed else flight, marks_next=not self.held_at)
        self.linked_list().draw(canvas)
        if self.frame.winners:
            draw_confetti(canvas, self.area, self.progress)
