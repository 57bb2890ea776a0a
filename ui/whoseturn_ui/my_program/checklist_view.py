"""The checklist: a row for each thing that the assignment asks for, with a mark beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from whoseturn.marking.checkup.checklist import CheckLine, State
from whoseturn.marking.results import Finding
from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.theme import scaled

Index = QModelIndex | QPersistentModelIndex

TEXT_LEFT, PADDING, MARK_RADIUS = 34, 6, 9
WRAPPED = Qt.TextFlag.TextWordWrap.value


class Row(NamedTuple):
    """A line with its first finding, or one of its further findings, which has no title."""

    line: CheckLine
    finding: Finding | None
    title: str
    remark: str


class ChecklistView(QListWidget):
    """Up and Down choose a row. The other keys are left to the page, which steps with them."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.rows: list[Row] = []
        self.setObjectName("checklist")
        self.setAccessibleName("Checklist")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)  # so that Qt measures the rows again for each width
        self.setItemDelegate(RowPainter(self))
        self.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)

    @property
    def picked(self) -> Row | None:
        """The row that is picked."""
        return self.rows[self.currentRow()] if self.currentRow() >= 0 else None

    def show_lines(self, lines: Sequence[CheckLine]) -> None:
        """List the lines, with none picked."""
        self.clear()
        self.rows = []
        for line in lines:
            remarks = line.remarks or [""]
            for number, remark in enumerate(remarks):
                finding = line.findings[number] if line.findings else None
                self.rows.append(Row(line, finding, "" if number else line.title, remark))
                QListWidgetItem(f"{line.state.value}: {line.title}. {remark}", self)
        self.updateGeometry()

    def viewportSizeHint(self) -> QSize:
        """Be as tall as the rows need."""
        return QSize(0, sum(map(self.sizeHintForRow, range(self.count()))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Ask for the height that the rows need at the new width."""
        super().resizeEvent(event)
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take only Up and Down."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()


class RowPainter(QStyledItemDelegate):
    """Paints a mark, a title, and a remark under the title."""

    def __init__(self, view: ChecklistView) -> None:
        """Paint for a view."""
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Be as tall as the wrapped words."""
        _, remark = self._boxes(self._view.rows[index.row()], 0)
        return QSize(0, remark.top() + remark.height() + scaled(PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint a row."""
        row, state = self._view.rows[index.row()], option.state
        painter.save()
        canvas = Canvas(painter)
        theme = canvas.theme
        if state & QStyle.StateFlag.State_Selected:
            edge = theme.accent if self._view.hasFocus() else ""
            canvas.box(QRectF(option.rect).adjusted(1, 1, -1, -1), theme.soft, scaled(8), edge, 1.5)
        title, remark = self._boxes(row, option.rect.top())
        painter.setFont(self._title_font(row))
        painter.setPen(QColor(theme.muted if row.line.state is State.UNCHECKED else theme.ink))
        painter.drawText(title, WRAPPED, row.title)
        painter.setFont(self._view.font())
        is_fault = row.line.state is State.TO_MEND and not row.line.is_aside(row.finding)
        painter.setPen(QColor(theme.bad if is_fault else theme.muted))
        painter.drawText(remark, WRAPPED, row.remark)
        if row.title:
            middle = title.top() + self._view.fontMetrics().height() / 2
            painter.translate(scaled(TEXT_LEFT) / 2, middle)
            painter.scale(scaled(100) / 100, scaled(100) / 100)
            _draw_mark(canvas, row.line.state)
        painter.restore()

    def _title_font(self, row: Row) -> QFont:
        """Return the font of a title, which is bold where there is something to mend."""
        font = QFont(self._view.font())
        font.setBold(row.line.state is State.TO_MEND)
        return font

    def _boxes(self, row: Row, top: int) -> tuple[QRect, QRect]:
        """Place a row's title and its remark."""
        left, top = scaled(TEXT_LEFT), top + scaled(PADDING)
        room = QRect(0, 0, self._view.viewport().width() - left - scaled(PADDING), 0)
        boxes = []
        for text, font in ((row.title, self._title_font(row)), (row.remark, self._view.font())):
            height = QFontMetrics(font).boundingRect(room, WRAPPED, text).height() if text else 0
            boxes.append(QRect(left, top, room.width(), height))
            top += height
        return boxes[0], boxes[1]


def _draw_mark(canvas: Canvas, state: State) -> None:
    """Paint a tick, an exclamation mark, a question mark or an empty ring, around the origin."""
    theme, box = canvas.theme, QRectF(-10, -10, 20, 20)
    if state is State.WORKS:
        canvas.disc((0, 0), MARK_RADIUS, theme.good)
        canvas.line((-4, 0.3), (-1.2, 3.2), theme.panel, 2)
        canvas.line((-1.2, 3.2), (4.2, -3.2), theme.panel, 2)
    elif state is State.TO_MEND:
        canvas.disc((0, 0), MARK_RADIUS, theme.bad)
        canvas.text(box, "!", 13, theme.panel, bold=True)
    elif state is State.IN_DOUBT:
        canvas.disc((0, 0), MARK_RADIUS, theme.pause, theme.muted)
        canvas.text(box, "?", 13, bold=True)
    else:
        canvas.disc((0, 0), MARK_RADIUS - 1, "", theme.edge, 1.5)
