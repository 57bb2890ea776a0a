"""The parts of the lesson on the `Player` interface."""

from whoseturn.lessons.interface.packing import Packing
from whoseturn.lessons.interface.question import WhichGame
from whoseturn.lessons.interface.six_kinds import SixKinds
from whoseturn.lessons.slides import Lesson


class PlayerLesson(Lesson):
    """Ask the course's question, see what the interface is for, and see where it strains."""

    def __init__(self, seed: int) -> None:
        """Let the seed decide what the players who gamble do."""
        self.question = WhichGame()
        self.six_kinds = SixKinds(seed)
        self.packing = Packing()
        super().__init__([self.question, self.six_kinds, self.packing])
