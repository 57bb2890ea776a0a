"""The limits that a Python bot's process sets itself: on memory, time and what it prints."""

import faulthandler
import io
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

MEMORY_CAP = 1024**3
MOST_PRINTED = 2_000  # bytes a turn, which is more than is ever shown
WINDOWS_TICK = 0.02  # Windows counts the processor's time in steps nearly this long


def cap_memory() -> None:
    """Limit this process's memory, where the system can."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


class Watchdog:
    """Ends this process if the bot crashes or takes too long, and first writes where it was.

    `faulthandler` is written in C, so it works even while the bot is stuck inside a C function.
    """

    def __init__(self, pipe: IO[bytes], report_late: Callable[[], None]) -> None:
        """Write to a pipe. Windows has no timer of the processor, so there a thread reports."""
        self._pipe = pipe
        self._is_timing = threading.Event()
        self._deadline = 0.0
        faulthandler.enable(pipe)
        if sys.platform == "win32":
            threading.Thread(target=self._watch, args=(report_late,), daemon=True).start()
        else:
            faulthandler.register(signal.SIGPROF, pipe, chain=True)

    @contextmanager
    def timing(self, seconds: float, clock: float) -> Iterator[None]:
        """Allow so many seconds of the processor's time, and so many on the clock."""
        faulthandler.dump_traceback_later(clock, exit=True, file=self._pipe)
        if sys.platform == "win32":
            self._deadline = time.process_time() + seconds + WINDOWS_TICK
            self._is_timing.set()
        else:
            signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            yield
        finally:
            if sys.platform == "win32":
                self._is_timing.clear()
            else:
                signal.setitimer(signal.ITIMER_PROF, 0)
            faulthandler.cancel_dump_traceback_later()

    def _watch(self, report_late: Callable[[], None]) -> None:
        """Look at the processor's time now and then, while the bot is being timed."""
        while not (self._is_timing.is_set() and time.process_time() > self._deadline):
            self._is_timing.wait()
            time.sleep(WINDOWS_TICK)
        report_late()


class Printout(io.RawIOBase):
    """Stands in for the screen, and keeps the start of what is written to it."""

    def __init__(self, kept: bytearray) -> None:
        """Write into an array."""
        self._kept = kept

    def writable(self) -> bool:
        """Say that it can be written to."""
        return True

    def fileno(self) -> int:
        """Give the standard output's number. What goes there directly is lost."""
        return 1

    def write(self, content: Any) -> int:
        """Keep as much as there is room for."""
        self._kept += content[: MOST_PRINTED - len(self._kept)]
        return len(content)
