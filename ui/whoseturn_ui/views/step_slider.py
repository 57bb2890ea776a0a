"""The slider and the keys that go through the steps of a lesson or of a program."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QStyle

from whoseturn_ui.kit.theme import scaled
from whoseturn_ui.views.timeline import HANDLE_WIDTH

FORWARD_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Space)
BACK_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Up)
ARROWS = (Qt.Key.Key_Right, Qt.Key.Key_Down, *BACK_KEYS)


def step_for_key(key: int, step: int, last: int) -> int | None:
    """Return the step that a key leads to, or None if it is no key that steps."""
    if key in (*FORWARD_KEYS, Qt.Key.Key_PageDown):
        return step + 1
    if key in (*BACK_KEYS, Qt.Key.Key_PageUp):
        return step - 1
    return {Qt.Key.Key_Home.value: 0, Qt.Key.Key_End.value: last}.get(key)


class StepSlider(QSlider):
    """Shows how far the steps have come, and skips to wherever it is clicked or dragged."""

    def __init__(self, on_skip: Callable[[int], object]) -> None:
        """Report the number of the step that the user goes to."""
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("lesson_steps")
        self.setAccessibleName("Step")
        self.setToolTip("Click or drag to skip along the steps")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(on_skip)

    def show_step(self, number: int, length: int) -> None:
        """Move to a step, without reporting that."""
        with QSignalBlocker(self):
            self.setRange(0, length - 1)
            self.setValue(number)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take hold of the handle wherever the click is. Qt's own slider would move by a page."""
        self.setSliderDown(event.button() == Qt.MouseButton.LeftButton)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Go to the step under the mouse."""
        if self.isSliderDown():
            handle = scaled(HANDLE_WIDTH)
            x, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Let go."""
        self.setSliderDown(False)
