"""The model behind the Turn order and the Scoreboard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from whoseturn_ui.frame import Frame
from whoseturn_ui.models.sheet import Row, Sheet
from whoseturn_ui.words import tooltip

Index = QModelIndex | QPersistentModelIndex

# Looked up once: Qt asks for data very often, and each look-up through `Qt` is slow.
ROOT = QModelIndex()
TEXT_ROLES = (Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.AccessibleTextRole.value)
TOOLTIP_ROLE = Qt.ItemDataRole.ToolTipRole.value
HORIZONTAL = Qt.Orientation.Horizontal


class MatchModel(QAbstractTableModel):
    """Shows a match through one of its stage's sheets, and signals only what has changed."""

    def __init__(self, fill: Callable[[Frame], Sheet], parent: QObject) -> None:
        """Start empty. `fill` turns each frame into the table's contents."""
        super().__init__(parent)
        self._fill = fill
        self.sheet = Sheet()
        self.rows: list[Row] = []
        self.initials: tuple[str, ...] = ()

    def show_frame(self, frame: Frame) -> None:
        """Take on the contents of a frame."""
        sheet = self._fill(frame)
        if sheet.columns != self.sheet.columns or frame.initials != self.initials:
            self.beginResetModel()
            self.sheet, self.rows, self.initials = sheet, list(sheet.rows), frame.initials
            self.endResetModel()
            return
        self.sheet = sheet
        self._match_length(sheet)
        changed = [i for i, row in enumerate(sheet.rows) if row != self.rows[i]]
        self.rows = list(sheet.rows)
        if changed:
            last = self.createIndex(changed[-1], len(sheet.columns) - 1)
            self.dataChanged.emit(self.createIndex(changed[0], 0), last)

    def _match_length(self, sheet: Sheet) -> None:
        """Add or remove rows at the end, until there are as many as the sheet has."""
        have, want = len(self.rows), len(sheet.rows)
        if want > have:
            self.beginInsertRows(ROOT, have, want - 1)
            self.rows += sheet.rows[have:]
            self.endInsertRows()
        elif want < have:
            self.beginRemoveRows(ROOT, want, have - 1)
            del self.rows[want:]
            self.endRemoveRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        """Count the players listed."""
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        """Count the columns."""
        return 0 if parent.isValid() else len(self.sheet.columns)

    def data(self, index: Index, role: int = TEXT_ROLES[0]) -> Any:
        """Give a cell's text. Its tooltip shows a name that was too long to fit."""
        if index.isValid() and (role in TEXT_ROLES or role == TOOLTIP_ROLE):
            text = self.rows[index.row()].cells[index.column()]
            return tooltip(text) if role == TOOLTIP_ROLE else text
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = TEXT_ROLES[0]
    ) -> Any:
        """Give a column's title."""
        columns = self.sheet.columns
        if role in TEXT_ROLES and orientation == HORIZONTAL and 0 <= section < len(columns):
            return columns[section].title
        return None
