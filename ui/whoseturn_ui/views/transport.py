"""The bar of buttons that steps through a match, with the timeline and the seed."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from whoseturn_ui.autoplay import MILLISECONDS_A_TURN
from whoseturn_ui.theme import scaled
from whoseturn_ui.views.widgets import button, holder, label, row
from whoseturn_ui.words import in_order, literal

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class SeedField(QLineEdit):
    """A text field that keeps Enter for itself."""

    def event(self, event: QEvent) -> bool:
        """Claim Enter before the window's shortcut does."""
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS:
            event.accept()
            return True
        return super().event(event)


class Transport(QWidget):
    """Emits what was pressed, dragged or typed."""

    back_pressed = Signal()
    next_pressed = Signal()
    pause_pressed = Signal()
    auto_pressed = Signal()

    def __init__(self) -> None:
        """Make the bar."""
        super().__init__()
        self.back = button("Back", self.back_pressed.emit, "back")
        self.next_turn = button("Next turn", self.next_pressed.emit, "next_turn")
        self.next_pause = button("Next pause", self.pause_pressed.emit, "next_pause")
        self.auto_play = button("Auto-play", self.auto_pressed.emit, "auto_play")
        self.auto_play.setCheckable(True)
        self.back.setToolTip("Left or Page Up")
        self.next_turn.setToolTip("Space, Right or Page Down")
        self.next_pause.setToolTip("Enter")
        self.speed = self._slider("speed", "Auto-play speed")
        self.speed.setMaximum(len(MILLISECONDS_A_TURN) - 1)
        self.speed.setPageStep(1)
        self.timeline = self._slider("timeline", "Timeline")
        self.seed = SeedField(maxLength=24)
        self.seed.setObjectName("seed")
        self.seed.setAcceptDrops(False)
        self.seed.setAccessibleName("Seed")
        self.seed.setToolTip("Type a seed and press Enter. The same seed plays the same game.")
        self._speed = holder(row(label("Speed", "muted"), self.speed))
        self._timeline = holder(row(label("Timeline", "muted"), self.timeline, grow=self.timeline))
        self._seed = holder(row(label("Seed", "muted"), self.seed))
        self._spare = QWidget()
        buttons = (self.back, self.next_turn, self.next_pause, self.auto_play)
        layout = row(*buttons, self._speed, self._timeline, self._spare, self._seed)
        layout.setStretchFactor(self._timeline, 1)
        layout.setStretchFactor(self._spare, 1)
        self.setLayout(layout)

    def arrange(self, *, with_timeline: bool, is_narrow: bool) -> None:
        """Leave out what would be in a child's way, or does not fit."""
        self._timeline.setVisible(with_timeline)
        self._spare.setVisible(not with_timeline)
        self._seed.setVisible(with_timeline and not is_narrow)
        self._speed.setVisible(not is_narrow)
        self.speed.setFixedWidth(scaled(80))
        self.seed.setFixedWidth(scaled(76))

    def show_place(self, cursor: int, length: int) -> None:
        """Move the timeline, without that counting as the user's doing."""
        with QSignalBlocker(self.timeline):
            self.timeline.setMaximum(length)
            self.timeline.setValue(cursor)

    def set_button_text(self, text: str) -> None:
        """Word the big button. A long name is cut short, and the words after it are kept."""
        metrics, room = self.next_turn.fontMetrics(), scaled(138)
        fitted = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        self.next_turn.setText(literal(in_order(fitted)))

    @staticmethod
    def _slider(name: str, title: str) -> QSlider:
        """Make a slider."""
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        slider.setObjectName(name)
        slider.setAccessibleName(title)
        return slider
