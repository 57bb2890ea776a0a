"""A sheet of questions about the queue. The seed alone decides it."""

from typing import NamedTuple

from whoseturn.dice import Dice
from whoseturn.errors import require_whole
from whoseturn.lessons.queue.cases import Case, Kind, made_up_case, pick, reason, shuffled

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
QUEUE_LENGTHS = range(4, len(NAMES) + 1)
QUESTION_COUNTS = range(len(Kind), 101)
USUAL_QUESTIONS = 8
RULES = (
    "The golfer at the head of the list hits. The list stays in order, farthest from the hole "
    "first, and in a tie whoever has waited longer is in front. A golfer who reaches the hole is "
    "not put back."
)
TASK = (
    "For each shot, write the list afterwards, and count the nodes that enqueue compares the "
    "hitter with."
)


class Worksheet(NamedTuple):
    """The questions, and the seed that gives them again."""

    seed: int
    cases: tuple[Case, ...]


def worksheet(seed: int, questions: int = USUAL_QUESTIONS) -> Worksheet:
    """Set a head, a middle, a tail, a tie and a finish, and then more of each in turn."""
    what = "the number of questions (one for each of head, middle, tail, tie and finish, or more)"
    require_whole(questions, QUESTION_COUNTS, what)
    dice = Dice(seed)
    kinds: list[Kind] = []
    while len(kinds) < questions:
        kinds += shuffled(list(Kind), dice)
    cases = []
    for kind in shuffled(kinds[:questions], dice):
        seats = shuffled(range(len(NAMES)), dice)[: pick(QUEUE_LENGTHS, dice)]
        cases.append(made_up_case(kind, seats, dice))
    return Worksheet(seed, tuple(cases))


def question_in_words(case: Case) -> str:
    """Give the shot, and leave the subtraction to the student."""
    return f"{NAMES[case.hitter]} hits {case.shot} yards."


def answer_in_words(case: Case) -> str:
    """Give the reason, and the count."""
    return f"{reason(case, NAMES)} Comparisons: {case.outcome().comparisons}."
