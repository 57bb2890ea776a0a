"""A list as boxes and arrows. Every arrow goes where its pointer really points."""

import math

from PySide6.QtCore import QRectF

from whoseturn.games.golf.list_state import ListState
from whoseturn_ui.kit.canvas import LEFT, Canvas, Point, size_to_fit
from whoseturn_ui.kit.theme import player_colour
from whoseturn_ui.kit.words import initials, short_names
from whoseturn_ui.views.list_layout import ARROW, NODE_HEIGHT, ListLayout

CELL = 24  # the width of the corner of a node that holds its `next`
POINTER_WIDTH = 68
LANE = 18  # below the row


def next_dot(box: QRectF) -> Point:
    """Return the point that a box's arrow starts from."""
    return box.right() - CELL / 2, box.bottom() - NODE_HEIGHT / 4


def draw_link(
    canvas: Canvas, start: QRectF, end: QRectF, colour: str, dotted: bool = False
) -> None:
    """Draw an arrow from one box to another. One that must go round uses the lane under the row."""
    x, y = dot = next_dot(start)
    drop = end.bottom() - start.bottom()
    if start == end:  # a loop, out to the right and back in at the top corner
        canvas.curve(dot, (x + 50, y + 6), (x + 44, y - 18), colour, 2.4, dotted)
        tip = (start.right(), start.top() + 10)
        canvas.curved_arrow((x + 44, y - 18), (x + 40, y - 38), tip, colour, dotted)
        return
    if abs(drop) <= NODE_HEIGHT and -1 < end.left() - start.right() < ARROW * 1.5:
        canvas.curved_arrow(dot, dot, (end.left(), end.bottom() - NODE_HEIGHT / 4), colour, dotted)
        return
    lane = min(start.bottom(), end.bottom()) + LANE
    if drop < -NODE_HEIGHT:  # from the node below the row: out of its side, clear of its name
        x = start.right() + 12
        canvas.curve(dot, (x, y), (x, y - 14), colour, 2.4, dotted)
        y -= 14
    tip_x = max(end.left() + 22, min(x, end.right() - CELL - 4))
    tip = (tip_x, end.top() if drop > NODE_HEIGHT else end.bottom())
    if abs(drop) > NODE_HEIGHT and abs(tip_x - x) < 2 * ARROW:
        canvas.curved_arrow((x, y), (x, lane), tip, colour, dotted)
        return
    turn = math.copysign(12, tip_x - x)
    canvas.curve((x, y), (x, lane), (x + turn, lane), colour, 2.4, dotted)
    straight_end = (tip_x - turn, lane)
    canvas.curve((x + turn, lane), straight_end, straight_end, colour, 2.4, dotted)
    canvas.curved_arrow(straight_end, (tip_x, lane), tip, colour, dotted)


