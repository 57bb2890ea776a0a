"""The text that a finding points to, and a run as a round on the timeline."""

from typing import NamedTuple

from whoseturn.errors import WhoseTurnError
from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.referee.printed_round import printed_match
from whoseturn.marking.results import Finding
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


def passages_to_show(result: Result, finding: Finding) -> list[Passage]:
    """List what a finding points to, and then the rest of the source."""
    others = [name for name in result.sources if name != finding.file]
    return passages_of(result, finding) + [Passage(n, result.sources[n], 0) for n in others]


def has_round(result: Result, finding: Finding) -> bool:
    """Whether a finding comes from a run of golf that printed something."""
    if finding.run is None:
        return False
    run = result.marks.runs[finding.run]
    return bool(run.holes and run.output)


def round_of(result: Result, finding: Finding, student: str) -> Match:
    """Make the finding's run into a match, with its cursor at the finding."""
    assert finding.run is not None
    run = result.marks.runs[finding.run]
    findings = check_text(run.output, run.setup())
    if not findings.shots:
        raise WhoseTurnError("there are no shots in this run's output to show")
    line = finding.output_line or findings.shots[-1].line
    return printed_match(findings.shots, student, run.setup(), line)
