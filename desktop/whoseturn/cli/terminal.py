"""Talking to whoever is at the terminal. Only results go to standard output."""

import json
import os
import sys
from collections.abc import Callable
from typing import TypeVar

from whoseturn.errors import WhoseTurnError

T = TypeVar("T")

LONGEST_ANSWER = 10_000


def note(text: str, end: str = "\n") -> None:
    """Write a note, a prompt or an error to standard error."""
    print(text, end=end, file=sys.stderr, flush=True)


def print_json(result: object) -> None:
    """Print a command's result as one line of JSON."""
    print(json.dumps(result))


def is_interactive() -> bool:
    """Whether somebody is both typing and watching."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(question: str, understand: Callable[[str], T]) -> T:
    """Ask until `understand` accepts the answer."""
    while True:
        print(end="", flush=True)
        note(question, end=" ")
        answer = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
        if not answer or len(answer) == LONGEST_ANSWER:
            note("")
            cause = "the answer is far too long" if answer else "the input ended early"
            raise WhoseTurnError(f"{cause}, at: {question}")
        try:
            return understand(answer.strip().lstrip("\ufeff"))
        except WhoseTurnError as error:
            note(f"Sorry, {error}.")


def wait_for_key(prompt: str = "Press a key to continue") -> None:
    """The waitkey: show the prompt, wait for one key, and wipe the prompt."""
    sys.stdout.flush()
    _read_key(lambda: note(prompt, end=""))
    note(f"\r{' ' * len(prompt)}\r", end="")


if sys.platform == "win32":

    def _read_key(when_ready: Callable[[], None]) -> None:
        """Wait for one key of the Windows console."""
        import msvcrt

        when_ready()
        key = msvcrt.getwch()
        if key in "\x00\xe0":  # an arrow or a page key comes in two parts
            msvcrt.getwch()
        elif key == "\x03":
            raise KeyboardInterrupt

else:

    def _read_key(when_ready: Callable[[], None]) -> None:
        """Wait for one key, with the terminal's line editing switched off meanwhile."""
        import termios
        import tty

        keyboard = sys.stdin.fileno()
        settings = termios.tcgetattr(keyboard)
        try:
            tty.setcbreak(keyboard, termios.TCSANOW)
            when_ready()
            if os.read(keyboard, 1) == b"\x1b":  # an arrow or a page key sends several bytes
                termios.tcflush(keyboard, termios.TCIFLUSH)
        finally:
            termios.tcsetattr(keyboard, termios.TCSANOW, settings)
