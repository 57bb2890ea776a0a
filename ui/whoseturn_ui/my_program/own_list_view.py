"""Stepping through a student's own queue: their source, their nodes, and what each line did.

    view = OwnListView()
    view.show_run(run, sources)     # a run with `own_list`, and each file's text by its name
    view.bug_wanted.connect(...)    # gives the name of a `Bug`; its button shows once connected

It opens at the fault, if there is one. It takes the usual keys while the focus is within it, and a
page can hand it others through `take_key`. `stepped` gives the index of each step that is shown.
"""

from collections.abc import Mapping

from PySide6.QtCore import SIGNAL, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from whoseturn.marking.own_list import OwnList
from whoseturn.marking.results import Run
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.appearance import prefers_stillness
from whoseturn_ui.kit.clicks import count_every_click
from whoseturn_ui.kit.source_view import SourceView, syntax_of
from whoseturn_ui.kit.widgets import Card, ShortLabel, button, column, label, row
from whoseturn_ui.my_program.own_list_picture import OwnListPicture
from whoseturn_ui.views.step_slider import BACK_KEYS, FORWARD_KEYS, StepSlider


class OwnListView(QWidget):
    """Shows one step at a time."""

    stepped = Signal(int)
    bug_wanted = Signal(str)

    def __init__(self) -> None:
        """Start with nothing to show."""
        super().__init__()
        self.own = OwnList()
        self.index = 0
        self.may_move = not prefers_stillness()  # a page sets this from the user's preference
        self._sources: Mapping[str, str] = {}
        self.words = label(style="own_words", wrap=True)
        self.picture = OwnListPicture()
        self.picture.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.source = SourceView("Your source")
        self._card = Card("Your source", self.source)
        self.back_button = button("Back", self.back, "previous_step")
        self.next_button = button("Next", self.forward, "next_step")
        self.fault_button = button("To the fault", self.to_fault, "to_fault")
        self.bug_button = button("In the lesson", self._ask_for_bug, "classic_bug")
        self.steps = StepSlider(self.go_to)
        self.place = ShortLabel("muted")
        count_every_click(self.back_button)
        count_every_click(self.next_button)
        buttons = (self.fault_button, self.bug_button)
        bar = row(self.back_button, self.next_button, self.steps, *buttons, grow=self.steps)
        layout = column(self.words, self.picture, self._card, bar)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.picture)
        for control in (self.source, self.steps, self.back_button, self.next_button, *buttons):
            control.installEventFilter(self)

    def show_run(self, run: Run, sources: Mapping[str, str], index: int | None = None) -> None:
        """Show a run's list at a step: by default that of the fault, or else the first."""
        self.own, self._sources = run.own_list or OwnList(), sources
        self.picture.show_list(self.own, run.players)
        is_heard = self.receivers(SIGNAL("bug_wanted(QString)")) > 0
        self.bug_button.setVisible(bool(self.own.bug) and is_heard)
        self.fault_button.setVisible(self.own.fault is not None)
        self.words.setText(self.own.sentence)
        self._show((self.own.fault or 0) if index is None else index, is_animated=False)

    def go_to(self, index: int) -> None:
        """Show a step, or the nearest that there is."""
        self._show(index, is_animated=self.may_move)

    def forward(self) -> None:
        """Take a step forward."""
        self.go_to(self.index + 1)

    def back(self) -> None:
        """Take a step back."""
        self.go_to(self.index - 1)

    def to_fault(self) -> None:
        """Go to the line that broke the list."""
        self.go_to(self.own.fault or 0)

    def take_key(self, event: QKeyEvent) -> bool:
        """Step, if this is one of the keys that do. Say whether it was."""
        key = event.key()
        if key in (*FORWARD_KEYS, Qt.Key.Key_PageDown):
            self.forward()
        elif key in (*BACK_KEYS, Qt.Key.Key_PageUp):
            self.back()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.go_to(0 if key == Qt.Key.Key_Home else len(self.own.steps))
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the keys that no control wanted."""
        if not self.take_key(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the keys step from a control too, but leave Space to a button."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return event.key() != Qt.Key.Key_Space and self.take_key(event)
        return False

    def _ask_for_bug(self) -> None:
        """Ask for the lesson's classic bug."""
        self.bug_wanted.emit(self.own.bug)

    def _show(self, index: int, *, is_animated: bool) -> None:
        """Bring the words, the picture, the source and the bar to a step."""
        if not self.own.steps:
            return
        self.index = max(0, min(index, len(self.own.steps) - 1))
        step = self.own.steps[self.index]
        self.words.setText(self.own.sentence if self.index == self.own.fault else step.words)
        self.picture.show_step(self.index, is_animated=is_animated)
        self.source.show_source(self._sources.get(step.file, ""), syntax_of(step.file), step.line)
        self.steps.show_step(self.index, len(self.own.steps))
        speak(self.picture, self.words.text())
        self.stepped.emit(self.index)
