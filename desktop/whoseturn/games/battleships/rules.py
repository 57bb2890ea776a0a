"""The rules of Battleships: one shot a turn, hit or miss, until a fleet is sunk."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

from whoseturn.errors import SetupError
from whoseturn.game import EVERYONE, Game
from whoseturn.games.battleships.fleet import (
    SHIP_NAMES,
    SIDE,
    SQUARES,
    Fleet,
    Ship,
    checked_fleet,
    random_fleet,
)
from whoseturn.games.grid import square_name
from whoseturn.games.table import TableSetup, without
from whoseturn.match import derive_seed
from whoseturn.player import View


@dataclass(frozen=True)
class BattleshipsSetup(TableSetup):
    """Each seat's fleet."""

    game = "battleships"
    has_secrets = True
    fleets: tuple[Fleet, ...]

    def __post_init__(self) -> None:
        """Check both fleets."""
        super().__post_init__()
        if len(self.fleets) != len(self.players):
            raise SetupError("each player needs one fleet")
        self._settle(fleets=tuple(map(checked_fleet, self.fleets)))

    @classmethod
    def drawn(cls, players: Sequence[str], seed: int, **options: Any) -> Self:
        """Shuffle both fleets."""
        random = Random(derive_seed(seed, "fleets"))
        return cls(tuple(players), (random_fleet(random), random_fleet(random)))

    def start(self) -> "Battleships":
        """Put to sea."""
        return Battleships(self)


@dataclass(frozen=True)
class BattleshipsView(View):
    """Both sides' shots, how this player's own have landed, and this player's own fleet."""

    game = "battleships"
    hits: tuple[int, ...]  # those on sunk ships too
    misses: tuple[int, ...]
    sunk: tuple[Ship, ...]
    fleet: Fleet


class Salvo(NamedTuple):
    """One shot: whether it hit, and the name of the ship that it sank, if any."""

    seat: int
    move: int
    is_hit: bool
    sank: str


class Sea(NamedTuple):
    """One player's waters: the shots that have fallen there, and the ships that may be seen."""

    hits: tuple[int, ...]
    misses: tuple[int, ...]
    sunk: tuple[Ship, ...]
    afloat: tuple[Ship, ...]


class Battleships(Game[BattleshipsSetup, Salvo]):
    """Two hidden fleets. Each list below has an entry for each seat, about the shots it fired."""

    def __init__(self, setup: BattleshipsSetup) -> None:
        """Start with no shots fired."""
        super().__init__(setup)
        self.moves: tuple[int, ...] = ()
        self._hits: list[tuple[int, ...]] = [(), ()]
        self._misses: list[tuple[int, ...]] = [(), ()]
        self._sunk: list[tuple[Ship, ...]] = [(), ()]
        self._untried = [tuple(SQUARES)] * 2
        self._targets = [
            {sq: ship for ship in fleet for sq in ship} for fleet in setup.fleets[::-1]
        ]

    def copy(self) -> Self:
        """Copy the game, with lists of its own."""
        twin = super().copy()
        twin._hits, twin._misses = self._hits[:], self._misses[:]
        twin._sunk, twin._untried = self._sunk[:], self._untried[:]
        return twin

    def view(self, seat: int) -> BattleshipsView:
        """Show a player all but the enemy ships that are afloat."""
        hits, misses, sunk = self._hits[seat], self._misses[seat], self._sunk[seat]
        return BattleshipsView(seat, self.moves, hits, misses, sunk, self.setup.fleets[seat])

    def status(self, seat: int) -> str:
        """Count the ships sunk."""
        return f"I have sunk {len(self._sunk[seat])} of your 5 ships."

    def position(self, viewer: int = EVERYONE) -> tuple[Sea, ...]:
        """Picture each seat's sea. Only its owner sees the ships that are afloat."""
        seas = []
        for owner, fleet in enumerate(self.setup.fleets):
            hits, misses = self._hits[1 - owner], self._misses[1 - owner]
            sunk = self._sunk[1 - owner]
            seen = fleet if viewer in (EVERYONE, owner) else ()
            seas.append(Sea(hits, misses, sunk, tuple(ship for ship in seen if ship not in sunk)))
        return tuple(seas)

    def _moves(self) -> tuple[int, ...]:
        """Allow any square not yet fired at."""
        return self._untried[self.turn]

    def _objection(self, move: int) -> str:
        """Tell a repeated shot from a square that does not exist."""
        if move in SQUARES:
            return f"you have already fired at {square_name(move, SIDE)}"
        return "the squares are numbered from 0 to 99"

    def _apply(self, move: int) -> Salvo:
        """Fire. The turn passes, hit or miss."""
        seat, self.turn = self.turn, 1 - self.turn
        self.moves += (move,)
        self._untried[seat] = without(self._untried[seat], move)
        ship = self._targets[seat].get(move)
        if ship is None:
            self._misses[seat] += (move,)
            return Salvo(seat, move, False, "")
        self._hits[seat] += (move,)
        if not set(ship).issubset(self._hits[seat]):
            return Salvo(seat, move, True, "")
        self._sunk[seat] += (ship,)
        if len(self._sunk[seat]) == len(SHIP_NAMES):
            self.winners = (seat,)
        return Salvo(seat, move, True, SHIP_NAMES[self.setup.fleets[1 - seat].index(ship)])
