"""Source code in colour, with numbered lines and the lines that matter lit."""

from enum import Enum
from itertools import groupby
from operator import itemgetter
from pathlib import PurePath

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser

from whoseturn.errors import brief
from whoseturn_ui.kit.canvas import RIGHT, Canvas
from whoseturn_ui.kit.theme import DARK, look

FAMILIES = ["Menlo", "Consolas", "DejaVu Sans Mono", "Liberation Mono", "Courier New"]
LINES_AROUND = 1_500  # of a very long text, so many are shown on each side of the lit line
LONGEST_LINE = 1_000
POINTER_WIDTH = 1.6  # in letters

# Pygments takes these for keywords everywhere, but Java does so only where a module is declared.
MODULE_WORDS = {"exports", "module", "open", "opens", "provides", "requires", "to", "uses", "with"}

# By Pygments' names for the kinds of token: a colour for the light scheme, and one for the dark.
COLOURS = {
    "Token.Keyword": ("#7a2bbf", "#d9b3ff"),
    "Token.Operator.Word": ("#7a2bbf", "#d9b3ff"),
    "Token.Name.Class": ("#00647d", "#7fdbea"),
    "Token.Name.Function": ("#1655b3", "#94c0ff"),
    "Token.Name.Attribute": ("#1655b3", "#94c0ff"),
    "Token.Literal": ("#a34200", "#ffbd85"),
    "Token.Comment": ("#525e73", "#b0bacc"),
}


class Syntax(Enum):
    """What a text is written in. The value is the suffix of its files."""

    JAVA = ".java"
    PYTHON = ".py"
    PLAIN = ""


def syntax_of(file_name: str) -> Syntax:
    """Tell a file's language by its name."""
    suffix = PurePath(file_name).suffix.lower()
    return next((each for each in Syntax if each.value == suffix), Syntax.PLAIN)


def code_font(pixels: int) -> QFont:
    """Make a font whose letters are all as wide as each other."""
    font = QFont(FAMILIES)
    font.setStyleHint(QFont.StyleHint.Monospace)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setPixelSize(pixels)
    return font


def _colour_of(token_kind: str) -> str:
    """Return the colour of a kind of token, in the present scheme."""
    for kind, (light, dark) in COLOURS.items():
        if token_kind.startswith(kind):
            return dark if look().theme == DARK else light
    return look().theme.ink


def _coloured(text: str, syntax: Syntax) -> list[tuple[str, str]]:
    """Split a text into pieces, each with its colour."""
    if syntax == Syntax.PLAIN:
        return [(look().theme.ink, text)]
    # These are slow to import, so they wait until there is code to show.
    from pygments.lexers.jvm import JavaLexer
    from pygments.lexers.python import PythonLexer

    lexer = JavaLexer() if syntax == Syntax.JAVA else PythonLexer()
    tokens = lexer.get_tokens_unprocessed(text + "\n")  # a lexer needs the last line to be ended
    names = MODULE_WORDS if syntax == Syntax.JAVA else set()
    words = [
        (look().theme.ink if word in names else _colour_of(str(kind)), word)
        for _, kind, word in tokens
    ]
    pieces = [
        (colour, "".join(word for _, word in group))
        for colour, group in groupby(words, key=itemgetter(0))
    ]
    colour, last = pieces.pop()
    return [*pieces, (colour, last.removesuffix("\n"))]


