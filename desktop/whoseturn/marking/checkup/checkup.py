"""All that the page shows of a program."""

from typing import NamedTuple

from whoseturn.marking.checkup.checklist import Line
from whoseturn.marking.results import Marks


class Checkup(NamedTuple):
    """A checklist, and the runs and the source that its findings point to."""

    subject: str  # such as "Golf"
    lines: list[Line]
    marks: Marks
    sources: dict[str, str]
    warning: str = ""
