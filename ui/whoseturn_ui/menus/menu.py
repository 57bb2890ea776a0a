"""What the menus share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from whoseturn.errors import WhoseTurnError

if TYPE_CHECKING:
    from whoseturn_ui.main_window import MainWindow


class Menu(QMenu):
    """A menu of the main window, whose commands may be refused."""

    def __init__(self, title: str, main: MainWindow) -> None:
        """Add the menu to the window's menu bar."""
        super().__init__(title, main)
        self.main = main
        main.menuBar().addMenu(self)

    def command(self, text: str, run: Callable[[], object], *keys: str, name: str = "") -> QAction:
        """Add a command, with its shortcuts and its object name."""
        action = self._action(text, keys, name)
        action.triggered.connect(lambda: self.attempt(run))
        return action

    def option(self, text: str, key: str, default: bool, *keys: str) -> QAction:
        """Add a tick box that is remembered under `key`."""
        preferences, action = self.main.preferences, self._action(text, keys, key)
        action.setCheckable(True)
        action.setChecked(preferences.get(key, default))
        action.toggled.connect(lambda ticked: preferences.set(key, ticked))
        return action

    def attempt(self, run: Callable[[], object]) -> None:
        """Run a command. If it is refused, say why."""
        try:
            run()
        except WhoseTurnError as error:
            self.main.refuse(str(error))

    def _action(self, text: str, keys: tuple[str, ...], name: str) -> QAction:
        """Add an entry."""
        action = QAction(text, self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        self.addAction(action)
        return action
