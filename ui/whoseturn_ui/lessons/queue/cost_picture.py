"""The chart of comparisons: the linked list against a binary heap."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPen

from whoseturn.lessons.queue.cost import CostMoment
from whoseturn_ui.kit.canvas import LEFT, Canvas
from whoseturn_ui.kit.chart import Chart
from whoseturn_ui.kit.theme import look
from whoseturn_ui.lessons.chart_picture import ChartPicture

KEY_HEIGHT = 34


class CostPicture(ChartPicture[CostMoment]):
    """The list's line has round dots, and the heap's has square ones."""

    title = "Chart of comparisons a shot, by the number of players"

    def __init__(self) -> None:
        """Make the empty chart."""
        super().__init__()
        self.chart = Chart(self.title, "Players")

    def update_charts(self) -> None:
        """Plot the fields that the slide shows."""
        costs, plot, theme = self.shown.costs, self.chart.plotItem, look().theme
        self.place(self.chart, self.room.adjusted(0, KEY_HEIGHT, 0, 0))
        plot.clear()
        self._plot([cost.in_list for cost in costs], theme.accent, "o")
        if self.shown.shows_heap:
            self._plot([cost.in_heap for cost in costs], theme.good, "s")
        most_players, top = costs[-1].players, math.ceil(self.shown.most * 1.08)
        plot.setRange(xRange=(0, most_players * 1.02), yRange=(0, top), padding=0)
        self.chart.mark_axis("bottom", range(0, most_players + 1, most_players // 10))
        self.chart.mark_axis("left", range(0, top + 1, 1 if top <= 12 else 10))

    def draw_slide(self, canvas: Canvas) -> None:
        """Paint the key above the chart."""
        theme, room = canvas.theme, self.room
        y = room.top() + KEY_HEIGHT / 2
        canvas.text(
            QRectF(room.left() + 6, room.top(), 300, KEY_HEIGHT),
            "Comparisons a shot",
            19,
            align=LEFT,
            bold=True,
        )
        canvas.disc((room.left() + 330, y), 7, theme.accent)
        canvas.text(
            QRectF(room.left() + 346, room.top(), 200, KEY_HEIGHT), "Linked list", 19, align=LEFT
        )
        if self.shown.shows_heap:
            canvas.fill(QRectF(room.left() + 503, y - 7, 14, 14), theme.good)
            canvas.text(
                QRectF(room.left() + 526, room.top(), 200, KEY_HEIGHT),
                "Binary heap",
                19,
                align=LEFT,
            )

    def _plot(self, values: list[float], colour: str, symbol: str) -> None:
        """Add a line, with a dot for each field that was counted."""
        pen = QPen(QColor(colour), 3 * self.unit)
        pen.setCosmetic(True)
        self.chart.plotItem.plot(
            [cost.players for cost in self.shown.costs],
            values,
            pen=pen,
            symbol=symbol,
            symbolSize=10 * self.unit,
            symbolBrush=QColor(colour),
            symbolPen=None,
            antialias=True,
        )