class SourceView(QTextBrowser):
    """Shows a text that can be scrolled, selected and copied, but not changed.

    view = SourceView("Evidence")
    view.show_source(text, syntax_of("Golf.java"), line=42)
    """

    has_numbers = True

    def __init__(self, title: str) -> None:
        """Start empty. `title` is what a screen reader calls the view."""
        self._text = ""
        self._syntax = Syntax.PLAIN
        self._numbers = range(0)  # of the lines on show
        self.lit: list[int] = []  # the numbers of the lit lines
        super().__init__()
        self.setAccessibleName(title)
        self.setLineWrapMode(QTextBrowser.LineWrapMode.NoWrap)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )

    def show_source(self, text: str, syntax: Syntax = Syntax.PLAIN, line: int = 0) -> None:
        """Show a text. A `line`, counted from 1, is lit and brought to the middle."""
        lines = text.replace("\r\n", "\n").removesuffix("\n").split("\n") if text else []
        line = min(line, len(lines))
        first, last = max(1, line - LINES_AROUND), min(len(lines), line + LINES_AROUND)
        shown = [brief(each.expandtabs(4), LONGEST_LINE) for each in lines[first - 1 : last]]
        if last < len(lines):
            shown.append(f"… and {len(lines) - last:,} more lines")
        self._text, self._syntax = "\n".join(shown), syntax
        self._numbers = range(first, last + 1)
        self.lit = [line] if line else []
        self.write()
        self.setTextCursor(QTextCursor(self._block(line or first)))
        self._scroll_to_lit()

    def light(self, line: int) -> None:
        """Light another line of the text on show. It scrolls only if that is near an edge."""
        self.lit = [line] if line in self._numbers else []
        room = QRectF(self.viewport().rect())
        for row in map(self.row_of, self.lit):
            if row.top() < row.height() or row.bottom() > room.height() - row.height():
                self._scroll_to_lit()
        self.viewport().update()

    def write(self) -> None:
        """Write the text afresh, in the present scheme and size, with room for the numbers."""
        self.clear()
        if not self._text:
            return
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        style = QTextCharFormat()
        style.setFont(self.source_font())
        cursor.setBlockCharFormat(style)
        for colour, piece in _coloured(self._text, self._syntax):
            style.setForeground(QColor(colour))
            cursor.insertText(piece, style)
        frame = self.document().rootFrame()
        margins = frame.frameFormat()
        digits = len(str(self._numbers.stop - 1)) + 1.5 if self.has_numbers else 0
        margins.setLeftMargin((POINTER_WIDTH + digits) * self._letter_width())
        frame.setFrameFormat(margins)
        cursor.endEditBlock()

    def source_font(self) -> QFont:
        """Return the font for code, as large as the style sheet has made this widget's."""
        return code_font(self.fontInfo().pixelSize())

    def row_of(self, number: int) -> QRectF:
        """Return where a line is now, across the whole view."""
        block = self._block(number)
        row = QRectF(self.cursorRect(QTextCursor(block)))
        spacing = block.blockFormat().topMargin()
        return QRectF(0, row.top() - spacing / 2, self.viewport().width(), row.height() + spacing)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a band and a pointer for each lit line, and the numbers, under the text."""
        letter, left = self._letter_width(), -self.horizontalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            canvas = Canvas(painter)
            for number in self.lit:
                row = self.row_of(number)
                canvas.box(row, canvas.theme.pause, letter / 3)
                x, y, reach = left + letter * 0.4, row.center().y(), letter * 0.5
                corners = [(x, y - reach), (x + 1.6 * reach, y), (x, y + reach)]
                canvas.shape(corners, canvas.theme.ink)
            painter.setFont(self.source_font())
            painter.setPen(QColor(canvas.theme.muted))
            width = self.document().rootFrame().frameFormat().leftMargin() - 1.5 * letter
            for number in self._numbers_in_sight() if self.has_numbers else ():
                row = self.row_of(number)
                painter.drawText(QRectF(left, row.top(), width, row.height()), RIGHT, str(number))
        super().paintEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        """Follow a change of scheme or of zoom."""
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self._text:
            self.write()
            self._scroll_to_lit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the lit line in the middle."""
        super().resizeEvent(event)
        self._scroll_to_lit()

    def _letter_width(self) -> float:
        """Return the width of any letter."""
        return QFontMetricsF(self.source_font()).horizontalAdvance("0")

    def _block(self, number: int) -> QTextBlock:
        """Return the paragraph of the document that holds a line."""
        return self.document().findBlockByNumber(number - self._numbers.start)

    def _numbers_in_sight(self) -> range:
        """Return the numbers of the lines that are not scrolled away."""
        room = self.viewport().rect()
        top = self.cursorForPosition(room.topLeft()).blockNumber()
        bottom = self.cursorForPosition(room.bottomLeft()).blockNumber()
        return self._numbers[top : bottom + 1]

    def _scroll_to_lit(self) -> None:
        """Bring the lit line to the middle."""
        if self.lit:
            self.document().size()  # a long text is laid out only when that is asked for
            bar = self.verticalScrollBar()
            off_centre = self.row_of(self.lit[0]).center().y() - self.viewport().height() / 2
            bar.setValue(bar.value() + round(off_centre))
