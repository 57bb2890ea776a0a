"""Making the application and its window, and opening what the command line asks for."""

import signal
import sys
from argparse import Namespace
from functools import partial

from PySide6.QtWidgets import QApplication

from whoseturn.errors import WhoseTurnError
from whoseturn_ui.games.catalog import ENTRIES, FIRST_GAME
from whoseturn_ui.kit.messages import show_problem
from whoseturn_ui.main_window import MainWindow
from whoseturn_ui.pages import PAGES
from whoseturn_ui.start.error_log import report_exception


def open_window(options: Namespace) -> tuple[QApplication, MainWindow]:
    """Show the window on the game that the command line asks for."""
    running = QApplication.instance()
    arguments = [*sys.argv[:1], "-style", "fusion"]  # the one style that follows a palette anywhere
    application = running if isinstance(running, QApplication) else QApplication(arguments)
    application.setApplicationName("whoseturn")
    application.setDesktopFileName("whoseturn")
    # Python's own handler would wait for Python code to run, which in an idle window is never.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    sys.excepthook = partial(report_exception, window.notices)
    last_game = window.preferences.get("game", FIRST_GAME)
    if last_game not in ENTRIES:
        last_game = FIRST_GAME
    try:
        _begin(window, options, last_game)
    except WhoseTurnError as error:
        window.session.switch_to(last_game)
        show_problem(window, str(error))
    window.show()
    return application, window


def _begin(window: MainWindow, options: Namespace, last_game: str) -> None:
    """Open a program, a save or a new game if asked to, or else return to where the user was."""
    if options.save and (options.save.is_dir() or options.save.suffix.lower() in (".java", ".zip")):
        window.session.switch_to(last_game)
        window.pages.drop_on("my_program", [options.save])
    elif options.save:
        window.file_menu.open_save(options.save)
    elif options.game or options.seed is not None:
        game = options.game or last_game
        ENTRIES[game].stage().begin(window.session, game, options)
    else:
        last_page = window.preferences.get("page", "")
        window.session.switch_to(last_game)
        if last_page in PAGES:
            window.pages.open(last_page)
