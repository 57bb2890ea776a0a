"""What the lessons and the Classroom's pages share."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import Part, ShortLabel, column, holder, order_tabs, row, scroller


class Page(QWidget):
    """A page of the window that is not a game. Its body scrolls, and its buttons stay in sight."""

    def __init__(self, title: str) -> None:
        """Make an empty page."""
        super().__init__()
        self.title = title
        self.heading = ShortLabel("title")
        self.heading.say(title)
        self.setAccessibleName(title)
        self.problem = ProblemLine()

    def lay_out(self, *parts: Part, buttons: list[Part], grow: Part, tabs: Part = None) -> None:
        """Stack the parts under the title and any tabs, with the buttons in a row at the foot."""
        middle = scroller(holder(column(*parts, grow=grow)))
        title = row(self.heading, tabs, grow=self.heading) if tabs else self.heading
        layout = column(title, middle, self.problem, grow=middle)
        if buttons:
            layout.addLayout(row(*buttons))
        layout.setContentsMargins(GAP // 2, 0, 0, 0)
        self.setLayout(layout)
        order_tabs(self)

    @property
    def picture(self) -> QWidget | None:
        """The picture or chart on show, for exporting, if the page has one."""
        return None

    def opened(self) -> None:
        """Catch up with the rest of the window, now that the page is about to be shown."""

    def take_dropped(self, paths: Sequence[Path]) -> None:
        """Use files that were dropped on the window, if this page reads any."""

    def stop(self) -> None:
        """End any work that is under way, since the window is closing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the button that Tab has reached."""
        focus = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focus, QAbstractButton) and not event.isAutoRepeat():
            focus.click()
        else:
            event.ignore()
