"""The File menu."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from whoseturn_ui.menus.menu import Menu

if TYPE_CHECKING:
    from whoseturn_ui.main_window import MainWindow


class FileMenu(Menu):
    """Loads players and holes."""

    def __init__(self, main: MainWindow) -> None:
        """Add the commands."""
        super().__init__("&File", main)
        self.command("Load &players…", self._ask_players, "Ctrl+Shift+P", name="load_players")
        self.command("Load &holes…", self._ask_holes, "Ctrl+Shift+H", name="load_holes")
        self.addSeparator()
        self.command("&Quit", main.close, "Ctrl+Q")

    def _ask_players(self) -> None:
        """Ask for a players file."""
        session = self.main.session
        self._ask("Load players", lambda path: session.load_golf(path, None, session.match.seed))

    def _ask_holes(self) -> None:
        """Ask for a holes file."""
        session = self.main.session
        self._ask("Load holes", lambda path: session.load_golf(None, path, session.match.seed))

    def _ask(self, title: str, use: Callable[[Path], None]) -> None:
        """Ask for a file to read."""
        from whoseturn_ui.dialogs.files import LISTS, ask_to_open

        ask_to_open(self.main, self.main.preferences, title, LISTS, use)
