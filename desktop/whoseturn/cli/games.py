"""The commands that play one game."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from whoseturn.cli.show import show
from whoseturn.cli.terminal import ask, note
from whoseturn.dice import SEEDS
from whoseturn.errors import SetupError, brief, parse_whole, require_whole
from whoseturn.files.golf_files import read_setup
from whoseturn.files.record import open_match
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.games.race.play_game import play_game
from whoseturn.games.race.rules import FINISH_LINES, MOST_STEPS, REGULAR_FINISH, RaceSetup
from whoseturn.match import Match
from whoseturn.names import checked_name


def race(options: Namespace) -> None:
    """Race the runners of the command line or, without any, ask the course's questions."""
    if options.runners:
        show(Match.rolled(race_setup(options.runners, options.finish), options.seed), options)
    else:
        _ask_and_race(options)


def golf(options: Namespace) -> None:
    """Play a round of golf."""
    show(Match.rolled(golf_setup(options, options.pause_every), options.seed), options)


def replay(options: Namespace) -> None:
    """Print every recorded move of a save."""
    match = open_match(options.file)
    match.seek(0)
    show(match, options, replay_only=True)


def race_setup(runners: Sequence[str], finish: int | None) -> RaceSetup:
    """Read runners that are written as NAME:MOST."""
    names, speeds = [], []
    for runner in runners:
        name, colon, most = runner.rpartition(":")
        if not colon:
            raise SetupError(f'write a runner as NAME:MOST, like Ada:5, not "{brief(runner)}"')
        names.append(name)
        speeds.append(parse_whole(most, MOST_STEPS, f"the most steps for {brief(name)}"))
    return RaceSetup(tuple(names), tuple(speeds), REGULAR_FINISH if finish is None else finish)


def golf_setup(options: Namespace, pause_every: str = "active") -> GolfSetup:
    """Read the two files that the options name, and pass on the notes."""
    setup, notes = read_setup(options.players, options.holes, pause_every)
    for text in notes:
        note(f"Note: {text}")
    return setup


def _ask_and_race(options: Namespace) -> None:
    """Ask what the course's `main()` asks, then call one version of `play_game` or the other."""
    seed, finish, shown = options.seed, options.finish, partial(show, options=options)
    require_whole(seed or 0, SEEDS, "the seed")
    if finish is not None:
        require_whole(finish, FINISH_LINES, "the finish line")
    name1, most1 = _ask_runner("first")
    name2, most2 = _ask_runner("second")
    if finish is None and ask("Play the regular 30-step game (y/n)?", _yes_or_no):
        play_game(name1, most1, name2, most2, seed=seed, show=shown)
    else:
        finish = finish or _ask_whole("How many steps to the finish line?", FINISH_LINES)
        play_game(name1, most1, name2, most2, finish, seed=seed, show=shown)


def _ask_runner(which: str) -> tuple[str, int]:
    """Ask for a runner's name and most steps."""
    name = ask(f"What is the {which} player's name?", checked_name)
    return name, _ask_whole(f"How many steps might {name} take in a turn, at most?", MOST_STEPS)


def _ask_whole(question: str, allowed: range) -> int:
    """Ask for a whole number within a range."""
    return ask(question, lambda answer: parse_whole(answer, allowed, "the answer"))


def _yes_or_no(answer: str) -> bool:
    """Understand a yes or a no."""
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise SetupError("the answer must be y or n")
    return answer.lower().startswith("y")
