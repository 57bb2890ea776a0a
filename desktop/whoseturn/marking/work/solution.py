"""Trying the assignment's settings on the teacher's own solution."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from whoseturn.errors import UnreadableError
from whoseturn.marking.assignment import SETTINGS, Setting
from whoseturn.marking.results import Marks
from whoseturn.marking.rubric import RUBRICS, Rubric
from whoseturn.marking.student import Marker
from whoseturn.programs.java.jdk import find_jdk
from whoseturn.submissions.listing import read_download
from whoseturn.submissions.unpacking import files_of, unpack


class Fit(NamedTuple):
    """How a solution fares by some settings. A setting that is in neither list was not judged."""

    fitting: list[str]
    differing: dict[str, Setting]  # what the solution has instead
    other_findings: list[str]


def try_solution(path: Path, rubric: Rubric, scratch: Path) -> Fit:
    """Mark a file, a folder or a zip on every criterion, by a rubric's settings."""
    tempfile.tempdir = str(scratch)  # a killed worker cannot clear up, but its owner can
    download = read_download(path)
    if len(download.submissions) > 1:
        raise UnreadableError(path.name, "this looks like a whole class, and not one solution")
    folder = Path(tempfile.mkdtemp())
    with files_of(download.path) as files:
        unpack(files, download.submissions[0], folder)
    whole = RUBRICS[rubric.exercise]._replace(assignment=rubric.assignment)
    with Marker(find_jdk(), whole, scratch) as marker:
        return fit_of(marker.mark(folder), rubric)


def fit_of(marks: Marks, rubric: Rubric) -> Fit:
    """Sort a solution's findings into those about the settings, and the rest."""
    findings = [finding for each in marks.criteria for finding in each.findings]
    differing = dict(finding.differs for finding in findings if finding.differs)
    explained = [
        each.criterion
        for each in marks.criteria
        if each.points is not None and all(one.differs or not one.kind for one in each.findings)
    ]
    fitting = [
        name
        for name, about in SETTINGS.items()
        if about.criterion in explained and name not in differing
    ]
    others = [
        marks.told(finding)
        for each in marks.criteria
        if rubric.points_of(each.criterion)
        for finding in each.findings
        if not finding.differs and (finding.kind or finding.is_doubt)
    ]
    return Fit(fitting, differing, list(dict.fromkeys(others)))
