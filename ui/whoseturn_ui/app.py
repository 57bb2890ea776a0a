"""The entry point of the window. Qt is imported late, once it is known to be able to start."""

import builtins
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from whoseturn.games.catalog import GAMES
from whoseturn_ui.display import has_display, platform_plugin


def parse(arguments: Sequence[str] | None) -> Namespace:
    """Read the command line."""
    parser = ArgumentParser(prog="whoseturn", description="Open the Whose Turn window.")
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="a saved game to open")
    parser.add_argument("--game", choices=GAMES, help="start a new game of this kind")
    parser.add_argument("--players", type=Path, metavar="FILE", help="golf with these players")
    parser.add_argument("--holes", type=Path, metavar="FILE", help="golf on these holes")
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game with this seed")
    options = parser.parse_args(arguments)
    if (options.players or options.holes) and options.game not in (None, "golf"):
        parser.error(f"--players and --holes are for golf, not {options.game}")
    if options.save and (
        options.game or options.players or options.holes or options.seed is not None
    ):
        parser.error("a save has its own game, players and seed, so give it alone")
    return options


def obstacle() -> str:
    """Say what would make Qt abort, or nothing if it can start."""
    if not has_display():
        return "There is no display to open a window on. In a terminal, try: whoseturn-cli golf"
    pyside = find_spec("PySide6")
    if sys.platform != "linux" or pyside is None or pyside.origin is None:
        return ""
    import ctypes

    qt, plugin = Path(pyside.origin).parent / "Qt", platform_plugin()
    try:  # Qt is about to load these same libraries, so trying them first costs nothing
        ctypes.CDLL(str(qt / "plugins" / "platforms" / f"libq{plugin}.so"), os.RTLD_LAZY)
    except OSError:
        from whoseturn_ui import system_libraries

        if missing := system_libraries.missing(qt, plugin, os.environ):
            return system_libraries.advice(missing)
    return ""


def import_qt() -> None:
    """Import PySide6 without keeping its import hook.

    The hook reads the source of every module that is imported later, to look for
    `from __feature__ import ...`, which this project does not use.
    """
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import


def main(arguments: Sequence[str] | None = None) -> int:
    """Open the window, and return the exit status once it has closed."""
    options = parse(arguments)
    if problem := obstacle():
        print(problem, file=sys.stderr)
        return 1
    gc.disable()  # starting makes many objects and no garbage
    import_qt()
    from whoseturn_ui.startup import open_window

    application, _window = open_window(options)
    gc.enable()
    return application.exec()
