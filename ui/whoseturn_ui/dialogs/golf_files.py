"""The part of a dialog that chooses golf's two files."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from whoseturn.errors import brief
from whoseturn.files.golf_files import with_files
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.names import counted
from whoseturn_ui.dialogs.files import LISTS, ask_to_open
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.views.widgets import button, column, label, row

NOTES_SHOWN = 6


class GolfFiles(QWidget):
    """Holds a `setup`, describes its files, and lets either be changed."""

    changed = Signal()

    def __init__(
        self, setup: GolfSetup, preferences: Preferences, side_by_side: bool = False
    ) -> None:
        """Start from a round's files."""
        super().__init__()
        self.setup, self._preferences = setup, preferences
        self._players, self._holes = label(), label()
        self._notes = label(style="muted", wrap=True)
        ask_players = button("Choose &players…", self._ask_players)
        ask_holes = button("Choose &holes…", self._ask_holes)
        ask_holes.setMinimumWidth(ask_players.sizeHint().width())
        players, holes = row(ask_players, self._players, None), row(ask_holes, self._holes, None)
        self.setLayout(column((row if side_by_side else column)(players, holes), self._notes))
        self.use(None, None)

    def use(self, players: Path | None, holes: Path | None) -> None:
        """Read the files that were chosen."""
        self.setup, notes = with_files(self.setup, players, holes)
        setup = self.setup
        self._players.setText(f"{len(setup.players)} players · {brief(setup.players_from)}")
        self._holes.setText(f"{counted(len(setup.holes), 'hole')} · {brief(setup.holes_from)}")
        more = [f"and {len(notes) - NOTES_SHOWN} more notes"] * (len(notes) > NOTES_SHOWN)
        self._notes.setText("\n".join([*notes[:NOTES_SHOWN], *more]))
        self._notes.setVisible(bool(notes))
        self.changed.emit()

    def _ask_players(self) -> None:
        """Ask for a players file."""
        ask_to_open(self, self._preferences, "Players", LISTS, lambda path: self.use(path, None))

    def _ask_holes(self) -> None:
        """Ask for a holes file."""
        ask_to_open(self, self._preferences, "Holes", LISTS, lambda path: self.use(None, path))
