"""The File menu, and files that are dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenuBar

from whoseturn.errors import FileError
from whoseturn.files.exports import export_csv, export_transcript
from whoseturn.files.record import SUFFIX, save_match
from whoseturn_ui.games.catalog import ENTRIES
from whoseturn_ui.games.exporting import ask_to_export, ask_to_export_picture
from whoseturn_ui.kit.commands import command
from whoseturn_ui.kit.file_dialogs import ask_to_open, ask_to_save
from whoseturn_ui.menus.menu import Menu
from whoseturn_ui.menus.recent_menu import RecentMenu
from whoseturn_ui.pages import Pages
from whoseturn_ui.play.services import Services

SAVES = f"Whose Turn games (*{SUFFIX});;All files (*)"


class FileMenu(Menu):
    """Loads, opens, saves and exports."""

    def __init__(self, bar: QMenuBar, services: Services, pages: Pages) -> None:
        """Add the games' own commands, and then those that serve every game."""
        super().__init__("&File", bar)
        self._services = services
        self._pages = pages
        makers = [entry.file_commands for entry in ENTRIES.values() if entry.file_commands]
        self._games_commands = [make(services) for make in makers]
        readers: dict[str, Callable[[Path], None]] = {"game": self.open_save}
        for commands in self._games_commands:
            self.addActions(commands.actions)
            readers.update(commands.readers)
        self.recent = RecentMenu(bar, services.preferences, readers)
        for commands in self._games_commands:
            commands.used_file.connect(self.recent.remember)
        self.addSeparator()
        self.command("&Open game…", self._ask_to_open, "Ctrl+O", name="open_game")
        self.command("&Save game…", self._ask_to_save, "Ctrl+S", name="save_game")
        self.addMenu(self.recent)
        self.addSeparator()
        self._exports = [
            command(bar, "Export &transcript…", self._export_transcript, name="export_transcript"),
            command(
                bar, "Export score&board as CSV…", self._export_scores, name="export_scoreboard"
            ),
        ]
        self._picture_exports = [
            command(
                bar,
                f"Export picture as {kind.upper()}…",
                partial(self._export_picture, kind),
                name=f"export_{kind}",
            )
            for kind in ("png", "svg")
        ]
        self.add_place_for_game()
        self.command("&Quit", bar.window().close, "Ctrl+Q")
        pages.opened.connect(self._follow_page)

    def open_save(self, path: Path) -> None:
        """Open a saved game."""
        self._services.session.open(path)
        self.recent.remember("game", path)

    def take_dropped(self, paths: Sequence[Path]) -> None:
        """Open a save, mark a zip, check a program, or else offer the files to each game."""
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_save(paths[0])
        elif len(paths) == 1 and paths[0].suffix.lower() == ".zip":
            self._pages.drop_on("marking", paths)
        elif any(path.is_dir() or path.suffix.lower() == ".java" for path in paths):
            self._pages.drop_on("my_program", paths)
        elif not any(commands.take_dropped(paths) for commands in self._games_commands):
            raise FileError("no game reads files like these")

    def _follow_page(self) -> None:
        """Offer the exports of whatever is on show."""
        exports = []
        if self._pages.shows_game:
            exports += [*self._exports, *self._pages.game.stage.exports]
        if self._pages.picture:
            exports += self._picture_exports
        self.show_game_actions(exports)

    def _export_picture(self, kind: str) -> None:
        """Export the picture on show."""
        if picture := self._pages.picture:
            ask_to_export_picture(self._services, picture, kind)

    def _ask_to_open(self) -> None:
        """Ask for a save."""
        ask_to_open(self._bar, self._services.preferences, "Open game", SAVES, self.open_save)

    def _ask_to_save(self) -> None:
        """Ask where to save the match."""
        services = self._services
        match = services.session.match

        def save(path: Path) -> None:
            """Write the save."""
            save_match(match, path)
            self.recent.remember("game", path)
            services.notices.confirm(f"Saved as {path.name}")

        ask_to_save(self._bar, services.preferences, "Save game", match.setup.game + SUFFIX, save)

    def _export_transcript(self) -> None:
        """Export the match as text."""
        write = partial(export_transcript, self._services.session.match)
        ask_to_export(self._services, "transcript", ".txt", write)

    def _export_scores(self) -> None:
        """Export the Scoreboard, with its numbers as numbers."""
        table = self._pages.game.stage.scoreboard.for_export()
        ask_to_export(self._services, "scoreboard", ".csv", partial(export_csv, table))
