"""Message boxes, which show their text as it is and never run a nested event loop."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from whoseturn_ui.words import sentence


def show_problem(parent: QWidget, message: str) -> None:
    """Say why something could not be done."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Whose Turn", sentence(message), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
