"""Golf's commands in the File menu: loading players and holes, and editing them.

The menu is made at every start, so each command imports the slow reader of files only when it runs.
"""

from collections.abc import Sequence
from pathlib import Path

from whoseturn.errors import FileError
from whoseturn.games.golf.rules import GolfSetup
from whoseturn_ui.games.file_commands import FileCommands
from whoseturn_ui.games.golf.list_dialog import ask_for_list
from whoseturn_ui.games.golf.models import golf_of
from whoseturn_ui.kit.commands import command
from whoseturn_ui.play.services import Services


class GolfCommands(FileCommands):
    """Each starts a new round with the seed on show. A refusal changes nothing."""

    def __init__(self, services: Services) -> None:
        """Make the commands."""
        super().__init__(services.parent)
        self._services = services
        self.readers = {"players": self._load_players, "holes": self._load_holes}
        owner = services.parent
        self.actions = [
            command(
                owner, "Load &players…", self._ask_players, "Ctrl+Shift+P", name="load_players"
            ),
            command(owner, "Load &holes…", self._ask_holes, "Ctrl+Shift+H", name="load_holes"),
            command(owner, "&Edit players and holes…", self._edit, "Ctrl+E", name="edit_golf"),
        ]

    def take_dropped(self, paths: Sequence[Path]) -> bool:
        """Load a players file, a holes file, or one of each."""
        from whoseturn.files.golf_files import holds_holes

        files = {"holes" if holds_holes(path) else "players": path for path in paths[:2]}
        if len(files) < len(paths):
            raise FileError("drop one saved game, or one players file and one holes file")
        self._load(files.get("players"), files.get("holes"))
        return True

    def _setup(self) -> GolfSetup:
        """Return the players and holes of the round in progress, on show or not."""
        return golf_of(self._services.session.match_of(GolfSetup.game)).setup

    def _ask_players(self) -> None:
        """Ask for a players file."""
        services = self._services
        ask_for_list(services.parent, services.preferences, "Load players", self._load_players)

    def _ask_holes(self) -> None:
        """Ask for a holes file."""
        services = self._services
        ask_for_list(services.parent, services.preferences, "Load holes", self._load_holes)

    def _load_players(self, path: Path) -> None:
        """Start a round with these players."""
        self._load(path, None)

    def _load_holes(self, path: Path) -> None:
        """Start a round on these holes."""
        self._load(None, path)

    def _load(self, players: Path | None, holes: Path | None) -> None:
        """Start a round with other players, other holes, or both."""
        from whoseturn_ui.games.golf.previews import read_files

        session = self._services.session

        def start(setup: GolfSetup) -> None:
            """Start the round, and list the files as recent ones."""
            session.roll(setup, session.match.seed)
            if players:
                self.used_file.emit("players", players)
            if holes:
                self.used_file.emit("holes", holes)

        read_files(self._services.parent, self._setup(), players, holes, start)

    def _edit(self) -> None:
        """Open the editor."""
        from whoseturn_ui.games.golf.editor import EditorDialog

        EditorDialog(self._setup(), self._services).open()
