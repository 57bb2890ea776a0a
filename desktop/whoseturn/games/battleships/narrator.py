"""Battleships in words."""

from collections.abc import Sequence
from itertools import chain

from whoseturn.games.battleships.fleet import SIDE, SQUARES
from whoseturn.games.battleships.rules import Battleships, BattleshipsSetup, Salvo, Sea
from whoseturn.games.grid import GridNarrator


class BattleshipsNarrator(GridNarrator[BattleshipsSetup, Salvo]):
    """Calls the hits and the misses."""

    side = SIDE
    encoding = "10 × row + column"
    example = "a square like B7, or its integer from 0 to 99"

    def opening(self) -> str:
        """Say what wins."""
        return "Each fleet has five ships. The first to sink the other's wins."

    def tell(self, turn: Salvo) -> str:
        """Give the square, and what the shot did."""
        result = f"sinks the {turn.sank}!" if turn.sank else "hits!" if turn.is_hit else "misses."
        return f"{self.names[turn.seat]} fires at {self.written(turn.move)} and {result}"

    def picture(self, position: tuple[Sea, ...]) -> str:
        """Draw both seas, side by side."""
        left, right = (
            [f"{name[:24]}'s sea", *self.rows(_marks(sea))]
            for name, sea in zip(self.names, position, strict=True)
        )
        lines = [f"{first:<36}{second}" for first, second in zip(left, right, strict=True)]
        return "\n".join([*lines, "S ship   o miss   X hit   # sunk"])

    def facts(self, game: Battleships, turns: Sequence[Salvo]) -> dict[str, object]:
        """Give both fleets."""
        return {"fleets": [[list(ship) for ship in fleet] for fleet in self.setup.fleets]}


def _marks(sea: Sea) -> list[str]:
    """Give each square of a sea its character."""
    marks = ["."] * len(SQUARES)
    layers = (
        ("S", chain(*sea.afloat)),
        ("o", sea.misses),
        ("X", sea.hits),
        ("#", chain(*sea.sunk)),
    )
    for mark, squares in layers:
        for square in squares:
            marks[square] = mark
    return marks
