"""The File menu's exports: each asks where, writes the match as it is shown, and says so."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from whoseturn.files.exports import export_csv, export_transcript
from whoseturn_ui.dialogs.files import ask_to_save
from whoseturn_ui.models.sheet import PLAYER

if TYPE_CHECKING:
    from whoseturn_ui.main_window import MainWindow


def transcript(main: MainWindow) -> None:
    """Export the match as text."""
    _ask(main, "transcript", ".txt", partial(export_transcript, main.session.match))


def scoreboard(main: MainWindow) -> None:
    """Export the scoreboard: its names, and its numbers as numbers."""
    sheet = main.playfield.stage.scoreboard(main.playfield.scene.frame._replace(chances=()))
    titles = [f"Hole {c.title} (par {c.par})" if c.par else c.title for c in sheet.columns]
    rows = [
        [
            cell if title == PLAYER.title else _number(cell)
            for title, cell in zip(titles, row.cells, strict=True)
        ]
        for row in sheet.rows
    ]
    _ask(main, "scoreboard", ".csv", partial(export_csv, [titles, *rows]))


def pgn(main: MainWindow) -> None:
    """Export a game of chess."""
    from whoseturn.files.pgn import export_pgn

    _ask(main, "game", ".pgn", partial(export_pgn, main.session.match))


def _number(cell: str) -> int | str:
    """Turn a cell's text back into its number. A hole that is still to come is empty."""
    return int(cell) if cell.lstrip("+-").isdecimal() else ""


def _ask(main: MainWindow, what: str, suffix: str, write: Callable[[Path], None]) -> None:
    """Ask for a file, and write it."""

    def export(path: Path) -> None:
        """Write the file, and say so."""
        write(path)
        main.notice.tell([f"Exported as {path.name}"])

    name = f"{main.session.match.setup.game}-{what}{suffix}"
    ask_to_save(main, main.preferences, f"Export {what}", name, export)
