"""A list as boxes and arrows. Every arrow goes where its pointer really points."""

import math
from collections import defaultdict
from collections.abc import Collection

from PySide6.QtCore import QRectF

from whoseturn.games.golf.list_state import ListState
from whoseturn_ui.kit.canvas import LEFT, Canvas, Point, size_to_fit, text_width
from whoseturn_ui.kit.theme import player_colour
from whoseturn_ui.kit.words import initials, short_names
from whoseturn_ui.views.list_layout import ARROW, HEAD_WIDTH, NODE_HEIGHT, ListLayout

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


def _draw_back_link(canvas: Canvas, start: QRectF, end: QRectF, colour: str) -> None:
    """Draw a dotted arrow back from a node's upper half. One that must go far goes over the row."""
    y = start.top() + NODE_HEIGHT / 3
    if start == end:
        canvas.curved_arrow(
            (start.left(), y), (start.left() - 36, y + 4), (start.left(), y + 14), colour, True
        )
    elif abs(end.top() - start.top()) > NODE_HEIGHT:
        is_up = end.top() < start.top()
        x = start.left() + 18
        tip = (
            max(end.left() + 8, min(x, end.right() - CELL - 18)),
            end.bottom() if is_up else end.top(),
        )
        at = (x, start.top() if is_up else start.bottom())
        canvas.curved_arrow(at, (x, (at[1] + tip[1]) / 2), tip, colour, True)
    elif -1 < start.left() - end.right() < ARROW * 1.5:
        tip = (end.right(), end.top() + NODE_HEIGHT / 3)
        canvas.curved_arrow((start.left(), y), (start.left(), y), tip, colour, True)
    else:
        at, tip = (start.left() + 26, start.top()), (end.right() - 16, end.top())
        canvas.curved_arrow(at, ((at[0] + tip[0]) / 2, at[1] - 2.4 * LANE), tip, colour, True)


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

    def draw(self, stale: Collection[int] = ()) -> None:
        """Paint the boxes, the arrows and the variables. A `stale` node's back link is red."""
        canvas, state, layout = self._canvas, self._state, self._layout
        theme = canvas.theme
        lost = {*state.lost, *state.adrift}
        canvas.box(layout.head, theme.soft, 7, theme.accent, 2)
        size = size_to_fit(state.head_name, HEAD_WIDTH + ARROW / 2, 17, 10)
        above = (layout.head.center().x(), layout.head.top() - 13)
        canvas.label(above, state.head_name, size, theme.accent, bold=True)
        ends_in_null = not state.row or state.links[state.row[-1]] is None
        if ends_in_null or None in state.pointers.values():
            null = layout.null.adjusted(4, 0, 8, 0)
            canvas.text(null, self._null, 18, theme.muted, LEFT, bold=True)
        for box, seats in layout.skipped:
            canvas.box(box, "", 9, theme.edge)
            canvas.paragraph(
                box.adjusted(0, 0, -CELL / 2, 0), f"{len(seats)}\nmore", 16, theme.muted
            )
        for node, box in layout.boxes.items():
            self._draw_node(node, box, is_lost=node in lost)
        self._draw_next(layout.head, state.head, theme.accent, is_last=not state.row)
        for box, seats in layout.skipped:
            self._draw_next(box, state.links[seats[-1]], theme.muted, is_last=True)
        closing = state.order[-1:] if not state.is_ring else []
        for node, box in layout.boxes.items():
            if node in state.links:
                is_new = state.held is not None and state.held in (node, state.links[node])
                colour = theme.accent if is_new else theme.muted
                if node in closing and state.links[node] is not None:
                    colour = theme.bad
                self._draw_next(box, state.links[node], colour, is_last=state.row[-1:] == (node,))
            if (target := state.back_links.get(node)) is not None:
                colour = theme.bad if node in stale else theme.muted
                _draw_back_link(canvas, box, layout.box_of(target), colour)
        self._draw_variables()

    def _draw_node(self, node: int, box: QRectF, *, is_lost: bool) -> None:
        """Paint a node. A golfer who is in no node has no box for `next`."""
        canvas, state, theme = self._canvas, self._state, self._canvas.theme
        has_node, seat = node in state.links, state.seat_of(node)
        fill = theme.pause if node == state.lit else theme.window
        outline = theme.edge if seat is None else player_colour(seat)
        if is_lost:
            fill, outline = "", theme.edge
        canvas.box(box, fill, 9 if has_node else NODE_HEIGHT / 2.4, outline, 2.5)
        if has_node:
            corner = (box.right() - CELL, box.center().y())
            canvas.line(corner, (box.right() - 2, corner[1]), theme.edge)
            canvas.line(corner, (corner[0], box.bottom() - 2), theme.edge)
        name = "dummy" if seat is None else short_names(self._names)[seat]
        top = QRectF(box.left() + 5, box.top() + 3, box.width() - 10, 22)
        size = size_to_fit(name, top.width(), 18, 10, bold=False)
        canvas.text(top, name, size, theme.muted if seat is None else "")
        if seat is not None:
            self._draw_distance(node, box, CELL if has_node else 0)
        if seat is not None and self.has_badges:
            initial = initials(self._names)[seat]
            canvas.badge((box.left() + 2, box.top()), 9, seat, initial, theme.panel)
        if is_lost:
            canvas.pill((box.center().x(), box.top() - 13), "lost", 14, theme.bad, theme.panel)

    def _draw_distance(self, node: int, box: QRectF, cell: float) -> None:
        """Paint a golfer's yards to go, beside a cell of some width."""
        left, top = box.left() + 3, box.center().y() - 2
        lower = QRectF(left, top, box.width() - cell - 6, NODE_HEIGHT / 2)
        to_go = str(self._state.to_go[node])
        self._canvas.text(lower, to_go, size_to_fit(to_go, lower.width(), 23, 12), bold=True)

    def _draw_next(self, box: QRectF, target: int | None, colour: str, *, is_last: bool) -> None:
        """Paint a pointer. One to nothing is a stroke, unless it is at the end of the row."""
        canvas = self._canvas
        x, y = next_dot(box)
        if target is None and not is_last:
            canvas.line((x - 6, y + 7), (x + 6, y - 7), colour, 2.4)
            return
        end = self._layout.box_of(target)
        colour = canvas.theme.bad if end == box and not self._state.is_ring else colour
        canvas.disc((x, y), 4, colour)
        draw_link(canvas, box, end, colour)

    def _draw_variables(self) -> None:
        """Paint each variable, and each field such as `tail`, with an arrow to its node."""
        state, layout = self._state, self._layout
        sharing: dict[int | None, list[str]] = defaultdict(list)
        for name, node in {**state.pointers, **state.fields}.items():
            if name == "before" and node is None:
                at = (layout.head.left() + 40, layout.head.top() - 54)
                self._draw_tag(at, f"before: {self._null}")
            else:
                sharing[node].append(name)
        for node, names in sharing.items():
            if node is not None and node == state.held:
                self._draw_beside(layout.box_of(node), ", ".join(names))
            else:
                self._draw_above(layout.box_of(node), names)

    def _draw_above(self, box: QRectF, names: list[str]) -> None:
        """Point down at a node of the row. Names that have no room side by side share a tag."""
        pitch = max(POINTER_WIDTH, *(text_width(name, 14, True) + 20 for name in names))
        if len(names) * pitch > max(self._layout.pitch, 2.1 * POINTER_WIDTH):
            names = [", ".join(names)]
        for number, name in enumerate(names):
            shift = (number - (len(names) - 1) / 2) * pitch
            at = (box.center().x() + shift, self._layout.head.top() - 54)
            tip = (box.center().x() + shift / 2, box.top())
            self._canvas.curved_arrow(at, at, tip, self._colour_of(name))
            self._draw_tag(at, name)

    def _colour_of(self, name: str) -> str:
        """Give a field the colour of the head, and a variable that of the text."""
        return self._canvas.theme.accent if name in self._state.fields else self._canvas.theme.ink

    def _draw_beside(self, box: QRectF, name: str) -> None:
        """Point at the node below the row, from its left or, if there is no room, its right."""
        y = box.center().y()
        extra = max(0, text_width(name, 14, True) / 2 - 22)  # for a long name
        x, tip = box.left() - 62 - extra, (box.left(), y)
        if x - extra < self._layout.room.left() + 26:
            x, tip = box.right() + 84 + extra, (box.right(), y)
        self._canvas.curved_arrow((x, y), (x, y), tip, self._colour_of(name))
        self._draw_tag((x, y), name)

    def _draw_tag(self, at: Point, words: str) -> None:
        """Paint a variable's name."""
        size = 12 if " " in words else 14
        self._canvas.pill(at, words, size, self._colour_of(words), self._canvas.theme.panel)
