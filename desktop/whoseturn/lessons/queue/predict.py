"""The part in which the class says where a golfer goes, and is then shown why."""

from collections.abc import Sequence
from dataclasses import replace

from whoseturn.dice import Dice
from whoseturn.lessons.queue.cases import (
    Case,
    Kind,
    after_shot,
    kinds_for,
    made_up_case,
    reason,
    shuffled,
)
from whoseturn.lessons.queue.narration import QueueMoment, QueueSlide, shot_in_words, shot_slides
from whoseturn.lessons.slides import LETTERS, Part, Question, Slide

MOST_GOLFERS = len(LETTERS) - 1  # a letter for each place, and one for not going back in


class Predict(Part[QueueMoment]):
    """Asks about one shot of each kind, in an order that the seed decides."""

    title = "Predict"

    def __init__(self, seats: Sequence[int], names: Sequence[str], seed: int) -> None:
        """Ask about the first few of these golfers."""
        super().__init__()
        self._seats = list(seats[:MOST_GOLFERS])
        self._names = names
        self._dice = Dice(seed)

    @property
    def aside(self) -> str:
        """The number of the question, and the class's score."""
        asked = sum(slide.question is not None for slide in self.slides[: self.number + 1])
        words = f"Question {asked} of {len(kinds_for(len(self._seats)))}"
        right, answered = self.score
        if answered and not self.slide.question:
            words += f" · {right} of {answered} right"
        return words

    def make_slides(self) -> list[QueueSlide]:
        """Draw a new set of questions."""
        slides = []
        for kind in shuffled(kinds_for(len(self._seats)), self._dice):
            case = made_up_case(kind, shuffled(self._seats, self._dice), self._dice)
            slides += self._ask_and_explain(case)
        return slides

    def _ask_and_explain(self, case: Case) -> list[QueueSlide]:
        """Stop with the question, and then give the answer, each comparison, and the new list."""
        names = self._names
        choices = ["at the head", *(f"behind {names[seat]}" for seat, _ in case.waiting), "nowhere"]
        place = case.outcome().place
        answer = len(choices) - 1 if place is None else place
        state = after_shot(case)
        waiting = QueueMoment(replace(state, hover=len(state.row) // 2))
        asking = f"{shot_in_words(case, names)} Where does {names[case.hitter]} go?"
        told = f"The answer is {LETTERS[answer]}: {choices[answer]}."
        question = Slide(asking, waiting, Question(tuple(choices), answer))
        *steps, ending = shot_slides(case, names)
        if case.kind == Kind.FINISH:
            return [question, replace(ending, words=f"{told} {reason(case, names)}")]
        comparisons = [slide for slide in steps if slide.shown.step == "compare"]
        return [question, Slide(f"{told} Here is why.", QueueMoment(state)), *comparisons, ending]
