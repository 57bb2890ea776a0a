"""The window's command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from whoseturn_ui.games.catalog import ENTRIES


def parse(arguments: Sequence[str]) -> Namespace:
    """Read `save`, `game`, `seed` and the games' own options. One of those also picks its game."""
    parser = ArgumentParser(prog="whoseturn", description="Open the Whose Turn window.")
    what = "a saved game to open, or the folder, zip or .java file of a program to check"
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE|FOLDER", help=what)
    parser.add_argument("--game", choices=ENTRIES, help="start a new game of this kind")
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game with this seed")
    own_options = {
        game: entry.add_options(parser) for game, entry in ENTRIES.items() if entry.add_options
    }
    options = parser.parse_args(arguments)
    for game, actions in own_options.items():
        for action in actions:
            if getattr(options, action.dest) is None:
                continue
            if options.game not in (None, game):
                parser.error(f"{action.option_strings[0]} is for {game}, not {options.game}")
            options.game = game
    if options.save and (options.game or options.seed is not None):
        parser.error("a save or a program has its own game, players and seed, so give it alone")
    return options
