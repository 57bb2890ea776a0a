"""Small widgets and layouts that the window and its dialogs share."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from whoseturn_ui.kit.clicks import guard_clicks
from whoseturn_ui.kit.theme import GAP

Part = QWidget | QLayout | None
"""What a row or a column is made of. None is a stretch."""


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """Make a label that shows its text as it is. `style` is a name in the style sheet."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(style)
    return widget


def button(text: str, on_click: Callable[[], object], name: str = "") -> QPushButton:
    """Make a button. A click leaves the focus where it was, and Tab reaches it."""
    widget = QPushButton(text, autoDefault=False)
    widget.setObjectName(name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: on_click())
    guard_clicks(widget)
    return widget


def wide_list(name: str) -> QComboBox:
    """Make a drop-down list whose long entries do not widen its window."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return box


def row(*parts: Part, grow: Part = None) -> QHBoxLayout:
    """Lay parts out side by side. `grow` is the one that takes the spare room."""
    layout = QHBoxLayout()
    _add(layout, parts, grow)
    return layout


def column(*parts: Part, grow: Part = None) -> QVBoxLayout:
    """Lay parts out one below the other. `grow` is the one that takes the spare room."""
    layout = QVBoxLayout()
    _add(layout, parts, grow)
    return layout


def _add(layout: QBoxLayout, parts: tuple[Part, ...], grow: Part) -> None:
    """Fill a layout, with the one spacing and no margin."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))


def holder(layout: QLayout) -> QWidget:
    """Wrap a layout in a widget."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scroller(content: QWidget) -> QScrollArea:
    """Wrap a widget so that it scrolls when there is too little room for it."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)  # so that it has the colour of what it lies on
    return area


def order_tabs(window: QWidget) -> None:
    """Make Tab follow the layout, whatever the order in which its widgets were made."""
    stops = [w for w in _laid_out(window) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _laid_out(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """Visit the widgets of a layout in reading order."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _laid_out(item.widget() or item.layout())
    elif isinstance(part, QSplitter):
        for index in range(part.count()):
            yield from _laid_out(part.widget(index))
    elif isinstance(part, QScrollArea):
        yield from _laid_out(part.widget())
    elif part is not None:
        yield part
        yield from _laid_out(part.layout())


class ShortLabel(QLabel):
    """One line of plain text, cut short in the middle when it does not fit."""

    def __init__(self, style: str = "") -> None:
        """Start blank. `style` is a name in the style sheet."""
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.whole_text = ""

    def say(self, text: str) -> None:
        """Show a text."""
        self.whole_text = text
        middle = Qt.TextElideMode.ElideMiddle
        self.setText(self.fontMetrics().elidedText(text, middle, self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the text to the new width."""
        self.say(self.whole_text)


class Card(QFrame):
    """A titled panel."""

    def __init__(self, title: str, content: QWidget) -> None:
        """Put the content under a heading, with room for a remark beside that."""
        super().__init__()
        self.setObjectName("card")
        self.remark = ShortLabel("muted")
        self.remark.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._title = label(title, "heading")
        self._heading = row(self._title, self.remark, grow=self.remark)
        self._heading.setContentsMargins(GAP // 2, 0, GAP // 2, 0)
        layout = column(self._heading, content, grow=content)
        layout.setContentsMargins(GAP - 2, GAP - 2, GAP - 2, GAP - 2)
        layout.setSpacing(2)
        self.setLayout(layout)

    def add_link(self, link: QPushButton) -> None:
        """Put a button at the end of the heading."""
        link.setCursor(Qt.CursorShape.PointingHandCursor)
        self._heading.addWidget(link)

    @property
    def height_around_content(self) -> int:
        """The height of the border, the margins, the title and the space below it."""
        heading = self._heading.sizeHint().height()
        return 2 * (self.frameWidth() + GAP - 2) + heading + 2
