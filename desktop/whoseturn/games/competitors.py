"""The six kinds of competitor. Each is a `Player`, and plays every table game in character.

A kind knows no rules. It asks the game for the strategy of its own name, which is in that game's
`strategies.py`.
"""

from abc import abstractmethod
from typing import Any

from whoseturn.errors import require_whole
from whoseturn.game import Setup
from whoseturn.games.catalog import strategies_of
from whoseturn.games.table import Choice, Strategies
from whoseturn.player import Player

SKILLS = range(101)
USUAL_SKILL = 50


class Competitor(Player):
    """A built-in player, which remembers nothing from one move to the next."""

    @property
    def strategies(self) -> Strategies[Any]:
        """The strategies of the game being played."""
        return strategies_of(self.seat.view.game)

    @abstractmethod
    def choose(self) -> Choice:
        """Pick a move, with the reason for it."""

    def get_move(self) -> int:
        """Return the chosen move, and keep the reason for `update_display`."""
        move, self._why = self.choose()
        return move

    def update_display(self) -> None:
        """Say why the move was made, and how the game stands."""
        self.seat.say(f"{self._why} {self.seat.status}")


class Beginner(Competitor):
    """Knows the rules, and nothing more."""

    kind = "beginner"

    def choose(self) -> Choice:
        """Pick any legal move."""
        return Choice(self.seat.random.choice(self.seat.legal_moves), "I pick any move at all.")


class RecklessPlayer(Competitor):
    """Goes for the quick win, and never looks at the danger."""

    kind = "reckless"

    def choose(self) -> Choice:
        """Gamble."""
        return self.strategies.reckless(self.seat)


class IntermediatePlayer(Competitor):
    """Follows a sound rule of thumb."""

    kind = "intermediate"

    def choose(self) -> Choice:
        """Look a little way ahead."""
        return self.strategies.intermediate(self.seat)


class ExpertPlayer(Competitor):
    """Plays perfectly where that is possible, and very well where it is not."""

    kind = "expert"

    def choose(self) -> Choice:
        """Find the best move."""
        return self.strategies.expert(self.seat)


class ComputerPlayer(Beginner):
    """A beginner with a dial: that share of its moves are the expert's."""

    def __init__(self, skill: int = USUAL_SKILL) -> None:
        """Set the dial, from 0 to 100."""
        self.skill = require_whole(skill, SKILLS, "the computer's skill")
        self.kind = f"computer:{skill}"

    def choose(self) -> Choice:
        """Let chance decide whether to think."""
        if self.seat.random.randrange(100) < self.skill:
            return self.strategies.expert(self.seat)
        return super().choose()


class CheatingPlayer(Competitor):
    """Peeks at what is hidden. Where nothing is, it breaks a rule rather than lose."""

    kind = "cheating"
    door: Setup
    """The whole setup, secrets and all. No other kind is given it."""

    def choose(self) -> Choice:
        """Look through the door."""
        return self.strategies.cheating(self.seat, self.door)
