"""The command-line options that name a round's files, for the terminal and the window alike."""

from argparse import Action, ArgumentParser, Namespace
from pathlib import Path

from whoseturn.games.golf.rules import GolfSetup

FILE_OPTIONS = {
    "--players": "the players (default: the sample)",
    "--holes": "the holes (default: the sample)",
}
CHOICE_OPTIONS = {
    "--sheet": "a workbook's sheet, by name or number; for both files, PLAYERS+HOLES",
    "--name-column": "the column of names, by title or number; join two as in First+Last",
    "--par-column": "the column of pars, by title or number",
    "--yards-column": "the column of lengths, by title or number",
}


def add_golf_options(parser: ArgumentParser) -> list[Action]:
    """Add the two files, and the choices of sheet and columns. Each is None unless given."""
    actions = []
    for option, meaning in FILE_OPTIONS.items():
        actions.append(parser.add_argument(option, type=Path, metavar="FILE", help=meaning))
    for option, meaning in CHOICE_OPTIONS.items():
        actions.append(parser.add_argument(option, metavar="WHICH", help=meaning))
    return actions


def read_options(
    options: Namespace, pause_every: str = "active"
) -> tuple[GolfSetup, tuple[str, ...]]:
    """Read the round that the options describe, and return it with the notes."""
    from whoseturn.files.golf_files import Choices, read_setup  # the reader is slow to import

    choices = Choices(
        options.sheet or "",
        options.name_column or "",
        options.par_column or "",
        options.yards_column or "",
    )
    return read_setup(options.players, options.holes, pause_every, choices)
