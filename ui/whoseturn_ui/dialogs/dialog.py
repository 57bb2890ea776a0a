"""What every dialog shares: a title, its parts, a line for problems, and buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QSpinBox, QWidget

from whoseturn.errors import WhoseTurnError
from whoseturn_ui.theme import GAP, scaled
from whoseturn_ui.views.widgets import Part, button, column, label, order_tabs, row
from whoseturn_ui.words import sentence


class Dialog(QDialog):
    """A dialog that shows a refusal in place, so that nothing typed is lost."""

    def __init__(self, title: str, parent: QWidget) -> None:
        """Make an empty dialog that is freed when it closes."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label(style="problem", wrap=True)
        self.problem.hide()

    def lay_out(self, *parts: Part, buttons: list[Part], grow: Part = None) -> None:
        """Stack the parts under the title, with the buttons in a row at the foot."""
        title = label(self.windowTitle(), "title")
        layout = column(
            title,
            *parts,
            self.problem,
            row(*buttons, grow=next((b for b in buttons if isinstance(b, QLayout)), None)),
            grow=grow,
        )
        layout.setContentsMargins(*[2 * GAP] * 4)
        layout.setSpacing(GAP + GAP // 2)
        self.setLayout(layout)
        order_tabs(self)

    def size_to(self, width: int, height: int = 0) -> None:
        """Take a size that follows the zoom, as far as the screen allows."""
        room = self.screen().availableSize()
        width = max(self.minimumSizeHint().width(), min(scaled(width), room.width() - 20))
        needed = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.resize(width, max(needed, min(scaled(height), room.height() - 60)))

    def action(self, text: str, run: Callable[[], object], *, main: bool = False) -> QPushButton:
        """Make a button whose command may be refused. Enter presses the main one."""
        widget = button(text, lambda: self.attempt(run))
        widget.setAutoDefault(main)
        widget.setDefault(main)
        return widget

    def attempt(self, run: Callable[[], object]) -> None:
        """Run a command. If it is refused, say why."""
        self.complain("")
        try:
            run()
        except WhoseTurnError as error:
            self.complain(str(error))

    def complain(self, message: str) -> None:
        """Show a problem, or with no message, hide the last one."""
        self.problem.setText(sentence(message) if message else "")
        self.problem.setVisible(bool(message))


def number_field(title: str, allowed: range, value: int) -> QSpinBox:
    """Make a field for a whole number within a range."""
    field = QSpinBox(minimum=allowed[0], maximum=allowed[-1])
    field.setValue(value)
    field.setAccessibleName(title)
    field.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return field
