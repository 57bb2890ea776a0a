"""The live race in words."""

from collections.abc import Sequence

from whoseturn.game import Setup
from whoseturn.games.live_race.results import Dash, LivePosition
from whoseturn.names import counted
from whoseturn.narrator import HasPosition, Narrator


class LiveRaceNarrator(Narrator[Setup, Dash]):
    """Tells how far each runner came in each round, and who was caught."""

    def __init__(self, setup: Setup, level: str, finish: int) -> None:
        """Narrate a race at this level, to this finish line."""
        super().__init__(setup)
        self._level = level
        self._finish = finish

    def opening(self) -> str:
        """Say how to play."""
        return f"Hold your key on green, and let go on red. Get past step {self._finish} to finish."

    def tell(self, turn: Dash) -> str:
        """Tell one runner's round. The first runner's also numbers the round."""
        name = self.names[turn.seat]
        if turn.was_caught:
            back = f"step {turn.total}" if turn.total else "the start"
            told = f"Oops! {name} is caught, and goes back to {back}."
        elif turn.total > turn.reached:
            told = f"{name} runs to {turn.reached}, and slides over the ice to {turn.total}."
        elif turn.reached == turn.start:
            told = f"{name} stays on {turn.total}."
        else:
            told = f"{name} runs {counted(turn.reached - turn.start, 'step')} to {turn.total}."
        return f"\nRound {turn.round}\n{told}" if turn.seat == 0 else told

    def facts(self, game: HasPosition[LivePosition], turns: Sequence[Dash]) -> dict[str, object]:
        """Give the level, the distance, the totals, and how often each runner was caught."""
        position = game.position()
        return {
            "level": self._level,
            "finish": self._finish,
            "totals": list(position.totals),
            "times_caught": list(position.times_caught),
        }
