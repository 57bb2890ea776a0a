"""What the New game dialogs share."""

from PySide6.QtCore import Signal

from whoseturn.match import Match
from whoseturn_ui.dialogs.dialog import Dialog
from whoseturn_ui.views.widgets import Part


class SetupDialog(Dialog):
    """Emits `ready` with a new match when the user presses Start."""

    ready = Signal(object)

    def make_match(self) -> Match:
        """Make the match that the fields describe, with a new seed."""
        raise NotImplementedError

    def ask(self, *parts: Part, grow: Part = None) -> None:
        """Lay the fields out above Cancel and Start."""
        start = self.action("Start", self.accept, main=True)
        buttons: list[Part] = [None, self.action("Cancel", self.reject), start]
        self.lay_out(*parts, *[None] * (grow is None), buttons=buttons, grow=grow)

    def accept(self) -> None:
        """Start the match, unless the rules refuse it."""
        self.attempt(self._start)

    def _start(self) -> None:
        """Close, and hand the match over."""
        match = self.make_match()
        super().accept()
        self.ready.emit(match)
