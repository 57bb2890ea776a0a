"""A small editor of golf's players and holes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from whoseturn.errors import SetupError, parse_whole
from whoseturn.files.golf_exports import export_holes, export_players
from whoseturn.files.reader.rows import tidy
from whoseturn.games.golf.course import COURSE_LENGTHS, FIELD_SIZES, PARS, YARDAGES, Hole
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.names import checked_name
from whoseturn_ui.games.golf.grid_editor import GridEditor
from whoseturn_ui.games.setup_dialog import SetupDialog
from whoseturn_ui.kit.file_dialogs import ask_to_save
from whoseturn_ui.kit.widgets import column, label, row
from whoseturn_ui.play.services import Services

T = TypeVar("T")


class EditorDialog(SetupDialog):
    """Two grids to type or paste into. Each can be saved in the course's form."""

    def __init__(self, setup: GolfSetup, services: Services) -> None:
        """Start from a round's players and holes."""
        super().__init__("Players and holes", services)
        self._setup = setup
        self.players = GridEditor(
            "Players", ["Name"], FIELD_SIZES[-1], [[n] for n in setup.players]
        )
        self.holes = GridEditor("Holes", ["Par", "Yards"], COURSE_LENGTHS[-1], setup.holes)
        self._saved = label(style="muted")
        grids = row()
        for grid, text, save in (
            (self.players, "Save &players…", self._save_players),
            (self.holes, "Save &holes…", self._save_holes),
        ):
            grid.refused.connect(self.problem.say)
            tools = row(self.action("Paste", grid.paste), self.action(text, save), None)
            grids.addLayout(column(grid, tools, grow=grid), 1)
        how = "Type, or paste a column from a spreadsheet. Delete empties a cell."
        self.ask(label(how, "muted"), grids, self._saved, grow=grids)
        self.size_to(580, 520)

    def start_game(self) -> None:
        """Start a round on what the grids hold."""
        setup = self._with_holes(self._with_players(self._setup))
        self.session.roll(setup, self.session.match.seed)

    def _with_players(self, setup: GolfSetup) -> GolfSetup:
        """Put the grid's names into a setup."""
        names = _read(self.players, "player", lambda name: checked_name(tidy(name)))
        return (
            setup
            if names == setup.players
            else replace(setup, players=names, players_from="edited")
        )

    def _with_holes(self, setup: GolfSetup) -> GolfSetup:
        """Put the grid's holes into a setup."""
        holes = _read(self.holes, "hole", _hole)
        return setup if holes == setup.holes else replace(setup, holes=holes, holes_from="edited")

    def _save_players(self) -> None:
        """Check the names, and ask where to save them."""
        names = self._with_players(self._setup).players

        def save(path: Path) -> None:
            """Write the file, whose name the round then shows."""
            export_players(names, path)
            self._now_saved(replace(self._setup, players=names, players_from=path.name), path)

        ask_to_save(self, self.preferences, "Save players", "players.txt", save)

    def _save_holes(self) -> None:
        """Check the holes, and ask where to save them."""
        holes = self._with_holes(self._setup).holes

        def save(path: Path) -> None:
            """Write the file, whose name the round then shows."""
            export_holes(holes, path)
            self._now_saved(replace(self._setup, holes=holes, holes_from=path.name), path)

        ask_to_save(self, self.preferences, "Save holes", "holes.txt", save)

    def _now_saved(self, setup: GolfSetup, path: Path) -> None:
        """Take on what was saved, and say so."""
        self._setup = setup
        self._saved.setText(f"Saved as {path.name}")


def _hole(par: str, yards: str) -> Hole:
    """Read a hole's two cells."""
    return Hole(parse_whole(par, PARS, "par"), parse_whole(yards, YARDAGES, "yards"))


def _read(grid: GridEditor, noun: str, value_of: Callable[..., T]) -> tuple[T, ...]:
    """Read each row that is not empty. A refusal names its row."""
    values = []
    for number, cells in grid.filled_rows():
        try:
            values.append(value_of(*cells))
        except SetupError as error:
            raise SetupError(f"{noun} {number}: {error}") from error
    return tuple(values)
