"""What the boards share: a selection that mouse and keys move, a hint, and the curtain."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from whoseturn_ui.frame import Frame
from whoseturn_ui.theme import GOLD, NIGHT, WHITE
from whoseturn_ui.views.canvas import LEFT, Canvas, faded, size_to_fit, text_width
from whoseturn_ui.views.scene import Scene
from whoseturn_ui.views.scenery import draw_confetti

ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
CONFIRM = (Qt.Key.Key_Return.value, Qt.Key.Key_Enter.value, Qt.Key.Key_Space.value)
CELEBRATION = 1800


class Board(Scene):
    """Turns clicks and keys into a move, and emits `chosen`. It never judges the move.

    A target is whatever the user points at, as a number: a square, a guess, a count of chips.
    """

    instruction = ""
    """What a person should do on their turn."""
    setup_dialog = "whoseturn_ui.dialogs.table_setup:TableSetupDialog"

    def __init__(self) -> None:
        """Make a board that takes the mouse and the keyboard."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.selection: int | None = None
        self.hint: int | None = None

    def target_at(self, point: QPointF) -> int | None:
        """Return the target at a point, in units."""
        raise NotImplementedError

    def moved_selection(self, across: int, down: int) -> int:
        """Return the target that an arrow key leads to."""
        raise NotImplementedError

    def describe(self, target: int) -> str:
        """Name a target for a screen reader."""
        return str(self.frame.setup.narrator().written(target))

    def draw_board(self, canvas: Canvas) -> None:
        """Paint the game."""
        raise NotImplementedError

    def pick(self, target: int) -> None:
        """Act on a target that was clicked or confirmed."""
        self.chosen.emit(target)

    def select(self, target: int | None) -> None:
        """Move the selection."""
        if target != self.selection:
            self.selection = target
            self.update()

    def show_hint(self, move: int) -> None:
        """Mark a move, and select it so that Enter plays it."""
        self.hint = self.selection = move
        self.update()

    def show_frame(self, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Show a frame, without the last one's hint."""
        self.hint = None
        if not stepped:
            self.selection = None
        super().show_frame(frame, stepped, time_allowed)

    def duration(self) -> int:
        """Leave time to celebrate."""
        return self.milliseconds + CELEBRATION * bool(self.frame.winners)

    @property
    def landed(self) -> float:
        """How far the last move's own animation has come, from 0 to 1."""
        return min(1.0, self.progress * self.duration() / self.milliseconds)

    def draw(self, canvas: Canvas) -> None:
        """Paint the game, or the curtain in front of it."""
        frame = self.frame
        if frame.has_curtain:
            self._draw_curtain(canvas)
            return
        self.draw_board(canvas)
        if 0 < len(frame.winners) < len(frame.names):
            draw_confetti(canvas, self.area, self.progress)
        if self.hasFocus() and frame.legal_moves:
            canvas.box(self.area.adjusted(1.5, 1.5, -1.5, -1.5), "", 9, canvas.theme.accent, 1.5)

    def draw_player(self, canvas: Canvas, box: QRectF, seat: int, detail: str = "") -> None:
        """Paint a player's badge and name, lit up if it is their turn."""
        frame = self.frame
        is_lit = seat in frame.winners if frame.winners else seat == frame.to_move
        if is_lit:
            canvas.box(box, canvas.theme.soft, box.height() / 2)
        radius = min(11.0, box.height() / 2 - 2)
        canvas.badge(
            (box.left() + radius + 4, box.center().y()), radius, seat, frame.initials[seat]
        )
        words = box.adjusted(2 * radius + 10, 0, -8, 0)
        detail = " · ".join(filter(None, [detail, "cheat" * (frame.kinds[seat] == "cheating")]))
        room = words.width() - (text_width(f" · {detail}", 12) if detail else 0)
        name = QRectF(words.left(), words.top(), room, words.height())
        canvas.text(name, frame.names[seat], 13, align=LEFT, bold=True)
        if detail:
            words.setLeft(words.left() + min(room, text_width(frame.names[seat], 13, True)))
            canvas.text(words, f" · {detail}", 12, canvas.theme.muted, LEFT)

    def draw_two_players(self, canvas: Canvas, first: str = "", second: str = "") -> None:
        """Paint two players side by side along the top."""
        width = min(220.0, self.area.width() / 2 - 18)
        for seat, detail in enumerate((first, second)):
            left = self.area.center().x() + (6 if seat else -width - 6)
            self.draw_player(canvas, QRectF(left, 12, width, 30), seat, detail)

    def _draw_curtain(self, canvas: Canvas) -> None:
        """Hide the game while the screen changes hands."""
        area, seat = self.area, self.frame.to_move
        canvas.fill(area, "#7c1f2b")
        for fold in range(0, int(area.width()), 44):
            canvas.fill(QRectF(fold, 0, 20, area.height()), faded(NIGHT, 0.16))
        x, y = area.center().x(), area.center().y()
        canvas.badge((x, y - 62), 28, seat, self.frame.initials[seat], WHITE)
        words, line = f"{self.frame.names[seat]}'s turn", QRectF(20, y - 20, area.width() - 40, 36)
        canvas.text(line, words, size_to_fit(words, line.width(), 26, 13), WHITE, bold=True)
        canvas.text(line.translated(0, 32), "Everyone else, look away.", 14, WHITE)
        canvas.pill((x, y + 78), "Click or press Enter to look", 14, GOLD, NIGHT)

    def event(self, event: QEvent) -> bool:
        """On a person's turn, claim the arrows, Space and Enter from the window's shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_arrow = event.key() in ARROWS and bool(self.frame.legal_moves)
            # With nothing selected, Space and Enter still replay a move that Back undid.
            can_confirm = self.frame.legal_moves and (
                self.selection is not None or self.frame.at_end
            )
            if is_arrow or (event.key() in CONFIRM and (can_confirm or self.frame.has_curtain)):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the selection, or play it."""
        key = event.key()
        if self.frame.has_curtain and key in CONFIRM:
            self.uncovered.emit()
        elif not self.frame.legal_moves or not (key in ARROWS or key in CONFIRM):
            event.ignore()
        elif key in CONFIRM and self.selection is not None:
            self.pick(self.selection)
        else:
            target = self.moved_selection(*ARROWS.get(key, (0, 0)))
            self.select(target)
            self.pointed.emit(self.describe(target))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Select what the mouse is over."""
        if self.frame.legal_moves:
            self.select(self.target_at(event.position() / self.unit))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Play what was clicked."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.frame.has_curtain:
            self.uncovered.emit()
        elif self.frame.legal_moves:
            self.mouseMoveEvent(event)
            if self.selection is not None:
                self.pick(self.selection)
