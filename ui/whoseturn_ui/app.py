"""The entry point of the window. Qt is imported late, once it is known to be able to start."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from whoseturn_ui.display import has_display, platform_plugin
from whoseturn_ui.options import parse
from whoseturn_ui.qt_import import import_qt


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


def main(arguments: Sequence[str] | None = None) -> int:
    """Open the window, and return the exit status once it has closed."""
    options = parse(sys.argv[1:] if arguments is None else arguments)
    if problem := obstacle():
        print(problem, file=sys.stderr)
        return 1
    gc.disable()  # starting makes many objects and no garbage
    import_qt()
    from whoseturn_ui.startup import open_window

    application, _window = open_window(options)
    gc.enable()
    return application.exec()
