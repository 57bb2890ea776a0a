"""One student's marks as the results.json of a Gradescope autograder."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from whoseturn.errors import WhoseTurnError
from whoseturn.files.disk import first_bytes, write_private
from whoseturn.files.replacing import FileKind
from whoseturn.marking.handing_back.feedback import Teller, total_in_words
from whoseturn.marking.work.standing import Standing

NOT_MARKED = "This has not been marked, so the score is not your mark"


def _is_results(path: Path) -> bool:
    """Whether a file begins as `write_results` begins one."""
    return re.match(rb'\{\s*"score":[^,]+,\s*"output_format"', first_bytes(path)) is not None


RESULTS = FileKind("a Gradescope results file as mark wrote it", _is_results)


@contextmanager
def results_in_any_case(path: Path) -> Iterator[None]:
    """Leave a results file even if the marking is refused or killed, since Gradescope needs one."""
    _write(path, 0, f"{NOT_MARKED}: the marker was stopped before it had finished.", [])
    try:
        yield
    except WhoseTurnError as error:
        _write(path, 0, f"{NOT_MARKED}: {error}", [])
        raise


def write_results(path: Path, standing: Standing) -> None:
    """Write a test a criterion. One that a person must decide neither passes nor fails."""
    teller = Teller(standing)
    opening = [total_in_words(standing), *teller.opening()]
    tests = []
    for criterion in standing.criteria:
        lines = teller.reasons(criterion)
        test: dict[str, object] = {
            "name": f"{criterion.criterion}: {standing.rubric.title_of(criterion.criterion)}",
            "max_score": criterion.out_of,
        }
        if criterion.points is None:
            lines.insert(0, "The grader will decide these points.")
        else:
            test["score"] = criterion.points
            test["status"] = "passed" if criterion.points == criterion.out_of else "failed"
        tests.append(test | {"output": "\n".join(lines)})
    _write(
        path, standing.points_so_far, "\n".join(opening + teller.closing(standing.notes())), tests
    )


def _write(path: Path, score: float, output: str, tests: list[dict[str, object]]) -> None:
    """Write the file. All of it is plain text, so that nothing a program printed is markup."""
    results = {
        "score": score,
        "output_format": "text",
        "test_output_format": "text",
        "output": output,
        "tests": tests,
    }
    write_private(path, json.dumps(results, indent=1).encode() + b"\n")
