"""Icons, pieces, the style sheet and the help pages."""

from pathlib import Path

FOLDER = Path(__file__).parent


def read(name: str) -> str:
    """Return the text of a resource, such as "icons/golf.svg"."""
    return (FOLDER / name).read_text(encoding="utf-8")
