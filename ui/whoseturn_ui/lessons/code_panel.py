"""Lines of code on a panel, with some of them lit."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from whoseturn.lessons.listing import Line
from whoseturn_ui.kit.canvas import LEFT, Canvas

FAMILIES = ["Menlo", "Consolas", "DejaVu Sans Mono", "Liberation Mono", "Courier New"]
LINE_SPACING = 1.2
WIDEST_SPACING = 1.8
GUTTER = 22
PADDING = 6


def code_font(size: int, bold: bool = False) -> QFont:
    """Make a font whose letters are all as wide as each other."""
    font = QFont(FAMILIES)
    font.setStyleHint(QFont.StyleHint.Monospace)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setPixelSize(size)
    font.setBold(bold)
    return font


def _height(text: str) -> float:
    """Return a line's height, in lines. A lone brace needs less, which leaves larger type."""
    return 0.7 if text.strip() == "}" else 1


def size_for_code(texts: Sequence[str], box: QRectF, largest: int = 22) -> int:
    """Return the largest size of type at which these lines fit a panel."""
    metrics = QFontMetricsF(code_font(100, bold=True))
    widest = max(metrics.horizontalAdvance(text) for text in texts) / 100
    by_width = (box.width() - GUTTER - PADDING) / widest
    by_height = (box.height() - 2 * PADDING) / (sum(map(_height, texts)) * LINE_SPACING)
    return max(6, int(min(largest, by_width, by_height)))


def code_height(lines: int, size: int) -> float:
    """Return the height of a panel that is just tall enough."""
    return lines * size * LINE_SPACING + 2 * PADDING


def write_code(
    canvas: Canvas, box: QRectF, text: str, size: int, colour: str = "", bold: bool = False
) -> None:
    """Write one line of code."""
    canvas.painter.setFont(code_font(size, bold))
    canvas.painter.setPen(QColor(colour or canvas.theme.ink))
    canvas.painter.drawText(box, LEFT, text)


def draw_code(
    canvas: Canvas,
    box: QRectF,
    lines: Sequence[Line],
    size: int,
    lit: Collection[str] = (),
    outline: str = "",
    faulty: Collection[str] = (),
) -> None:
    """Paint a panel of code. A line whose step is in `lit` has a band, and a faulty one a tag."""
    canvas.box(box, canvas.theme.window, 10, outline, 2.5)
    total = sum(_height(line.text) for line in lines)
    pitch = min(size * WIDEST_SPACING, (box.height() - 2 * PADDING) / total)
    top = box.top() + PADDING
    for text, step in lines:
        row = QRectF(box.left() + 3, top, box.width() - 6, pitch * _height(text))
        top = row.bottom()
        is_lit = bool(step) and step in lit
        if is_lit:
            canvas.box(row, canvas.theme.pause, 5)
            x, y = row.left() + 5, row.center().y()
            canvas.shape([(x, y - 6), (x + 10, y), (x, y + 6)], canvas.theme.ink)
        if step in faulty:
            at = (row.right() - 26, row.center().y())
            canvas.pill(at, "bug", 12, canvas.theme.bad, canvas.theme.panel)
        write_code(canvas, row.adjusted(GUTTER - 3, -size, 0, size), text, size, bold=is_lit)
