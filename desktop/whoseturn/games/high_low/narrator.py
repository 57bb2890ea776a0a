"""High-Low in words."""

from collections.abc import Sequence
from typing import Any

from whoseturn.game import Game
from whoseturn.games.high_low.rules import Guess, HighLow, HighLowPosition, HighLowSetup
from whoseturn.games.table import TableNarrator
from whoseturn.names import counted
from whoseturn.narrator import Narrator

GUESSES_LISTED = 12


class HighLowNarrator(TableNarrator[HighLowSetup, Guess]):
    """Calls "higher" and "lower"."""

    encoding = "the guess"
    example = "a whole number"

    def opening(self) -> str:
        """Give the range."""
        return f"I am thinking of a number from 1 to {self.setup.highest}."

    def tell(self, turn: Guess) -> str:
        """Give the guess and its answer."""
        return f"{self.names[turn.seat]} guesses {turn.move}: {turn.answer}!"

    def verdict(self, game: Game[Any, Any], winners: Sequence[int]) -> str:
        """Give the secret away. Those who find it together tie, rather than draw."""
        return f"The number was {self.setup.secret}. {Narrator.verdict(self, game, winners)}"

    def decode(self, move: int) -> str:
        """There is nothing to work out."""
        return f"The guess is {move}. There is nothing to decode."

    def picture(self, position: HighLowPosition) -> str:
        """List each search that may be seen."""
        lines = []
        for search in filter(None, position.searches):
            shown = ", ".join(map(str, search.moves[-GUESSES_LISTED:]))
            tried = f" ({'..., ' * (len(search.moves) > GUESSES_LISTED)}{shown})" if shown else ""
            count = counted(len(search.moves), "guess", "guesses")
            left = f"{search.low} to {search.high}" if search.low < search.high else search.low
            lines.append(f"{self.names[search.me]}: {count}{tried}, leaving {left}")
        return "\n".join(lines)

    def facts(self, game: HighLow, turns: Sequence[Guess]) -> dict[str, object]:
        """Give the secret and the range."""
        return {"secret": self.setup.secret, "highest": self.setup.highest}
