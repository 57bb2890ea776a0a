"""The running track: where its lanes and steps are, and how it and its runners are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from whoseturn.games.looks import Look
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.track.figures import colour_of, draw_figure, half_length
from whoseturn_ui.games.track.places import draw_place, draw_trinkets, scenery_of
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, Point, between, faded, size_to_fit, text_width
from whoseturn_ui.kit.theme import NIGHT, WHITE

LOWEST_SKY, HIGHEST_SKY = 100, 150
ROOMY_LANE = 105  # the sky takes the height that lanes like this leave
VERGES = 38  # above and below the lanes, together
NAME_WIDTH = 78
TALLEST_RUNNER = 112
MOST_STARS = 3  # more than this are shown as one star and a number
TICK_SPACINGS = (1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000)


class Track:
    """Fills an area below the sky with lanes. Steps run from 0 to `last_step`."""

    def __init__(
        self, area: QRectF, lanes: int, finish: int, last_step: int, place: str, footer: int = 0
    ) -> None:
        """Lay the track out in one of the places, above a footer of this height."""
        self.area = area
        self.lanes = lanes
        self._finish = finish
        self._last_step = last_step
        self._place = place
        room = area.height() - VERGES - footer
        self._horizon = max(LOWEST_SKY, min(HIGHEST_SKY, room - lanes * ROOMY_LANE))
        self.box = QRectF(0, self._horizon + 16, area.width(), room - self._horizon)
        self.runner_height = min(TALLEST_RUNNER, 0.84 * self.box.height() / lanes + 5)
        self._start_x = NAME_WIDTH + 1.12 * self.runner_height
        self._end_x = area.width() - 22

    def x(self, steps: float) -> float:
        """Place a step along the track."""
        return between(self._start_x, self._end_x, min(1.0, steps / self._last_step))

    @property
    def beyond_finish(self) -> QRectF:
        """The part of the track that lies past the tape."""
        return self.box.adjusted(self.x(self._finish + 0.5) + 5, 0, 0, 0)

    def lane(self, seat: int) -> QRectF:
        """Place a lane."""
        height = self.box.height() / self.lanes
        return QRectF(0, self.box.top() + height * seat, self.box.width(), height)

    def feet(self, seat: int, look: Look, steps: float) -> Point:
        """Place a runner's feet so that their nose is on the step, as in a photo finish."""
        return self.x(steps) - half_length(look) * self.runner_height, self.ground(seat)

    def ground(self, seat: int) -> float:
        """Return the height at which a lane's runner stands."""
        return self.lane(seat).center().y() + 0.46 * self.runner_height

    def draw_ground(self, canvas: Canvas) -> None:
        """Paint the place, the lanes, the step marks and the finish."""
        scenery = scenery_of(canvas, self._place)
        draw_place(canvas, self._place, self.area, self._horizon)
        canvas.fill(self.box, scenery.track)
        verge = QRectF(0, self._horizon, self.box.width(), 15)
        draw_trinkets(canvas, self._place, verge, int(verge.width() // 45))
        lines = scenery.lines
        a_step = self.x(1) - self.x(0)
        tick = next(spacing for spacing in TICK_SPACINGS if spacing * a_step > 5)
        a_number = max(36, text_width(str(self._last_step), 12, True) + 8)
        roomy = [spacing for spacing in TICK_SPACINGS if spacing * a_step > a_number]
        numbered = next((spacing for spacing in roomy if spacing % tick == 0), 10_000)
        for step in range(0, self._last_step + 1, tick):
            x = self.x(step)
            strength = 0.5 if step % numbered == 0 else 0.18
            canvas.line((x, self.box.top()), (x, self.box.bottom()), faded(lines, strength))
            if step % numbered == 0:
                canvas.label((x, self.box.bottom() + 11), str(step), 12, bold=True)
        canvas.line((self.x(0), self.box.top()), (self.x(0), self.box.bottom()), lines, 3)
        for seat in range(self.lanes + 1):
            y = self.lane(seat).top()
            canvas.line((0, y), (self.box.right(), y), lines, 2)
        self._draw_tape(canvas)

    def draw_name(self, canvas: Canvas, y: float, name: str, look: Look, stars: int) -> None:
        """Paint a runner's name on their colour, at this height, with their stars below it."""
        plate = QRectF(6, y - 10, NAME_WIDTH - 10, 20)
        canvas.box(plate, colour_of(look), 10, WHITE)
        words = plate.adjusted(4, 0, -4, 0)
        canvas.text(words, name, size_to_fit(name, words.width(), 13, 9), WHITE, bold=True)
        draw_stars(canvas, (plate.center().x(), plate.bottom() + 7), stars, 19)

    def draw_runner(
        self, canvas: Canvas, seat: int, look: Look, steps: float, pose: Pose, milliseconds: float
    ) -> None:
        """Paint a runner on a step, with the number of that step beside them."""
        x, y = self.feet(seat, look, steps)
        draw_figure(canvas, (x, y), self.runner_height, look, pose, milliseconds)
        if steps >= 0.5:
            total = str(round(steps))
            reach = half_length(look) * self.runner_height + 20 + text_width(total, 13, True) / 2
            is_room_behind = x - reach > NAME_WIDTH + 16
            place = (x - reach if is_room_behind else x + reach, self.lane(seat).center().y())
            canvas.pill(place, total, 13, canvas.theme.panel)

    def draw_footprints(self, canvas: Canvas, seat: int, look: Look, steps: Sequence[int]) -> None:
        """Paint a dot on each of these steps."""
        for step in steps:
            canvas.disc((self.x(step), self.ground(seat) + 2), 3, colour_of(look), WHITE)

    def _draw_tape(self, canvas: Canvas) -> None:
        """Lay the tape half a step past the finish line, since standing on it is not enough."""
        x = self.x(self._finish + 0.5)
        rows = int(self.box.height() // 5)
        side = self.box.height() / rows
        for row in range(rows):
            for column in (0, 1):
                square = QRectF(x - 5 + 5 * column, self.box.top() + side * row, 5, side)
                canvas.fill(square, WHITE if (row + column) % 2 else NIGHT)
        canvas.pill((min(x, self.box.right() - 34), self.box.top() - 9), "FINISH", 10, NIGHT, WHITE)


def draw_stars(canvas: Canvas, centre: Point, stars: int, size: float) -> None:
    """Paint a row of gold stars or, for too many, one star and their number."""
    x, top = centre[0], centre[1] - size / 2
    if stars > MOST_STARS:
        draw_art(canvas, "boards/star", QRectF(x - size - 2, top, size, size))
        canvas.label((x + 8, centre[1]), str(stars), 12, bold=True)
    else:
        for star in range(stars):
            draw_art(canvas, "boards/star", QRectF(x + size * (star - stars / 2), top, size, size))
