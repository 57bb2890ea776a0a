"""The list of commands. Each has a module of its own, imported only when it is asked for."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from whoseturn.errors import brief
from whoseturn.version import __version__


class Parser(ArgumentParser):
    """An argument parser whose errors are safe to show, though they may quote a file's name."""

    def error(self, message: str) -> NoReturn:
        """Print the usage and the message, without its control characters, and exit."""
        super().error(brief(message, 1000))


def _race(parser: ArgumentParser) -> None:
    """Set up the race command."""
    from whoseturn.cli import race

    race.set_up(parser)


def _golf(parser: ArgumentParser) -> None:
    """Set up the golf command."""
    from whoseturn.cli import golf

    golf.set_up(parser)


def _play(parser: ArgumentParser) -> None:
    """Set up the play command."""
    from whoseturn.cli import play

    play.set_up(parser)


def _replay(parser: ArgumentParser) -> None:
    """Set up the replay command."""
    from whoseturn.cli import replay

    replay.set_up(parser)


def _odds(parser: ArgumentParser) -> None:
    """Set up the odds command."""
    from whoseturn.cli import odds

    odds.set_up(parser)


def _check(parser: ArgumentParser) -> None:
    """Set up the check command."""
    from whoseturn.cli import check

    check.set_up(parser)


def _mark(parser: ArgumentParser) -> None:
    """Set up the mark command."""
    from whoseturn.cli import mark

    mark.set_up(parser)


def _tournament(parser: ArgumentParser) -> None:
    """Set up the tournament command."""
    from whoseturn.cli import tournament

    tournament.set_up(parser)


def _worksheet(parser: ArgumentParser) -> None:
    """Set up the worksheet command."""
    from whoseturn.cli import worksheet

    worksheet.set_up(parser)


def _new_bot(parser: ArgumentParser) -> None:
    """Set up the new-bot command."""
    from whoseturn.cli import new_bot

    new_bot.set_up(parser)


COMMANDS = {
    "race": ("play Red Light, Green Light", _race),
    "golf": ("play a round of golf", _golf),
    "play": ("play a table game", _play),
    "replay": ("print a saved game", _replay),
    "odds": ("work out the exact chances, and simulate", _odds),
    "check": ("check golf programs' output", _check),
    "mark": ("mark Java programs, from the course's download", _mark),
    "tournament": ("run a round robin", _tournament),
    "worksheet": ("print questions about the queue, and their answers", _worksheet),
    "new-bot": ("write a bot to start from", _new_bot),
}


def make_parser(arguments: Sequence[str]) -> ArgumentParser:
    """List every command, and give those that the arguments name their options."""
    parser = Parser(prog="whoseturn-cli", description="Whose Turn, in the terminal.")
    parser.add_argument("--version", action="version", version=f"Whose Turn {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (purpose, set_up) in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if name in arguments:
            set_up(command)
    return parser
