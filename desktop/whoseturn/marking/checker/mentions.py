"""An output as a list of mentions: each a name, the numbers that go with it, and their wording."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from whoseturn.marking.checker.wording import NAME, NUMBER, Label, Wording

LONGEST_LINE = 50_000
LONGEST_MENTION = 1_000
FRACTION = "."  # in place of a sign, for a number that is not whole
_SIGNS = {Label.OVER_PAR: "+", Label.UNDER_PAR: "-"}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_HEADING = re.compile(r"(?i)\W*hole\W{0,3}\d+\W+par\W{0,3}\d")
_WORD_END = r"(?:(?![^\W\d_\u2e80-\uffff])|(?=hit|has|finish|took|shot))"  # or a missing space
_ENDS_IN_NUMBER = re.compile(r"\d\W{0,5}(\w{1,6}\W{0,5})?$")
_HAS_WORD = re.compile(r"[^\W_]")
_FIGURE = re.compile(
    r"(?=[-+\deE])((?:(?<![-+\d])(?:\+-|--|[-+])|(?<!\d )\+ )?"
    r"(?:(?<!,)\d,\d{3}(?![\d,])|\d{1,9})(?:\.\d+)?"
    r"|\b(?:E|[Ee]ven|EVEN)\b)"
)


class Figure(NamedTuple):
    """A number, and its sign as it was written: "", "+", "-", or a garbled one such as "+-"."""

    value: int
    sign: str


class Mention(NamedTuple):
    """A name with the numbers and words from there to the next name, or a line with no name."""

    line: int
    name: str
    wording: Wording
    figures: Sequence[Figure]

    def holds(self, *sizes: int) -> bool:
        """Whether any of its numbers is of one of these sizes."""
        return any(abs(figure.value) in sizes for figure in self.figures)


def printed_names(players: Sequence[str], text: str) -> list[str]:
    """Return the names as this output has them. Most programs do not number a repeated one."""
    plain = [re.sub(r" \(\d+\)$", "", name) for name in players]
    return [
        bare if bare != name and bare in players and text.count(name) < 3 else name
        for bare, name in zip(plain, players, strict=True)
    ]


class MentionReader:
    """Finds these players' names, and all the numbers, in one output."""

    def __init__(self, names: Sequence[str], text: str) -> None:
        """Prepare a pattern for each name. The longest goes first, so "Mary Ann" is not "Ann"."""
        text = _COLOUR_CODE.sub("", text.replace(NAME, ""))
        self._text = unicodedata.normalize("NFC", text).replace("−", "-").replace("–", "-")
        self._names = sorted(set(names), key=lambda name: (-len(name), name))
        self._spellings = {name: self._spelling(name) for name in self._names}
        self._any_name = re.compile(f"({'|'.join(self._spellings.values())})")
        self._name_of = cache(self._look_up)
        self._wording_of = cache(Wording)
        self._figure_of = cache(_figure)

    def read(self) -> list[Mention]:
        """Read every line but those that are blank or mere decoration."""
        mentions = []
        for number, line in enumerate(self._text.split("\n"), 1):
            text = " ".join(line[:LONGEST_LINE].split())
            pieces = self._any_name.split(text)
            if len(pieces) == 1 or _is_heading_alone(text, pieces):
                if _HAS_WORD.search(text):
                    mentions.append(self._mention(number, "", text))
            elif len(pieces) == 3:
                mentions.append(self._mention(number, pieces[1], pieces[0] + NAME + pieces[2]))
            else:
                for name, part in zip(pieces[1::2], _parts(pieces[::2]), strict=True):
                    mentions.append(self._mention(number, name, part))
        return mentions

    def _mention(self, line: int, spelling: str, text: str) -> Mention:
        """Part some text into its wording and its numbers."""
        pieces = _FIGURE.split(text[:LONGEST_MENTION])
        wording = self._wording_of(NUMBER.join(pieces[::2]))
        figures = list(map(self._figure_of, pieces[1::2]))
        for slot, label in enumerate(wording.labels):
            if label in _SIGNS and not figures[slot].sign:
                figures[slot] = _figure(f"{_SIGNS[label]}{figures[slot].value}")
        return Mention(line, self._name_of(spelling), wording, figures)

    def _look_up(self, spelling: str) -> str:
        """Return the name that was spelt this way."""
        if not spelling or spelling in self._spellings:
            return spelling
        return next(name for name, way in self._spellings.items() if re.fullmatch(way, spelling))

    def _spelling(self, name: str) -> str:
        """Match a name as a whole word: as written or in capitals, or else in any case."""
        if name.isdecimal():  # only the start of a line tells such a name from a distance
            return rf"(?:^|(?<=^\W)){name}(?!\d)"
        end = ""
        if name[-1].isdigit():
            end = r"(?!\d)"
        elif name[-1] < "\u2e80":  # Chinese has no spaces between words
            end = _WORD_END
        if name not in self._text:
            return rf"(?<![^\W\d_])(?i:{''.join(map(_as_on_any_console, name))}){end}"
        ways = [name]
        if len(name) > 1 and name.upper() not in self._names and name.upper() in self._text:
            ways.append(name.upper())
        return "|".join(_at_word_start(way) + end for way in ways)


def _at_word_start(name: str) -> str:
    """Match a name that starts a word. Its first letter leads, which makes the search quick."""
    first, rest = re.escape(name[0]), re.escape(name[1:])
    if name[0] >= "\u2e80":
        return first + rest
    letter_before = "[A-Z]" if name[0].isupper() else r"[^\W_]"
    return f"{first}(?<!{letter_before}.){rest}"


def _as_on_any_console(letter: str) -> str:
    """Match a letter. A console that lacks it prints a question mark, or a few wrong letters."""
    if letter.isascii():
        return re.escape(letter)
    return f"(?:{letter}|[^\\x00-\\x3e\\x40-\\x7f]{{1,3}})"


def _is_heading_alone(text: str, pieces: list[str]) -> bool:
    """Whether a line heads a hole, and names nobody but perhaps a player called Hole or Par."""
    return pieces[1].lower() in ("hole", "par", "distance") and bool(_HEADING.match(text))


def _parts(between: list[str]) -> list[str]:
    """Share out the text between a line's names. A number goes with the name that it follows."""
    if re.search(r"\d", between[-1]) or not all(map(_ENDS_IN_NUMBER.search, between[:-1])):
        parts = [NAME + each for each in between[1:]]
        parts[0] = between[0] + parts[0]
    else:  # but here each number comes first, as in "625 Ada, 500 Ben"
        parts = [each + NAME for each in between[:-1]]
        parts[-1] += between[-1]
    return parts


def _figure(text: str) -> Figure:
    """Read one number. "E" and "even" are a score of 0."""
    if text[0] in "Ee":
        return Figure(0, "+")
    digits = text.lstrip("+- ")
    sign = text.removesuffix(digits).strip()
    whole, _, fraction = digits.replace(",", "").partition(".")
    value = -int(whole) if "-" in sign else int(whole)
    return Figure(value, FRACTION if fraction.strip("0") else sign)
