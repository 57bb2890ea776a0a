"""The commands and their options. Each names the function that runs it, imported on use."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from whoseturn.games.catalog import TABLE_GAMES
from whoseturn.games.golf.rules import PAUSE_RULES
from whoseturn.version import __version__

KINDS = "beginner, reckless, intermediate, expert, computer[:SKILL], cheating, or a bot's .py file"
TRUST = "Bots run in processes of their own. That is no sandbox: run only files that you trust."


def make_parser() -> ArgumentParser:
    """Describe the whole command line."""
    parser = ArgumentParser(prog="whoseturn-cli", description="Whose Turn, in the terminal.")
    parser.add_argument("--version", action="version", version=f"Whose Turn {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _add_games(commands)
    _add_odds(commands)
    _add_classroom(commands)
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
    _add_table_game(play)
    play.add_argument(
        "kinds", nargs="+", metavar="KIND", help=f"who fills each seat: human, {KINDS}"
    )

    for parser in (race, golf, play):
        parser.add_argument("--save", type=Path, metavar="FILE", help="save the game to this file")

    replay = _command(commands, "replay", "games:replay", "print a saved game", seeded=False)
    replay.add_argument("file", type=Path, metavar="SAVE")


def _add_odds(commands: Any) -> None:
    """Add the odds command, which has one of its own for each game of chance."""
    odds = commands.add_parser("odds", help="work out the exact chances, and simulate")
    games = odds.add_subparsers(required=True, metavar="GAME")
    race = _command(games, "race", "odds:race", "the chances in a race")
    _add_runners(race, "+")
    golf = _command(games, "golf", "odds:golf", "the chances in a round of golf")
    _add_golf_files(golf)
    for parser in (race, golf):
        parser.add_argument("--simulate", type=int, metavar="GAMES", help="play so many games too")


def _add_classroom(commands: Any) -> None:
    """Add the checker, tournaments, and the starter for a bot."""
    check = _command(commands, "check", "check:check", "check golf programs' output", seeded=False)
    check.add_argument("outputs", nargs="+", type=Path, metavar="OUTPUT", help="a file or a folder")
    _add_golf_files(check)

    event = _command(commands, "tournament", "tournament:tournament", "run a round robin")
    _add_table_game(event)
    event.add_argument(
        "entrants", nargs="+", metavar="ENTRANT", help=f"{KINDS} or a folder of them"
    )
    event.add_argument(
        "--games", type=int, default=2, metavar="N", help="games a pairing (default 2)"
    )
    event.add_argument("--jobs", type=int, metavar="N", help="games at once (default: one a core)")

    for parser in (check, event):
        parser.add_argument("--csv", type=Path, metavar="FILE", help="write the table to this file")

    starter = _command(
        commands, "new-bot", "tournament:new_bot", "write a bot to start from", seeded=False
    )
    starter.add_argument("file", type=Path, metavar="FILE")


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


def _add_table_game(parser: ArgumentParser) -> None:
    """Add the choice of a table game, the games' own options, and the bots' deadline."""
    parser.epilog = TRUST
    parser.add_argument("game", choices=TABLE_GAMES, metavar="GAME", help=", ".join(TABLE_GAMES))
    parser.add_argument(
        "--move-time",
        type=float,
        default=1,
        metavar="SECONDS",
        help="a bot's time for a move (default 1)",
    )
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
