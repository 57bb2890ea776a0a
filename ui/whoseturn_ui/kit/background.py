"""A worker process, seen from the window: its replies arrive as signals."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from whoseturn.errors import WhoseTurnError

if TYPE_CHECKING:
    from whoseturn.worker import Worker

POLL_MILLISECONDS = 8
REPLIES_A_POLL = 50


def start_worker() -> "Worker":
    """Import multiprocessing, which is slow to load, and start a process."""
    from whoseturn.worker import Worker

    return Worker()


class Background(QObject):
    """Runs one job at a time. The process starts on first use, and nothing polls while it idles."""

    yielded = Signal(object)
    returned = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        """Start idle, with no process."""
        super().__init__(parent)
        self._worker: Worker | None = None
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self._collect)

    @property
    def is_busy(self) -> bool:
        """Whether a job is running."""
        return self._poll.isActive()

    def run(self, job: Callable[..., object], *arguments: object) -> None:
        """Start a job, in place of any that is running."""
        self.cancel()
        self._worker = self._worker or start_worker()
        self._worker.submit(job, *arguments)
        self._poll.start()

    def cancel(self) -> None:
        """Abandon the running job. Its process goes too, so no late answer can arrive."""
        if self.is_busy:
            self.stop()

    def stop(self) -> None:
        """End the process."""
        self._poll.stop()
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _collect(self) -> None:
        """Pass on the replies that have come."""
        for _ in range(REPLIES_A_POLL):
            try:
                reply = self._worker.receive(0) if self._worker else None
            except (WhoseTurnError, RuntimeError) as error:
                self.stop()
                is_ours = isinstance(error, RuntimeError)  # a fault of ours, for the error log
                self.failed.emit("something went wrong" if is_ours else str(error))
                if is_ours:
                    raise
                return
            if reply is None:
                return
            if reply.is_last:
                self._poll.stop()
                self.returned.emit(reply.value)
                return
            self.yielded.emit(reply.value)
