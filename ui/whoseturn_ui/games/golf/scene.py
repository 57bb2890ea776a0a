"""Golf's picture: the hole or the scorecard above, and the linked list below."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, QTimer
from PySide6.QtGui import QResizeEvent

from whoseturn.games.golf.results import GolfPosition, Shot
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.match import Match
from whoseturn_ui.games.golf.fairway import CAUGHT_UP, STOPPED, Fairway, GolfFrame
from whoseturn_ui.games.golf.hole_art import draw_hole
from whoseturn_ui.games.golf.hole_map import HoleMap
from whoseturn_ui.games.golf.leaders import JUMP_MILLISECONDS, LEAST_HEIGHT, Leaders
from whoseturn_ui.games.golf.linked_list import HEIGHT, LinkedList, comparisons
from whoseturn_ui.games.golf.scorecard import Scorecard
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.scenery import draw_confetti
from whoseturn_ui.kit.canvas import LEFT, Canvas, between, ease, size_to_fit

STEP_MILLISECONDS = 260
# After a hole's last ball has stopped, the card rises into sight. These are milliseconds too.
CARD_STARTS = STOPPED + 100
CARD_IS_UP = CARD_STARTS + 300
CELEBRATION = 5 * JUMP_MILLISECONDS
CARD_MARGIN, CARD_PADDING = 7, 4  # outside and inside its edge


def ends_a_hole(frame: GolfFrame) -> bool:
    """Whether the last shot was the last of its hole."""
    return bool(frame.turn and frame.turn.hole_played)


class GolfScene(Scene[GolfPosition, Shot]):
    """Plays each shot, walks its golfer back into the queue, and brings the scorecard up."""

    title = "The golf hole and the linked list"
    paints_everywhere = True
    list_height = HEIGHT
    setup: GolfSetup

    def __init__(self) -> None:
        """Start with no walk held, and no card in sight."""
        super().__init__()
        self.card = Scorecard(self)
        self._has_golfers = False  # they take a moment to make, which the window need not wait for
        self._skipped = 0  # the milliseconds left out at the start of the animation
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
            # Somebody who does not wait for a shot would press again before the card was up.
            is_hurried = self.time_taken > 0
            self._skipped = CARD_STARTS if is_hurried and ends_a_hole(frame) else 0
            self._stops = None
            self._hide_card()
            super().show_frame(frame, stepped, time_allowed)

    def show_card(self, match: Match) -> None:
        """Bring the scorecard up, with the scores at a match's cursor."""
        self.card.load(match)
        self.card.show()
        self._fit_card()

    def hold(self, frame: GolfFrame, stop: int, time_allowed: int) -> None:
        """Show a shot that is still to be played, and hold its walk at a comparison."""
        self._stops = (0, stop)
        self._skipped = 0
        self._hide_card()
        super().show_frame(frame, True, time_allowed)

    def walk_to(self, stop: int, time_allowed: int) -> None:
        """Take a held walk on, or back, to another stop."""
        self._stops = (self.held_at, stop)
        self.animate(min(STEP_MILLISECONDS, time_allowed))

    def duration(self) -> int:
        """Take longer for the winners' celebration."""
        if not ends_a_hole(self.frame):
            return CAUGHT_UP
        end = CARD_STARTS + CELEBRATION if self.frame.winners else CARD_IS_UP
        return end - self._skipped

    def when(self, moment: int) -> int:
        """Say in how many milliseconds a moment of the shot comes, which may be hurried."""
        return round(max(0, moment - self._skipped) * self.time_taken / self.duration())

    def advance(self, progress: float) -> None:
        """Move the scorecard along with the picture."""
        super().advance(progress)
        if not self.card.isHidden():
            self._move_card()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the scorecard to the new room."""
        self._fit_card()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_card()

    def linked_list(self) -> LinkedList:
        """Lay the list out as it stands at this moment of the walk."""
        start, end = self._stops or (0, comparisons(self.frame) + 1)
        area = QRectF(0, self.area.height() - HEIGHT, self.area.width(), HEIGHT)
        return LinkedList(self.frame, area, start + (end - start) * self.progress)

    def fairway(self) -> Fairway:
        """Lay the play out as it stands at this moment of the shot."""
        number = self._hole_number()
        area = self.area.adjusted(0, 0, 0, -self.list_height)
        hole = HoleMap(number, self.setup.holes[number], area)
        return Fairway(self.frame, hole, self._time(), marks_next=not self.held_at)

    def leaders(self) -> Leaders:
        """Lay out the picture above the scorecard."""
        top = self._card_top() / self.unit - CARD_PADDING
        return Leaders(self.frame, self._hole_number(), len(self.setup.holes), self._above(), top)

    def draw(self, canvas: Canvas) -> None:
        """Paint the hole or its result and, unless the round is over, the list."""
        shows_result = not self.card.isHidden() and self._time() >= CARD_STARTS
        if shows_result:
            self._draw_result(canvas)
        else:
            fairway = self.fairway()
            hole = fairway.hole
            draw = partial(self._draw_hole, hole)
            self.draw_backdrop(canvas, (hole.number, self.setup), draw, hole.area.height())
            fairway.draw(canvas, with_golfers=self._has_golfers)
        if self.list_height and not (shows_result and self.frame.winners):
            self.linked_list().draw(canvas)
        if not self._has_golfers:
            QTimer.singleShot(0, self, self._bring_golfers_on)

    def _bring_golfers_on(self) -> None:
        """Add the golfers, now that the window is on the screen."""
        self._has_golfers = True
        self.update()

    def _time(self) -> float:
        """Return the milliseconds since the last shot began. Only a walk's first stop plays it."""
        has_landed = self._stops is not None and self._stops[0] > 0
        return self._skipped + self.duration() * (1 if has_landed else self.progress)

    def _hole_number(self) -> int:
        """Return the hole on show. After its last shot the round moves on, but not the picture."""
        shot = self.frame.turn
        return shot.hole if shot and shot.hole_played else self.frame.position.hole

    def _draw_hole(self, hole: HoleMap, canvas: Canvas) -> None:
        """Paint a hole's scenery, with its number, par and length in the sky."""
        draw_hole(canvas, hole)
        heading = self.setup.narrator().heading(hole.number)
        room = hole.area.width() * 0.62
        size = size_to_fit(heading, room, 18, 11)
        canvas.text(QRectF(16, 4, room, hole.horizon * 0.42), heading, size, align=LEFT, bold=True)

    def _draw_result(self, canvas: Canvas) -> None:
        """Paint the leaders, the paper under the scorecard, and any confetti."""
        leaders, time = self.leaders(), self._time() - CARD_STARTS
        key = (leaders.hole, leaders.area.height(), leaders.ground, leaders.green)
        self.draw_backdrop(canvas, key, leaders.draw_scenery, leaders.area.height())
        leaders.draw(canvas, time)
        if self.frame.winners:
            draw_confetti(canvas, self.area, time / CELEBRATION)
        card, edge = QRectF(self.card.geometry()), CARD_PADDING
        paper = QRectF(card.topLeft() / self.unit, card.size() / self.unit)
        canvas.box(paper.adjusted(-edge, -edge, edge, edge), canvas.theme.panel, 7)

    def _above(self) -> QRectF:
        """Return the room for a result. The last one has that of the list too."""
        return self.area.adjusted(0, 0, 0, 0 if self.frame.winners else -HEIGHT)

    def _hide_card(self) -> None:
        """Put the scorecard away, without the keyboard's focus going astray."""
        if self.card.hasFocus():
            self.setFocus()
        self.card.hide()

    def _fit_card(self) -> None:
        """Give a scorecard on show all the room that it can use, but for the leaders' least."""
        if not self.card.isHidden():
            edge, above = CARD_MARGIN + CARD_PADDING, self._above()
            top = max(LEAST_HEIGHT, 0.26 * above.height()) if self.frame.winners else LEAST_HEIGHT
            room = above.adjusted(edge, top, -edge, -edge).size() * self.unit
            self.card.fit_into(QSize(int(room.width()), int(room.height())))
            self._move_card()

    def _card_top(self) -> int:
        """Return where the scorecard comes to rest, in pixels."""
        bottom = (self._above().height() - CARD_MARGIN - CARD_PADDING) * self.unit
        return int(bottom) - self.card.height()

    def _move_card(self) -> None:
        """Centre the scorecard. It waits below the picture's edge until the last ball is in."""
        risen = ease(self._time(), CARD_STARTS, CARD_IS_UP)
        top = between(self.height(), self._card_top(), risen)
        self.card.move((self.width() - self.card.width()) // 2, round(top))
