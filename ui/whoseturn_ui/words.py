"""A user's text, made safe and short for the places where the window shows it."""

import re
from functools import cache, lru_cache


@cache
def _right_to_left() -> re.Pattern[str]:
    """Match a run of Hebrew or Arabic words."""
    return re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: [\u0590-\u08ff]+)*")


def in_order(text: str) -> str:
    """Fence off right-to-left names, which would otherwise drag the numbers beside them along."""
    if text.isascii():
        return text
    fenced, count = _right_to_left().subn("\u200e\u2068\\g<0>\u2069\u200e", text)
    return fenced if count else text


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
    from html import escape

    return f"<qt>{escape(text)}</qt>" if text else ""


@lru_cache(maxsize=8)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """Give each name its initial, and a second character where two would be the same."""
    letters = [[letter for letter in name if letter.isalnum()] or [name[0]] for name in names]
    firsts = [each[0].upper() for each in letters]
    marks = []
    for name, each, first in zip(names, letters, firsts, strict=True):
        if firsts.count(first) > 1 and len(each) > 1 and first < "\u2e80":  # wide ones fill a badge
            later_words = re.findall(r"\W(\w)", name)
            first += later_words[-1] if later_words else each[1]
        marks.append(first)
    return tuple(marks)
