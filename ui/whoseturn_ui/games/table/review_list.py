"""The list of the moves that mattered in a finished game."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from whoseturn.games.review import Mistake, Review
from whoseturn_ui.kit.clicks import count_every_click, guard_clicks
from whoseturn_ui.kit.keys import ENTER_KEYS, claim_enter
from whoseturn_ui.kit.words import in_order
from whoseturn_ui.views.wrapped_row import WrappedRow


class ReviewList(QListWidget):
    """A row sums each player up, and their mistakes follow. The one on show gives its reason."""

    picked = Signal(object)  # a mistake, or None for a row that sums a player up

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.setObjectName("review")
        self.setAccessibleName("Moves that mattered")
        self.setItemDelegate(WrappedRow(self))
        self.setWordWrap(True)  # so that a new width has the rows measured again
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        guard_clicks(self.viewport())
        count_every_click(self.viewport())
        self._mistakes: list[Mistake | None] = []  # one for each row
        self.currentRowChanged.connect(self._pick)
        self.clicked.connect(lambda index: self._pick(index.row()))

    def say(self, words: str) -> None:
        """Show a sentence in place of the list."""
        self.show_reviews([])
        self._add(words, None)

    def show_reviews(self, reviews: Sequence[Review]) -> None:
        """List each player's summary and mistakes."""
        with QSignalBlocker(self):
            self.clear()
        self._mistakes = []
        for review in reviews:
            self._add(review.summary, None)
            for mistake in review.mistakes:
                self._add(_heading(mistake), mistake)

    def open_row(self, shown: Mistake | None) -> None:
        """Give the reason for the mistake that is on the board, and for no other."""
        for row, mistake in enumerate(self._mistakes):
            if mistake is None:
                continue
            reason = f"\n{mistake.reason}" if mistake == shown else ""
            self.item(row).setText(in_order(_heading(mistake) + reason))
        self.doItemsLayout()
        self.updateGeometry()
        if shown:
            with QSignalBlocker(self):
                self.setCurrentRow(self._mistakes.index(shown))
            self.scrollToItem(self.currentItem())
        else:
            self.clearSelection()

    def sizeHint(self) -> QSize:
        """Ask for the height of all the rows."""
        rows = sum(self.sizeHintForRow(row) for row in range(self.count()))
        return QSize(200, rows + 2 * self.frameWidth() + 2)

    def minimumSizeHint(self) -> QSize:
        """Scroll, where there is no room for all the rows."""
        return QSize(100, 3 * self.fontMetrics().height())

    def updateGeometries(self) -> None:
        """Ask for another height whenever the rows have been wrapped anew."""
        super().updateGeometries()
        self.updateGeometry()

    def event(self, event: QEvent) -> bool:
        """Claim Enter before the window's shortcut does."""
        return claim_enter(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter come back to the current row's move."""
        if event.key() in ENTER_KEYS:
            self._pick(self.currentRow())
        else:
            super().keyPressEvent(event)

    def _add(self, words: str, mistake: Mistake | None) -> None:
        """Add a row."""
        self.addItem(in_order(words))
        self._mistakes.append(mistake)

    def _pick(self, row: int) -> None:
        """Pass on the row that was chosen."""
        if row >= 0:
            self.picked.emit(self._mistakes[row])


def _heading(mistake: Mistake) -> str:
    """Give a mistake's number and headline."""
    return f"Move {mistake.number}: {mistake.headline}"
