"""The command that prints a worksheet of questions about the queue."""

from argparse import ArgumentParser, Namespace
from textwrap import fill

from whoseturn.cli.options import add_json, add_seed
from whoseturn.cli.streams import say
from whoseturn.cli.terminal import print_json
from whoseturn.dice import new_seed
from whoseturn.games.golf.results import Order
from whoseturn.lessons.queue.cases import Case
from whoseturn.lessons.queue.worksheet import (
    NAMES,
    RULES,
    TASK,
    USUAL_QUESTIONS,
    answer_in_words,
    question_in_words,
    worksheet,
)


def set_up(parser: ArgumentParser) -> None:
    """Add the command's options."""
    parser.set_defaults(run=run)
    add_json(parser)
    add_seed(parser)
    parser.add_argument(
        "--questions",
        type=int,
        default=USUAL_QUESTIONS,
        metavar="N",
        help=f"how many, from 5 to 100 (default: {USUAL_QUESTIONS})",
    )


def run(options: Namespace) -> None:
    """Print the questions, and then the answers."""
    sheet = worksheet(new_seed() if options.seed is None else options.seed, options.questions)
    if options.json:
        print_json({"seed": sheet.seed, "questions": [_for_json(case) for case in sheet.cases]})
        return
    say(f"The priority queue, seed {sheet.seed}\n\n{fill(f'{RULES} {TASK}', 80)}")
    for number, case in enumerate(sheet.cases, 1):
        say(f"\n{number}. {_drawn(case.queue)}\n   {question_in_words(case)}")
    say("\n\nAnswers")
    for number, case in enumerate(sheet.cases, 1):
        say(f"\n{number}. {_drawn(case.outcome().order)}\n   {answer_in_words(case)}")


def _drawn(order: Order) -> str:
    """Draw a list in one line."""
    nodes = [f"[{NAMES[seat]} {to_go}]" for seat, to_go in order]
    return " -> ".join(["head", *nodes, "null"])


def _for_json(case: Case) -> dict[str, object]:
    """Give a question with its answer."""
    outcome = case.outcome()
    return {
        "queue": [{"player": NAMES[seat], "to_go": to_go} for seat, to_go in case.queue],
        "shot": case.shot,
        "order": [NAMES[seat] for seat, _ in outcome.order],
        "comparisons": outcome.comparisons,
    }
