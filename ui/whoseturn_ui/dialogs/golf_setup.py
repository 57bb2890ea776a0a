"""Golf's set-up: the two files and the pause rule."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QRadioButton, QWidget

from whoseturn.errors import brief
from whoseturn.files.golf_files import with_files
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.match import Match
from whoseturn.names import counted
from whoseturn_ui.dialogs.files import LISTS, ask_to_open
from whoseturn_ui.dialogs.setup import SetupDialog
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.views.widgets import button, label, row


class GolfSetupDialog(SetupDialog):
    """Chooses the players, the holes, and what N counts."""

    def __init__(self, match: Match, preferences: Preferences, parent: QWidget) -> None:
        """Start from the present round."""
        super().__init__("New round of golf", parent)
        assert isinstance(match.setup, GolfSetup)
        self._setup, self._preferences = match.setup, preferences
        self._players, self._holes = label(), label()
        self._notes = label(style="muted", wrap=True)
        self.active = QRadioButton("the players &still on the hole")
        self.field = QRadioButton("&all the players in the game, as in the course's sample")
        self.ask(
            row(self._players, None, button("Choose &players…", self._ask_players)),
            row(self._holes, None, button("Choose &holes…", self._ask_holes)),
            self._notes,
            label("List the order and pause every N shots, where N is", "heading"),
            self.active,
            self.field,
        )
        (self.field if match.setup.pause_every == "field" else self.active).setChecked(True)
        self.use_files(None, None)
        self.size_to(480)

    def make_match(self) -> Match:
        """Roll the round."""
        rule = "field" if self.field.isChecked() else "active"
        return Match.rolled(replace(self._setup, pause_every=rule))

    def use_files(self, players: Path | None, holes: Path | None) -> None:
        """Read the files that were chosen, and describe the round."""
        self._setup, notes = with_files(self._setup, players, holes)
        setup = self._setup
        self._players.setText(f"{len(setup.players)} players · {brief(setup.players_from)}")
        self._holes.setText(f"{counted(len(setup.holes), 'hole')} · {brief(setup.holes_from)}")
        self._notes.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))

    def _ask_players(self) -> None:
        """Ask for a players file."""
        ask_to_open(self, self._preferences, "Players", LISTS, lambda p: self.use_files(p, None))

    def _ask_holes(self) -> None:
        """Ask for a holes file."""
        ask_to_open(self, self._preferences, "Holes", LISTS, lambda p: self.use_files(None, p))
