"""Where most of a class differs from the settings, which are then more likely to be wrong."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from whoseturn.marking.assignment import SETTINGS, Setting, as_toml, in_words
from whoseturn.marking.kinds import KINDS
from whoseturn.marking.results import Finding, Marks
from whoseturn.marking.rubric import Rubric

FEWEST_TO_ASK = 5


class Difference(NamedTuple):
    """A setting's name, the value that some programs have for it, and the assignment's."""

    name: str
    theirs: Setting
    ours: Setting
    programs: int
    class_size: int

    @property
    def key(self) -> str:
        """What the grader's answer is kept under. It holds only while the setting does."""
        return f"{as_toml(self.name, self.theirs)}, not {in_words(self.ours)}"

    def __str__(self) -> str:
        """Say how many differ, and in what."""
        return (
            f"{self.programs} of the {self.class_size} programs have {in_words(self.theirs)} for "
            f"{SETTINGS[self.name].title.lower()}, where the settings have {in_words(self.ours)}"
        )


def differences_to_settle(
    marks: Iterable[Marks], class_size: int, rubric: Rubric, deducted: Collection[str]
) -> list[Difference]:
    """List what over half of a class, and at least five, would lose points for alike."""
    counts: Counter[tuple[str, Setting]] = Counter()
    for each in marks:
        findings = [finding for criterion in each.criteria for finding in criterion.findings]
        counts.update({one.differs for one in findings if one.differs and _matters(one, rubric)})
    differences = [
        Difference(name, theirs, getattr(rubric.assignment, name), count, class_size)
        for (name, theirs), count in sorted(counts.items(), key=str)
        if count >= FEWEST_TO_ASK and count > class_size / 2
    ]
    return [each for each in differences if each.key not in deducted]


def _matters(finding: Finding, rubric: Rubric) -> bool:
    """Whether a finding costs points, or may."""
    return finding.is_doubt or (finding.kind in KINDS and rubric.cost_of(KINDS[finding.kind]) > 0)
