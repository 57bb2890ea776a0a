"""The temporary folder of a worker that runs students' programs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from whoseturn.marking.work.scratch import SECONDS_TO_END, make_scratch, remove_scratch


class ScratchFolder:
    """Holds at most one folder. The window removes it, since a stopped worker cannot."""

    def __init__(self) -> None:
        """Start with none."""
        self.path: Path | None = None

    def make(self) -> Path:
        """Make a new folder in place of the last."""
        self.remove()
        self.path = make_scratch()
        return self.path

    def remove(self) -> None:
        """Remove the folder now, and again once its last process has surely ended."""
        if self.path:
            remove_scratch(self.path)
            QTimer.singleShot(1000 * SECONDS_TO_END, partial(remove_scratch, self.path))
            self.path = None
