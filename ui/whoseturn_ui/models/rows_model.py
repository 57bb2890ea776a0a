"""A table of results: a row of titles, and rows of plain values."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QFont

from whoseturn_ui.models.match_model import HORIZONTAL, ROOT, TEXT_ROLES, TOOLTIP_ROLE, Index
from whoseturn_ui.words import in_order, tooltip

ALIGNMENT_ROLE = Qt.ItemDataRole.TextAlignmentRole.value
FONT_ROLE = Qt.ItemDataRole.FontRole.value
CENTRED = Qt.AlignmentFlag.AlignCenter.value
LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value


class RowsModel(QAbstractTableModel):
    """Shows rows as text. Columns of words are set to the left, and the others in the middle."""

    def __init__(self, wordy: Sequence[int]) -> None:
        """Start empty. `wordy` lists the columns of words."""
        super().__init__()
        self.titles: Sequence[object] = ()
        self.rows: Sequence[Sequence[object]] = ()
        self._wordy = wordy
        self.stands_out: Callable[[str], bool] = lambda text: False  # which cells are bold

    def fill(self, table: Sequence[Sequence[object]]) -> None:
        """Replace everything. The table's first row holds the titles."""
        self.beginResetModel()
        self.titles, self.rows = table[0] if table else (), table[1:]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        """Count the rows below the titles."""
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        """Count the titles."""
        return 0 if parent.isValid() else len(self.titles)

    def data(self, index: Index, role: int = TEXT_ROLES[0]) -> Any:
        """Give a cell's text, tooltip, font or alignment."""
        if not index.isValid():
            return None
        if role in TEXT_ROLES or role == TOOLTIP_ROLE:
            text = in_order(str(self.rows[index.row()][index.column()]))
            return tooltip(text) if role == TOOLTIP_ROLE else text
        if role == FONT_ROLE and self.stands_out(index.data()):
            font = QFont()
            font.setBold(True)
            return font
        return self._alignment(index.column()) if role == ALIGNMENT_ROLE else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = TEXT_ROLES[0]
    ) -> Any:
        """Give a column's title, and its alignment."""
        if orientation != HORIZONTAL or not 0 <= section < len(self.titles):
            return None
        if role in TEXT_ROLES:
            return str(self.titles[section])
        return self._alignment(section) if role == ALIGNMENT_ROLE else None

    def _alignment(self, column: int) -> int:
        """Align a column."""
        return LEFT if column in self._wordy else CENTRED
