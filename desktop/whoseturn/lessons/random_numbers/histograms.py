"""Rolling an expression many times, beside the usual slips in it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from whoseturn.dice import Dice
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.lessons.slides import Part, Question, Slide

USUAL_MOST = 6
MANY_ROLLS = 20_000


class Expression(NamedTuple):
    """Java that rolls `lowest + random.nextInt(bound)`, however it is written."""

    java: str
    lowest: int
    bound: int

    @property
    def results(self) -> range:
        """The numbers that it can give."""
        return range(self.lowest, self.lowest + self.bound)


class Slip(NamedTuple):
    """A wrong expression, the right one, and what goes wrong."""

    wrong: Expression
    right: Expression
    harm: str


@lru_cache(maxsize=8)
def rolls(expression: Expression, seed: int) -> list[int]:
    """Roll an expression many times, as Java would from this seed."""
    dice = Dice(seed)
    return [expression.lowest + dice.next_int(expression.bound) for _ in range(MANY_ROLLS)]


class Histogram(NamedTuple):
    """The first so many rolls of an expression."""

    expression: Expression
    seed: int
    rolled: int

    def tally(self) -> Counter[int]:
        """Count how often each number has come up."""
        return Counter(rolls(self.expression, self.seed)[: self.rolled])

    @property
    def last_roll(self) -> int | None:
        """The number that came up last."""
        return rolls(self.expression, self.seed)[self.rolled - 1] if self.rolled else None


class RollsMoment(NamedTuple):
    """What the picture shows: the right expression's histogram and, below it, perhaps a slip's."""

    right: Histogram
    wrong: Histogram | None = None


def span(numbers: range) -> str:
    """Put a range into words."""
    return f"{numbers[0]} to {numbers[-1]}"


class Histograms(Part[RollsMoment]):
    """Fills the race's histogram and golf's, and sets each slip beside the right one."""

    title = "Random numbers"

    def __init__(self, most_steps: int, seed: int) -> None:
        """Roll for a runner with this many steps at most. One step leaves nothing to roll."""
        super().__init__()
        most = most_steps if most_steps > 1 else USUAL_MOST
        self._seed = seed
        self._most = most
        race = Expression(f"1 + random.nextInt({most})", 1, most)
        golf = Expression("50 + random.nextInt(151)", SHOT_LENGTHS.start, len(SHOT_LENGTHS))
        self.slips = [
            Slip(
                Expression(f"random.nextInt({most})", 0, most),
                race,
                f"Without the 1, a runner may take 0 steps, and never takes {most}.",
            ),
            Slip(
                Expression("random.nextInt(200) + 50", 50, 200),
                golf,
                "The bound is how many numbers there are, not the largest. One shot in four is "
                "too long.",
            ),
            Slip(
                Expression("50 + random.nextInt(150)", 50, 150),
                golf,
                "50 to 200 is 151 numbers. This never gives 200, which is hard to spot.",
            ),
        ]

    def show_slip(self, slip: Slip) -> None:
        """Go to the question about a slip."""
        for number, slide in enumerate(self.slides):
            if slide.shown.wrong and slide.shown.wrong.expression == slip.wrong:
                self.go_to(number)
                return

    def make_slides(self) -> list[Slide[RollsMoment]]:
        """Roll each right expression, and then ask about its slips."""
        steps, too_long, too_short = self.slips
        most = self._most
        first = f"Say a runner takes 1 to {most} steps. nextInt gives 0 to {most - 1}, so we add 1."
        return [
            self._rolled(steps.right, 0, first),
            self._rolled(steps.right, 1, "One roll. Every number is as likely as every other."),
            self._rolled(steps.right, 2, "Another. The dice do not remember the last one."),
            self._rolled(steps.right, 30, "After 30 rolls it looks unfair. That is only chance."),
            self._rolled(steps.right, 300, "After 300 it begins to even out."),
            self._rolled(steps.right, MANY_ROLLS, "The more we roll, the flatter it gets."),
            *self._compared(steps),
            self._rolled(too_long.right, 0, "A golf shot goes 50 to 200 yards: 151 numbers."),
            self._rolled(too_long.right, MANY_ROLLS, "Each of them comes up, and no other."),
            *self._compared(too_long),
            *self._compared(too_short),
        ]

    def _rolled(self, expression: Expression, count: int, words: str) -> Slide[RollsMoment]:
        """Show one histogram."""
        return Slide(words, RollsMoment(Histogram(expression, self._seed, count)))

    def _compared(self, slip: Slip) -> list[Slide[RollsMoment]]:
        """Ask what a slip can give, and then roll it."""
        right = Histogram(slip.right, self._seed, MANY_ROLLS)
        given = slip.wrong.results
        offered = {slip.right.results, given, range(given.start, given.stop + 1)}
        offered.add(range(given.start + 1, given.stop + 1))
        ranges = sorted(offered, key=lambda each: (each.start, each.stop))
        question = Question(tuple(span(each) for each in ranges), ranges.index(given))
        asking = RollsMoment(right, Histogram(slip.wrong, self._seed, 0))
        rolled = RollsMoment(right, Histogram(slip.wrong, self._seed, MANY_ROLLS))
        return [
            Slide(f"Which numbers can {slip.wrong.java} give?", asking, question),
            Slide(f"It gives {span(given)}. {slip.harm}", rolled),
        ]
