"""The line under the picture that says what the game is waiting for, and the notes above it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QWidget

from whoseturn.errors import brief
from whoseturn_ui.theme import GAP, scaled
from whoseturn_ui.views.canvas import Canvas
from whoseturn_ui.views.widgets import button, label, row
from whoseturn_ui.words import in_order

NOTES_SHOWN = 4


class Banner(QWidget):
    """A sentence on a coloured ground, with the game's own buttons beside it."""

    play_again = Signal()

    def __init__(self) -> None:
        """Start blank."""
        super().__init__()
        self._tone = "panel"
        self.words = label(style="prompt", wrap=True)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._again = button("Play again", self.play_again.emit, "primary")
        self._tools = row()
        layout = row(self.words, self._tools, self._again, grow=self.words)
        layout.setContentsMargins(GAP + GAP // 2, 0, GAP, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def say(self, text: str, tone: str = "panel") -> None:
        """Show a sentence. The tone is a colour of the theme: panel, soft, pause or victory."""
        self.words.setText(in_order(brief(text, 200)))
        if tone != self._tone or self._again.isHidden() == (tone == "victory"):
            self._tone = tone
            self._again.setVisible(tone == "victory")
            self.update()

    def offer(self, tools: Sequence[QAction]) -> None:
        """Replace the game's own buttons."""
        for old in self.findChildren(QToolButton):
            self._tools.removeWidget(old)
            old.hide()
            old.deleteLater()
        for tool in tools:
            new = QToolButton()
            new.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            new.setDefaultAction(tool)
            self._tools.addWidget(new)
            new.show()

    def sizeHint(self) -> QSize:
        """Keep one height, so that the picture never jumps."""
        return QSize(300, scaled(46))

    def minimumSizeHint(self) -> QSize:
        """Be no shorter than that either."""
        return self.sizeHint()

    def hasHeightForWidth(self) -> bool:
        """Ignore the wrapping of the words."""
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the ground."""
        with QPainter(self) as painter:
            canvas, box = Canvas(painter), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            canvas.box(box, getattr(canvas.theme, self._tone), scaled(10), canvas.theme.line)


class Notice(QFrame):
    """Notes that stay in sight until they are dismissed, and block nothing."""

    def __init__(self) -> None:
        """Start hidden."""
        super().__init__()
        self.setObjectName("notice")
        self.words = label(wrap=True)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._notes: list[str] = []
        self._dismiss = button("OK", self._next_page)
        layout = row(self.words, self._dismiss, grow=self.words)
        layout.setContentsMargins(GAP + GAP // 2, GAP, GAP, GAP)
        self.setLayout(layout)
        self.hide()

    def tell(self, notes: Sequence[str]) -> None:
        """Show these notes in place of any others, a few at a time. With none, hide."""
        self._notes = list(notes)
        self.words.setText(in_order("\n".join(notes[:NOTES_SHOWN])))
        self._dismiss.setText("More" if len(notes) > NOTES_SHOWN else "OK")
        self.setVisible(bool(notes))

    def _next_page(self) -> None:
        """Go on to the notes that have not been shown."""
        self.tell(self._notes[NOTES_SHOWN:])
