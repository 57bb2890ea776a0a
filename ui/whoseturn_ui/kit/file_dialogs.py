"""File dialogs. They open in the folder last used, and show a refusal in a message box."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from whoseturn.errors import brief
from whoseturn_ui.kit.messages import attempt, confirm
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.screen import resize_within_screen
from whoseturn_ui.kit.theme import scaled

BOTS = "Bots in Python or Java (*.py *.java)"


def dropped_paths(event: QDropEvent) -> list[Path]:
    """List the files and folders that are being dragged or dropped."""
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def ask_to_open(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    kinds: str,
    use: Callable[[Path], object],
    first_folder: Path | None = None,
) -> None:
    """Ask for a file that exists, and hand it to `use`."""
    dialog = _dialog(parent, preferences, title, kinds, lambda paths: use(paths[0]), first_folder)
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

    def chosen(paths: list[Path]) -> None:
        """Add a suffix that was left out. The dialog has asked about the name only as typed."""
        typed = paths[0]
        path = typed if typed.suffix else typed.with_name(typed.name + suffix)
        if path != typed and path.exists():
            question = f"{brief(path.name, 80)} already exists. Do you want to replace it?"
            confirm(parent, question, "Replace", lambda: use(path))
        else:
            use(path)

    dialog = _dialog(parent, preferences, title, f"*{suffix};;All files (*)", chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    kinds: str,
    use: Callable[[list[Path]], object],
    first_folder: Path | None = None,
) -> QFileDialog:
    """Make a dialog that hands the chosen paths to `use`."""

    def chosen(names: list[str]) -> None:
        """Remember the folder, and use the files."""
        paths = [Path(name) for name in names]
        preferences.set("folder", str(paths[0].parent))
        attempt(parent, lambda: use(paths))

    folder = preferences.get("folder", str(first_folder or Path.home()))
    dialog = QFileDialog(parent.window(), title, folder, kinds)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    resize_within_screen(dialog, scaled(620), scaled(400))
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()))
    # Not WA_DeleteOnClose: a progress bar in `use` would let Qt free the dialog while it is in use.
    dialog.finished.connect(dialog.deleteLater)
    return dialog
