"""What the page asks of its worker, and what it gets back."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checkup.checklist import CheckLine
from whoseturn.marking.results import Marks


class Dropped(NamedTuple):
    """What was dropped, and how to check it."""

    paths: Sequence[Path]
    usual_round: GolfSetup  # for a saved output that has no input files beside it
    is_trusted: bool = False


class Glance(NamedTuple):
    """The paths to watch, and what they hold now."""

    watched: list[Path]
    contents: object


class Checkup(NamedTuple):
    """A checklist, and the runs and the source that its findings point to."""

    subject: str  # such as "Golf"
    lines: list[CheckLine]
    marks: Marks
    sources: dict[str, str]
    folder: Path | None = None  # where the sources are, unless that is in an archive
    warning: str = ""
