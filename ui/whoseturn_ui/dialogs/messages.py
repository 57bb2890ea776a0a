"""Message boxes, which show their text as it is and never run a nested event loop."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def sentence(message: str) -> str:
    """Start a message of the rules with a capital, and end it with a stop."""
    first = message.split(" ", 1)[0]
    text = message[:1].upper() + message[1:] if first.isalpha() else message
    return text if text.endswith((".", "!", "?")) else text + "."


def show_problem(parent: QWidget, message: str) -> None:
    """Say why something could not be done."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Whose Turn", sentence(message), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
