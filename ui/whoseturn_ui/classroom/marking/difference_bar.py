"""The question that is asked when most of a class differs from the settings in the same way."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from whoseturn.marking.assignment import in_words
from whoseturn.marking.work.differences import Difference
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import button, label, row
from whoseturn_ui.kit.words import literal


class DifferenceBar(QFrame):
    """Stays until it is answered. It is hidden while there is nothing to ask."""

    taken = Signal(object)
    deducted = Signal(object)

    def __init__(self) -> None:
        """Make the two buttons."""
        super().__init__()
        self.setObjectName("notice")
        self._difference: Difference | None = None
        self.words = label(wrap=True)
        self._take = button("", lambda: self.taken.emit(self._difference))
        deduct = button("Deduct", lambda: self.deducted.emit(self._difference))
        layout = row(self.words, self._take, deduct, grow=self.words)
        layout.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        self.setLayout(layout)
        self.hide()

    def ask(self, difference: Difference | None) -> None:
        """Ask about a difference, or about nothing."""
        self._difference = difference
        self.setVisible(difference is not None)
        if difference:
            self.words.setText(f"{difference}. Which is right? No points are off for it yet.")
            self._take.setText(literal(f"Use {in_words(difference.theirs)}, and mark again"))
