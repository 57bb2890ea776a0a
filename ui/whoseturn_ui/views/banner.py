"""The line under the picture that says what the game is waiting for, and the notes above it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QWidget

from whoseturn.errors import brief
from whoseturn_ui.theme import GAP, scaled
from whoseturn_ui.views.canvas import Canvas
from whoseturn_ui.views.widgets import button, holder, label, row
from whoseturn_ui.words import in_order, tooltip

NOTES_SHOWN = 4


class Banner(QWidget):
    """A sentence on a coloured ground, with the game's own buttons beside it."""

    play_again = Signal()

    def __init__(self) -> None:
        """Start blank."""
        super().__init__()
        self._tone, self.text = "panel", ""
        self.words = label(style="prompt", wrap=True)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._again = button("Play again", self.play_again.emit, "primary")
        self._tools = row()
        self._tool_holder = holder(self._tools)
        self._row = row(self.words, self._tool_holder, self._again, grow=self.words)
        self._row.setContentsMargins(GAP + GAP // 2, 0, GAP, 0)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def say(self, text: str, tone: str = "panel") -> None:
        """Show a sentence. The tone is a colour of the theme: panel, soft, pause or victory."""
        self.text = text
        if tone != self._tone or self._again.isHidden() == (tone == "victory"):
            self._tone = tone
            self._again.setVisible(tone == "victory")
            self._tool_holder.setVisible(tone != "victory")
            self._row.activate()
            self.update()
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the sentence to the new width."""
        self._fit_words()

    def _fit_words(self) -> None:
        """Cut the sentence to two lines. The whole of it is then the tooltip."""
        room, whole = round(self.words.width() * 1.8), brief(self.text, 600)
        fitted = self.words.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, room)
        self.words.setText(in_order(fitted))
        self.words.setToolTip("" if fitted == whole else tooltip(whole))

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
        self._row.activate()
        self._fit_words()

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
