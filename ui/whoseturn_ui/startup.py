"""Making the application and its window, and catching what nobody expected."""

import signal
import sys
from contextlib import suppress
from datetime import datetime
from functools import partial
from types import TracebackType

from PySide6.QtWidgets import QApplication

from whoseturn_ui.main_window import MainWindow
from whoseturn_ui.options import Options
from whoseturn_ui.preferences import home_folder

LONGEST_ERROR_LOG = 1_000_000


def open_window(options: Options) -> tuple[QApplication, MainWindow]:
    """Show the window on the game that the command line asks for."""
    running = QApplication.instance()
    arguments = [*sys.argv[:1], "-style", "fusion"]  # the one style that follows a palette anywhere
    application = running if isinstance(running, QApplication) else QApplication(arguments)
    application.setApplicationName("whoseturn")
    application.setDesktopFileName("whoseturn")
    # Python's own handler would wait for Python code to run, which in an idle window is never.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    sys.excepthook = partial(report_exception, window)
    window.session.begin(options)
    window.show()
    return application, window


def report_exception(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Log an unexpected exception to a file, say so briefly, and leave the game open."""
    import traceback

    log = home_folder() / "errors.log"
    details = "".join(traceback.format_exception(kind, error, trace))
    where = ""
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        is_full = log.exists() and log.stat().st_size > LONGEST_ERROR_LOG
        with log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
        where = f" The details are in {log}"
    if sys.stderr:
        sys.stderr.write(details)
    window.notice.tell([f"Something went wrong ({kind.__name__}), but your game is safe.{where}"])
