"""A pyqtgraph chart in the window's own colours. It is slow to import, so pages defer it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor

import pyqtgraph  # isort: skip - after PySide6, so that it uses that and looks for no other Qt

from whoseturn_ui.kit.theme import look


class Chart(pyqtgraph.PlotWidget):  # type: ignore[misc]
    """A chart to look at: it has no menu, and the mouse does not move it."""

    def __init__(self, title: str, bottom_label: str) -> None:
        """Make an empty chart with a grid. A screen reader calls it by its title."""
        super().__init__(enableMenu=False)
        self._bottom_label = bottom_label
        self.setObjectName("chart")
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAntialiasing(True)
        self.setMinimumSize(280, 200)
        self.plotItem.setMouseEnabled(x=False, y=False)
        self.plotItem.hideButtons()
        self.plotItem.showGrid(x=True, y=True, alpha=0.15)
        self.plotItem.layout.setContentsMargins(6, 14, 44, 6)
        self._restyle()

    def mark_axis(self, side: str, numbers: Iterable[int]) -> None:
        """Put ticks at these numbers, and at no others."""
        self.plotItem.getAxis(side).setTicks([[(number, f"{number:,}") for number in numbers]])

    def add_bars(self, places: list[int], heights: list[int], width: float, colour: str) -> None:
        """Add a bar at each place."""
        if places:
            no_pen = pyqtgraph.mkPen(None)
            self.plotItem.addItem(
                pyqtgraph.BarGraphItem(
                    x=places, height=heights, width=width, brush=colour, pen=no_pen
                )
            )

    def changeEvent(self, event: QEvent) -> None:
        """Follow the scheme and the zoom."""
        super().changeEvent(event)
        is_made = "_bottom_label" in vars(self)
        if is_made and event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._restyle()

    def _restyle(self) -> None:
        """Take the theme's colours and the window's font."""
        theme = look().theme
        self.setBackground(QColor(theme.panel))
        for side in ("left", "bottom"):
            axis = self.plotItem.getAxis(side)
            axis.setPen(QColor(theme.muted))
            axis.setTextPen(QColor(theme.muted))
            axis.setStyle(tickFont=self.font(), hideOverlappingLabels=False)
        self.plotItem.getAxis("left").setWidth(self.fontMetrics().horizontalAdvance("100%") + 10)
        self.plotItem.getAxis("bottom").label.setFont(self.font())
        self.plotItem.setLabel("bottom", self._bottom_label, color=theme.muted)
        lines = 2.5 if self._bottom_label else 1.4
        self.plotItem.getAxis("bottom").setHeight(lines * self.fontMetrics().height())
