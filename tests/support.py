"""Helpers that several test files share."""

import io
import json
import subprocess
import sys
import textwrap
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from whoseturn.cli.main import main
from whoseturn.games.catalog import TABLE_GAMES
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.games.lineup import make_player, new_match
from whoseturn.games.live_race.lineup import first_lineup
from whoseturn.games.live_race.round import Round
from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match

ROOT = Path(__file__).parents[1]
CLI = [sys.executable, "-m", "whoseturn.cli"]
COURSE_SAMPLE = ROOT.parent / "shared" / "cases" / "course-sample"


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def cli(*arguments, typed=""):
    """Run `whoseturn-cli` in this process, which is far quicker than starting another."""
    words = [str(argument) for argument in arguments]
    out, err = io.StringIO(), io.StringIO()
    with patch.multiple(sys, stdin=io.StringIO(typed), stdout=out, stderr=err):
        try:
            status = main(words)
        except SystemExit as leaving:  # how argparse ends
            status = leaving.code
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def cli_json(*arguments, typed=""):
    done = cli(*arguments, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def bot(folder, name, body="pass", top=""):
    """Write a bot whose own code starts on line 5."""
    source = f"import os, random, sys; {top}\nfrom whoseturn import Player\nclass B(Player):\n"
    source += f"    def get_move(self):\n{textwrap.indent(body, ' ' * 8)}\n"
    return write(folder / f"{name}.py", source + "        return min(self.seat.legal_moves)\n")


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def two_runners(most_steps=6, finish=30):
    return RaceSetup(("Ada", "Ben"), (most_steps, most_steps), finish)


def round_of(players=("Ada", "Ben", "Cleo", "Dev"), holes=((6, 700), (4, 550), (5, 630)), **rest):
    return GolfSetup(tuple(players), tuple(holes), **rest)


def table(game, *kinds, seed=1, **options):
    return new_match(game, [make_player(kind) for kind in kinds], seed, **options)


class SimulatedChild(NamedTuple):
    """The mean milliseconds that a child takes to press after green, and to let go after red."""

    start: int = 450
    stop: int = 450
    spread: int = 150


def live_race(setup, seed, children=None):
    """Race children whose reactions are drawn from the seed."""
    match, random = Match(setup, seed), Random(seed)
    while not match.is_over:
        this_round = Round(match.game, seed)
        for seat in setup.children:
            child = children[seat] if children else SimulatedChild()
            start, stop = (max(100, round(random.gauss(mean, child.spread))) for mean in child[:2])
            this_round.press(seat, start)
            this_round.release(seat, this_round.red_at + stop)
        for move in this_round.moves(this_round.ends_at):
            match.record(move)
    return match


def any_match(game, seed=1):
    """A match of any game that plays itself at random."""
    if game == "live-race":
        match = live_race(first_lineup(), seed)
        match.seek(0)
        return match
    if game in TABLE_GAMES:
        return table(game, "beginner", "beginner", seed=seed)
    return Match.rolled({"race": two_runners(finish=200), "golf": round_of()}[game], seed)


def every_position(setup):
    """Yield a game in each position that can be reached, with the games after each of its moves."""
    games, seen = [setup.start()], set()
    while games:
        game = games.pop()
        if game.position() in seen:
            continue
        seen.add(game.position())
        following = [game.copy() for _ in game.legal_moves]
        for twin, move in zip(following, game.legal_moves, strict=True):
            twin.play(move)
        yield game, following
        games += following
