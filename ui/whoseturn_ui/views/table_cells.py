"""How the cells and headings of the two tables are painted."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from whoseturn_ui.kit.canvas import CENTRE, LEFT, Canvas, text_width
from whoseturn_ui.kit.theme import TEXT_SIZE, scaled
from whoseturn_ui.models.cells import Cell, Column, Name, Outline
from whoseturn_ui.models.roles import CELL_ROLE, HORIZONTAL, MARKED_ROLE, Index

ROW_HEIGHT = 26


def paint_when_empty(table: QTableView, words: str) -> None:
    """Say, in the middle of an empty table, why it is empty."""
    with QPainter(table.viewport()) as painter:
        canvas = Canvas(painter)
        box = QRectF(table.viewport().rect()).adjusted(12, 0, -12, 0)
        canvas.paragraph(box, words, scaled(TEXT_SIZE), canvas.theme.muted)


class CellPainter(QStyledItemDelegate):
    """Paints the `Cell` that the model gives for each index."""

    is_highlighted = False
    """Whether every row is lit up, as the Turn order is at a pause."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint a badge and a name, or a number with any outline that it has."""
        model = index.model()  # asked directly, since `index.data` goes to C++ and back
        cell: Cell = model.data(index, CELL_ROLE)
        is_marked: bool = model.data(index, MARKED_ROLE)
        canvas = Canvas(painter)
        box = QRectF(option.rect)
        if self.is_highlighted:
            canvas.fill(box, canvas.theme.pause)
        elif is_marked:
            canvas.fill(box, canvas.theme.soft)
        if isinstance(cell, Name):
            _paint_name(canvas, box, cell, is_marked)
        elif cell.outline == Outline.NONE:
            canvas.text(box, cell.text, scaled(TEXT_SIZE), bold=is_marked)
        else:
            _paint_outline(canvas, box, cell.outline)
            canvas.text(box, cell.text, scaled(TEXT_SIZE - 1))


def name_width(name: Name) -> int:
    """Return the width that a badge and the short form of a name need."""
    return scaled(29) + round(text_width(name.short, scaled(TEXT_SIZE), bold=True))


def _paint_name(canvas: Canvas, box: QRectF, name: Name, is_bold: bool) -> None:
    """Paint a badge, and the name in full or, if that does not fit, in its short form."""
    centre = (box.left() + scaled(13), box.center().y())
    radius = min(scaled(9.5), box.height() / 2 - 1)
    canvas.badge(centre, radius, name.colour_number, name.initial)
    room = box.adjusted(scaled(27), 0, -1, 0)
    size = scaled(TEXT_SIZE)
    fits = text_width(name.text, size, bold=True) <= room.width()
    canvas.text(room, name.text if fits else name.short, size, align=LEFT, bold=is_bold)


def _paint_outline(canvas: Canvas, box: QRectF, outline: Outline) -> None:
    """Paint a ring or a square in the middle of a cell."""
    half = min(scaled(10), box.height() / 2 - 1)
    shape = QRectF(box.center().x() - half, box.center().y() - half, 2 * half, 2 * half)
    if outline == Outline.RING:
        canvas.box(shape, "", half, canvas.theme.good)
    else:
        canvas.box(shape, "", 3, canvas.theme.edge)


def needs_two_lines(column: Column) -> bool:
    """Whether a column's heading has a second line, or a title too wide for one."""
    return bool(column.below) or (
        " " in column.title and text_width(column.title, 12) > column.width
    )


class Heading(QHeaderView):
    """Column titles, each with its second line if it has one."""

    def __init__(self, parent: QWidget) -> None:
        """Make a heading whose columns the table sizes."""
        super().__init__(HORIZONTAL, parent)
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setStyleSheet("background: transparent")

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        """Paint one title. One that is too wide runs over two lines."""
        column: Column = self.model().headerData(section, HORIZONTAL, CELL_ROLE)
        canvas = Canvas(painter)
        box = QRectF(rect)
        size = scaled(TEXT_SIZE - 1)
        canvas.fill(box, canvas.theme.panel)
        canvas.fill(QRectF(box.left(), box.bottom() - 1, box.width(), 1), canvas.theme.line)
        top, below = column.title, column.below
        if not below and needs_two_lines(column):
            top, _, below = column.title.partition(" ")
        align = LEFT if column.stretches else CENTRE
        line = QRectF(box.left(), box.top(), box.width(), scaled(19))
        if column.stretches:
            line.setLeft(line.left() + scaled(4))
        canvas.text(line, top, size, canvas.theme.muted, align, bold=column.scrolls)
        canvas.text(line.translated(0, scaled(15)), below, size, canvas.theme.muted, align)
