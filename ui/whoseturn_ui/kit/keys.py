"""Keeping Enter for the widget that has the focus."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def claim_enter(event: QEvent) -> bool:
    """If the event offers Enter ahead of the window's shortcuts, accept it, and say so."""
    is_offer = event.type() == QEvent.Type.ShortcutOverride
    if is_offer and isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS:
        event.accept()
        return True
    return False
