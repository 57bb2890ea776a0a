"""The command that plays a table game."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from whoseturn.cli.show import show
from whoseturn.errors import FileError, ForfeitError, SetupError
from whoseturn.games.lineup import make_player, new_match, table_setup_class
from whoseturn.player import Player

OPTIONS = ("chips", "highest")


def play(options: Namespace) -> None:
    """Seat the players and play."""
    table_setup_class(options.game).check_field(len(options.kinds))
    extras = game_options(options)
    players = [_player(kind, seat, options) for seat, kind in enumerate(options.kinds)]
    show(new_match(options.game, players, options.seed, **extras), options)


def _player(given: str, seat: int, options: Namespace) -> Player:
    """Make a player of a kind, or a bot. A file that will not load is refused before the game."""
    if not given.lower().endswith(".py"):
        return make_player(given)
    from whoseturn.classroom.bots.bot import Bot

    bot = Bot(Path(given), seat, options.move_time)
    try:
        bot.load(options.game)
    except ForfeitError as error:
        raise FileError(f"{given} will not load: {error}") from error
    return bot


def game_options(options: Namespace) -> dict[str, Any]:
    """Collect the options that were given, and refuse one that belongs to another game."""
    given = {name: value for name in OPTIONS if (value := getattr(options, name)) is not None}
    own = {option.name for option in table_setup_class(options.game).options}
    if strays := given.keys() - own:
        raise SetupError(f"--{min(strays)} is not an option of {options.game}")
    return given
