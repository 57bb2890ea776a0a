"""Checking a project in a worker, and again whenever one of its files is saved."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from whoseturn.marking.checkup.checkup import Checkup, Dropped, Glance
from whoseturn.marking.checkup.job import check_in_worker
from whoseturn_ui.kit.background import Background

SETTLE_MILLISECONDS = 30  # an editor saves in several steps, and may save several files


class Follower(QObject):
    """A save during a check waits for its end, since stopping it would lose the warm compiler."""

    started = Signal()  # only if the files have changed
    checked = Signal(Checkup)
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        """Start with no project, and no process."""
        super().__init__(parent)
        self.request: Dropped | None = None
        self._contents: object = None
        self._is_due = False
        self._background = Background(self)
        self._background.yielded.connect(self._take)
        self._background.returned.connect(self._go_on)
        self._background.failed.connect(self._take)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self.look)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())

    @property
    def is_busy(self) -> bool:
        """Whether a look is under way, or is about to be."""
        return self._background.is_busy or self._settling.isActive()

    def follow(self, request: Dropped) -> None:
        """Check a project afresh, in place of any other."""
        self.request, self._contents = request, None
        self._background.cancel()
        self.look()

    def look(self) -> None:
        """Check the project if its files have changed."""
        self._is_due = self._background.is_busy
        if self.request and not self._is_due:
            self._background.run(check_in_worker, self.request, self._contents)

    def stop(self) -> None:
        """Stop watching, and end the worker."""
        self.request = None
        self._watch([])
        self._background.stop()

    def _take(self, news: Glance | Checkup | str) -> None:
        """Pass on what the worker has found."""
        if isinstance(news, Glance):
            self._watch(news.watched)
            if news.contents != self._contents:
                self._contents = news.contents
                self.started.emit()
        elif isinstance(news, Checkup):
            self.checked.emit(news)
        else:
            self._contents = None
            self.refused.emit(news)

    def _go_on(self) -> None:
        """Look again, if something happened during the last look."""
        if self._is_due:
            self.look()

    def _watch(self, paths: list[Path]) -> None:
        """Watch just these. Qt forgets a file that an editor replaces, so it is added again."""
        wanted, now = set(map(str, paths)), {*self._watcher.files(), *self._watcher.directories()}
        if now - wanted:
            self._watcher.removePaths(list(now - wanted))
        if new := list(wanted - now):
            failed = self._watcher.addPaths(new)
            self._is_due |= len(failed) < len(new)  # one may have been saved since it was read
