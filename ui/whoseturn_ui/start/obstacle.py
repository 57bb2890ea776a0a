"""Whether Qt can start here, found out before it is imported, since Qt would abort."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from whoseturn_ui.start.display import has_display, platform_plugins


def obstacle() -> str:
    """Say what would make Qt abort, or nothing if it can start."""
    if not has_display():
        return "There is no display to open a window on. In a terminal, try: whoseturn-cli golf"
    pyside = find_spec("PySide6")
    if sys.platform != "linux" or pyside is None or pyside.origin is None:
        return ""
    qt = Path(pyside.origin).parent / "Qt"
    plugins = platform_plugins()
    # Qt goes on to the next plugin if one will not load, so any one will do.
    if any(_loads(qt, plugin) for plugin in plugins):
        return ""
    from whoseturn_ui.start import system_libraries  # and subprocess, which a good start can skip

    missing = [system_libraries.missing(qt, plugin, os.environ) for plugin in plugins]
    return system_libraries.advice(missing[-1]) if all(missing) else ""


def _loads(qt: Path, plugin: str) -> bool:
    """Whether a platform plugin loads. Qt is about to load it too, so this costs nothing."""
    try:
        ctypes.CDLL(str(qt / "plugins" / "platforms" / f"libq{plugin}.so"), os.RTLD_LAZY)
    except OSError:
        return False
    return True
