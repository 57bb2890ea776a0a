"""Several workers that share out a list of jobs."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import wait
from typing import TypeVar

from whoseturn.errors import require_whole
from whoseturn.worker import Worker

JOBS = range(1, 257)
MOST_ON_WINDOWS = 61  # Windows waits for at most 64 things at once, and Python needs a few of them
T = TypeVar("T")


def usual_jobs() -> int:
    """Count the cores that we may use."""
    if hasattr(os, "sched_getaffinity"):
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count() or 1
    return min(cores, JOBS[-1])


class WorkerPool:
    """Runs jobs on several workers at once. Each is started only when there is work for it."""

    def __init__(self, size: int) -> None:
        """Allow this many workers, or as many as the system can wait for."""
        self.size = require_whole(size, JOBS, "the number of jobs")
        if sys.platform == "win32":
            self.size = min(self.size, MOST_ON_WINDOWS)
        self._workers: list[Worker] = []

    def run(
        self, job: Callable[..., Iterator[T]], calls: Iterable[tuple[object, ...]]
    ) -> Iterator[T]:
        """Call a generator function with each tuple of arguments, and yield all that it yields."""
        waiting = deque(calls)
        idle = list(self._workers)
        busy: list[Worker] = []
        while waiting or busy:
            while waiting and len(busy) < self.size:
                worker = idle.pop() if idle else self._new_worker()
                worker.submit(job, *waiting.popleft())
                busy.append(worker)
            # Windows notices Ctrl-C only between waits.
            ready = wait([worker.pipe for worker in busy], timeout=0.5)
            for worker in [each for each in busy if each.pipe in ready]:
                reply = worker.receive(None)
                if reply and reply.is_last:
                    busy.remove(worker)
                    idle.append(worker)
                elif reply:
                    yield reply.value

    def close(self) -> None:
        """End the workers. Their bots' processes end with them."""
        for worker in self._workers:
            worker.stop()

    def _new_worker(self) -> Worker:
        """Start another worker."""
        worker = Worker()
        self._workers.append(worker)
        return worker
