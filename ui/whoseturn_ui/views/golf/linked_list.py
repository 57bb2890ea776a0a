"""The priority queue as boxes and arrows, with the golfer who has just hit walking back in.

The walk is a number. At 0 the golfer is still the head. At 1, 2, 3... it hovers over the first,
second, third node that it is compared with. One stop after the last comparison, it is linked in.
"""

import math

from PySide6.QtCore import QRectF

from whoseturn_ui.frame import Frame
from whoseturn_ui.theme import player_colour
from whoseturn_ui.views.canvas import LEFT, RIGHT, Canvas, between, ease, size_to_fit

HEIGHT = 112
NODE_HEIGHT = 36
LIFT = 42
LINK = 16  # the room for an arrow between two nodes
HEAD_LABEL = 58
TAIL_LABEL = 50
NARROWEST, WIDEST = 88, 150  # from one node to the next


def comparisons(frame: Frame) -> int:
    """Count the nodes that the last hitter was compared with: those passed, and one more."""
    shot = frame.turn
    if shot is None or not shot.to_go or shot.hole_played:
        return 0
    return int(max(0, min(shot.passed + 1, len(frame.position.queue) - 1)))


class LinkedList:
    """Lays out and paints the list at one moment of the walk."""

    def __init__(self, frame: Frame, area: QRectF, walk: float) -> None:
        """Fit the list into the area. A list that is too long scrolls to follow the walker."""
        self.frame, self.area, self.walk, self.shot = frame, area, walk, frame.turn
        self.queue = frame.position.queue
        self.stops = comparisons(frame)
        self.has_left = bool(self.shot and not self.shot.to_go and not self.shot.hole_played)
        self.leaving = ease(walk) if self.stops or self.has_left else 1.0
        self.linking = ease(walk - self.stops) if self.stops else 1.0
        room = area.width() - HEAD_LABEL - TAIL_LABEL
        self.pitch = max(NARROWEST, min(WIDEST, room / len(frame.names)))
        self.capacity = room / self.pitch
        self.y = area.bottom() - 10 - NODE_HEIGHT / 2
        overflow = len(self.queue) - self.capacity
        # The head stays pinned at the left, so the walker is kept towards the right.
        ahead = self._walker_slot() - (self.capacity - 1.5) if self.stops else 0
        self.scroll = max(0.0, min(ahead, overflow)) if overflow > 0.01 else 0.0

    def caption(self) -> str:
        """Put this moment of the walk into words."""
        shot, names = self.shot, self.frame.names
        if not self.queue:
            return "The queue is empty: the round is over."
        if shot is None or shot.hole_played:
            return f"On tee {self.frame.position.hole + 1}, everyone enters in file order."
        if self.has_left:
            return f"{names[shot.seat]} has finished, and is not put back."
        if self.walk <= self.stops and self.stops:
            index = self._compared()
            other = self.queue[index][1]
            sign = "<" if shot.to_go < other else "=" if shot.to_go == other else ">"
            verdict = "move on" if index < shot.passed else "link in here"
            return f"{shot.to_go} {sign} {other}: {verdict}"
        if shot.passed:
            return (
                f"{names[shot.seat]} is linked in behind {names[self.queue[shot.passed - 1][0]]}."
            )
        return f"{names[shot.seat]} is still the farthest, and is the head again."

    def draw(self, canvas: Canvas) -> None:
        """Paint the caption, the nodes in sight, and the walker."""
        theme, area = canvas.theme, self.area
        canvas.fill(area, theme.panel)
        title = QRectF(12, area.top() + 5, 100, 20)
        canvas.text(title, "Linked list", 13, theme.muted, LEFT, bold=True)
        words, is_comparing = self.caption(), 0 < self.walk <= self.stops
        line = QRectF(108, area.top() + 5, area.width() - 120, 20)
        size = size_to_fit(words, line.width(), 15 if is_comparing else 13, 11, is_comparing)
        canvas.text(line, words, size, align=RIGHT, bold=is_comparing)
        self._draw_nodes(canvas)
        self._draw_head(canvas)
        self._draw_walker(canvas)

    def _compared(self) -> int:
        """Return the index, in the finished queue, of the node being compared."""
        stop = max(0, min(self.stops, math.ceil(self.walk)) - 1)
        return stop + int(stop >= self.shot.passed)

    def _walker_slot(self) -> float:
        """Return how far along the list the walker is."""
        whole, part = divmod(max(0.0, min(self.walk, self.stops) - 1), 1)
        return between(whole + ease(part), self.shot.passed, self.linking)

    def _slot(self, index: int) -> float:
        """Return where a node stands. The list closes up as the head leaves, and opens again."""
        behind = bool(self.stops) and index > self.shot.passed
        return index - behind * (1 - self.linking) + (1 - self.leaving)

    def _left(self, slot: float) -> float:
        """Turn a slot into the left edge of its node."""
        return HEAD_LABEL + (slot - self.scroll) * self.pitch

    def _draw_nodes(self, canvas: Canvas) -> None:
        """Paint the nodes in sight, and then the end of the list or a count of the rest."""
        theme, count = canvas.theme, len(self.queue)
        walker = self.shot.passed if self.stops else None
        compared = self._compared() if 0 < self.walk <= self.stops else None
        last = min(count, int(self.scroll + self.capacity) + 2)
        for index in range(int(self.scroll), last):
            if index != walker:
                fill = theme.pause if index == compared else theme.window
                self._draw_node(canvas, index, self._left(self._slot(index)), self.y, fill)
        in_sight = int(self.scroll + self.capacity + 0.01)
        left = self._left(self._slot(count) if in_sight >= count else in_sight)
        if in_sight < count:
            self._draw_gap(canvas, left, self.area.width() - left, count - in_sight)
        else:
            canvas.text(QRectF(left + 3, self.y - 10, 44, 20), "None", 12, theme.muted, LEFT)

    def _draw_head(self, canvas: Canvas) -> None:
        """Paint the head pointer and, if the list has scrolled, the head itself."""
        theme = canvas.theme
        if self.scroll:
            first = math.ceil(self.scroll + 1.45)
            edge = self._left(first)
            canvas.fill(QRectF(0, self.y - 22, edge, 44), theme.panel)
            self._draw_node(canvas, 0, HEAD_LABEL, self.y, theme.window)
            start = HEAD_LABEL + self.pitch
            self._draw_gap(canvas, start, edge - start, first - 1)
        canvas.text(QRectF(6, self.y - 10, 38, 20), "head", 12, theme.accent, bold=True)
        canvas.arrow(45, HEAD_LABEL - 1, self.y, theme.accent)

    def _draw_gap(self, canvas: Canvas, left: float, width: float, count: int) -> None:
        """Stand in for the nodes that are out of sight."""
        gap = QRectF(left, self.y - 22, width, 44)
        canvas.fill(gap.adjusted(-1, 0, 0, 0), canvas.theme.panel)  # a node's outline reaches out
        canvas.paragraph(gap, f"{count}\nmore", 11, canvas.theme.muted)

    def _draw_walker(self, canvas: Canvas) -> None:
        """Paint the golfer who has just hit: on the way back in, or leaving for good."""
        if self.stops:
            y = self.y - LIFT * self.leaving * (1 - self.linking)
            left = self._left(self._walker_slot())
            self._draw_node(canvas, self.shot.passed, left, y, canvas.theme.soft, self.linking == 1)
        elif self.has_left and self.leaving < 1:
            canvas.painter.setOpacity(1 - self.leaving)
            self._draw_node(canvas, None, HEAD_LABEL, self.y - LIFT * self.leaving, "", False)
            canvas.painter.setOpacity(1)

    def _draw_node(
        self, canvas: Canvas, index: int | None, left: float, y: float, fill: str, link: bool = True
    ) -> None:
        """Paint one node: a golfer, the yards to go, and the `next` pointer."""
        seat, to_go = (self.shot.seat, 0) if index is None else self.queue[index]
        theme, width = canvas.theme, self.pitch - LINK
        box = QRectF(left, y - NODE_HEIGHT / 2, width, NODE_HEIGHT)
        canvas.box(box, fill, 7, player_colour(seat), 1.5)
        canvas.badge((left + 13, y), 9, seat, self.frame.initials[seat])
        words = QRectF(left + 26, y - 15, width - 34, 15)
        canvas.text(words, self.frame.names[seat], 11, align=LEFT)
        canvas.text(words.translated(0, 15), str(to_go), 13, align=LEFT, bold=True)
        canvas.disc((box.right() - 5, y), 2.2, theme.muted)
        if link:
            canvas.arrow(box.right() - 5, left + self.pitch - 1, y, theme.muted)
