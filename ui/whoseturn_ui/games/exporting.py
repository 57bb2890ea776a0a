"""Asking where to write an export of what is on show."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from whoseturn_ui.kit.file_dialogs import ask_to_save
from whoseturn_ui.kit.picture_export import export_picture
from whoseturn_ui.play.services import Services


def ask_to_export(
    services: Services, what: str, suffix: str, write: Callable[[Path], None]
) -> None:
    """Export something of the game on show, to a file such as "golf-scoreboard.csv"."""
    _ask(services, what, f"{services.session.match.setup.game}-{what}{suffix}", write)


def ask_to_export_picture(services: Services, picture: QWidget, kind: str) -> None:
    """Export a picture, as "png" or "svg"."""
    _ask(services, "picture", f"picture.{kind}", partial(export_picture, picture))


def _ask(services: Services, what: str, name: str, write: Callable[[Path], None]) -> None:
    """Ask for a file, write it, and say so."""

    def export(path: Path) -> None:
        """Write the file, and say so."""
        write(path)
        services.notices.confirm(f"Exported as {path.name}")

    ask_to_save(services.parent, services.preferences, f"Export {what}", name, export)
