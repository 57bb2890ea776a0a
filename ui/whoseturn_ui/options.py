"""The window's command line."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whoseturn.games.catalog import GAMES


class Options(NamedTuple):
    """What the command line asks for. With nothing, the last game comes back."""

    save: Path | None = None
    game: str | None = None
    players: Path | None = None
    holes: Path | None = None
    seed: int | None = None


def parse(arguments: Sequence[str]) -> Options:
    """Read the command line. A double-click has none, and need not wait for argparse."""
    if not arguments:
        return Options()
    from argparse import ArgumentParser

    parser = ArgumentParser(prog="whoseturn", description="Open the Whose Turn window.")
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="a saved game to open")
    parser.add_argument("--game", choices=GAMES, help="start a new game of this kind")
    parser.add_argument("--players", type=Path, metavar="FILE", help="golf with these players")
    parser.add_argument("--holes", type=Path, metavar="FILE", help="golf on these holes")
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game with this seed")
    options = Options(**vars(parser.parse_args(arguments)))
    if (options.players or options.holes) and options.game not in (None, "golf"):
        parser.error(f"--players and --holes are for golf, not {options.game}")
    if options.save and (
        options.game or options.players or options.holes or options.seed is not None
    ):
        parser.error("a save has its own game, players and seed, so give it alone")
    return options
