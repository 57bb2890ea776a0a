"""What the views are given: one frozen moment of a match."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whoseturn_ui.words import initials


class Frame(NamedTuple):
    """All that may be shown now, and nothing that may not."""

    setup: Any
    position: Any
    turn: Any  # the one that led here; None at the start, or if it is a secret
    cursor: int
    to_move: int
    winners: Sequence[int]
    verdict: str
    is_pause: bool

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        names: tuple[str, ...] = self.setup.players
        return names

    @property
    def initials(self) -> tuple[str, ...]:
        """The letters on the players' badges."""
        return initials(self.names)
