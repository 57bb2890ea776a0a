"""The six kinds of competitor. Each is a `Player`, and can play every table game.

A kind knows no rules. It asks the game for the strategy of its own name, which is in that game's
`strategies.py`.
"""

from abc import abstractmethod

from whoseturn.errors import require_whole
from whoseturn.game import Setup
from whoseturn.games.catalog import table_game
from whoseturn.games.table import AnyStrategies, Choice
from whoseturn.player import Player

SKILLS = range(101)
USUAL_SKILL = 50


class Competitor(Player):
    """A built-in player, which remembers nothing from one move to the next."""

    @property
    def strategies(self) -> AnyStrategies:
        """The strategies of the game being played."""
        return table_game(self.seat.view.game).strategies

    @abstractmethod
    def choose(self) -> Choice:
        """Pick a move, with the reason for it."""

    def get_move(self) -> int:
        """Return the chosen move, and keep the reason for `update_display`."""
        choice = self.choose()
        self._why = choice.why
        return choice.move

    def update_display(self) -> None:
        """Say why the move was made, and how the game stands."""
        self.seat.say(f"{self._why} {self.seat.status}")


class Beginner(Competitor):
    """Knows the rules, and nothing more."""

    kind = "beginner"

    def choose(self) -> Choice:
        """Pick any legal move."""
        move = self.seat.random.choice(self.seat.legal_moves)
        return Choice(move, "I pick any move at all.")


class RecklessPlayer(Competitor):
    """Goes for the quick win, and never looks at the danger."""

    kind = "reckless"

    def choose(self) -> Choice:
        """Pick the move that could gain the most, whatever it risks."""
        return self.strategies.reckless(self.seat)


class IntermediatePlayer(Competitor):
    """Follows a sound rule of thumb."""

    kind = "intermediate"

    def choose(self) -> Choice:
        """Pick a move by the game's rule of thumb, such as "win, or else block"."""
        return self.strategies.intermediate(self.seat)


class ExpertPlayer(Competitor):
    """Plays perfectly where that is possible, and very well where it is not."""

    kind = "expert"

    def choose(self) -> Choice:
        """Find the best move."""
        return self.strategies.expert(self.seat)


class ComputerPlayer(Beginner):
    """Plays as the expert does on a share of its moves, and as the beginner on the rest."""

    def __init__(self, skill: int = USUAL_SKILL) -> None:
        """Set the skill: the percentage of moves that are the expert's."""
        self.skill = require_whole(skill, SKILLS, "the computer's skill")
        self.kind = f"computer:{skill}"

    def choose(self) -> Choice:
        """Draw a number from 0 to 99, and play the expert's move if it is below the skill."""
        if self.seat.random.randrange(100) < self.skill:
            return self.strategies.expert(self.seat)
        return super().choose()


class CheatingPlayer(Competitor):
    """Peeks at what is hidden. Where nothing is, it breaks a rule rather than lose."""

    kind = "cheating"
    door: Setup
    """The whole setup, secrets and all. No other kind is given it."""

    def choose(self) -> Choice:
        """Pick a move with the help of the secret, or of an illegal move."""
        return self.strategies.cheating(self.seat, self.door)
