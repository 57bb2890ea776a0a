"""The file dialog for a players file or a holes file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from whoseturn.files.samples import sample
from whoseturn_ui.kit.file_dialogs import ask_to_open
from whoseturn_ui.kit.preferences import Preferences

LISTS = "Lists and spreadsheets (*.txt *.csv *.tsv *.xlsx);;All files (*)"


def ask_for_list(
    parent: QWidget, preferences: Preferences, title: str, use: Callable[[Path], object]
) -> None:
    """Ask for a players file or a holes file. The very first time, start among the samples."""
    ask_to_open(parent, preferences, title, LISTS, use, first_folder=sample(""))
