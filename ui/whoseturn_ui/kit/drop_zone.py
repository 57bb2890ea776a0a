"""What a page shows before it has anything to work on: where to drop it."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame

from whoseturn_ui.kit.art import icon
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import Part, column, label

ICON_SIZE = 72


class DropZone(QFrame):
    """A picture and a few words. The page itself takes the drop."""

    def __init__(self, icon_name: str, title: str, words: str, aside: str, *more: Part) -> None:
        """Stack the words in the middle, above any more parts."""
        super().__init__()
        self.setObjectName("drop_zone")
        self._icon = icon(icon_name)
        self._picture = label()
        self.title = label(title, "title", wrap=True)
        self.words = label(words, wrap=True)
        self.aside = label(aside, "muted", wrap=True)
        parts = [self._picture, self.title, self.words, self.aside]
        for part in parts:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(None, *parts, *more, None)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        self.setLayout(layout)
        self._draw_picture()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._draw_picture()

    def _draw_picture(self) -> None:
        """Draw the page's icon, large."""
        size = QSize(scaled(ICON_SIZE), scaled(ICON_SIZE))
        self._picture.setPixmap(self._icon.pixmap(size, self.devicePixelRatioF()))