class ListDrawing:
    """Paints one state of a list, in one layout."""

    has_badges = True
    """Whether each node has its golfer's initial. Beside lettered answers, those would confuse."""

    def __init__(
        self,
        canvas: Canvas,
        state: ListState,
        layout: ListLayout,
        names: tuple[str, ...],
        null: str,
    ) -> None:
        """Draw these golfers, and end the list in this word."""
        self._canvas = canvas
        self._state = state
        self._layout = layout
        self._names = names
        self._null = null

    def draw(self) -> None:
        """Paint the boxes, then the arrows, and then the variables."""
        canvas, state, layout = self._canvas, self._state, self._layout
        theme = canvas.theme
        lost = set(state.lost)
        canvas.box(layout.head, theme.soft, 7, theme.accent, 2)
        canvas.label(
            (layout.head.center().x(), layout.head.top() - 13), "head", 17, theme.accent, bold=True
        )
        canvas.text(layout.null.adjusted(4, 0, 8, 0), self._null, 18, theme.muted, LEFT, bold=True)
        for box, seats in layout.skipped:
            canvas.box(box, "", 9, theme.edge)
            canvas.paragraph(
                box.adjusted(0, 0, -CELL / 2, 0), f"{len(seats)}\nmore", 16, theme.muted
            )
        for seat, box in layout.boxes.items():
            self._draw_node(seat, box, is_lost=seat in lost)
        self._draw_next(layout.head, state.head, theme.accent, is_last=not state.row)
        for box, seats in layout.skipped:
            self._draw_next(box, state.links[seats[-1]], theme.muted, is_last=True)
        for seat, box in layout.boxes.items():
            if seat in state.links:
                is_new = state.held is not None and state.held in (seat, state.links[seat])
                colour = theme.accent if is_new else theme.muted
                self._draw_next(box, state.links[seat], colour, is_last=state.row[-1:] == (seat,))
        self._draw_variables()

    def _draw_node(self, seat: int, box: QRectF, *, is_lost: bool) -> None:
        """Paint a golfer's name and distance. One who is in no node has no box for `next`."""
        canvas, state, theme = self._canvas, self._state, self._canvas.theme
        has_node = seat in state.links
        fill = theme.pause if seat == state.lit else theme.window
        outline = player_colour(seat)
        if is_lost:
            fill, outline = "", theme.edge
        canvas.box(box, fill, 9 if has_node else NODE_HEIGHT / 2.4, outline, 2.5)
        name = short_names(self._names)[seat]
        top = QRectF(box.left() + 5, box.top() + 3, box.width() - 10, 22)
        canvas.text(top, name, size_to_fit(name, top.width(), 18, 10, bold=False))
        cell = CELL if has_node else 0
        lower = QRectF(
            box.left() + 3, box.center().y() - 2, box.width() - cell - 6, NODE_HEIGHT / 2
        )
        to_go = str(state.to_go[seat])
        canvas.text(lower, to_go, size_to_fit(to_go, lower.width(), 23, 12), bold=True)
        if has_node:
            corner = (box.right() - CELL, box.center().y())
            canvas.line(corner, (box.right() - 2, corner[1]), theme.edge)
            canvas.line(corner, (corner[0], box.bottom() - 2), theme.edge)
        if self.has_badges:
            initial = initials(self._names)[seat]
            canvas.badge((box.left() + 2, box.top()), 9, seat, initial, theme.panel)
        if is_lost:
            canvas.pill((box.center().x(), box.top() - 13), "lost", 14, theme.bad, theme.panel)

    def _draw_next(self, box: QRectF, target: int | None, colour: str, *, is_last: bool) -> None:
        """Paint a pointer. One to nothing is a stroke, unless it is at the end of the row."""
        canvas = self._canvas
        x, y = next_dot(box)
        if target is None and not is_last:
            canvas.line((x - 6, y + 7), (x + 6, y - 7), colour, 2.4)
            return
        end = self._layout.box_of(target)
        colour = canvas.theme.bad if end == box else colour
        canvas.disc((x, y), 4, colour)
        draw_link(canvas, box, end, colour)

    def _draw_variables(self) -> None:
        """Paint `before`, `after` and `node`, each with an arrow to what it points to."""
        canvas, state, layout = self._canvas, self._state, self._layout
        for name, seat in state.pointers.items():
            box = layout.box_of(seat)
            if name == "before" and seat is None:
                self._draw_tag(
                    (layout.head.left() + 40, layout.head.top() - 54), f"before: {self._null}"
                )
            elif seat is not None and seat == state.held:
                self._draw_beside(box, name)
            else:
                sharing = [each for each, target in state.pointers.items() if target == seat]
                shift = 0.0
                if seat is not None and len(sharing) > 1:
                    shift = (sharing.index(name) - 0.5) * POINTER_WIDTH
                x, y = box.center().x() + shift, layout.head.top() - 54
                tip = (box.center().x() + shift / 2, box.top())
                canvas.curved_arrow((x, y), (x, y), tip, canvas.theme.ink)
                self._draw_tag((x, y), name)

    def _draw_beside(self, box: QRectF, name: str) -> None:
        """Point at the node below the row, from its left or, if there is no room, its right."""
        y = box.center().y()
        x, tip = box.left() - 62, (box.left(), y)
        if x < self._layout.room.left() + 26:
            x, tip = box.right() + 84, (box.right(), y)
        self._canvas.curved_arrow((x, y), (x, y), tip, self._canvas.theme.ink)
        self._draw_tag((x, y), name)

    def _draw_tag(self, at: Point, words: str) -> None:
        """Paint a variable's name."""
        size = 12 if " " in words else 14
        self._canvas.pill(at, words, size, self._canvas.theme.ink, self._canvas.theme.panel)
