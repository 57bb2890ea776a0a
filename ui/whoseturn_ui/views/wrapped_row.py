"""Rows of a list that hold whole sentences."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from whoseturn_ui.kit.theme import look, scaled

PADDING = 4
SCROLL_BAR = 12
WRAP = Qt.TextFlag.TextWordWrap.value

Index = QModelIndex | QPersistentModelIndex


class WrappedRow(QStyledItemDelegate):
    """Paints all of a row's words, however many lines they take."""

    def __init__(self, rows: QListWidget) -> None:
        """Paint this list's rows."""
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Be as tall as the words need."""
        _, _, last_box = self._paragraphs(index)[-1]
        return QSize(self._rows.viewport().width(), last_box.bottom() + scaled(PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint the words, on a tinted ground if the row is chosen."""
        theme = look().theme
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.soft))
        painter.setPen(QColor(theme.ink))
        for words, font, box in self._paragraphs(index):
            painter.setFont(font)
            painter.drawText(box.translated(option.rect.topLeft()), WRAP, words)
        painter.restore()

    def _paragraphs(self, index: Index) -> list[tuple[str, QFont, QRect]]:
        """Give each paragraph of a row its font and its place. One that heads others is bold."""
        padding = scaled(PADDING)
        # Room is kept for a scroll bar, so that the words wrap alike with and without one.
        width = self._rows.width() - 2 * padding - scaled(SCROLL_BAR)
        texts = str(index.data()).split("\n")
        placed = []
        top = padding
        for number, words in enumerate(texts):
            font = QFont(self._rows.font())
            font.setBold(number == 0 and len(texts) > 1)
            height = QFontMetrics(font).boundingRect(0, 0, width, 0, WRAP, words).height()
            placed.append((words, font, QRect(padding, top, width, height)))
            top += height
        return placed
