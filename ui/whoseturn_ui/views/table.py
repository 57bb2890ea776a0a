"""The Turn order and the Scoreboard: a table whose holes scroll while its names stay."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QScrollBar, QTableView, QWidget

from whoseturn_ui.frame import Frame
from whoseturn_ui.models.match_model import MatchModel
from whoseturn_ui.models.sheet import PLAYER
from whoseturn_ui.theme import scaled
from whoseturn_ui.views.table_cells import ROW_HEIGHT, Cells, Heading, paint_emptiness
from whoseturn_ui.views.widgets import column, holder


class MatchTable(QTableView):
    """A read-only view of a `MatchModel`. Put its `panel` into a layout."""

    def __init__(self, name: str, title: str, model: MatchModel) -> None:
        """Show the model under this object name and accessible name."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        # Asking for Qt's own viewport makes PySide6 load every widget class, which slows the start.
        self.setViewport(QWidget())
        self._model = model
        self._in_sight = -1
        self.cells = Cells(model, self)
        self.setItemDelegate(self.cells)
        self.setHorizontalHeader(Heading(model, self))
        self.setModel(model)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._holes = QScrollBar(Qt.Orientation.Horizontal)
        self._holes.setAccessibleName("Holes shown")
        self._holes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._holes.hide()
        self._holes.valueChanged.connect(self._fit_columns)
        layout = column(self, self._holes, grow=self)
        layout.setSpacing(0)
        self.panel: QWidget = holder(layout)
        model.modelReset.connect(self._lay_out)

    def show_frame(self, frame: Frame, highlighted: bool = False) -> None:
        """Show a frame, and follow the play from hole to hole."""
        self._model.show_frame(frame)
        if highlighted != self.cells.highlighted:
            self.cells.highlighted = highlighted
            self.viewport().update()
        if self._in_sight != self._model.sheet.in_sight:
            self._in_sight = self._model.sheet.in_sight
            self._follow_play()

    def keyboardSearch(self, search: str) -> None:
        """Leave letters to the window, where any key ends a pause."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the rows. A turn order has none once the game is over, and says so."""
        super().paintEvent(event)
        if not self._model.rows:
            paint_emptiness(self, "No turns are left.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out the new width."""
        super().resizeEvent(event)
        self._fit_columns()
        self._follow_play()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def _lay_out(self) -> None:
        """Size the heading, the rows and the columns."""
        has_two_lines = any(each.below for each in self._model.sheet.columns)
        self.horizontalHeader().setFixedHeight(scaled(38 if has_two_lines else 24))
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        self.updateGeometries()
        self._in_sight = -1
        self._fit_columns()

    def _follow_play(self) -> None:
        """Scroll the scorecard to the hole being played."""
        self._holes.setValue(self._in_sight + 1 - self._holes.pageStep())

    def _fit_columns(self) -> None:
        """Show as many holes as fit, and give the names whatever room is left."""
        columns = self._model.sheet.columns
        holes = [index for index, each in enumerate(columns) if each.par]
        spare = self.viewport().width() - sum(scaled(c.width) for c in columns if not c.par)
        shown: list[int] = []
        if holes:
            a_hole = scaled(columns[holes[0]].width)
            fit = max(1, min(len(holes), spare // a_hole))
            self._holes.setPageStep(fit)
            self._holes.setMaximum(len(holes) - fit)
            shown = holes[self._holes.value() :][:fit]
            spare -= a_hole * fit
        self._holes.setVisible(len(shown) < len(holes))
        for index, each in enumerate(columns):
            self.setColumnHidden(index, bool(each.par) and index not in shown)
            extra = max(spare, -scaled(24)) if each.title == PLAYER.title else 0
            self.setColumnWidth(index, scaled(each.width) + extra)
