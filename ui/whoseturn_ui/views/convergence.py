"""The chart on which simulated shares settle on the exact chances."""

import math
from collections.abc import Sequence
from html import escape

from PySide6.QtCharts import QChart, QChartView, QLineSeries, QLogValueAxis, QValueAxis
from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from whoseturn.errors import brief
from whoseturn_ui.theme import DARK, look, player_colour
from whoseturn_ui.views.canvas import Canvas
from whoseturn_ui.words import initials

MOST_LINES = 8
FIRST_GAMES = 10


class ConvergenceChart(QChartView):
    """A solid line for each player's share so far, and a dashed one for the exact chance."""

    def __init__(self) -> None:
        """Make an empty chart."""
        self._chart = QChart()
        super().__init__(self._chart)
        self.setAccessibleName("Chart of simulated shares against the exact chances")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMinimumSize(300, 200)
        self._chart.setMargins(QMargins(4, 4, 16, 4))
        self._chart.setBackgroundRoundness(0)
        self._chart.legend().setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._games, self._shares = QLogValueAxis(), QValueAxis()
        self._games.setTitleText("Games played (dashed: the exact chance)")
        self._games.setLabelFormat("%.0f")
        self._shares.setLabelFormat("%.0f%%")
        self._chart.addAxis(self._games, Qt.AlignmentFlag.AlignBottom)
        self._chart.addAxis(self._shares, Qt.AlignmentFlag.AlignLeft)
        self.lines: dict[int, QLineSeries] = {}
        self._exact: Sequence[float] = ()
        self._initials: Sequence[str] = ()

    def start(self, names: tuple[str, ...], exact: Sequence[float], games: int) -> None:
        """Clear the chart, and rule in the exact chances of the likeliest players."""
        self._restyle()
        self._chart.removeAllSeries()
        self._exact, self._initials = exact, initials(names)
        last = 10 ** max(2, math.ceil(math.log10(games)))
        self._games.setRange(FIRST_GAMES, last)
        self._shares.setRange(0, min(100, 4 * math.ceil(100 * (1.6 * max(exact) + 0.03) / 4)))
        seats = sorted(sorted(range(len(exact)), key=lambda seat: -exact[seat])[:MOST_LINES])
        self.lines = {
            seat: self._line(seat, brief(names[seat], 12), Qt.PenStyle.SolidLine) for seat in seats
        }
        for seat in seats:
            ruled = self._line(seat, "", Qt.PenStyle.DashLine)
            for end in (FIRST_GAMES, last):
                ruled.append(end, 100 * exact[seat])
            self._chart.legend().markers(ruled)[0].setVisible(False)

    def add(self, games: int, shares: Sequence[float]) -> None:
        """Extend each line."""
        for seat, line in self.lines.items():
            line.append(max(FIRST_GAMES, games), 100 * shares[seat])
        self.viewport().update()  # the badges may move

    def badge_places(self) -> dict[int, QPointF]:
        """Find a point on each player's line, staggered along the left, where lines lie apart."""
        places, span = {}, self._games.max() / FIRST_GAMES
        for number, (seat, line) in enumerate(self.lines.items()):
            games = FIRST_GAMES * span ** (0.06 * (number + 1))
            later = (point for point in line.points() if point.x() >= games)
            places[seat] = next(later, QPointF(games, 100 * self._exact[seat]))
        return places

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Put each player's badge on their line, so that colour is not all that tells it apart."""
        canvas, radius = Canvas(painter), 0.6 * self.fontMetrics().height()
        plot = self._chart.plotArea()
        for seat, place in self.badge_places().items():
            at = self._chart.mapToPosition(place, self.lines[seat])
            at.setY(max(plot.top(), min(at.y(), plot.bottom() - radius)))  # clear of the labels
            canvas.badge((at.x(), at.y()), radius, seat, self._initials[seat], canvas.theme.panel)

    def _line(self, seat: int, name: str, style: Qt.PenStyle) -> QLineSeries:
        """Add an empty line in a player's colour."""
        line = QLineSeries()
        line.setName(escape(name))  # a legend takes markup
        colour = QColor(player_colour(seat)).lighter(150 if look().theme == DARK else 100)
        line.setPen(QPen(colour, 2 if name else 1.2, style))
        self._chart.addSeries(line)
        line.attachAxis(self._games)
        line.attachAxis(self._shares)
        return line

    def _restyle(self) -> None:
        """Take the theme's colours and the window's font."""
        theme = look().theme
        self.setBackgroundBrush(QColor(theme.panel))
        self._chart.setBackgroundBrush(QColor(theme.panel))
        self._chart.legend().setLabelColor(QColor(theme.ink))
        self._chart.legend().setFont(self.font())
        for axis in (self._games, self._shares):
            axis.setLabelsColor(QColor(theme.muted))
            axis.setTitleBrush(QColor(theme.muted))
            axis.setGridLineColor(QColor(theme.line))
            axis.setLinePenColor(QColor(theme.edge))
            axis.setLabelsFont(self.font())
            axis.setTitleFont(self.font())
