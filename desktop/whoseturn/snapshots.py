"""Copies of a game at even steps along its moves, so that going back replays only a few."""

from whoseturn.game import AnyGame

FIRST_SPACING = 64
MOST_COPIES = 64


class Snapshots:
    """Keeps a copy every 64 moves. In a long game the copies thin out, so their number is fixed."""

    def __init__(self, start: AnyGame) -> None:
        """Keep a copy of the game before its first move."""
        self.spacing = FIRST_SPACING
        self._copies = [start.copy()]

    def keep(self, game: AnyGame) -> None:
        """Keep a copy of a game that has had `spacing` moves since the last copy."""
        self._copies.append(game.copy())
        if len(self._copies) > MOST_COPIES:
            self._copies = self._copies[::2]
            self.spacing *= 2

    def nearest(self, moves: int) -> int:
        """Return how many moves the last copy at or before this point has had."""
        return moves - moves % self.spacing

    def restore(self, moves: int) -> tuple[int, AnyGame]:
        """Return that number of moves, and a game that stands there."""
        return self.nearest(moves), self._copies[moves // self.spacing].copy()

    def forget_after(self, moves: int) -> None:
        """Drop the copies beyond this point."""
        del self._copies[moves // self.spacing + 1 :]
