"""A line of output as its names and its numbers, each number with the role its neighbours give."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

LONGEST_LINE = 10_000
NAME = "\0"  # stands for a name in a line's shape
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_HEADING = re.compile(r"(?i)\W*hole\W{0,3}\d+\W+par\W{0,3}\d")
_FIGURE = re.compile(
    r"(?P<sign>(?<![-+\d])(?:\+-|--|[-+])|\+ )?"
    r"(?<!\d)(?<!\d\.)(?P<digits>\d,\d{3}|\d{1,9})(?:\.0+)?(?!\d)"
    r"|\b(?P<even>e(?!\w|\.g)|even(?: par)?\b|(?:at|on|level) par\b(?!\W{0,2}\d))"
)
_IS = r"( is| of| was)?[\s:=#]{0,3}"
_NTH = "(st|nd|rd|th)"
_UNIT = r" ?(more )?(y(ar)?ds?(\(s\))?\.?|y\b)? ?\(?"
_STROKE = "(stroke|turn|shot|swing|attempt|hit|trie)"
_HOLE = "(to|from) (the )?(hole|pin|flag|cup)"
_NOT_A_LABEL = r"\b(?! ?[:=#]| \d)"  # in "75 left: 625", the word belongs to the next number


class Role(Enum):
    """What the words around a number say that it is."""

    FREE = auto()
    TO_GO = auto()
    STROKES = auto()
    HOLE = auto()
    PAR = auto()
    SCORE = auto()
    ASIDE = auto()  # a list's numbering, a count of players, a key to press


# Each rule is a role, what comes just before the number, and what comes just after. First one wins.
_ROLES = [
    (role, re.compile(f"(?:{before})$"), re.compile(after))
    for role, before, after in (
        (Role.ASIDE, r"\b(press|seed|player|round|rank|place)\W{0,3}|\d ?(of |/ ?)", ""),
        (Role.ASIDE, "", rf" ?(players?|golfers?|holes)\b|{_NTH}\b(?! ?(hole|{_STROKE}))"),
        (Role.SCORE, "", r" ?(strokes? )?(over|under|above|below) par"),
        (Role.PAR, rf"(?<!to )(?<!over )(?<!under )\bpar( value)?{_IS}", ""),
        (Role.HOLE, r"(?<!from )(?<!to )(?<!the )\bhole( number| no\.?)?[\s:#]{0,3}", r"(?! ?y)"),
        (Role.HOLE, "", f"{_NTH} hole"),
        (Role.STROKES, "", rf"{_NTH}? ?(total )?{_STROKE}(s|\(s\))?{_NOT_A_LABEL}"),
        (Role.STROKES, rf"\b(strokes?|turns?|shots|swings|attempts?)( taken)?{_IS}", r"(?! ?y)"),
        (Role.STROKES, r"\b(shot|swing|hit) ?#", ""),
        (Role.TO_GO, "", rf"{_UNIT}(to go|left|remain\w*|away|from|out|{_HOLE}){_NOT_A_LABEL}"),
        (Role.TO_GO, rf"\b(remain\w*( distance| yards)?|left|to go|leav\w+|{_HOLE}){_IS}", ""),
        (Role.TO_GO, rf"\b(now( at| has)?|new distance){_IS}", ""),
        (Role.SCORE, rf"\b(score|to par){_IS}", ""),
    )
]  # fmt: skip


class Figure(NamedTuple):
    """A number, its role, and its sign as it was written: "", "+", "-", or a garbled one."""

    value: int
    role: Role
    sign: str
    is_in_yards: bool = False


class Mention(NamedTuple):
    """A name on a line, with the numbers and words from there to the next name."""

    line: int
    name: str
    figures: tuple[Figure, ...]
    words: str

    def values(self, *roles: Role) -> list[int]:
        """Return the numbers that have one of these roles."""
        return [figure.value for figure in self.figures if figure.role in roles]


class Line(NamedTuple):
    """A line that holds something. One without a name has a single mention, of nobody."""

    number: int
    mentions: tuple[Mention, ...]
    shape: str  # its words, without what changes from one such line to the next
    marks: str  # its punctuation

    @property
    def form(self) -> str:
        """What all the lines from one print statement have in common."""
        return f"{self.shape} {self.marks}"

    @property
    def first(self) -> Mention:
        """The first name's part, which includes all that comes before the name."""
        return self.mentions[0]


def printed_names(players: Sequence[str], text: str) -> list[str]:
    """Return the names as this output has them. Most programs do not number a repeated one."""
    plain = [re.sub(r" \(\d+\)$", "", name) for name in players]
    return [
        bare if bare in players and text.count(name) < 3 else name
        for bare, name in zip(plain, players, strict=True)
    ]


