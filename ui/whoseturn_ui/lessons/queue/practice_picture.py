"""You be the queue: picking a pointer, and then what it should point to."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from whoseturn.lessons.listing import Line
from whoseturn.lessons.queue.code import Language
from whoseturn.lessons.queue.practice import Assignment, PracticeMoment
from whoseturn.lessons.slides import Part
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.canvas import LEFT, Canvas, size_to_wrap
from whoseturn_ui.kit.theme import GOLD, NIGHT
from whoseturn_ui.kit.words import short_names
from whoseturn_ui.lessons.code_panel import Code, size_for_code
from whoseturn_ui.lessons.queue.pictures import ListPicture
from whoseturn_ui.lessons.slide_picture import MARGIN
from whoseturn_ui.views.list_drawing import draw_link, next_dot
from whoseturn_ui.views.list_layout import ListLayout

HEAD, NULL = -1, -2  # the two things to pick that are no golfer's node
LINES_SHOWN = 5
STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
PICKING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
HOW_TO_START = (
    "1. Pick the pointer to change: head, or a node's next. Click, or use arrows and Enter."
)
HOW_TO_END = "2. Now pick what it should point to. Escape lets go."
HOW_TO_GO_ON = "Next, or Enter, goes on."


class PracticePicture(ListPicture[PracticeMoment]):
    """Turns two clicks, a drag, or keys into an assignment. It never judges one."""

    assigned = Signal(object)
    went_on = Signal()
    undone = Signal()

    title = "The list to put right"

    def __init__(self) -> None:
        """Start with the head selected, and no pointer picked up."""
        super().__init__()
        self.setMouseTracking(True)
        self.selection = HEAD
        self.picked: int | None = None

    def show_slide(self, part: Part[PracticeMoment], *, is_animated: bool) -> None:
        """Show the task, with no pointer picked up."""
        self.picked = None
        super().show_slide(part, is_animated=is_animated)
        if self.selection not in self.targets() or not self.shown.assignments:
            self.selection = HEAD

    def targets(self) -> dict[int, QRectF]:
        """Return what may be picked now, from left to right."""
        layout = ListLayout(self.shown.state, self.room)
        ends = {HEAD: layout.head} if self.picked is None else {NULL: layout.null}
        return dict(sorted((layout.boxes | ends).items(), key=lambda item: item[1].center().x()))

    def draw_slide(self, canvas: Canvas) -> None:
        """Paint the list, the arrow in the making, what to do, and the score."""
        layout = self.draw_list(canvas, self.shown.state, self.shown_before.state)
        if not self.shown.is_done:
            selected = self.targets().get(self.selection)
            if selected is not None:
                canvas.box(selected.adjusted(-5, -5, 5, 5), "", 12, canvas.theme.accent, 3)
            if self.picked is not None:
                start = layout.head if self.picked == HEAD else layout.boxes[self.picked]
                if selected is not None and self.selection != self.picked:
                    draw_link(canvas, start, selected, canvas.theme.ink, dotted=True)
                canvas.disc(next_dot(start), 8, GOLD, NIGHT, 2)
        self._draw_help(canvas, self._half(1))

    def code(self) -> list[Code]:
        """List the last few assignments as code."""
        sign = "←" if self.language == Language.PSEUDOCODE else "="
        end = ";" if self.language == Language.JAVA else ""
        lines = [Line(f"{'#' if self.language == Language.PYTHON else '//'} Your assignments")]
        for owner, target in self.shown.assignments[-LINES_SHOWN:]:
            lines.append(Line(f"{self._pointer(owner)} {sign} {self._name(target)}{end}"))
        if self.picked is not None:
            lines.append(Line(f"{self._pointer(self.picked)} {sign} …", "picked"))
        box = self._half(0)
        return [Code(box, lines, size_for_code(lines, box), ["picked"], syntax=self.syntax)]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Select what the mouse is over."""
        target = self._target_at(event.position())
        if target is not None and target != self.selection:
            self.selection = target
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Pick what was clicked. A click on nothing lets go."""
        target = self._target_at(event.position())
        if target is None:
            self._hold(None)
        elif event.button() == Qt.MouseButton.LeftButton and not self.shown.is_done:
            self._pick(target)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a drag from a pointer to something else."""
        target = self._target_at(event.position())
        if self.picked is not None and target is not None and target != self.picked:
            self._pick(target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the selection, pick it, let go, or undo."""
        key = event.key()
        if key in PICKING_KEYS and event.isAutoRepeat():
            pass  # a held key picks once
        elif key in PICKING_KEYS and self.shown.is_done:
            self.went_on.emit()
        elif key in PICKING_KEYS:
            self._pick(self.selection)
        elif key in STEPS and not self.shown.is_done:
            self._move_selection(*STEPS[key])
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.picked is not None:
            self.selection = self.picked
            self._hold(None)
        elif key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo):
            self.undone.emit()
        else:
            event.ignore()

    def _target_at(self, pixel: QPointF) -> int | None:
        """Return what is at a place in the widget."""
        for target, box in self.targets().items():
            if box.adjusted(-8, -12, 8, 8).contains(pixel / self.unit):
                return target
        return None

    def _move_selection(self, across: int, down: int) -> None:
        """Select the next thing to the left or the right, or go to the node below or leave it."""
        targets, held = list(self.targets()), self.shown.state.held
        if down > 0 and held is not None:
            self.selection = held
        elif across or (down < 0 and self.selection == held):
            step = across or 1
            here = targets.index(self.selection) if self.selection in targets else -step
            self.selection = targets[(here + step) % len(targets)]
        self.update()
        speak(self, self._name(self.selection))

    def _hold(self, pointer: int | None) -> None:
        """Hold a pointer, or none, and show that."""
        self.picked = pointer
        self.place_code()
        self.update()

    def _pick(self, target: int) -> None:
        """Pick a pointer up or, if one is held, point it at this."""
        if self.picked is None:
            self._hold(target)
            self.selection = next(iter(self.targets())) if target == HEAD else target
            speak(self, HOW_TO_END)
            return
        owner = None if self.picked == HEAD else self.picked
        self.assigned.emit(Assignment(owner, None if target == NULL else target))

    def _name(self, target: int | None) -> str:
        """Name a node, the head, or nothing."""
        if target == HEAD:
            return "head"
        if target is None or target == NULL:
            return self.language.null
        return short_names(self.names)[target]

    def _pointer(self, owner: int | None) -> str:
        """Name the head, or a node's `next`."""
        return "head" if owner in (None, HEAD) else f"{self._name(owner)}.next"

    def _half(self, number: int) -> QRectF:
        """Return the left half of the room under the list, 0, or the right half, 1."""
        room = self.below_list.adjusted(0, MARGIN, 0, 0)
        pitch = (room.width() + MARGIN) / 2
        return room.adjusted(0, 0, -pitch, 0).translated(number * pitch, 0)

    def _draw_help(self, canvas: Canvas, box: QRectF) -> None:
        """Say what to do now, and mark each task: a tick for right first time."""
        theme = canvas.theme
        canvas.box(box, theme.window, 10)
        words = HOW_TO_START if self.picked is None else HOW_TO_END
        if self.shown.is_done:
            words = HOW_TO_GO_ON if None in self.shown.marks else "New set gives other tasks."
        inside = box.adjusted(18, 10, -18, -76)
        canvas.paragraph(inside, words, size_to_wrap(words, inside, 22), align=LEFT)
        y = box.bottom() - 38
        for number, mark in enumerate(self.shown.marks):
            x = box.left() + 38 + 50 * number
            if mark:
                canvas.disc((x, y), 19, theme.victory, theme.good, 2)
                canvas.line((x - 9, y), (x - 3, y + 7), theme.good, 4)
                canvas.line((x - 3, y + 7), (x + 9, y - 8), theme.good, 4)
            else:
                canvas.disc((x, y), 19, "" if mark is None else theme.line, theme.edge, 2)
                canvas.label((x, y), str(number + 1) if mark is None else "–", 18, theme.muted)
        score = f"Score: {self.shown.marks.count(True)}"
        canvas.label((box.right() - 76, y), score, 22, bold=True)
