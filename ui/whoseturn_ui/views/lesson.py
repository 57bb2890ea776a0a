"""The panel that shows what `get_move()` has just returned."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy

from whoseturn_ui.views.widgets import Card, button, column, holder, label


class LessonPanel(Card):
    """The last move as its integer, and how that decodes."""

    compare = Signal()

    def __init__(self) -> None:
        """Start blank."""
        self.call, self.meaning = label(style="call"), label(wrap=True)
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        more = button("Which game suits it least?", lambda: self.compare.emit())
        layout = column(self.call, self.meaning, more, grow=self.meaning)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.setSpacing(2)
        super().__init__("The Player interface", holder(layout))

    def teach(self, call: str, meaning: str) -> None:
        """Show a call and its meaning."""
        self.call.setText(call)
        self.meaning.setText(meaning)
