"""Turning a request to end the process into an exception, so that a game is saved on the way."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from whoseturn.errors import WhoseTurnError

if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGBREAK)
else:
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP)


class Terminated(KeyboardInterrupt):
    """Ctrl-C, or the like from a closed terminal or from another program."""

    def __init__(self, number: int) -> None:
        """Work out the exit status that shells give for this signal."""
        super().__init__(number)
        self.status = 128 + number


@contextmanager
def stopping_in_good_order() -> Iterator[None]:
    """Raise Terminated at Ctrl-C or a stop signal. One that `nohup` has switched off stays off."""
    earlier_handlers = {}
    for number in (signal.SIGINT, *STOP_SIGNALS):
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
            earlier_handlers[number] = signal.getsignal(number)
    received = []

    def stop(number: int, _frame: FrameType | None) -> None:
        """Raise the exception. Only Ctrl-C may then interrupt the save."""
        received.append(number)
        for each in STOP_SIGNALS:
            if each in earlier_handlers:
                signal.signal(each, signal.SIG_IGN)
        raise Terminated(number)

    for number in earlier_handlers:
        signal.signal(number, stop)
    try:
        yield
    except Exception as error:
        # A library that is stopped while it loads, such as NumPy, raises an error of its own.
        if received and not isinstance(error, WhoseTurnError | OSError):
            raise Terminated(received[0]) from error
        raise
    finally:
        for number, handler in earlier_handlers.items():
            signal.signal(number, handler)
