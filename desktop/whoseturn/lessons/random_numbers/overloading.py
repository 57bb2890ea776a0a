"""The two `PlayGame` methods: which one a call reaches, and then its loop, step by step."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from whoseturn.errors import require_whole
from whoseturn.games.race.play_game import play_game
from whoseturn.games.race.rules import FINISH_LINES, REGULAR_FINISH, RaceSetup
from whoseturn.lessons.listing import read_method
from whoseturn.lessons.slides import Part, Question, Slide
from whoseturn.match import Match
from whoseturn.names import counted

USUAL_DISTANCE = 12
FIRST_ROUNDS_TOLD = 2  # the rounds between these and the last one are passed over

CALLER = read_method("Race.java", "if (regular)")


class Version(Enum):
    """One of the two methods. Its value is what tells its signature from the other's."""

    REGULAR = "int max2) {"
    DISTANCE = "int finish) {"


CODE = {version: read_method("Race.java", version.value) for version in Version}


class CallMoment(NamedTuple):
    """What the picture shows: the lit lines, and the variables that exist."""

    caller_steps: tuple[str, ...] = ()
    version: Version | None = None
    step: str = ""
    variables: tuple[tuple[str, str], ...] = ()
    changed: str = ""  # the variable that this step has set


class Overloading(Part[CallMoment]):
    """Follows one choice to the end of its race, and then the other."""

    title = "Overloading"

    def __init__(self, race: RaceSetup, names: Sequence[str], seed: int) -> None:
        """Race the first two runners of this race, beginning with the choice that it made."""
        super().__init__()
        self._names = names[:2]
        self._most_steps = race.most_steps[:2]
        self._seed = seed
        is_regular = race.finish == REGULAR_FINISH
        self.distance = USUAL_DISTANCE if is_regular else race.finish
        self._first = Version.REGULAR if is_regular else Version.DISTANCE

    def choose(self, version: Version, distance: int) -> None:
        """Make the user's choice in `main`, and show the `if` that it meets."""
        self.distance = require_whole(distance, FINISH_LINES, "the distance")
        self._first = version
        self.start_over(1)

    def make_slides(self) -> list[Slide[CallMoment]]:
        """Show both signatures, and then run each version."""
        opening = (
            "Two methods share one name. Their parameters differ, so Java can tell them apart: "
            "that is overloading."
        )
        (second,) = set(Version) - {self._first}
        return [Slide(opening, CallMoment()), *self._call(self._first), *self._call(second)]

    def _call(self, version: Version) -> list[Slide[CallMoment]]:
        """Light the `if`, the call and the version that it reaches, and then run that."""
        (name1, name2), (max1, max2) = self._names, self._most_steps
        arguments = [("name1", name1), ("max1", str(max1)), ("name2", name2), ("max2", str(max2))]
        path: tuple[str, ...]
        if version == Version.REGULAR:
            chosen = "The user chooses the regular game, so the if is true."
            path = ("if", "call-regular")
            passed = "This call passes four arguments: String, int, String, int."
            reached = "Only this version takes four. Its finish line is always 30."
        else:
            arguments.append(("finish", str(self.distance)))
            chosen = f"The user chooses a distance, {self.distance}, so the if is false."
            path = ("if", "else", "call-distance")
            passed = "This call passes five arguments: String, int, String, int, int."
            reached = "Only this version takes five. The fifth is its finish line."
        known = tuple(arguments)
        which = Question(("the left one", "the right one"), list(Version).index(version))
        inside = CallMoment(path, version, "signature", known)
        return [
            Slide(chosen, CallMoment(path[:1], variables=known)),
            Slide(
                f"{passed} Which version does it reach?", CallMoment(path, variables=known), which
            ),
            Slide(reached, inside),
            *self._loop(inside),
        ]

    def _loop(self, inside: CallMoment) -> list[Slide[CallMoment]]:
        """Step through the loop, on the moves that the real `play_game` makes."""
        finish = REGULAR_FINISH if inside.version == Version.REGULAR else self.distance
        moves = self._moves(finish)
        totals = [0, 0]
        slides = []

        def tell(step: str, words: str, changed: str = "") -> None:
            """Add a slide with the totals as they stand."""
            variables = (*inside.variables, ("total1", str(totals[0])), ("total2", str(totals[1])))
            shown = inside._replace(step=step, variables=variables, changed=changed)
            slides.append(Slide(words, shown))

        tell("totals", "Both totals start at 0.")
        rounds = len(moves) // 2
        for number in range(rounds):
            is_told = number < FIRST_ROUNDS_TOLD or number == rounds - 1
            if is_told:
                passed_over = number - FIRST_ROUNDS_TOLD
                later = f"{counted(passed_over, 'round')} later. " if passed_over > 0 else ""
                tell("while", f"{later}Is neither total over {finish}? True, so the loop runs.")
            for seat in (0, 1):
                steps = moves[2 * number + seat]
                totals[seat] += steps
                if is_told:
                    roll = f"nextInt({self._most_steps[seat]}) gives {steps - 1}"
                    words = f"{roll}, so {self._names[seat]} takes {counted(steps, 'step')}."
                    tell(f"roll-{seat + 1}", words, f"total{seat + 1}")
        tell("while", f"Is neither total over {finish}? False, so the loop ends.")
        if totals[0] == totals[1]:
            tell("tie", f"Both are on {totals[0]}. It's a tie!")
        else:
            winner = totals.index(max(totals))
            words = f"{max(totals)} is more than {min(totals)}. {self._names[winner]} wins!"
            tell("second-wins" if winner else "first-wins", words)
        return slides

    def _moves(self, finish: int) -> list[int]:
        """Run the race, and return the steps that were taken, turn by turn."""
        (name1, name2), (max1, max2) = self._names, self._most_steps
        races: list[Match] = []
        play_game(name1, max1, name2, max2, finish, seed=self._seed, show=races.append)
        return [turn.move for turn in races[0].turns]
