"""Playing a match out in the terminal, as a transcript or as JSON."""

from functools import partial

from whoseturn import transcript
from whoseturn.cli.saving import SaveFile
from whoseturn.cli.streams import note, say, send_control
from whoseturn.cli.terminal import ask, is_interactive, print_json, wait_for_key
from whoseturn.cli.why import why_as_json, why_in_words
from whoseturn.game import NOBODY
from whoseturn.games.table import TableSetup
from whoseturn.match import Match

CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"


def show(
    match: Match, save: SaveFile, *, as_json: bool, replay_only: bool = False, why: bool = False
) -> None:
    """Play the match to its end, print it as a transcript or as JSON, and save it.

    With `why`, add why it was lost.
    """
    try:
        _play(match, save, is_told=not as_json, replay_only=replay_only)
        save.update(match)  # in case a signal interrupts the last save, below
        if as_json:
            facts = transcript.summary(match)
            if why:
                facts["why"] = why_as_json(match)
            print_json(facts)
        elif match.is_over:
            say(transcript.ending(match))
            if why:
                say(why_in_words(match))
        else:
            say("The game is not finished.")
    finally:
        save.finish(match)  # even a game that was broken off, which the window can go on with


def _play(match: Match, save: SaveFile, *, is_told: bool, replay_only: bool) -> None:
    """Take turns until the game ends or, in a replay, until the recorded moves do.

    The game is saved before each wait for a person, because a Windows console that is closed ends
    the process without an exception.
    """
    viewer = match.audience
    if is_told:
        say(transcript.opening(match))
    while not match.is_over and not (replay_only and match.at_end):
        index = match.cursor
        if match.at_end and match.person_to_move:
            _ask_for_move(match, save)
        else:
            match.step()
            save.update_if_due(match)
        if is_told and match.cursor > index:
            say(transcript.passage(match, index, viewer))
        if is_told and match.game.is_pause and not match.is_over and is_interactive():
            save.update(match)
            wait_for_key()


def _ask_for_move(match: Match, save: SaveFile) -> None:
    """Show a person the position, and play the move that they type."""
    setup = match.setup
    assert isinstance(setup, TableSetup)  # people play only the table games
    seat = match.game.turn
    name = setup.players[seat]
    narrator = setup.narrator()
    shares_screen = setup.has_secrets and match.audience == NOBODY
    save.update(match)
    if shares_screen and is_interactive():
        wait_for_key(f"{name}: press a key when only you can see the screen")
    note(f"\n{narrator.picture(match.game.position(seat))}")
    ask(f"{name}, your move ({narrator.example}):", partial(_offer, match, setup))
    save.update(match)
    if shares_screen:
        note(transcript.passage(match, match.cursor - 1, seat))
        if is_interactive():
            wait_for_key("Press a key to hide this")
            send_control(CLEAR_SCREEN)


def _offer(match: Match, setup: TableSetup, typed: str) -> None:
    """Play a typed move. An illegal one is refused with its reason."""
    match.offer(setup.narrator().parse(typed, match.game))
