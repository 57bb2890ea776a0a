"""The list of games and pages."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from whoseturn_ui.kit.art import icon
from whoseturn_ui.kit.theme import scaled

WIDTH = 132
FOLDED_WIDTH = 44
ICON_SIZE = 24
LEAST_SHARE = 0.75  # of the usual heights; with less room than that, the list scrolls
KEY_ROLE = Qt.ItemDataRole.UserRole
TITLE_ROLE = Qt.ItemDataRole.AccessibleTextRole


class Section(NamedTuple):
    """A heading, and the titles of its entries by their keys. A key also names an icon."""

    heading: str
    entries: dict[str, str]


def _usual_height(item: QListWidgetItem) -> int:
    """Return the height of a heading, of an entry of two lines, or of any other."""
    if item.data(KEY_ROLE) is None:
        return 28
    return 44 if "\n" in item.text() else 36


class Sidebar(QListWidget):
    """A picture and a name for each entry. Folded, it shows the pictures alone."""

    chosen = Signal(str)

    def __init__(self, sections: Sequence[Section]) -> None:
        """List the sections."""
        super().__init__()
        self.setObjectName("sidebar")
        self.setAccessibleName("Games and pages")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._headings: list[QListWidgetItem] = []
        self._entries: dict[str, QListWidgetItem] = {}
        for heading, entries in sections:
            item = QListWidgetItem(heading, self)
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            self._headings.append(item)
            for key, title in entries.items():
                item = QListWidgetItem(icon(key), title, self)
                item.setData(KEY_ROLE, key)
                item.setData(TITLE_ROLE, title)
                self._entries[key] = item
        self.itemSelectionChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)

    def mark(self, key: str) -> None:
        """Show which entry is open."""
        with QSignalBlocker(self):
            self.setCurrentItem(self._entries[key])

    def arrange(self, *, is_folded: bool) -> None:
        """Fold or unfold the list, at the present zoom."""
        self.setFixedWidth(scaled(FOLDED_WIDTH if is_folded else WIDTH))
        self.setIconSize(QSize(scaled(ICON_SIZE), scaled(ICON_SIZE)))
        for heading in self._headings:
            heading.setHidden(is_folded)
        for entry in self._entries.values():
            title: str = entry.data(TITLE_ROLE)
            entry.setText("" if is_folded else title.replace(", ", ",\n"))
            entry.setToolTip(title if is_folded else "")
        self._fit_heights()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the entries to the new height."""
        super().resizeEvent(event)
        self._fit_heights()

    def _fit_heights(self) -> None:
        """Set the entries closer together where that keeps them all in sight."""
        items = [each for each in (*self._headings, *self._entries.values()) if not each.isHidden()]
        usual = [scaled(_usual_height(item)) for item in items]
        share = max(LEAST_SHARE, min(1.0, self.height() / sum(usual)))
        for item, height in zip(items, usual, strict=True):
            item.setSizeHint(QSize(0, int(height * share)))

    def keyboardSearch(self, search: str) -> None:
        """Leave letters to the window, where any key ends a pause."""

    def _choose(self) -> None:
        """Ask for the entry that is selected."""
        for item in self.selectedItems():
            self.chosen.emit(item.data(KEY_ROLE))
