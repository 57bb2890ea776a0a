"""Plain sums of the shots as they are printed: who lies where, on which hole, after how many."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from whoseturn.games.golf.course import Hole
from whoseturn.marking.checker.headings import Heading, heading_lines, labelled, read_heading
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.wording import Label, Wording


class Standing(NamedTuple):
    """Where the sums put one player."""

    name: str
    hole: int
    length: int
    lie: int  # the yards to go, which are negative past the marker
    yards: int = 0  # of the last shot
    strokes: int = 0
    card: tuple[int, ...] = ()  # the strokes on the holes before this one


class Remark(NamedTuple):
    """Something said, and where the player who was named last stood at the time."""

    said: Mention
    at: Standing


class Tee(NamedTuple):
    """The start of a hole, and what was said of it."""

    hole: int
    heading: Heading


@dataclass(slots=True)
class Turn:
    """A shot, and all that is printed from there to the next shot or the next hole."""

    said: Mention
    slot: int | None  # of the yards hit; None for a last shot whose length is not printed
    standing: Standing
    in_play: int
    tee: Tee | None
    later: list[Remark] = field(default_factory=list)
    is_players_last: bool = True  # on this hole
    ends_hole: bool = True


class Tally:
    """Follows an output from top to bottom. It adds up, and judges nothing."""

    def __init__(self, names: Sequence[str], holes: Sequence[Hole]) -> None:
        """Stand before the first hole."""
        self.turns: list[Turn] = []
        self.is_named_since_shot = False  # as somebody must be, before there is another
        self._in_play = 0
        self._holes, self._hole = holes, -1
        self._standings = [Standing(name, -1, 0, 0) for name in names]
        self._seats = {name: [s for s, n in enumerate(names) if n == name] for name in names}
        self._subject = self._hitter = 0  # the subject is whom "Remaining: 573" is about
        self._last_turns: dict[int, Turn] = {}  # of each seat, on this hole
        self._nameless: list[Mention] = []  # since the last shot
        self._of_headings: set[Wording] = set()
        self._hole_numbers: set[int] = set()  # in this hole's heading
        self._is_announced = False

    def subject_of(self, said: Mention) -> Standing:
        """Take in any name or heading, and return the standing of the player that is meant."""
        if said.name:
            self._subject = self._seat_of(said)
            self.is_named_since_shot = True
        elif said.figures:
            self._nameless.append(said)
            if not self._is_announced and self._announces(said):
                self._is_announced, self.is_named_since_shot = True, False
        return self._standings[self._subject]

    def add_remark(self, said: Mention) -> None:
        """Keep something that is no shot."""
        if self.turns:
            self.turns[-1].later.append(Remark(said, self._standings[self._subject]))

    def before_shot(self, said: Mention, yards: int) -> Standing:
        """Return where the subject would be hitting from, which may be the next tee."""
        standing = self._standings[self._subject]
        if self._opens_hole(said, yards):
            return _on_tee(standing, self._hole + 1, self._holes[self._hole + 1].yards)
        return standing

    def add_shot(self, said: Mention, slot: int | None, yards: int) -> None:
        """Move the subject's ball, after starting a new hole if this shot does."""
        tee = self._tee_off(said, yards) if self._opens_hole(said, yards) else None
        seat = self._subject = self._hitter = self._seat_to_hit(said, yards)
        name, hole, length, lie, _, strokes, card = self._standings[seat]
        self._standings[seat] = Standing(name, hole, length, lie - yards, yards, strokes + 1, card)
        if 0 < lie <= yards:
            self._in_play -= 1
        if not tee:
            self.turns[-1].ends_hole = False
        if seat in self._last_turns:
            self._last_turns[seat].is_players_last = False
        self._last_turns[seat] = Turn(said, slot, self._standings[seat], self._in_play, tee)
        self.turns.append(self._last_turns[seat])
        self._nameless = []
        self._is_announced = self.is_named_since_shot = False

    def _seat_of(self, said: Mention) -> int:
        """Find the seat of a name. Of namesakes, take the one at that distance, or who just hit."""
        seats = self._seats[said.name]
        if len(seats) == 1:
            return seats[0]
        return max(seats, key=lambda s: (said.holds(self._standings[s].lie), s == self._hitter))

    def _seat_to_hit(self, said: Mention, yards: int) -> int:
        """Find who hits. Of namesakes, take the one whose sum is printed, or else the farthest."""
        seats = self._seats[self._standings[self._subject].name]
        if len(seats) == 1:
            return seats[0]
        lies = {seat: self._standings[seat].lie for seat in seats}
        return max(lies, key=lambda seat: (said.holds(lies[seat] - yards), lies[seat]))

    def _announces(self, said: Mention) -> bool:
        """Whether a line heads a new hole, and is no reminder of this one."""
        if not self.turns:
            return Label.HOLE in said.wording.labels
        if self._hole + 1 == len(self._holes):
            return False
        this, following = self._holes[self._hole : self._hole + 2]
        if said.wording not in self._of_headings:
            return not self._in_play and said.holds(following.yards)
        if numbers := labelled([said], Label.HOLE):
            return numbers[0].value - 1 in self._hole_numbers or not self._in_play
        is_distance = following.yards in (this.yards, self._standings[self._subject].lie)
        return said.holds(following.yards) and not (self._in_play and is_distance)

    def _opens_hole(self, said: Mention, yards: int) -> bool:
        """Whether a shot is the first of a hole, announced or not."""
        if self._is_announced or not self.turns:
            return True
        if self._in_play or self._hole + 1 == len(self._holes):
            return False
        return not self._of_headings or said.holds(self._holes[self._hole + 1].yards - yards)

    def _tee_off(self, said: Mention, yards: int) -> Tee:
        """Put everyone on the next tee. What was said there needs no checking."""
        self._hole = self._next_hole()
        hole = self._holes[self._hole]
        if self.turns:
            lines = heading_lines(self._nameless, hole, self._of_headings)
            heading = read_heading(lines, self._hole + 1, hole)
            last, first_line = self.turns[-1], lines[0].line if lines else said.line
            last.later = [each for each in last.later if each.said.line < first_line]
        else:  # the first heading shows how this program words one
            lines = self._nameless
            heading = read_heading(lines, self._hole + 1, hole)
            with_facts = {told.line for told in heading.values()}
            self._of_headings = {each.wording for each in lines if each.line in with_facts}
        self._hole_numbers = {told.value for told in labelled(lines, Label.HOLE)[-1:]}
        length = hole.yards
        if "length" in heading and not said.holds(abs(length - yards), length):
            length = heading["length"].value  # the program plays the length that it printed
        self._standings = [_on_tee(each, self._hole, length) for each in self._standings]
        self._in_play = len(self._standings)
        self._last_turns = {}
        return Tee(self._hole, heading)

    def _next_hole(self) -> int:
        """Return the hole that is being started, which is a later one if the program skipped."""
        for number in range(self._hole + 1, len(self._holes)):
            if any(said.holds(self._holes[number].yards) for said in self._nameless):
                return number
        return self._hole + 1


def _on_tee(last: Standing, hole: int, length: int) -> Standing:
    """Return a player's standing at the start of a hole."""
    card = (*last.card, last.strokes) if last.hole >= 0 else ()
    return Standing(last.name, hole, length, length, card=card)
