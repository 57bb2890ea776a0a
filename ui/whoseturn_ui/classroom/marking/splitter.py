"""Two parts with a handle between them, of which the second takes the spare room."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from whoseturn_ui.kit.theme import GAP, scaled


class Splitter(QSplitter):
    """Gives its first part a length that follows the zoom."""

    def __init__(self, orientation: Qt.Orientation, first_length: int) -> None:
        """Start empty. `first_length` is in pixels at a zoom of 1."""
        super().__init__(orientation, childrenCollapsible=False, handleWidth=GAP)
        self._first_length = first_length

    def lay_out(self, first: QWidget, second: QWidget) -> None:
        """Put the two parts in."""
        self.addWidget(first)
        self.addWidget(second)
        self.setStretchFactor(1, 1)
        self._share_room()

    def changeEvent(self, event: QEvent) -> None:
        """Follow the zoom."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.count():
            self._share_room()

    def _share_room(self) -> None:
        """Give the first part its length, and the second the rest."""
        first = scaled(self._first_length)
        self.setSizes([first, max(first, sum(self.sizes()) - first)])
