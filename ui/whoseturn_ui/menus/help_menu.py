"""The Help menu."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from whoseturn.games.catalog import GAMES
from whoseturn.version import __version__
from whoseturn_ui.kit.help_dialog import HelpDialog
from whoseturn_ui.menus.menu import Menu
from whoseturn_ui.play.session import Session


class HelpMenu(Menu):
    """How to play, the keys, and About."""

    def __init__(self, bar: QMenuBar, session: Session) -> None:
        """Add the commands."""
        super().__init__("&Help", bar)
        self._session = session
        self.command("&How to play", self._how_to_play, "F1", name="how_to_play")
        self.command("&Keys", partial(self._show, "Keys", "keys"), name="keys")
        about = partial(self._show, f"Whose Turn {__version__}", "about")
        self.command("&About Whose Turn", about, name="about")

    def _how_to_play(self) -> None:
        """Explain the game on show."""
        game = self._session.match.setup.game
        self._show(f"How to play {GAMES[game].title}", game)

    def _show(self, title: str, name: str) -> None:
        """Open a page of help."""
        HelpDialog(title, name, self._bar).open()
