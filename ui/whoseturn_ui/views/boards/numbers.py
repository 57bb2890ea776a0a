"""A board whose move is a plain number, which may be pointed at, stepped to, or typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from whoseturn_ui.frame import Frame
from whoseturn_ui.views.boards.board import Board

MOST_DIGITS = 5
LONG_STEP = 10


class NumberBoard(Board):
    """Left and Right step by one, Up and Down by ten, and digits type the number."""

    _typed = ""

    def span(self) -> range:
        """Return the numbers that the arrow keys move among."""
        raise NotImplementedError

    def moved_selection(self, across: int, down: int) -> int:
        """Step within the span, starting from its low end."""
        span = self.span()
        wanted = span[0] if self.selection is None else self.selection + across - LONG_STEP * down
        return max(span[0], min(span[-1], wanted))

    def show_frame(self, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Show a frame, with nothing selected."""
        self.selection, self._typed = None, ""
        super().show_frame(frame, stepped, time_allowed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Build a number from digits."""
        is_backspace = event.key() == Qt.Key.Key_Backspace
        if self.frame.legal_moves and (is_backspace or event.text().isdecimal()):
            self._typed = self._typed[:-1] if is_backspace else self._typed + event.text()
            self._typed = self._typed[:MOST_DIGITS]
            self.select(int(self._typed) if self._typed else None)
            self.pointed.emit(self._typed)
        else:
            self._typed = ""
            super().keyPressEvent(event)
