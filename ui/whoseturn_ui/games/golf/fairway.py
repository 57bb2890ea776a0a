"""One hole, seen from the side: a lane for each golfer, from the tee to the flag."""

from collections import Counter

from PySide6.QtCore import QRectF

from whoseturn.games.golf.course import score_name
from whoseturn.games.golf.results import GolfPosition, Shot
from whoseturn.games.golf.rules import GolfSetup
from whoseturn_ui.games.scenery import draw_landscape
from whoseturn_ui.kit.canvas import LEFT, Canvas, Point, between, faded, size_to_fit, text_width
from whoseturn_ui.kit.theme import GOLD, NIGHT, WHITE, player_colour
from whoseturn_ui.play.frame import Frame

HORIZON = 62
NAMED_LANE = 15  # in a narrower lane there is no room for a name, and the field is condensed
TAG_HEIGHT = 20
MARK_SPACINGS = (1, 2, 5, 10, 25, 50, 100, 200, 250, 500, 1000, 2500)

GolfFrame = Frame[GolfPosition, Shot]


class Fairway:
    """Lays out and paints the hole that the last shot was played on."""

    def __init__(self, frame: GolfFrame, setup: GolfSetup, area: QRectF) -> None:
        """Fit the hole into the area."""
        self.frame = frame
        self.setup = setup
        self.area = area
        self.shot = frame.turn
        self.hole = frame.position.hole
        self.lies = frame.position.lies
        self.is_done = False
        if self.shot and self.shot.hole_played:
            # After a hole's last shot the round has moved on, but the picture stays.
            self.hole = self.shot.hole
            self.lies = self.shot.hole_played
            self.is_done = True
        self.par, self.yards = setup.holes[self.hole]
        self.top = HORIZON + 16
        self.bottom = area.height() - 30
        self.lane = (self.bottom - self.top) / len(self.lies)
        self.is_condensed = self.lane < NAMED_LANE
        longest = max(text_width(name, 13, True) for name in frame.short_names)
        self.tee = 36 if self.is_condensed else 52 + min(longest, area.width() * 0.17)
        self.flag = area.width() - 46

    def x(self, to_go: float) -> float:
        """Place a distance along the hole."""
        return between(self.flag, self.tee, max(0.0, min(1.0, to_go / self.yards)))

    def y(self, seat: int) -> float:
        """Place a golfer's lane."""
        return self.top + self.lane * (seat + 0.5)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Paint all that stays put during a hole."""
        draw_landscape(canvas, self.area, HORIZON)
        heading = self.setup.narrator().heading(self.hole)
        room = self.area.width() - 90
        size = size_to_fit(heading, room, 18, 11)
        canvas.text(QRectF(16, 8, room, 30), heading, size, align=LEFT, bold=True)
        self._draw_turf(canvas)
        self._draw_yardage(canvas)
        canvas.line((self.flag, self.top - 4), (self.flag, self.bottom + 4), WHITE, 2)
        canvas.oval((self.flag, self.top - 3), 7, 2.6, NIGHT)
        canvas.line((self.flag, self.top - 4), (self.flag, 20), canvas.theme.ink, 2)
        canvas.shape([(self.flag + 1, 19), (self.flag + 34, 30), (self.flag + 1, 41)], "#c9362d")
        canvas.label((self.flag + 11, 30), str(self.hole + 1), 10, WHITE, bold=True)
        if not self.is_condensed:
            for seat, name in enumerate(self.frame.short_names):
                box = QRectF(18, self.y(seat) - 10, self.tee - 50, 20)
                canvas.text(box, name, min(13, self.lane - 3), align=LEFT, bold=True)

    def _draw_turf(self, canvas: Canvas) -> None:
        """Paint the mown fairway, the tee, the green and a bunker."""
        theme, top, height = canvas.theme, self.top - 8, self.bottom - self.top + 16
        length = self.flag - self.tee
        canvas.box(QRectF(self.tee - 22, top, length + 50, height), theme.fairway, 18)
        for stripe in range(1, 11, 2):
            left = self.tee + length * stripe / 12
            canvas.fill(QRectF(left, top, length / 12, height), theme.mown)
        canvas.oval((self.flag - 62, top + 1), 26, 6, theme.sand)
        canvas.oval((self.flag - 48, top + 4), 14, 6, theme.sand)
        canvas.box(QRectF(self.flag - 32, top - 2, 68, height + 4), theme.green, 30)
        canvas.box(QRectF(self.tee - 16, top + 6, 32, height - 12), theme.green, 8)

    def _draw_yardage(self, canvas: Canvas) -> None:
        """Mark the yards to go at round numbers."""
        a_yard = (self.flag - self.tee) / self.yards
        spacing = next((step for step in MARK_SPACINGS if step * a_yard > 46), self.yards)
        below = self.bottom + 19
        for to_go in range(spacing, self.yards, spacing):
            x = self.x(to_go)
            canvas.line((x, self.top - 4), (x, self.bottom + 6), faded(WHITE, 0.3))
            if x > self.tee + 30:
                canvas.label((x, below), str(to_go), 11)
        canvas.label((self.tee, below), "Tee", 11, bold=True)
        canvas.label((self.flag, below), "Hole", 11, bold=True)

    def draw_play(self, canvas: Canvas, flight: float, *, marks_next: bool) -> None:
        """Paint every ball. The last one hit is a share `flight` of the way along its arc."""
        hitter = self.shot.seat if self.shot else None
        queue = self.frame.position.queue
        up_next = queue[0][0] if queue and marks_next and not self.is_done else None
        if hitter is not None:
            self._draw_arc(canvas, hitter, flight)  # first, so that it crosses no one's numbers
        others = [seat for seat in range(len(self.lies)) if seat != hitter]
        if self.is_condensed:
            self._draw_crowd(canvas, [seat for seat in others if seat != up_next])
        else:
            for seat in others:
                self._draw_trail(canvas, seat, self.lies[seat])
                self._draw_named_ball(canvas, seat, seat == up_next)
        if self.is_condensed and up_next is not None and up_next != hitter:
            self._draw_named_ball(canvas, up_next, True)
        if self.shot:
            self._draw_flight(canvas, self.shot, flight, hitter == up_next)
        if self.is_condensed and self.is_done and flight == 1:
            self._draw_tally(canvas)

    def _to_go(self, seat: int) -> int:
        """Return where a golfer's ball lies."""
        return self.lies[seat][-1] if self.lies[seat] else self.yards

    def _draw_crowd(self, canvas: Canvas, seats: list[int]) -> None:
        """Paint balls at rest as dots."""
        dots = []
        for seat in seats:
            to_go = self._to_go(seat)
            x = self.x(to_go)
            if to_go in (0, self.yards):  # a hundred balls on one spot would merge into a line
                x += 5 * (seat % 5 - 2)
            dots.append(((x, self.y(seat)), player_colour(seat)))
        canvas.dots(dots, max(3, min(5, self.lane * 0.6)))

    def _draw_trail(self, canvas: Canvas, seat: int, lies: tuple[int, ...]) -> None:
        """Join the places where a ball has landed."""
        y = self.y(seat)
        if lies:
            canvas.line((self.tee, y), (self.x(lies[-1]), y), faded(WHITE, 0.55), 2)
            for to_go in (self.yards, *lies):
                canvas.disc((self.x(to_go), y), 3, player_colour(seat), WHITE)

    def _draw_named_ball(self, canvas: Canvas, seat: int, is_next: bool) -> None:
        """Paint a ball with its initial and, beside it, its distance or its score."""
        to_go, y, radius = self._to_go(seat), self.y(seat), self._radius()
        x = self.x(to_go)
        if is_next:
            canvas.disc((x, y), radius + 4, GOLD, NIGHT)
        canvas.badge((x, y), radius, seat, self.frame.initials[seat], WHITE)
        text = str(to_go) if to_go else score_name(len(self.lies[seat]), self.par)
        if self.is_condensed:
            text = f"{self.frame.short_names[seat][:16]} · {text}"
        size = 11 if self.is_condensed else int(min(11, self.lane * 0.62))
        reach = radius + 13 + text_width(text, size, True) / 2
        side = 1 if to_go and x + 2 * reach < self.area.width() else -1
        is_under_par = not to_go and len(self.lies[seat]) < self.par
        fill, ink = (GOLD, NIGHT) if is_under_par else (canvas.theme.panel, "")
        canvas.pill((x + side * reach, self._tag_y(seat)), text, size, fill, ink)

    def _tag_y(self, seat: int) -> float:
        """Place a ball's tag on its lane or, in a crowd, clear of the last hitter's."""
        y, hitter = self.y(seat), self.shot.seat if self.shot else seat
        if not self.is_condensed or seat == hitter:
            return y
        other = self.y(hitter)
        return max(y, other + TAG_HEIGHT) if seat > hitter else min(y, other - TAG_HEIGHT)

    def _flight_path(self, seat: int, flight: float) -> tuple[Point, Point, Point]:
        """Return the last shot's start, the point that bends its arc, and its ball."""
        earlier = self.lies[seat][:-1]
        start, end = self.x(earlier[-1] if earlier else self.yards), self.x(self._to_go(seat))
        y, rise = self.y(seat), min(34.0, 12 + (end - start) * 0.22)
        ball = (between(start, end, flight), y - 4 * rise * flight * (1 - flight))
        return (start, y), (between(start, end, flight / 2), y - 2 * rise * flight), ball

    def _draw_arc(self, canvas: Canvas, seat: int, flight: float) -> None:
        """Paint the hitter's trail, and the last shot's arc as far as it has come."""
        self._draw_trail(canvas, seat, self.lies[seat] if flight == 1 else self.lies[seat][:-1])
        canvas.curve(*self._flight_path(seat, flight), canvas.theme.ink, 1.6, dotted=True)

    def _draw_flight(self, canvas: Canvas, shot: Shot, flight: float, is_next: bool) -> None:
        """Paint the last shot's ball, in the air or where it landed."""
        seat = shot.seat
        (start, y), _, ball = self._flight_path(seat, flight)
        if flight < 1:
            canvas.oval((ball[0], y + 4), 6, 2.2, faded(NIGHT, 0.25))
            canvas.badge(ball, self._radius() * 0.85, seat, self.frame.initials[seat], WHITE)
            return
        if not self.is_condensed and self.lane > 28 and ball[0] - start > 70:
            canvas.label(((start + ball[0]) / 2, y - 9), f"{shot.move} yd", 11, bold=True)
        self._draw_named_ball(canvas, seat, is_next)

    def _draw_tally(self, canvas: Canvas) -> None:
        """Count the birdies and bogeys of a field too large to name them lane by lane."""
        tally = sorted(Counter(len(lies) for lies in self.lies).items())
        row = min(22.0, (self.bottom - self.top - 16) / len(tally))
        card = QRectF(self.tee + 26, self.top + 2, 190, row * len(tally) + 12)
        canvas.box(card, canvas.theme.panel, 10)
        for index, (strokes, count) in enumerate(tally):
            line = QRectF(card.left() + 14, card.top() + 6 + row * index, 170, row)
            words = f"{count} × {score_name(strokes, self.par)}"
            canvas.text(line, words, min(13, row), align=LEFT, bold=strokes < self.par)

    def _radius(self) -> float:
        """Size a ball to its lane."""
        return 10 if self.is_condensed else min(12, self.lane * 0.44)
