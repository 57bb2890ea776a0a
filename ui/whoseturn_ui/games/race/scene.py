"""The race, for children: a big light, a marked track, and steps to count."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent

from whoseturn.games.race.results import RacePosition, Stride
from whoseturn.games.race.rules import RaceSetup
from whoseturn.names import counted, listed
from whoseturn_ui.games.race.start_fields import StartFields
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.scenery import draw_confetti
from whoseturn_ui.games.track.figures import colour_of
from whoseturn_ui.games.track.light import draw_traffic_light
from whoseturn_ui.games.track.track import Track
from whoseturn_ui.games.track.winning import CELEBRATION
from whoseturn_ui.kit.canvas import LEFT, Canvas, faded, size_to_fit
from whoseturn_ui.kit.clicks import count_every_click, guard_clicks
from whoseturn_ui.kit.theme import WHITE
from whoseturn_ui.play.frame import Frame

MOST_DOTS = 30
MOST_COUNTED = 10  # a longer turn is too long to count aloud, and is simply run
LIGHT_CHANGE = 850  # milliseconds for which a new green light shows before the runner moves
A_STEP = 440
A_LONG_RUN = 1400
SKID = 300

RaceFrame = Frame[RacePosition, Stride]


def light_is_red(frame: RaceFrame) -> bool:
    """Whether the light is red once the last turn is done: before a round, or at the end."""
    return frame.turn is None or bool(frame.turn.red_light)


def waiting_time(turn: Stride | None) -> int:
    """Hold the first runner of a round back until the light has been seen to change."""
    return LIGHT_CHANGE if turn and turn.seat == 0 else 0


def running_time(turn: Stride | None) -> int:
    """Return the milliseconds that a turn's steps take."""
    return A_STEP * turn.move if turn and turn.move <= MOST_COUNTED else A_LONG_RUN


