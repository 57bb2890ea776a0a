"""What a golf program claims, in a form that a referee can check."""

from typing import NamedTuple


class Told(NamedTuple):
    """A number that was printed, and its line."""

    line: int
    value: int


class Count(NamedTuple):
    """A way of counting strokes: on which holes, against par or not, and how many shots ahead."""

    has_this_hole: bool
    has_earlier_holes: bool
    is_score: bool = False
    ahead: int = 0

    def of(self, strokes: int, earlier: int, par: int, earlier_par: int) -> int:
        """Count, from the strokes and the par of this hole and of the earlier ones."""
        if self.is_score:
            strokes -= par
            earlier -= earlier_par
        here = strokes if self.has_this_hole else 0
        return here + (earlier if self.has_earlier_holes else 0) + self.ahead


class Hit(NamedTuple):
    """A shot, the yards that it is said to leave, and the line that says it finished the hole."""

    line: int
    name: str
    yards: int
    to_go: Told | None
    finish: int | None


class Lie(NamedTuple):
    """A player, and the yards that they are said to have to go."""

    line: int
    name: str
    to_go: int | None


class Counted(NamedTuple):
    """A count of a player's strokes, and the ways of counting that would make it right."""

    line: int
    name: str
    value: int
    ways: list[Count]


class Listing(NamedTuple):
    """An order of turns, and who then hits."""

    line: int
    entries: list[Lie]
    next_to_hit: str


Event = Hit | Lie | Counted | Listing
