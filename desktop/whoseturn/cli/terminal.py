"""Talking to whoever is at the terminal. Only results go to standard output."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from whoseturn.errors import WhoseTurnError, brief
from whoseturn.names import columns_wide

T = TypeVar("T")

LONGEST_ANSWER = 10_000


def note(text: str, end: str = "\n") -> None:
    """Write a note, a prompt or an error to standard error."""
    print(text, end=end, file=sys.stderr, flush=True)


def print_json(result: object) -> None:
    """Print a command's result as one line of JSON."""
    print(json.dumps(result))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Print rows under their titles. Columns of numbers are set to the right."""
    texts = [[brief(str(cell), 90) for cell in row] for row in rows]
    columns = []
    for column in zip(*texts, strict=True):
        width = max(map(columns_wide, column))
        is_text = any(letter.isalpha() for cell in column[1:] for letter in cell)
        gaps = [" " * (width - columns_wide(cell)) for cell in column]
        columns.append(
            [c + gap if is_text else gap + c for c, gap in zip(column, gaps, strict=True)]
        )
    for row in zip(*columns, strict=True):
        print("  ".join(row).rstrip())


@contextmanager
def progress(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function that shows a count on one line of a terminal. The line is wiped after."""
    is_watched = bool(sys.stderr and sys.stderr.isatty())

    def advance(done: int, total: int) -> None:
        """Show the count."""
        if is_watched and total:
            note(f"\r{done:,} of {total:,} {unit} (Ctrl-C stops)", end="")

    try:
        yield advance
    finally:
        if is_watched:
            note(f"\r{' ' * 60}\r", end="")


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
