"""How the cells and headings of the two tables are painted."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from whoseturn_ui.models.match_model import Index, MatchModel
from whoseturn_ui.models.sheet import PLAYER
from whoseturn_ui.theme import TEXT_SIZE, scaled
from whoseturn_ui.views.canvas import CENTRE, LEFT, Canvas

ROW_HEIGHT = 27


def paint_emptiness(table: QTableView, words: str) -> None:
    """Say, in the middle of an empty table, why it is empty."""
    with QPainter(table.viewport()) as painter:
        canvas, box = Canvas(painter), QRectF(table.viewport().rect())
        canvas.paragraph(box.adjusted(12, 0, -12, 0), words, scaled(TEXT_SIZE), canvas.theme.muted)


class Cells(QStyledItemDelegate):
    """Paints straight from the model's rows, which saves Qt's seven questions a cell."""

    def __init__(self, model: MatchModel, parent: QWidget) -> None:
        """Paint for this model."""
        super().__init__(parent)
        self._model = model
        self.highlighted = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint a badge and a name, a hole's strokes, or a plain number."""
        row, number = self._model.rows[index.row()], index.column()
        column, text = self._model.sheet.columns[number], row.cells[number]
        canvas, box, size = Canvas(painter), QRectF(option.rect), scaled(TEXT_SIZE)
        if self.highlighted or row.marked:
            canvas.fill(box, canvas.theme.pause if self.highlighted else canvas.theme.soft)
        if column.title == PLAYER.title:
            centre = (box.left() + scaled(15), box.center().y())
            canvas.badge(centre, scaled(9.5), row.seat, self._model.initials[row.seat])
            canvas.text(box.adjusted(scaled(30), 0, -2, 0), text, size, "", LEFT, bold=row.marked)
            return
        if column.par and text.isdigit() and int(text) != column.par:
            # As on a paper scorecard: a ring for under par, a square for over.
            half, under = scaled(10), int(text) < column.par
            mark = QRectF(box.center().x() - half, box.center().y() - half, 2 * half, 2 * half)
            canvas.box(
                mark, "", half if under else 3, canvas.theme.good if under else canvas.theme.edge
            )
        canvas.text(box, text, size - bool(column.par), bold=row.marked and not column.par)


class Heading(QHeaderView):
    """Column titles with, on a scorecard, the par row below them."""

    def __init__(self, model: MatchModel, parent: QWidget) -> None:
        """Head this model's columns."""
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setStyleSheet("background: transparent")

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        """Paint one title. Without a line below it, it may run over two."""
        column, canvas, box = self._model.sheet.columns[section], Canvas(painter), QRectF(rect)
        theme, size = canvas.theme, scaled(TEXT_SIZE - 1)
        canvas.fill(box, theme.panel)
        canvas.fill(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme.line)
        align = LEFT if column.title == PLAYER.title else CENTRE
        box.adjust(scaled(6) * (align == LEFT), 0, 0, -2)
        lines = column.title.split() if box.height() > 2.5 * size else [column.title]
        line = QRectF(box.left(), box.top(), box.width(), min(box.height(), scaled(19)))
        for text in [*lines, column.below][:2]:
            canvas.text(
                line,
                text,
                size,
                theme.muted,
                align,
                bold=bool(column.par) and line.top() == box.top(),
            )
            line.translate(0, scaled(16))
