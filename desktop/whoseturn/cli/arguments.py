"""The commands and their options. Each names the function that runs it, imported on use."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from whoseturn.games.catalog import TABLE_GAMES
from whoseturn.games.golf.rules import PAUSE_RULES
from whoseturn.version import __version__

KINDS = "beginner, reckless, intermediate, expert, computer[:SKILL], cheating"


def make_parser() -> ArgumentParser:
    """Describe the whole command line."""
    parser = ArgumentParser(prog="whoseturn-cli", description="Whose Turn, in the terminal.")
    parser.add_argument("--version", action="version", version=f"Whose Turn {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _add_games(commands)
    return parser


def _add_games(commands: Any) -> None:
    """Add the commands that play one game."""
    race = _command(commands, "race", "games:race", "play Red Light, Green Light")
    _add_runners(race, "*")

    golf = _command(commands, "golf", "games:golf", "play a round of golf")
    _add_golf_files(golf)
    golf.add_argument(
        "--pause-every",
        choices=PAUSE_RULES,
        default="active",
        help="list the order every N shots: N is the players still on the hole, or all of them",
    )

    play = _command(commands, "play", "table_games:play", "play a table game")
    play.add_argument("game", choices=TABLE_GAMES, metavar="GAME", help=", ".join(TABLE_GAMES))
    play.add_argument(
        "kinds", nargs="+", metavar="KIND", help=f"who fills each seat: human, {KINDS}"
    )
    _add_table_options(play)

    for parser in (race, golf, play):
        parser.add_argument("--save", type=Path, metavar="FILE", help="save the game to this file")

    replay = _command(commands, "replay", "games:replay", "print a saved game", seeded=False)
    replay.add_argument("file", type=Path, metavar="SAVE")


def _command(
    commands: Any, name: str, function: str, purpose: str, *, seeded: bool = True
) -> ArgumentParser:
    """Add a command with the options that all of them share."""
    parser: ArgumentParser = commands.add_parser(name, help=purpose, description=purpose)
    parser.set_defaults(command=f"whoseturn.cli.{function}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    if seeded:
        parser.add_argument("--seed", type=int, metavar="N", help="same seed, same result")
    return parser


def _add_runners(parser: ArgumentParser, how_many: str) -> None:
    """Add the runners and the finish line."""
    parser.add_argument(
        "runners", nargs=how_many, metavar="NAME:MOST", help="a runner and their most steps a turn"
    )
    parser.add_argument("--finish", type=int, metavar="N", help="the finish line (default 30)")


def _add_table_options(parser: ArgumentParser) -> None:
    """Add the options that belong to one table game or another."""
    parser.add_argument("--chips", type=int, metavar="N", help="the pile in chips (default 20)")
    parser.add_argument(
        "--highest", type=int, metavar="N", help="the top of high-low's range (default 100)"
    )


def _add_golf_files(parser: ArgumentParser) -> None:
    """Add the players file and the holes file."""
    for name in ("players", "holes"):
        parser.add_argument(
            f"--{name}", type=Path, metavar="FILE", help=f"the {name} (default: the sample)"
        )
