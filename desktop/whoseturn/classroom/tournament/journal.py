"""The games played so far, on disk, so that an interrupted tournament resumes."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from whoseturn.classroom.tournament.plan import Entrant, Request
from whoseturn.classroom.tournament.results import Result
from whoseturn.dice import new_seed
from whoseturn.version import __version__


class Journal:
    """One line for each batch of results, in a file named after all that decides them.

    A journal is a convenience. One that is damaged or cannot be written only costs a replay.
    """

    def __init__(self, request: Request, entrants: Sequence[Entrant]) -> None:
        """Read what an earlier run of the same request, with the same bots, left behind."""
        home = os.environ.get("WHOSETURN_HOME")
        folder = Path(home) if home else user_cache_path("whoseturn", appauthor=False)
        players = [(each.name, each.source or each.given) for each in entrants]
        identity = repr((__version__, request._replace(entrants=()), players))
        self._path = (
            folder / "tournaments" / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.jsonl"
        )
        self.results: dict[int, Result] = {}
        self.is_kept = True
        self._seed = request.seed
        with suppress(OSError), self._path.open("rb") as file:
            for line in file:
                self._read(line)
        self.seed = new_seed() if self._seed is None else self._seed

    def add(self, results: Sequence[Result]) -> None:
        """Keep more results."""
        self.results.update((result.number, result) for result in results)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                # The newline comes first, in case a kill cut the last line short.
                file.write("\n" + json.dumps([self.seed, results]))
        except OSError:
            self.is_kept = False

    def discard(self) -> None:
        """Remove the file of a tournament that has finished."""
        with suppress(OSError):
            self._path.unlink()

    def _read(self, line: bytes) -> None:
        """Take in one line, unless it is damaged or of another seed."""
        with suppress(ValueError, TypeError):
            seed, batch = json.loads(line)
            results = [Result(*each) for each in batch]
            if self._seed in (None, seed):
                self._seed = int(seed)
                self.results.update((result.number, result) for result in results)
