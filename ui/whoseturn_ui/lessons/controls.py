"""Small controls for the lessons' bars."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit


def drop_down(title: str, texts: Sequence[str], on_pick: Callable[[int], object]) -> QComboBox:
    """Make a list that reports the number of what the user picks."""
    widget = QComboBox()
    widget.addItems(texts)
    widget.setAccessibleName(title)
    widget.setToolTip(title)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.activated.connect(on_pick)
    return widget


def typed_field(prompt: str, on_enter: Callable[[str], object]) -> QLineEdit:
    """Make a field that hands its text over when Enter is pressed, and selects it."""
    widget = QLineEdit(placeholderText=prompt, maxLength=24)
    widget.setAccessibleName(prompt)
    widget.setAcceptDrops(False)
    widget.returnPressed.connect(widget.selectAll)
    widget.returnPressed.connect(lambda: widget.setModified(False))
    widget.returnPressed.connect(lambda: on_enter(widget.text()))
    return widget
