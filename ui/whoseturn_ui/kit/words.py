"""A user's text, made safe and short for the places where the window shows it."""

import re
from collections import Counter
from functools import lru_cache

from PySide6.QtGui import Qt

RIGHT_TO_LEFT_WORDS = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: [\u0590-\u08ff]+)*"
FIRST_WIDE_LETTER = "\u2e80"  # from here on, one letter fills a badge


def in_order(text: str) -> str:
    """Isolate Hebrew and Arabic names, which would otherwise reorder the numbers beside them."""
    if text.isascii():
        return text
    return re.sub(RIGHT_TO_LEFT_WORDS, "\u200e\u2068\\g<0>\u2069\u200e", text)


def sentence(message: str) -> str:
    """Start a message of the rules with a capital, and end it with a stop."""
    first = message.split(" ", 1)[0]
    text = message[:1].upper() + message[1:] if first.isalpha() else message
    return text if text.endswith((".", "!", "?")) else text + "."


def literal(text: str) -> str:
    """Keep a button or a menu from taking an ampersand as a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Keep a tooltip from taking a name as markup."""
    return Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal) if text else ""


@lru_cache(maxsize=8)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """Give each name its initial, and a second character where two would be the same."""
    firsts = [_letters(name)[0].upper() for name in names]
    marks: list[str] = []
    for name, first in zip(names, firsts, strict=True):
        if firsts.count(first) == 1 or first >= FIRST_WIDE_LETTER:
            marks.append(first)
            continue
        # The last word's initial is the best second character, and then any later letter.
        seconds = re.findall(r"\W(\w)", name)[::-1] + _letters(name)[1:]
        choices = [first + second for second in seconds] or [first]
        unused = [choice for choice in choices if choice not in marks]
        marks.append((unused or choices)[0])
    return tuple(marks)


def _letters(name: str) -> list[str]:
    """List a name's letters and digits or, if it has none, its first character."""
    return [letter for letter in name if letter.isalnum()] or [name[0]]


@lru_cache(maxsize=8)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Shorten each name as far as still tells it apart: "Ada", "Sam P." or the whole of it."""
    forms = [_short_forms(name) for name in names]
    uses = Counter(form for own in forms for form in set(own))
    return tuple(next((form for form in own if uses[form] == 1), own[-1]) for own in forms)


def _short_forms(name: str) -> list[str]:
    """List the ways to write a name, shortest first."""
    words = name.replace(",", " ").split()
    if len(words) < 2:
        return [name]
    first, last = words[0], words[-1]
    if not last[0].isalpha():  # such as "Sam (2)" or "Player 7"
        return [f"{first} {last}", name]
    return [first, f"{first} {last[0]}.", name]
