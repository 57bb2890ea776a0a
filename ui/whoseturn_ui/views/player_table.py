"""The Turn order and the Scoreboard: a table as tall as its players need."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QScrollBar, QSizePolicy, QTableView, QWidget

from whoseturn_ui.kit.theme import scaled
from whoseturn_ui.kit.widgets import Card, column, holder
from whoseturn_ui.models.cells import PLAYER, Column
from whoseturn_ui.models.player_model import AnyPlayerModel
from whoseturn_ui.models.roles import CELL_ROLE, HORIZONTAL
from whoseturn_ui.views.table_cells import (
    ROW_HEIGHT,
    CellPainter,
    Heading,
    name_width,
    needs_two_lines,
    paint_when_empty,
)

FEWEST_ROWS = 2
MOST_ROWS = 16  # a longer table scrolls, and leaves the other one its share of the room


class PlayerTable(QTableView):
    """A read-only view of a `PlayerModel`. Put its `card` into a layout.

    Where a model has scrolling columns, such as a scorecard's holes, the others stay in place.
    """

    def __init__(self, name: str, title: str) -> None:
        """Make an empty table with this object name and title."""
        super().__init__()
        self._players: AnyPlayerModel | None = None
        self._columns: list[Column] = []
        self._in_play = -1
        self._row_height = ROW_HEIGHT
        self._name_width = 0  # what the longest short name needs
        self._painter = CellPainter(self)
        # To name the type of a viewport made by Qt, PySide6 would first load every widget class.
        self.setViewport(QWidget())
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setItemDelegate(self._painter)
        self.setHorizontalHeader(Heading(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._column_bar = QScrollBar(Qt.Orientation.Horizontal)
        self._column_bar.setAccessibleName("Columns shown")
        self._column_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column_bar.hide()
        self._column_bar.valueChanged.connect(self._fit_columns)
        layout = column(self, self._column_bar)
        layout.setSpacing(0)
        self.card = Card(title, holder(layout))
        self.card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_model(self, model: AnyPlayerModel) -> None:
        """Show a game's model in place of the last game's."""
        if self._players is model:
            return
        if self._players is not None:
            self._players.modelReset.disconnect(self._lay_out)
        self._players = model
        old_selection = self.selectionModel()
        self.setModel(model)
        if old_selection is not None:
            old_selection.deleteLater()  # Qt makes a new one for each model, and frees none
        model.modelReset.connect(self._lay_out)
        self._lay_out()

    def follow_play(self) -> None:
        """Scroll to the column that is being played, whenever that changes."""
        if self._players and self._in_play != self._players.column_in_play():
            self._in_play = self._players.column_in_play()
            self._scroll_to_play()

    def highlight(self, is_wanted: bool) -> None:
        """Light up every row, or stop doing so."""
        if is_wanted != self._painter.is_highlighted:
            self._painter.is_highlighted = is_wanted
            self.viewport().update()

    @property
    def rows_wanted(self) -> int:
        """A row for every player, so that the height stays as the queue empties."""
        return min(len(self._players.names), MOST_ROWS) if self._players else 0

    @property
    def height_without_rows(self) -> int:
        """The height of the card's title, the heading, and anything else but the rows."""
        may_scroll = any(each.scrolls for each in self._columns)
        bar = self._column_bar.sizeHint().height() if may_scroll else 0
        return self.card.height_around_content + self._size_for(0).height() + bar

    def set_row_height(self, height: int) -> None:
        """Give the rows another height, at a zoom of 1."""
        if height != self._row_height:
            self._row_height = height
            self._lay_out()

    def sizeHint(self) -> QSize:
        """Ask for the rows that are wanted."""
        return self._size_for(self.rows_wanted)

    def minimumSizeHint(self) -> QSize:
        """Always show a few rows."""
        return self._size_for(FEWEST_ROWS)

    def keyboardSearch(self, search: str) -> None:
        """Leave letters to the window, where any key ends a pause."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the rows. A turn order has none once the game is over, and says so."""
        super().paintEvent(event)
        if self._players and not self._players.rowCount():
            paint_when_empty(self, "No turns are left.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out the new width."""
        super().resizeEvent(event)
        self._fit_columns()
        self._scroll_to_play()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def _size_for(self, rows: int) -> QSize:
        """Return the size that shows the heading and so many rows."""
        heading = self.horizontalHeader().maximumHeight() if self._columns else 0
        return QSize(200, heading + rows * scaled(self._row_height) + 2 * self.frameWidth())

    def _lay_out(self) -> None:
        """Size the heading, the rows and the columns."""
        model = self._players
        if model is None:
            return
        sections = range(model.columnCount())
        self._columns = [self.model().headerData(n, HORIZONTAL, CELL_ROLE) for n in sections]
        has_two_lines = any(needs_two_lines(each) for each in self._columns)
        self.horizontalHeader().setFixedHeight(scaled(36 if has_two_lines else 22))
        self.verticalHeader().setDefaultSectionSize(scaled(self._row_height))
        self._name_width = max((name_width(name) for name in model.names), default=0)
        self.updateGeometries()
        self.updateGeometry()
        self._fit_columns()
        self._scroll_to_play()

    def _scroll_to_play(self) -> None:
        """Make the column that is being played the last one in sight."""
        self._column_bar.setValue(self._in_play + 1 - self._column_bar.pageStep())

    def _fit_columns(self) -> None:
        """Show as many scrolling columns as fit, and give the names whatever room is left."""
        columns = self._columns
        scrolling = [number for number, each in enumerate(columns) if each.scrolls]
        fixed_width = sum(scaled(each.width) for each in columns if not each.scrolls)
        spare = self.viewport().width() - fixed_width
        shown: list[int] = []
        if scrolling:
            width = scaled(columns[scrolling[0]].width)
            for_long_names = max(0, self._name_width - scaled(PLAYER.width))
            count = max(1, min(len(scrolling), (spare - for_long_names) // width))
            self._column_bar.setPageStep(count)
            self._column_bar.setMaximum(len(scrolling) - count)
            first = self._column_bar.value()
            shown = scrolling[first : first + count]
            spare -= width * count
        self._column_bar.setVisible(len(shown) < len(scrolling))
        for number, each in enumerate(columns):
            self.setColumnHidden(number, each.scrolls and number not in shown)
            extra = max(spare, -scaled(24)) if each.stretches else 0
            self.setColumnWidth(number, scaled(each.width) + extra)
