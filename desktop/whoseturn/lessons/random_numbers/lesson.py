"""The parts of the lesson on random numbers and overloading, made from the race on show."""

from collections.abc import Sequence

from whoseturn.games.race.rules import RaceSetup
from whoseturn.lessons.random_numbers.histograms import Histograms
from whoseturn.lessons.random_numbers.overloading import Overloading
from whoseturn.lessons.slides import Lesson
from whoseturn.match import Match


class DiceLesson(Lesson):
    """Follow a call into its loop, and then look at the dice that the loop rolls."""

    def __init__(self, race: Match, names: Sequence[str]) -> None:
        """Start from a race, with its runners under these names."""
        assert isinstance(race.setup, RaceSetup)
        self.overloading = Overloading(race.setup, names, race.seed)
        self.histograms = Histograms(race.setup.most_steps[0], race.seed)
        super().__init__([self.overloading, self.histograms])
