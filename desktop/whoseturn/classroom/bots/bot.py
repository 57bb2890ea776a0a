"""A student's bot as a `Player`. Its code runs only in a process of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from whoseturn.classroom.bots import host
from whoseturn.classroom.bots.host import BotError
from whoseturn.classroom.bots.process import BotProcess, process_for
from whoseturn.errors import ForfeitError, SetupError, UnreadableError, brief
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.player import Player

BOT_SUFFIXES = (".py", ".java")
MOVE_SECONDS = 1.0
LONGEST_MOVE = 3600
LOAD_SECONDS = 10.0
LARGEST_BOT = 2 * MEGABYTE
NO_SANDBOX = (
    "A bot runs in a process of its own. That guards against mistakes, and is no sandbox: "
    "a bot can do whatever you can, so run only files that you trust."
)


def is_bot_path(path: Path | str) -> bool:
    """Whether a file's name ends as a bot's does, in any letter case."""
    return str(path).lower().endswith(BOT_SUFFIXES)


def checked_move_time(seconds: float) -> float:
    """Return the seconds that a bot may take for a move, or refuse them."""
    if not 0.001 <= seconds <= LONGEST_MOVE:
        raise SetupError(
            f"the move time must be from 0.001 to {LONGEST_MOVE:,} seconds, not {seconds:g}"
        )
    return seconds


class Bot(Player):
    """Passes each call on to the student's class, which is made afresh at the first of them."""

    def __init__(
        self,
        path: Path,
        number: int = 0,
        seconds: float = MOVE_SECONDS,
        source: bytes | None = None,
    ) -> None:
        """Play by a file's code. Two bots of one file differ in `number`, and so in process.

        Without a `source` the file is read at the first move, so an edit is picked up.
        """
        self.path = path.absolute()
        self._number = number
        self._source = source
        self._seconds = checked_move_time(seconds)
        self._process: BotProcess | None = None

    @property
    def usual_name(self) -> str:
        """The file's stem."""
        return brief(self.path.stem, 79)

    def load(self, game: str, luck: int = 0) -> BotProcess:
        """Run the file and make its player. A file that will not load raises ForfeitError."""
        with self._explained():
            if self._source is None:
                self._source = read_bytes(self.path, LARGEST_BOT)
            process = process_for((self.path, self._number), game)
            process.call(LOAD_SECONDS, host.load, self.path, self._source, luck, LOAD_SECONDS)
        return process

    def get_move(self) -> int:
        """Ask the student's class for its move."""
        seat, seconds = self.seat, self._seconds
        self._process = self._process or self.load(seat.view.game, seat.luck)
        with self._explained():
            turn = (seat.view, seat.legal_moves, seat.luck, seconds)
            move, line = self._process.call(seconds, host.get_move, *turn)
        self.whereabouts = self._place(line)
        return int(move)

    def update_display(self) -> None:
        """Pass on what the student's class says."""
        assert self._process is not None
        seat, seconds = self.seat, self._seconds
        with self._explained():
            seat.say(
                self._process.call(seconds, host.update_display, seat.view, seat.status, seconds)
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn a bot's failure into a forfeit that shows the line."""
        try:
            yield
        except BotError as error:
            raise ForfeitError(error.cause + self._place(error.line)) from None
        except UnreadableError as error:
            raise ForfeitError(f"{self.path.name}: {error.cause}") from None

    def _place(self, line: int) -> str:
        """Word a line of the file, with its text, to follow a cause."""
        lines = (self._source or b"").splitlines()
        if not 0 < line <= len(lines):
            return ""
        text = brief(lines[line - 1].decode(errors="replace").strip(), 80)
        return f", at line {line} of {self.path.name}: {text}"
