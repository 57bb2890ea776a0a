"""The Help menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whoseturn.games.catalog import GAMES
from whoseturn.version import __version__
from whoseturn_ui.menus.menu import Menu

if TYPE_CHECKING:
    from whoseturn_ui.main_window import MainWindow


class HelpMenu(Menu):
    """How to play, the keys, the lesson, and About."""

    def __init__(self, main: MainWindow) -> None:
        """Add the commands."""
        super().__init__("&Help", main)
        self.command("&How to play", self._how_to_play, "F1", name="how_to_play")
        self.command("&Keys", lambda: self._open("Keys", "keys"), name="keys")
        lesson = self.command("&Which game suits Player least?", self._lesson, name="lesson")
        main.playfield.lesson_wanted.connect(lesson.trigger)
        about = f"Whose Turn {__version__}"
        self.command("&About Whose Turn", lambda: self._open(about, "about"), name="about")

    def _how_to_play(self) -> None:
        """Explain the game on show."""
        game = self.main.session.match.setup.game
        self._open(f"How to play {GAMES[game].title}", game)

    def _open(self, title: str, page: str) -> None:
        """Open a page of help."""
        from whoseturn_ui.dialogs.page import PageDialog

        PageDialog(title, page, self.main).open()

    def _lesson(self) -> None:
        """Set the five table games side by side."""
        from whoseturn_ui.dialogs.lesson import LessonDialog

        LessonDialog(self.main).open()
