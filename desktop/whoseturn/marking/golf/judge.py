"""Golf's verdicts, from the runs and the source together."""

import re
from collections.abc import Sequence

from whoseturn.marking.checker.findings import RULES
from whoseturn.marking.golf.comments import judge_comments
from whoseturn.marking.golf.play import PlayJudge
from whoseturn.marking.golf.queue_source import judge_queue_source
from whoseturn.marking.golf.rounds import play_rounds
from whoseturn.marking.program import Program, main_of
from whoseturn.marking.verdict import Reason, Verdict, undecided
from whoseturn.programs.java.tree import Node, find_in

GOLF_WORDS = (r"hole|golf", r"yard|stroke|\bpar\b", r"(players|holes)\.txt")


def golf_relevance(files: Sequence[Node]) -> int:
    """Count the kinds of golf's words among some files' variables and texts."""
    words = [each.name for each in find_in(files, "VARIABLE")]
    words += [each.text for each in find_in(files, "STRING_LITERAL")]
    text = " ".join(words).lower()
    return sum(re.search(pattern, text) is not None for pattern in GOLF_WORDS)


def judge_golf(program: Program) -> dict[str, Verdict]:
    """Give a verdict on each criterion of golf."""
    main = main_of(program.files)
    if main is None:
        reason = Reason("there is no main method to run", file=program.files[0].source.name)
        verdicts = dict.fromkeys(RULES, undecided(reason))
    else:
        verdicts = PlayJudge(program, play_rounds(program, main.symbol)).verdicts()
    verdicts["queue"] = judge_queue_source(program.files) + verdicts["queue"]
    verdicts["comments"] = judge_comments(program.files)
    return verdicts
