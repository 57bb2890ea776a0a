"""Which physical key an event comes from, whatever Shift or the layout make of it."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from whoseturn.games.live_race.rules import is_key

# What a US keyboard has at each code. Windows counts as below, and Linux from 8 higher.
PC_KEYS = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
US_KEYS = {"win32": PC_KEYS, "darwin": MAC_KEYS}.get(sys.platform, " " * 8 + PC_KEYS)


class Keyboard:
    """Names each physical key when it is first pressed, and keeps to that name from then on.

    A name is the letter or digit that a setup holds. The key that prints Ф on a Russian keyboard
    is named A, as on a US one, and its cap shows Ф.
    """

    def __init__(self) -> None:
        """Start with no key known."""
        self._names: dict[int, str] = {}  # by code
        self._caps: dict[str, str] = {}  # by name

    def cap(self, name: str) -> str:
        """Return what a key printed when it was last pressed by itself, or else its name."""
        return self._caps.get(name, name)

    def name_of(self, event: QKeyEvent, in_use: tuple[str, ...]) -> str | None:
        """Return the name of an event's key, if it can be a runner's. One in use is preferred."""
        printed = chr(event.key()) if 0 < event.key() <= sys.maxunicode else ""
        code = _code_of(event, printed)
        if code is None:
            return printed if is_key(printed) else None
        if code not in self._names:
            free = [name for name in _names_for(code, printed) if name not in self._names.values()]
            if not free:
                return None
            self._names[code] = next((name for name in free if name in in_use), free[0])
        if printed and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            self._caps[self._names[code]] = printed
        return self._names[code]


def _code_of(event: QKeyEvent, printed: str) -> int | None:
    """Return the number of an event's physical key, if it has one."""
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:  # a twin of a key in the top row
        return None
    if sys.platform == "darwin":  # which has no scan codes, and gives the key A the number 0
        code = event.nativeVirtualKey()
        return code if code or not printed.isascii() else None
    return event.nativeScanCode() or None


def _names_for(code: int, printed: str) -> list[str]:
    """List the names that a key could go by, best first."""
    place = US_KEYS[code : code + 1]
    if not printed.isascii():
        names = [place, printed]
    elif is_key(printed) or place.isdigit():
        names = [printed, place]
    else:
        names = []  # punctuation, which some layouts have where a US keyboard has a letter
    return [name for name in names if is_key(name)]
