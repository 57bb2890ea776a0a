"""The names and numbers that a program printed, each with its moment and its statement."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

from whoseturn.programs.java.record import Act, Event, Site

COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
NUMBER = r"(?P<sign>[-+\N{MINUS SIGN}]*|[-+] )(?P<digits>\d{1,9}(?:\.\d+)?)"
CELL = re.compile(r"\w+")


class Token(NamedTuple):
    """A player's name, or else a number without its sign."""

    time: int  # of the print
    site: Site  # the statement, and the one that called its method
    line: int
    column: int
    seat: int | None
    size: float = -1
    sign: str = ""  # "- " may be a minus, or only a dash

    def shows(self, number: float) -> bool:
        """Whether this is a number's size, perhaps rounded."""
        return self.seat is None and abs(self.size - abs(number)) < 1


class Printed:
    """One run's output."""

    def __init__(self, events: Sequence[Event], names: tuple[str, ...]) -> None:
        """Find the tokens."""
        times = [time for time, event in enumerate(events) if event.act is Act.PRINT]
        pieces = [COLOUR.sub("", events[time].text) for time in times]
        ends = list(accumulate(map(len, pieces)))
        seats = {name.casefold(): seat for seat, name in enumerate(names)}
        self.lines = "".join(pieces).split("\n")
        self.tokens: list[Token] = []
        start = 0
        for number, line in enumerate(self.lines, 1):
            for found in _pattern(names).finditer(line):
                time = times[bisect_right(ends, start + found.end() - 1)]
                where = (time, tuple(dict.fromkeys(events[time].site))[:2], number, found.start())
                if found["digits"]:
                    sign = found["sign"].replace("\N{MINUS SIGN}", "-").replace("+ ", "+")
                    self.tokens.append(Token(*where, None, float(found["digits"]), sign))
                else:
                    self.tokens.append(Token(*where, seats.get(found[0].casefold())))
            start += len(line) + 1
        self._times = [token.time for token in self.tokens]

    def between(self, start: int, end: int) -> list[Token]:
        """List the tokens that were printed from one time up to another."""
        return self.tokens[bisect_left(self._times, start) : bisect_left(self._times, end)]

    def words_around(self, token: Token) -> set[str]:
        """Return the words of a token's line."""
        return set(re.findall(r"[^\W\d]+", self.lines[token.line - 1]))

    def by_player(
        self, tokens: Sequence[Token], first: int | None = None
    ) -> dict[int, list[Token]]:
        """Give each number to the name beside it, above it, or at the head of its column."""
        owned: dict[int, list[Token]] = defaultdict(list)
        above = [] if first is None else [first]
        for _, group in groupby(tokens, key=lambda token: token.line):
            line = list(group)
            seats = list(dict.fromkeys(token.seat for token in line if token.seat is not None))
            owners = seats or above
            owner = owners[0] if owners else None
            for token in line:
                if token.seat is not None:
                    owner = token.seat
                elif len(above) > 1 and not seats:
                    owned[self._head_of(token, above)].append(token)
                elif owner is not None:
                    owned[owner].append(token)
            above = owners
        return owned

    def _head_of(self, token: Token, heads: list[int]) -> int:
        """Find the seat of a number's column, counting from the right. A row's label gets -1."""
        rest = self.lines[token.line - 1][token.column :]
        from_right = len(CELL.findall(rest))
        return heads[-from_right] if from_right <= len(heads) else -1


@cache
def _pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """Make the pattern of a number, or of one of these names in any case."""
    return re.compile("|".join([NUMBER, *names]), re.IGNORECASE | re.ASCII)
