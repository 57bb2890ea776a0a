"""The parts that step through the code: on the round's own shots, and with the classic bugs."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.dice import Dice
from whoseturn.errors import parse_whole
from whoseturn.games.golf.course import SHOT_LENGTHS
from whoseturn.lessons.queue.bugs import Bug
from whoseturn.lessons.queue.cases import Case, Kind, found_case, last_drive, made_up_case
from whoseturn.lessons.queue.narration import QueueMoment, QueueSlide, shot_slides
from whoseturn.lessons.slides import Part, Slide

GOLFERS_FOR_A_BUG = 4
LONG_QUEUE = 8
WALK = ("compare", "follow", "advance")
MOVED = "The balls have been moved to allow this."
BUILT = "Yet it built this list, since each drive so far went to the tail."


class Example(NamedTuple):
    """A shot, the code that it is run with, and anything to add to its first slide."""

    case: Case
    bug: Bug = Bug.NONE
    remark: str = ""


class Walkthrough(Part[QueueMoment]):
    """Steps through shots of its own. The teacher may ask for others, and the round never knows."""

    def __init__(
        self, title: str, examples: Sequence[Example], names: Sequence[str], seed: int
    ) -> None:
        """Start on these examples."""
        super().__init__()
        self.title = title
        self._first_examples = examples
        self._examples = list(examples)
        self._names = names
        self._dice = Dice(seed)
        self._owners: list[int] = []  # for each slide, the number of its example
        self.start_over()

    def make_slides(self) -> list[QueueSlide]:
        """Tell each example in turn."""
        slides: list[QueueSlide] = []
        self._owners = []
        for number, (case, bug, remark) in enumerate(self._examples):
            first, *rest = shot_slides(case, self._names, bug)
            slides += [Slide(f"{first.words} {remark}".strip(), first.shown), *rest]
            self._owners += [number] * (1 + len(rest))
        return slides

    def hit(self, typed: str) -> None:
        """Show a shot of the length that was typed."""
        shot = parse_whole(typed, SHOT_LENGTHS, "a shot")
        number, case = self._place_for_shot()
        self._show(number, Example(case._replace(shot=shot), self.slide.shown.bug))

    def ask_for(self, kind: Kind) -> None:
        """Show a shot of this kind. If no shot could be one, the balls are moved first."""
        number, standing = self._place_for_shot()
        bug = self.slide.shown.bug
        if case := found_case(kind, standing.queue, self._dice):
            self._show(number, Example(case, bug))
            return
        seats = [seat for seat, _ in standing.queue]
        if len(seats) < 2:
            seats = list(range(len(self._names)))
        self._show(number, Example(made_up_case(kind, seats, self._dice), bug, MOVED))

    def run_with(self, bug: Bug) -> None:
        """Run the shot on show again, from its start, with other code."""
        number = self._example_number()
        self._examples[number] = Example(self._examples[number].case, bug)
        self.start_over(self._owners.index(number))

    def go_to_bug(self, bug: Bug) -> None:
        """Show the start of a bug's example, even if other shots have since taken its place."""
        self._examples = list(self._first_examples)
        self.start_over()
        self.go_to(self._owners.index([each.bug for each in self._examples].index(bug)))

    @property
    def aside(self) -> str:
        """During a walk along a long list, how to cut that short."""
        shown = self.slide.shown
        is_long_walk = shown.step in WALK and len(shown.state.row) > LONG_QUEUE
        return "Enter skips the walk" if is_long_walk else ""

    def skip_walk(self) -> None:
        """Go on to the last comparison of a walk that is under way."""
        while not self.is_at_end and self.slides[self.number + 1].shown.step in WALK:
            self.forward()

    def _example_number(self) -> int:
        """Return the number of the example on show."""
        return self._owners[self.number]

    def _place_for_shot(self) -> tuple[int, Case]:
        """Say where a new shot goes: after one that has been told well, or else in its place."""
        number = self._example_number()
        case = self._examples[number].case
        is_told = self.is_at_end or self._owners[self.number + 1] != number
        order = self.slide.shown.state.queue
        if is_told and order and not self.slide.shown.is_broken:
            return number + 1, Case(order, case.shot)
        return number, case

    def _show(self, number: int, example: Example) -> None:
        """Make an example the last one, and show its first slide."""
        self._examples[number:] = [example]
        self.start_over()
        self.go_to(self._owners.index(number))


def classic_bugs(seats: Sequence[int], names: Sequence[str], seed: int) -> Walkthrough:
    """Give each bug a short list that it can build from the tee, and then a shot that shows it."""
    dice = Dice(seed)
    few = seats[:GOLFERS_FOR_A_BUG]
    linking = Kind.MIDDLE if len(few) > 2 else Kind.HEAD
    kinds = {Bug.FORGOTTEN_NEXT: linking, Bug.NO_HEAD_CASE: Kind.HEAD, Bug.SWAPPED: Kind.HEAD}
    examples = [Example(last_drive(kind, few, dice), bug, BUILT) for bug, kind in kinds.items()]
    # All are tied on the tee, so with > the last to arrive is the first to hit.
    examples.append(Example(last_drive(Kind.TIE, few[::-1], dice), Bug.STRICT))
    return Walkthrough("Classic bugs", examples, names, seed)