class LineReader:
    """Finds these players' names in one output."""

    def __init__(self, names: Sequence[str], text: str) -> None:
        """Prepare a pattern for each name. The longest goes first, so "Mary Ann" is not "Ann"."""
        self._names = sorted(set(names), key=lambda name: (-len(name), name))
        spellings = "|".join(f"({self._spelling(name, text)})" for name in self._names)
        self._pattern = re.compile(spellings)

    def read(self, number: int, text: str) -> Line | None:
        """Read a line, or return None for one that is blank or mere decoration."""
        text = _COLOUR_CODE.sub("", text[:LONGEST_LINE]).replace(NAME, "")
        text = " ".join(unicodedata.normalize("NFC", text).split())
        names = []
        if not _HEADING.match(text):  # where even a player called Par is not meant
            names = [
                self._names[(each.lastindex or 1) - 1] for each in self._pattern.finditer(text)
            ]
            text = self._pattern.sub(NAME, text)
        if len(set(names)) == 1 and _is_one_story(text):
            before, _, after = text.partition(NAME)
            text, names = before + NAME + after.replace(NAME, "they"), names[:1]
        masked = re.sub("[−–](?=\\d)", "-", text.lower())
        if not re.search(rf"[^\W_]|{NAME}", masked):
            return None
        lead, *parts = masked.split(NAME)
        parts = (
            [f"{lead}{NAME}{parts[0]}", *(NAME + part for part in parts[1:])] if names else [lead]
        )
        mentions = tuple(
            Mention(number, name, _figures(part), part)
            for name, part in zip(names or [""], parts, strict=True)
        )
        shape = " ".join(re.findall(rf"[^\W\d_]+|\d+|{NAME}", parts[0]))
        marks = re.sub(rf"[\w\s+{NAME}-]|(?<=\d),(?=\d)", "", parts[0])
        return Line(number, mentions, re.sub(r"\d+( (st|nd|rd|th)\b)?", "#", shape), marks)

    def _spelling(self, name: str, text: str) -> str:
        """Match a name as a whole word: as written or in capitals, or else in any case."""
        is_as_written = name in text
        # A console that lacks a letter prints a question mark, or two or three wrong letters.
        letters = (
            re.escape(c)
            if c.isascii() or is_as_written
            else f"(?:{c}|[^\\x00-\\x3e\\x40-\\x7f]{{1,3}})"
            for c in name
        )
        spelling = "".join(letters)
        if not is_as_written:
            spelling = f"(?i:{spelling})"
        elif name.upper() not in self._names and len(name) > 1:
            spelling += "|" + re.escape(name.upper())
        start = r"(?<![^\W_])" if name[0] < "\u2e80" else ""  # Chinese has no spaces between words
        end = r"(?!\d)" if name[-1].isdigit() else r"(?![^\W\d_])" if name[-1] < "\u2e80" else ""
        if name.isdecimal():  # only the start of a line tells such a name from a distance
            start = r"(?:^|(?<=^\W))"
        return f"{start}(?:{spelling}){end}"


def _is_one_story(text: str) -> bool:
    """Tell "Sam hits it 75 yards. Sam has 625 left" from a list of two players called Sam."""
    next_words = re.findall(rf"{NAME}['’ ]?([^\W\d_]*)", text)
    return next_words[-1] not in ("", next_words[0])


def _figures(words: str) -> tuple[Figure, ...]:
    """Find the numbers in a line's words."""
    figures = []
    for found in _FIGURE.finditer(words):
        if found["even"]:
            figures.append(Figure(0, Role.SCORE, "+"))
            continue
        before, after = words[max(0, found.start() - 28) : found.start()], words[found.end() :][:28]
        role = next((r for r, b, a in _ROLES if a.match(after) and b.search(before)), Role.FREE)
        sign = (found["sign"] or "").strip()
        if role in (Role.PAR, Role.HOLE):
            sign = ""  # "par-4" has a hyphen, not a minus
        if worded := re.match(r" ?(?:strokes? )?(?:(over|above)|under|below) par", after):
            sign = sign or ("+" if worded[1] else "-")
        value = int(found["digits"].replace(",", "")) * (-1 if "-" in sign else 1)
        opens_item = re.fullmatch(r"\W*", before) and re.match(rf"\W*{NAME}|[.)] ", after)
        is_numbering = role is Role.FREE and opens_item and value > 0 and not sign
        is_in_yards = bool(re.match(r" ?y(ar)?ds?\b", after))
        figures.append(Figure(value, Role.ASIDE if is_numbering else role, sign, is_in_yards))
    return tuple(figures)
