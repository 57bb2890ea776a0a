"""The replay command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from whoseturn.cli.options import add_json
from whoseturn.cli.saving import SaveFile
from whoseturn.cli.show import show
from whoseturn.cli.why import add_why
from whoseturn.errors import SetupError
from whoseturn.files.record import open_match
from whoseturn.games.catalog import GAMES, TABLE_GAMES


def set_up(parser: ArgumentParser) -> None:
    """Add the command's options."""
    parser.set_defaults(run=run)
    add_json(parser)
    add_why(parser)
    parser.add_argument("file", type=Path, metavar="SAVE")


def run(options: Namespace) -> None:
    """Print every recorded move of a save."""
    match = open_match(options.file)
    game = match.setup.game
    if options.why and game not in TABLE_GAMES:
        raise SetupError(f"--why is for the table games, and this is a save of {GAMES[game].title}")
    match.seek(0)
    show(match, SaveFile(), as_json=options.json, replay_only=True, why=options.why)
