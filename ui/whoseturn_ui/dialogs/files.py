"""File dialogs. They open in the folder last used, and show a refusal in a message box."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from whoseturn.errors import WhoseTurnError
from whoseturn.files.samples import sample
from whoseturn_ui.dialogs.messages import show_problem
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.theme import scaled

LISTS = "Lists and spreadsheets (*.txt *.csv *.tsv *.xlsx);;All files (*)"
BOTS = "Python files (*.py)"


def ask_to_open(
    parent: QWidget, preferences: Preferences, title: str, kinds: str, use: Callable[[Path], object]
) -> None:
    """Ask for a file that exists, and hand it to `use`."""
    dialog = _dialog(parent, preferences, title, kinds, lambda paths: use(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_files(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    kinds: str,
    use: Callable[[list[Path]], object],
) -> None:
    """Ask for any number of files."""
    dialog = _dialog(parent, preferences, title, kinds, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_for_folder(
    parent: QWidget, preferences: Preferences, title: str, use: Callable[[list[Path]], object]
) -> None:
    """Ask for a folder, and hand it to `use` as a list of one."""
    dialog = _dialog(parent, preferences, title, "", use)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_save(
    parent: QWidget, preferences: Preferences, title: str, name: str, use: Callable[[Path], object]
) -> None:
    """Ask where to write a file, suggesting a name, and hand the path to `use`."""
    suffix = Path(name).suffix
    dialog = _dialog(parent, preferences, title, f"*{suffix};;All files (*)", lambda p: use(p[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    kinds: str,
    use: Callable[[list[Path]], object],
) -> QFileDialog:
    """Make a dialog that hands the chosen paths to `use`."""

    def chosen(names: list[str]) -> None:
        """Remember the folder, and use the files."""
        paths = [Path(name) for name in names]
        preferences.set("folder", str(paths[0].parent))
        try:
            use(paths)
        except WhoseTurnError as error:
            show_problem(parent, str(error))

    start = sample("") if kinds == LISTS else Path.home()
    dialog = QFileDialog(parent, title, preferences.get("folder", str(start)), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(scaled(620), scaled(400))
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
    return dialog
