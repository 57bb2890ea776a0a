"""The bots that have been made, played or entered before, to offer wherever one is chosen."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from whoseturn.errors import brief
from whoseturn_ui.kit.preferences import Preferences

KEY = "known_bots"
MOST_KNOWN = 12


def known_bots(preferences: Preferences) -> list[Path]:
    """List those that are still on disk, the latest first."""
    return [Path(each) for each in _remembered(preferences) if os.path.isfile(each)]


def remember_bots(preferences: Preferences, paths: Iterable[Path]) -> None:
    """Put these files at the head of the list."""
    latest = [str(path.absolute()) for path in paths]
    every = dict.fromkeys([*latest, *_remembered(preferences)])
    preferences.set(KEY, list(every)[:MOST_KNOWN])


def bot_title(path: Path, others: Sequence[Path]) -> str:
    """Name a bot by its file, and by its folder too if another has a file of that name."""
    if any(other.name == path.name and other != path for other in others):
        return f"{brief(path.name, 24)} in {brief(path.parent.name, 16)}"
    return brief(path.name, 32)


def _remembered(preferences: Preferences) -> list[str]:
    """Read the list. A file on a drive that is unplugged stays in it."""
    stored: list[object] = preferences.get(KEY, [])
    return [each for each in stored if isinstance(each, str)]
