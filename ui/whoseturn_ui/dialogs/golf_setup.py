"""Golf's set-up: the two files and the pause rule."""

from dataclasses import replace

from PySide6.QtWidgets import QRadioButton, QWidget

from whoseturn.games.golf.rules import GolfSetup
from whoseturn.match import Match
from whoseturn_ui.dialogs.golf_files import GolfFiles
from whoseturn_ui.dialogs.setup import SetupDialog
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.views.widgets import label


class GolfSetupDialog(SetupDialog):
    """Chooses the players, the holes, and what N counts."""

    def __init__(self, match: Match, preferences: Preferences, parent: QWidget) -> None:
        """Start from the present round."""
        super().__init__("New round of golf", parent)
        assert isinstance(match.setup, GolfSetup)
        self.files = GolfFiles(match.setup, preferences)
        self.active = QRadioButton("the players &still on the hole")
        self.field = QRadioButton("&all the players in the game, as in the course's sample")
        question = label("List the order and pause every N shots, where N is", "heading")
        self.ask(self.files, question, self.active, self.field)
        (self.field if match.setup.pause_every == "field" else self.active).setChecked(True)
        self.size_to(480)

    def make_match(self) -> Match:
        """Roll the round."""
        rule = "field" if self.field.isChecked() else "active"
        return Match.rolled(replace(self.files.setup, pause_every=rule))
