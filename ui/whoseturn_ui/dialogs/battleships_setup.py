"""The set-up of Battleships, where each person may also place their fleet."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from whoseturn.games.battleships.fleet import Fleet, random_fleet
from whoseturn.games.battleships.rules import BattleshipsSetup
from whoseturn.games.lineup import rearranged
from whoseturn.match import Match
from whoseturn_ui.dialogs.fleet import FleetDialog
from whoseturn_ui.dialogs.table_setup import PlayerRow, TableSetupDialog
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.views.widgets import button


class BattleshipsSetupDialog(TableSetupDialog):
    """A fleet that nobody places is shuffled."""

    def __init__(self, match: Match, preferences: Preferences, parent: QWidget) -> None:
        """Start with no fleet placed."""
        super().__init__(match, preferences, parent)
        self._fleets: dict[int, Fleet] = {}

    def make_row(self, seat: int) -> PlayerRow:
        """Add a button, which only a person's row shows."""
        row = super().make_row(seat)
        row.add_for_person(button("Place fleet…", partial(self._ask_fleet, seat)))
        return row

    def make_match(self) -> Match:
        """Swap the fleets that people placed for the shuffled ones."""
        match = super().make_match()
        assert isinstance(match.setup, BattleshipsSetup)
        fleets = tuple(
            self._fleets.get(seat, fleet) if seat in match.people else fleet
            for seat, fleet in enumerate(match.setup.fleets)
        )
        return rearranged(match, replace(match.setup, fleets=fleets))

    def _ask_fleet(self, seat: int) -> None:
        """Let a person place a fleet. It starts shuffled, so that a second look tells nothing."""
        dialog = FleetDialog(random_fleet(Random()), self)
        dialog.placed.connect(partial(self._fleets.__setitem__, seat))
        dialog.open()
