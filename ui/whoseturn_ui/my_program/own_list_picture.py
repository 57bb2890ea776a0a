"""A student's own nodes at one step, with what the list should be beneath them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QRectF

from whoseturn.games.golf.list_state import ListState
from whoseturn.marking.own_list import ListStep, OwnList
from whoseturn_ui.kit.canvas import LEFT, RIGHT, Canvas, size_to_fit, text_width
from whoseturn_ui.kit.picture import Picture
from whoseturn_ui.kit.theme import look
from whoseturn_ui.kit.words import initials
from whoseturn_ui.views.list_drawing import ListDrawing
from whoseturn_ui.views.list_layout import ARROW, HEIGHT, MOST_SLOTS, ListLayout

MARGIN = 12
TOP_LINE = 30  # for the call, and the variables that point to no node
RIGHT_LIST = 46  # the height of the strip at the foot
WHOLE_HEIGHT = TOP_LINE + HEIGHT + 14 + RIGHT_LIST
ENDS_WIDTH, SLOT_WIDTH, LEAST_WIDTH = 164, 112, 560
LARGEST_UNIT = 1.25  # at a zoom of 1
MILLISECONDS, MILLISECONDS_TO_DRIFT = 280, 900


class OwnListPicture(Picture):
    """It can stand alone, as beside the fairway.

    picture.show_list(run.own_list, run.players)
    picture.show_step(run.own_list.step_after(turns), is_animated=True)
    """

    title = "Your list"

    def __init__(self) -> None:
        """Start with nothing to show."""
        super().__init__()
        self.setMinimumSize(260, 110)
        self._own = OwnList()
        self._names: tuple[str, ...] = ()
        self._slots = 2  # the same at every step, so that the nodes keep their size
        self._is_fault = False
        self._before: ListStep | None = None
        self.step: ListStep | None = None

    @property
    def unit(self) -> float:
        """The pixels in a unit."""
        return min(self._unit_for(self.width()), self.height() / WHOLE_HEIGHT)

    def height_for(self, width: int) -> int:
        """Return the height that the picture can fill at a width."""
        return round(self._unit_for(width) * WHOLE_HEIGHT)

    def show_list(self, own: OwnList, names: Sequence[str]) -> None:
        """Take a list and its run's players, and show the first step."""
        self._own, self._names, self.step = own, tuple(names), None
        counts = [max(len(each.state.seats), len(each.should_be)) for each in own.steps]
        self._slots = min(MOST_SLOTS, max([2, *counts]))
        self.setAccessibleDescription("" if own.steps else own.sentence)
        self.show_step(0)

    def show_step(self, index: int, *, is_animated: bool = False) -> None:
        """Show one of the list's steps."""
        self._before = self.step
        self.step = self._own.steps[index] if self._own.steps else None
        self._is_fault = index == self._own.fault
        milliseconds = 0
        if is_animated and self.step and self._before and self.step != self._before:
            is_losing = len(self.step.state.adrift) > len(self._before.state.adrift)
            milliseconds = MILLISECONDS_TO_DRIFT if is_losing else MILLISECONDS
        self.animate(milliseconds)

    def draw(self, canvas: Canvas) -> None:
        """Paint the list, or say why there is none."""
        area = self.area.adjusted(MARGIN, 0, -MARGIN, 0)
        if self.step is None:
            canvas.paragraph(area, self._own.sentence, 18, canvas.theme.muted)
            return
        spare = (area.height() - WHOLE_HEIGHT) / 2
        room = area.adjusted(0, TOP_LINE + spare, 0, 0)
        state = self.step.state
        layout = ListLayout(state, room, self._slots)
        if self.progress < 1 and self._before:
            layout.move_from(ListLayout(self._before.state, room, self._slots), self.progress)
        stale = stale_back_links(state) if self._is_fault else []
        ListDrawing(canvas, _without_nulls(state), layout, self._names, "null").draw(stale)
        self._draw_top_line(canvas, QRectF(area.left(), 6, area.width(), TOP_LINE - 6), self.step)
        self._draw_right_list(canvas, layout, self.step)

    def _unit_for(self, width: int) -> float:
        """Return the pixels in a unit, if only the width set a limit."""
        needed = max(LEAST_WIDTH, ENDS_WIDTH + self._slots * SLOT_WIDTH)
        return min(width / needed, LARGEST_UNIT * look().zoom)

    def _draw_top_line(self, canvas: Canvas, line: QRectF, step: ListStep) -> None:
        """Paint the call, what is null or a number, and at the right the names of the links."""
        state, theme = step.state, canvas.theme
        for name, is_back in ((state.link_name, False), (state.back_name, True)):
            if name:
                canvas.text(line, name, 15, theme.muted, RIGHT)
                right, y = line.right() - text_width(name, 15) - 6, line.center().y() + 1
                start, end = ((right - 26, y), (right, y))[:: -1 if is_back else 1]
                canvas.curved_arrow(start, start, end, theme.muted, is_back)
                line.setRight(right - 26 - MARGIN)
        canvas.text(line, step.call, 17, align=LEFT, bold=True)
        line.setLeft(line.left() + text_width(step.call, 17, True) + MARGIN * bool(step.call))
        pointers = {**state.fields, **state.pointers}
        facts = [f"{name} = null" for name, node in pointers.items() if node is None]
        for fact in [f"{name} = {count}" for name, count in state.counts.items()] + facts:
            width = text_width(fact, 14, True) + 17
            if width <= line.width():
                canvas.pill((line.left() + width / 2, line.center().y()), fact, 14, theme.soft)
                line.setLeft(line.left() + width + 6)

    def _draw_right_list(self, canvas: Canvas, layout: ListLayout, step: ListStep) -> None:
        """Paint what the list should be, under the row. At the fault, light what differs."""
        theme, area, state = canvas.theme, self.area, step.state
        strip = QRectF(0, area.bottom() - RIGHT_LIST, area.width(), RIGHT_LIST)
        canvas.line((0, strip.top()), (strip.right(), strip.top()), theme.line)
        words = "Should be" if self._own.is_sorted else "Should hold"
        title = QRectF(6, strip.top(), layout.slot_left(0) - 14, RIGHT_LIST)
        canvas.text(
            title, words, size_to_fit(words, title.width(), 15, 10), theme.muted, RIGHT, bold=True
        )
        held = [state.seat_of(node) for node in state.order]
        first = int(held[:1] == [None] and len(step.should_be) < self._slots)  # past a dummy
        seats = [seat for seat in held if seat is not None]
        if not step.should_be:
            rest = strip.adjusted(layout.slot_left(0), 0, 0, 0)
            canvas.text(rest, "nobody", 16, theme.muted, LEFT)
        for place, (seat, to_go) in enumerate(step.should_be):
            box = QRectF(layout.slot_left(first + place), strip.top() + 8, layout.pitch - ARROW, 30)
            is_there = seats[place : place + 1] == [seat] if self._own.is_sorted else seat in seats
            canvas.box(box, theme.pause if self._is_fault and not is_there else theme.window, 15)
            canvas.badge((box.left() + 15, box.center().y()), 10, seat, initials(self._names)[seat])
            inside, words = box.adjusted(28, 0, -4, 0), f"{self._names[seat]} {to_go}"
            words = words if text_width(words, 15) <= inside.width() else str(to_go)
            canvas.text(inside, words, 15)
            if place and self._own.is_sorted:
                canvas.arrow(box.left() - ARROW + 5, box.left() - 4, box.center().y(), theme.muted)


def stale_back_links(state: ListState) -> list[int]:
    """List the nodes whose back link leads to a node other than the one in front."""
    pairs = pairwise(state.order)
    return [node for front, node in pairs if state.back_links.get(node) not in (front, None)]


def _without_nulls(state: ListState) -> ListState:
    """Leave out the variables and fields that are null, which the top line has."""
    pointers = {name: node for name, node in state.pointers.items() if node is not None}
    fields = {name: node for name, node in state.fields.items() if node is not None}
    return replace(state, pointers=pointers, fields=fields)
