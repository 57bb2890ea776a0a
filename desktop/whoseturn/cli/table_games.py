"""The command that plays a table game."""

from argparse import Namespace
from typing import Any

from whoseturn.cli.show import show
from whoseturn.errors import SetupError
from whoseturn.games.lineup import make_player, new_match, table_setup_class

OPTIONS = ("chips", "highest")


def play(options: Namespace) -> None:
    """Seat the players and play."""
    players = [make_player(kind) for kind in options.kinds]
    show(new_match(options.game, players, options.seed, **game_options(options)), options)


def game_options(options: Namespace) -> dict[str, Any]:
    """Collect the options that were given, and refuse one that belongs to another game."""
    given = {name: value for name in OPTIONS if (value := getattr(options, name)) is not None}
    own = {option.name for option in table_setup_class(options.game).options}
    if strays := given.keys() - own:
        raise SetupError(f"--{min(strays)} is not an option of {options.game}")
    return given
