"""What the window remembers between starts, and where."""

import json
import os
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings, QStandardPaths

T = TypeVar("T")


def home_folder() -> Path:
    """Return the platform's place for this app's files, unless WHOSETURN_HOME names another."""
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return Path(os.environ.get("WHOSETURN_HOME") or standard)


def documents_folder() -> Path:
    """Return the user's documents. With WHOSETURN_HOME, nothing is written outside that."""
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(os.environ.get("WHOSETURN_HOME") or standard)


class Preferences:
    """Settings, each stored as JSON so that it comes back with its type."""

    def __init__(self) -> None:
        """Open the settings file. One that is missing or cannot be written is no error."""
        self._store = QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: T) -> T:
        """Return a setting, or the default if it is missing or damaged."""
        try:
            value = json.loads(str(self._store.value(key, "")))
        except (ValueError, RecursionError):
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        """Remember a setting. Qt writes the file as soon as the window is idle."""
        self._store.setValue(key, json.dumps(value))

    def flush(self) -> None:
        """Write the file now."""
        self._store.sync()
