"""The race in words."""

from collections.abc import Sequence

from whoseturn.games.race.rules import Race, RaceSetup, Stride
from whoseturn.names import counted
from whoseturn.narrator import Narrator


class RaceNarrator(Narrator[RaceSetup, Stride]):
    """Calls the lights and counts the steps."""

    def opening(self) -> str:
        """Name the finish line."""
        return f"Red Light, Green Light! Get past step {self.setup.finish} to finish."

    def tell(self, turn: Stride) -> str:
        """Tell a runner's steps, and the light if it changes."""
        steps = counted(turn.move, "step")
        lines = [f"{self.names[turn.seat]} takes {steps} and is on {turn.total}."]
        if turn.seat == 0:
            lines.insert(0, "\nGreen light!")
        if turn.red_light:
            totals = zip(self.names, turn.red_light, strict=True)
            lines.append("Red light! " + ", ".join(f"{name} {total}" for name, total in totals))
        return "\n".join(lines)

    def facts(self, game: Race, turns: Sequence[Stride]) -> dict[str, object]:
        """Give the distance, the speeds and the totals."""
        return {
            "finish": self.setup.finish,
            "most_steps": list(self.setup.most_steps),
            "totals": list(game.totals),
        }