class RaceScene(Scene[RacePosition, Stride]):
    """Runs each runner along the track, a step at a time."""

    clicked = Signal()

    title = "The race track and the traffic light"
    paints_everywhere = True
    setup: RaceSetup
    earlier_stars: Sequence[int]
    place: str

    def __init__(self) -> None:
        """Make a picture that can be clicked."""
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        guard_clicks(self)
        count_every_click(self)
        self.fields = StartFields(self)
        self.fields.hide()

    @property
    def track(self) -> Track:
        """The lanes, with room past the finish for the longest turn."""
        setup = self.setup
        last_step = setup.finish + max(setup.most_steps)
        return Track(self.area, len(setup.players), setup.finish, last_step, self.place)

    def show_frame(self, frame: RaceFrame, stepped: bool, time_allowed: int) -> None:
        """Show a frame and, until somebody has moved, the fields that change the race."""
        super().show_frame(frame, stepped, time_allowed)
        self.fields.setVisible(frame.cursor == 0)
        self._place_fields()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the fields in their lanes."""
        self._place_fields()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._place_fields()

    def duration(self) -> int:
        """Leave time to see the light change, to count the steps and, at the end, to celebrate."""
        turn = self.frame.turn
        return (
            waiting_time(turn) + running_time(turn) + (CELEBRATION if self.frame.winners else SKID)
        )

    def suspense(self) -> int:
        """Keep the turn's result unknown until the runner has stopped."""
        turn = self.frame.turn
        return round(self.time_taken * (waiting_time(turn) + running_time(turn)) / self.duration())

    @property
    def time_run(self) -> float:
        """The milliseconds since the last runner set off. It is negative until they do."""
        return self.progress * self.duration() - waiting_time(self.frame.turn)

    @property
    def walked(self) -> float:
        """How much of the last turn's steps is done, from 0 to 1."""
        return max(0.0, min(1.0, self.time_run / running_time(self.frame.turn)))

    @property
    def is_green(self) -> bool:
        """Whether the light shows green at this moment."""
        return self.walked < 1 or not light_is_red(self.frame)

    def message(self) -> str:
        """Say what a child should notice now."""
        frame, position = self.frame, self.frame.position
        if frame.winners:
            return frame.verdict if len(frame.winners) == 1 else "It's a tie!"
        if position.over_the_line:
            return f"{frame.names[frame.to_move]} still gets a turn"
        close = [frame.names[seat] for seat, need in enumerate(position.steps_needed) if need == 1]
        if close:
            return f"One more step, {listed(close)}!"
        if frame.is_pause:
            return "Red light! Stand still."
        return "Green light!" if frame.turn else "Ready, steady…"

    def draw(self, canvas: Canvas) -> None:
        """Paint the track, the light, the words and the runners."""
        setup, frame, track = self.setup, self.frame, self.track
        self.draw_backdrop(canvas, (setup, self.place), track.draw_ground, self.area.height())
        lit = "green" if self.is_green else "red"
        light = draw_traffic_light(canvas, ("red", "green"), lit, track.box)
        words = self.message() if self.walked == 1 else "Green light!"
        line = QRectF(light.right() + 16, 6, self.area.width() - light.right() - 26, 32)
        canvas.text(line, words, size_to_fit(words, line.width(), 26, 13), align=LEFT, bold=True)
        if frame.turn and self.walked > 0:
            self._draw_count(canvas, frame.turn, line.translated(0, 28))
        for seat in range(len(frame.names)):
            self._draw_lane(canvas, track, seat)
        if frame.winners:
            draw_confetti(
                canvas, self.area, (self.time_run - running_time(frame.turn)) / CELEBRATION
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take the turn."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _place_fields(self) -> None:
        """Lay the fields on the track, if they are wanted."""
        if not self.fields.isHidden():
            self.fields.lie_on(self.track, self.unit)

    def _draw_count(self, canvas: Canvas, stride: Stride, line: QRectF) -> None:
        """Show the last turn's steps as dots to count, in groups of five."""
        words = f"{self.frame.names[stride.seat]}: {counted(stride.move, 'step')}"
        canvas.text(line.adjusted(0, 0, 0, -10), words, 14, align=LEFT)
        if stride.move > MOST_DOTS:
            return
        pitch = min(26.0, line.width() / (stride.move * 1.08 + 0.5))
        for dot in range(stride.move):
            centre = (line.left() + pitch * (dot + 0.45 + dot // 5 * 0.4), line.top() + 35)
            is_taken = dot < self.walked * stride.move
            colour = colour_of(self.setup.look_of(stride.seat)) if is_taken else faded(WHITE, 0.4)
            canvas.disc(centre, pitch * 0.42, colour, WHITE, 1.2)
            if is_taken and pitch > 17:
                canvas.label(centre, str(dot + 1), pitch * 0.48, WHITE, bold=True)

    def _draw_lane(self, canvas: Canvas, track: Track, seat: int) -> None:
        """Paint a runner, their name and stars, and the footprints of their turn."""
        frame, look = self.frame, self.setup.look_of(seat)
        has_won = self.walked == 1 and seat in frame.winners
        stars = self.earlier_stars[seat] + (1 if has_won else 0)
        y = track.lane(seat).center().y() - (6 if stars else 0)
        track.draw_name(canvas, y, frame.short_names[seat], look, stars)
        steps = frame.turn.move if frame.turn and frame.turn.seat == seat else 0
        start = frame.position.totals[seat] - steps
        here = start + steps * self.walked
        if steps <= MOST_DOTS:
            track.draw_footprints(canvas, seat, look, range(start + 1, math.floor(here) + 1))
        pose = Pose.STAND
        if has_won:
            pose = Pose.CHEER
        elif steps and 0 < self.walked < 1:
            pose = Pose.RUN
        elif steps and self.walked == 1 and self.progress < 1 and not frame.winners:
            pose = Pose.SKID
        track.draw_runner(canvas, seat, look, here, pose, self.time_run)
