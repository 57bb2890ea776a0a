"""What the Classroom's dialogs share: long work in another process, with progress and Cancel."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from whoseturn_ui.background import Background
from whoseturn_ui.dialogs.dialog import Dialog
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.views.widgets import label, row


class JobDialog(Dialog):
    """Keeps its results while it is closed, so that one can come back to them."""

    exhibited = Signal(object, list)  # a match to put on the timeline, and notes to go with it

    def __init__(self, title: str, preferences: Preferences, parent: QWidget) -> None:
        """Make the progress row, which a subclass puts into its layout."""
        super().__init__(title, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.preferences = preferences
        self.background = Background(self)
        self.background.yielded.connect(self.take)
        self.background.returned.connect(self._finish)
        self.background.failed.connect(self._fail)
        self.status = label(style="muted")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._cancel = self.action("Cancel", self.cancel)
        self.progress = row(self.status, self._bar, self._cancel, grow=self.status)
        self._show_busy(False)

    def run(self, job: Callable[..., object], *arguments: object) -> None:
        """Start a generator function. `take` gets whatever it yields."""
        self.complain("")
        self.background.run(job, *arguments)
        self.advance(0, 0, "Starting…")
        self._show_busy(True)

    def take(self, news: Any) -> None:
        """Take in something that the job has yielded."""
        raise NotImplementedError

    def done_working(self) -> None:
        """Show whatever there is to show, now that the job has ended or been stopped."""

    def advance(self, done: int, total: int, words: str) -> None:
        """Show how far the job has come."""
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        self.status.setText(words)

    def cancel(self) -> None:
        """Stop the job."""
        if self.background.is_busy:
            self.background.stop()
            self.status.setText(f"Stopped. {self.status.text()}")
            self._finish()

    def hideEvent(self, event: QHideEvent) -> None:
        """Leave no process behind when the dialog closes. Minimising it changes nothing."""
        if not event.spontaneous():
            self.cancel()
            self.background.stop()

    def _finish(self) -> None:
        """Put the progress bar away."""
        self._show_busy(False)
        self.done_working()

    def _fail(self, message: str) -> None:
        """Say why the job could not be done."""
        self.status.setText("")
        self.complain(message)
        self._finish()

    def _show_busy(self, is_busy: bool) -> None:
        """Show the bar and Cancel only while there is work."""
        self._bar.setVisible(is_busy)
        self._cancel.setVisible(is_busy)
