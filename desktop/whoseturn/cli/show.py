"""Playing a match out in the terminal, as a transcript or as JSON."""

from argparse import Namespace

from whoseturn import transcript
from whoseturn.cli.terminal import is_interactive, print_json, wait_for_key
from whoseturn.match import Match


def show(match: Match, options: Namespace) -> None:
    """Play the match to its end, and print it in the form that the options ask for."""
    if options.json:
        match.play_out()
        print_json(transcript.summary(match))
        return
    waits = is_interactive()
    print(transcript.opening(match))
    while not match.is_over:
        match.step()
        print(transcript.passage(match, match.cursor - 1, match.audience))
        if waits and match.game.is_pause and not match.is_over:
            wait_for_key()
    print(transcript.ending(match))
