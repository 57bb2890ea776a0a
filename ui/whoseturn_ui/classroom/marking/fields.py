"""The small fields in which points, costs and settings are typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

LONGEST_NUMBER = 8


def text_field(name: str, longest: int) -> QLineEdit:
    """Make a field that leaves a dropped file to the page."""
    field = QLineEdit(maxLength=longest)
    field.setAccessibleName(name)
    field.setAcceptDrops(False)
    return field


def number_field(name: str) -> QLineEdit:
    """Make a narrow field for a number."""
    field = text_field(name, LONGEST_NUMBER)
    field.setObjectName("number")
    field.setAlignment(Qt.AlignmentFlag.AlignRight)
    return field
