"""The text that a finding points to, and a run as a round on the timeline."""

from typing import NamedTuple

from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.referee.faults import PrintedShot
from whoseturn.marking.referee.printed_round import printed_match
from whoseturn.marking.results import Finding, Run
from whoseturn.marking.work.record import Result
from whoseturn.match import Match


class Passage(NamedTuple):
    """A source file or a run's output, and the line in it that matters, or 0."""

    title: str
    text: str
    line: int


def passages_of(result: Result, finding: Finding) -> list[Passage]:
    """List what a finding points to: the source, the output, both or neither."""
    passages = []
    if finding.file and finding.file in result.sources:
        text = result.sources[finding.file]
        passages.append(Passage(finding.file, text, finding.source_line or 0))
    if finding.run is not None:
        run = result.marks.runs[finding.run]
        passages.append(Passage(f"Output of {run.title}", run.output, finding.output_line or 0))
    return passages


def has_round(result: Result, finding: Finding) -> bool:
    """Whether a finding comes from a run of golf that has shots to show."""
    return finding.run is not None and bool(_shots_of(result.marks.runs[finding.run]))


def round_of(result: Result, finding: Finding, student: str) -> Match:
    """Make the finding's run into a match, with its cursor at the finding."""
    assert finding.run is not None
    run = result.marks.runs[finding.run]
    shots = _shots_of(run)
    return printed_match(shots, student, run.setup(), finding.output_line or shots[-1].line)


def _shots_of(run: Run) -> tuple[PrintedShot, ...]:
    """Give a run's shots. A marking of version 1 or 2 has them only in the output."""
    if run.shots or not (run.holes and run.output):
        return run.shots
    return check_text(run.output, run.setup()).shots
