"""Opening a file in a text editor.

The system's "open" is never used, since for a .py file that may well mean "run".
"""

import os
import shutil
import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QProcessEnvironment

from whoseturn.errors import FileError

VARIABLE = "WHOSETURN_EDITOR"
LINUX_EDITORS = (
    *("code", "codium", "subl", "gnome-text-editor", "gedit", "kate", "kwrite"),
    *("xed", "pluma", "mousepad", "featherpad", "geany", "gvim"),
)


def open_in_editor(path: Path) -> None:
    """Start an editor on a file, and leave it running."""
    if not path.is_file():
        raise FileError(f"{path} is no longer there")
    command = editor_command(sys.platform)
    if not command or not start_program([*command, str(path.absolute())]):
        raise FileError(
            f"no text editor could be started. Open {path} in your own, "
            f"or set {VARIABLE} to an editor's program"
        )


def editor_command(platform: str) -> list[str]:
    """Return the command that a file's name is added to, or nothing if there is no editor."""
    if chosen := os.environ.get(VARIABLE, "").strip('" '):
        return [chosen]
    if platform == "win32":
        return [_windows_editor()]
    if platform == "darwin":
        return ["/usr/bin/open", "-t"]  # the user's editor for plain text
    for name in LINUX_EDITORS:
        if program := shutil.which(name):
            return [program]
    return []


def _windows_editor() -> str:
    """Return Visual Studio Code if it is installed, or else Notepad."""
    for variable, folder in (("LOCALAPPDATA", "Programs"), ("PROGRAMFILES", "")):
        code = Path(os.environ.get(variable, ""), folder, "Microsoft VS Code", "Code.exe")
        if code.is_absolute() and code.is_file():
            return str(code)
    return str(Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "notepad.exe"))


def start_program(command: list[str]) -> bool:
    """Start a program that outlives the window, and say whether it started."""
    environment = QProcessEnvironment.systemEnvironment()
    if getattr(sys, "frozen", False):  # a bundle points these at its own libraries
        environment.insert("LD_LIBRARY_PATH", environment.value("LD_LIBRARY_PATH_ORIG"))
        environment.remove("QT_PLUGIN_PATH")
    process = QProcess()
    process.setProgram(command[0])
    process.setArguments(command[1:])
    process.setProcessEnvironment(environment)
    return bool(process.startDetached())
