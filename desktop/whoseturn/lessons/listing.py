"""Code to show. In a file of the `code` folder, a line's last comment names its step."""

from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

FOLDER = Path(__file__).parent / "code"


class Line(NamedTuple):
    """A line of code, and the name of the step that lights it, if one does."""

    text: str
    step: str = ""


def read_method(file_name: str, words: str) -> list[Line]:
    """Return the first method that holds these words. Methods are set apart by blank lines."""
    for paragraph in (FOLDER / file_name).read_text(encoding="utf-8").split("\n\n"):
        if words in paragraph:
            lines = []
            for line in dedent(paragraph).splitlines():
                text, _, step = line.partition("//")
                lines.append(Line(text.rstrip(), step.strip()))
            return lines
    raise LookupError(f"{file_name} has no {words}")
