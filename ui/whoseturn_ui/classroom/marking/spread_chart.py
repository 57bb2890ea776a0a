"""The spread of a class's marks, as a bar for each tenth of the total."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whoseturn_ui.kit.canvas import LEFT, RIGHT, Canvas, text_width
from whoseturn_ui.kit.theme import GAP, TEXT_SIZE, look, scaled

LOWEST_ROW = 16


class SpreadChart(QWidget):
    """Level bars, with full marks at the top. Each says its range and its count."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.bars: list[tuple[str, int]] = []

    def show_spread(self, counts: Sequence[int], out_of: float) -> None:
        """Show the counts of `spread_of`."""
        step = out_of / (len(counts) - 1)
        names = [f"{round(band * step, 2):g}+" for band in range(len(counts) - 1)]
        self.bars = list(zip([*names, f"{out_of:g}"], counts, strict=True))[::-1]
        words = ", ".join(f"{count} with {name}" for name, count in self.bars if count)
        self.setAccessibleName(f"Spread of marks: {words or 'none yet'}")
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Ask for room for every row."""
        return QSize(scaled(150), scaled(LOWEST_ROW) * len(self.bars))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the bars."""
        if not self.bars:
            return
        zoom = look().zoom
        height = self.height() / zoom / len(self.bars)
        most = max(1, *(count for _, count in self.bars))
        left = max(text_width(name) for name, _ in self.bars) + GAP
        room = self.width() / zoom - left - text_width(str(most), TEXT_SIZE, True) - 2 * GAP
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            canvas = Canvas(painter)
            theme = canvas.theme
            for number, (name, count) in enumerate(self.bars):
                top = number * height
                canvas.text(QRectF(0, top, left - GAP, height), name, TEXT_SIZE, theme.muted, RIGHT)
                bar = QRectF(left, top + 0.16 * height, room, 0.68 * height)
                canvas.box(bar, theme.window, 4)
                if count:
                    bar.setWidth(max(4, room * count / most))
                    canvas.box(bar, theme.accent, 4)
                    place = QRectF(left + room + GAP, top, room, height)
                    canvas.text(place, str(count), align=LEFT, bold=True)
