"""What the lines of an output tell: holes, shots, finishes and lists of players."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from whoseturn.classroom.checker.lines import NAME, Line, Mention, Role
from whoseturn.classroom.checker.shapes import FINAL, FINISHES, Slots, shot_shapes

ORDER = re.compile(r"\b(order|queue|line ?up)\b")
SCORES = re.compile(r"\b(scores?|score ?(card|board)|leader ?board|results?|summary|totals?)\b")
HOLE_IS_OVER = re.compile(
    r"\b(complete\w*|finish\w*|end|over|done|after|results?|scores?|summary)\b"
)
LENGTH = re.compile(r"\b(distance|length|yards?|yardage|yds?|long)\b")


class Heading(NamedTuple):
    """One thing said of a hole: its "number", its "par" or its "length"."""

    line: int
    fact: str
    value: int


@dataclass
class Hit:
    """A shot, with what the next lines add to it. A number comes with the line that it is on."""

    line: int
    name: str
    yards: int
    to_go: tuple[int, int] | None = None
    finish: Mention | None = None


@dataclass
class Roll:
    """Players named one after another: an order of turns, or a table of scores."""

    line: int
    title: str
    entries: list[Mention] = field(default_factory=list)


Event = Heading | Hit | Roll


class Story(NamedTuple):
    """An output's events, and the lines after the last shot, where the results should be."""

    events: list[Event]
    ending: Sequence[Line]


class StoryReader:
    """Turns lines into events. It knows nothing of who should hit, or of how far they lie."""

    def __init__(self, lines: Sequence[Line]) -> None:
        """Learn this program's ways of printing a shot and a list."""
        self._lines = lines
        self._shots = shot_shapes(lines)
        plain = [line for line in lines if line.first.name and line.form not in self._shots]
        self._list_titles = {_title(line) for line in plain if len(line.mentions) > 1} - {""}
        self._table_rows = {
            line.number: line.shape
            for line, following in pairwise(lines)
            if line.shape == following.shape and line.first.name != following.first.name
        }
        self._list_shapes = {line.shape for line in plain if len(line.mentions) > 1}
        self._list_shapes.update(self._table_rows.values())
        self._events: list[Event] = []
        self._subject = ""  # who was last named, for a line that says only "hits it 75 yards"
        self._title: Line | None = None  # the nameless line just above

    def read(self) -> Story:
        """Read every line."""
        ending = 0
        for index, line in enumerate(self._lines):
            if self._read_hit(line) or self._add_to_hit(line):
                ending, self._title = index + 1, None
            elif line.first.name:
                self._read_names(line)
                self._title = None
            else:
                self._read_heading(line)
                if not (self._title and ORDER.search(self._title.shape)) or line.first.figures:
                    self._title = line  # but column titles do not displace "Order of turns"
            self._subject = line.first.name or self._subject
        return Story(self._events, self._lines[ending:])

    def _read_hit(self, line: Line) -> bool:
        """Read a line that tells a shot."""
        slots: Slots | None = self._shots.get(line.form)
        said, name = line.first, line.first.name or self._subject
        if slots is None or not name or len(said.figures) <= max(slots.yards, slots.to_go or 0):
            return False
        hit = Hit(line.number, name, said.figures[slots.yards].value)
        if slots.to_go is not None:
            hit.to_go = (line.number, said.figures[slots.to_go].value)
        if FINISHES.search(line.shape) and not (hit.to_go and hit.to_go[1] > 0):
            counts = tuple(each for each in said.figures if each.role is not Role.FREE)
            hit.finish = said._replace(figures=counts)
        self._events.append(hit)
        return True

    def _add_to_hit(self, line: Line) -> bool:
        """Read a line that says what the last shot left, or that it finished the hole."""
        hit, said = self._events[-1] if self._events else None, line.first
        if not isinstance(hit, Hit) or said.name not in ("", hit.name) or line.mentions[1:]:
            return False
        is_title = not said.name and (ORDER.search(line.shape) or said.values(Role.HOLE))
        is_listed = line.number in self._table_rows or (
            self._title and ORDER.search(self._title.shape)
        )
        if hit.finish or is_title or is_listed:
            return False
        left = said.values(Role.TO_GO)
        if FINISHES.search(line.shape) and not (left and left[0] > 0):
            if not said.name and re.search(r"\b(all|every\w*|game|round)\b", line.shape):
                return False
            hit.finish = said
        elif left and not hit.to_go and line.shape not in self._list_shapes:
            hit.to_go = (line.number, left[0])
        else:
            return False
        return True

    def _read_names(self, line: Line) -> None:
        """Start a roll, add to one, or pass over a mere remark such as "Ada is next"."""
        last = self._events[-1] if self._events else None
        above = self._title.shape if self._title else ""
        has_title = bool(ORDER.search(_title(line))) or _title(line) in self._list_titles
        if isinstance(last, Roll) and not self._title and not has_title:
            is_new_name = all(entry.name != line.first.name for entry in last.entries)
            is_like_last = not last.entries or _bare(last.entries[-1]) == _bare(line.first)
            if is_like_last or (is_new_name and line.shape in self._list_shapes):
                last.entries += line.mentions
                return
        is_remark = len(line.mentions) > 1 and re.search(
            r"\b(than|ties?|tied|wins?)\b", " ".join(m.words for m in line.mentions)
        )
        if (has_title or ORDER.search(above) or line.shape in self._list_shapes) and not is_remark:
            start = self._title.number if self._title and ORDER.search(above) else line.number
            self._events.append(Roll(start, f"{above} {_title(line)}", list(line.mentions)))
        elif not line.mentions[1:] and line.first.values(Role.PAR) and line.first.values(Role.HOLE):
            self._read_heading(line)

    def _read_heading(self, line: Line) -> None:
        """Pick out a hole's number, par and length, which may be spread over several lines."""
        said, last = line.first, self._events[-1] if self._events else None
        lengths = said.values(Role.FREE, Role.TO_GO)
        if FINAL.search(line.shape) and not lengths:
            return
        if HOLE_IS_OVER.search(line.shape) and not (lengths and said.values(Role.PAR)):
            return
        facts = {"number": said.values(Role.HOLE), "par": said.values(Role.PAR)}
        is_heading = any(facts.values()) or (
            isinstance(last, Heading) and LENGTH.search(line.shape)
        )
        if is_heading and not ORDER.search(line.shape):
            facts["length"] = sorted(lengths)[-1:]
            self._events += [
                Heading(line.number, f, values[0]) for f, values in facts.items() if values
            ]


def _title(line: Line) -> str:
    """Return the words before a line's first name."""
    return line.shape.partition(NAME)[0].strip(" #")


def _bare(mention: Mention) -> list[str]:
    """Return a mention's words, without its numbers and punctuation."""
    return re.findall(r"[^\W\d_]{3,}", mention.words.replace("yards", "yard"))
