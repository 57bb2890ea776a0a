"""The part of a dialog that chooses golf's two files."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from whoseturn.errors import brief
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.names import counted
from whoseturn_ui.games.golf.list_dialog import ask_for_list
from whoseturn_ui.games.golf.previews import read_files
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.widgets import button, column, label, row


class FileChooser(QWidget):
    """Holds a `setup`, describes its files, and lets either be changed."""

    changed = Signal()

    def __init__(self, setup: GolfSetup, preferences: Preferences) -> None:
        """Start from a round's files."""
        super().__init__()
        self._preferences = preferences
        self._players = label()
        self._holes = label()
        ask_players = button("Choose &players…", self._ask_players)
        ask_holes = button("Choose &holes…", self._ask_holes)
        ask_holes.setMinimumWidth(ask_players.sizeHint().width())
        players = row(ask_players, self._players, None)
        holes = row(ask_holes, self._holes, None)
        self.setLayout(column(players, holes))
        self.take(setup)

    def use(self, players: Path | None, holes: Path | None) -> None:
        """Read the files that were chosen."""
        read_files(self, self.setup, players, holes, self.take)

    def take(self, setup: GolfSetup) -> None:
        """Hold a setup, and describe its files."""
        self.setup = setup
        self._players.setText(f"{len(setup.players)} players · {brief(setup.players_from)}")
        self._holes.setText(f"{counted(len(setup.holes), 'hole')} · {brief(setup.holes_from)}")
        self.changed.emit()

    def _ask_players(self) -> None:
        """Ask for a players file."""
        ask_for_list(self, self._preferences, "Players", lambda path: self.use(path, None))

    def _ask_holes(self) -> None:
        """Ask for a holes file."""
        ask_for_list(self, self._preferences, "Holes", lambda path: self.use(None, path))
