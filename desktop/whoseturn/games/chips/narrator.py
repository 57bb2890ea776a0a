"""Chips in words."""

from collections.abc import Sequence

from whoseturn.games.chips.rules import Chips, ChipsPosition, ChipsSetup, Take
from whoseturn.games.table import TableNarrator
from whoseturn.names import counted


class ChipsNarrator(TableNarrator[ChipsSetup, Take]):
    """Counts the chips."""

    encoding = "the number of chips taken"
    example = "a number of chips"

    def opening(self) -> str:
        """Give the pile."""
        return f"The pile has {self.setup.chips} chips. Whoever takes the last one wins."

    def tell(self, turn: Take) -> str:
        """Give the take, and what it left."""
        return f"{self.names[turn.seat]} takes {counted(turn.move, 'chip')}, leaving {turn.pile}."

    def decode(self, move: int) -> str:
        """There is nothing to work out."""
        return f"Take {counted(move, 'chip')}. There is nothing to decode."

    def picture(self, position: ChipsPosition) -> str:
        """Give the pile and the limit."""
        if not position.pile:
            return "The pile is empty."
        return f"{counted(position.pile, 'chip')} left: take 1 to {position.most}."

    def facts(self, game: Chips, turns: Sequence[Take]) -> dict[str, object]:
        """Give the starting pile."""
        return {"chips": self.setup.chips}
