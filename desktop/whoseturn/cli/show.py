"""Playing a match out in the terminal, as a transcript or as JSON."""

from argparse import Namespace
from functools import partial

from whoseturn import transcript
from whoseturn.cli.terminal import ask, is_interactive, note, print_json, wait_for_key
from whoseturn.files.disk import check_writable
from whoseturn.files.record import save_match
from whoseturn.game import NOBODY
from whoseturn.games.table import TableSetup
from whoseturn.match import Match

CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"


def show(match: Match, options: Namespace, *, replay_only: bool = False) -> None:
    """Play the match to its end, save it, and print it in the form that the options ask for."""
    save = None if replay_only else options.save
    if save:
        check_writable(save)
    try:
        _play(match, is_told=not options.json, replay_only=replay_only)
    finally:
        if save:  # a game that was broken off is saved too, and the window can go on with it
            save_match(match, save)
    if options.json:
        print_json(transcript.summary(match))
    else:
        print(transcript.ending(match) if match.is_over else "The game is not finished.")


def _play(match: Match, *, is_told: bool, replay_only: bool) -> None:
    """Take turns until the game ends or, in a replay, until the recorded moves do."""
    viewer = match.audience
    if is_told:
        print(transcript.opening(match))
    while not match.is_over and not (replay_only and match.at_end):
        index = match.cursor
        _take_turn(match)
        if is_told and match.cursor > index:
            print(transcript.passage(match, index, viewer))
        if is_told and match.game.is_pause and not match.is_over and is_interactive():
            wait_for_key()


def _take_turn(match: Match) -> None:
    """Make one move, asking for it if it is a person's."""
    setup, seat = match.setup, match.game.turn
    if not (match.at_end and match.person_to_move and isinstance(setup, TableSetup)):
        match.step()
        return
    narrator, name = setup.narrator(), setup.players[seat]
    shares_screen = setup.has_secrets and match.audience == NOBODY
    if shares_screen and is_interactive():
        wait_for_key(f"{name}: press a key when only you can see the screen")
    note(f"\n{narrator.picture(match.game.position(seat))}")
    ask(f"{name}, your move ({narrator.example}):", partial(_offer, match, setup))
    if shares_screen:
        note(transcript.passage(match, match.cursor - 1, seat))
        if is_interactive():
            wait_for_key("Press a key to hide this")
            note(CLEAR_SCREEN, end="")


def _offer(match: Match, setup: TableSetup, typed: str) -> None:
    """Play a typed move. An illegal one is refused with its reason."""
    match.offer(setup.narrator().parse(typed, match.game))
