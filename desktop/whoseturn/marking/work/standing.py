"""Where one student stands: the marker's result with the grader's changes laid over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from whoseturn.marking.kinds import KINDS, Kind
from whoseturn.marking.points import charges_of, priced, tidy
from whoseturn.marking.results import Criterion, Finding, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.work.differences import Difference
from whoseturn.marking.work.record import NO_SOURCE, Attempt, Change, Result
from whoseturn.names import counted
from whoseturn.submissions.submission import Student

NAMES_LISTED = 5
OTHER_SOURCE = "you gave points or a remark for other source than this: keep those, or drop them"
OTHER_RUBRIC = "this was marked by another rubric, and has not been marked again yet"
STATUS_WORDS = {
    Status.MARKED: "marked",
    Status.NEEDS_A_LOOK: "needs a look",
    Status.DOES_NOT_COMPILE: "does not compile",
    Status.NOTHING_TO_RUN: "nothing to run",
}


@dataclass(frozen=True)
class Standing:
    """One row of the class. Everything that is shown or handed back is read from here."""

    attempt: Attempt
    result: Result
    last_change: Change  # which may have been made for earlier source
    rubric: Rubric
    same_code: Sequence[Student]  # all who handed in this very code, this student among them
    real_names: Mapping[str, str]  # the whole class's
    to_settle: Sequence[Difference] = ()  # the whole class's too

    @property
    def student(self) -> Student:
        """Who this is, as the download names them."""
        return self.attempt.student

    @property
    def name(self) -> str:
        """The student's real name, once a gradebook has given it."""
        return self.name_of(self.student)

    @property
    def full_name(self) -> str:
        """The name with its id, which tells two of one name apart."""
        has_own_id = self.student.id and self.student.id not in self.name
        return f"{self.name} ({self.student.id})" if has_own_id else self.name

    def name_of(self, student: Student) -> str:
        """Return the best name that is known for anybody in the class."""
        return self.real_names.get(student.key, student.name)

    @property
    def change(self) -> Change:
        """The grader's work on this very source."""
        change = self.last_change
        if change.digest != self.attempt.digest:
            return Change()
        return replace(change, points={}, remark="") if self.outdated_change else change

    @property
    def outdated_change(self) -> Change | None:
        """Points or a remark for earlier source. Nobody gets them until the grader has decided."""
        return self.last_change if self.last_change.is_outdated_by(self.attempt.digest) else None

    @property
    def why_outdated(self) -> str:
        """What has happened to the source since the grader gave those."""
        if self.last_change.digest != self.attempt.digest:
            return "handed in again"
        return "mended" if self.last_change.mended else "mend undone"

    @cached_property
    def criteria(self) -> tuple[Criterion, ...]:
        """The criteria with the grader's points, which keep their share if the rubric changes."""
        criteria = []
        for each in self.result.marks.criteria:
            kinds = {finding.kind for finding in each.findings if finding.kind}
            if each.findings and self.has_kinds and kinds <= KINDS.keys():
                each = self._left_open(priced(each, self.rubric))
            if each.criterion in self.change.points:
                given, out_of = self.change.points[each.criterion]
                each = replace(each, points=round(given * each.out_of / out_of, 2))
            criteria.append(each)
        return tuple(criteria)

    @cached_property
    def has_kinds(self) -> bool:
        """Whether the rubric's costs apply. If not, the points stand as they were stored."""
        return self.result.assignment is not None and self.result.follows(self.rubric)

    def _left_open(self, criterion: Criterion) -> Criterion:
        """Take nothing off for what most of the class does, until the grader has decided."""
        own = [finding.differs for finding in criterion.findings]
        doubts = [
            Finding(f"{each}, so the grader will decide whether that costs points", is_doubt=True)
            for each in self.to_settle
            if (each.name, each.theirs) in own
        ]
        if not doubts:
            return criterion
        return replace(criterion, points=None, findings=(*criterion.findings, *doubts))

    def charges(self, criterion: Criterion) -> dict[Kind, float]:
        """Return what each kind of fault took off, if the marker's costs gave these points."""
        if criterion.points is None or criterion.criterion in self.change.points:
            return {}
        return charges_of(criterion, self.rubric) if self.has_kinds else {}

    @cached_property
    def off_the_total(self) -> dict[Kind, float]:
        """The kinds of fault here that have no criterion, with their costs."""
        is_late = self.attempt.is_late and not self.change.is_lateness_excused
        kinds = {Kind.LATE: is_late, Kind.MENDED: bool(self.change.mended)}
        return {kind: self.rubric.cost_of(kind) for kind, applies in kinds.items() if applies}

    @property
    def kinds(self) -> set[Kind]:
        """Every kind of fault here, but those that the grader has overruled with full points."""
        findings = [finding for each in self.criteria for finding in self.findings_that_stand(each)]
        return {KINDS[each.kind] for each in findings if each.kind in KINDS} | {*self.off_the_total}

    def findings_that_stand(self, criterion: Criterion) -> tuple[Finding, ...]:
        """Return a criterion's findings, unless the grader has overruled them with full points."""
        is_changed = criterion.criterion in self.change.points
        return () if is_changed and criterion.points == criterion.out_of else criterion.findings

    @property
    def points_so_far(self) -> float:
        """The total of all that has been decided."""
        given = sum(each.points or 0 for each in self.criteria)
        return tidy(max(0, given - sum(self.off_the_total.values())))

    @cached_property
    def points(self) -> float | None:
        """The total, or None while a person has a criterion to decide."""
        is_open = any(each.points is None for each in self.criteria)
        return None if is_open else self.points_so_far

    @property
    def out_of(self) -> float:
        """The rubric's total."""
        return self.result.marks.out_of

    @property
    def identical_to(self) -> list[Student]:
        """The others who handed in the same code."""
        return [each for each in self.same_code if each != self.student]

    @property
    def doubts(self) -> tuple[str, ...]:
        """What holds the total back from the gradebook."""
        return (*self.attempt.doubts, *self._obstacles)

    @property
    def _obstacles(self) -> list[str]:
        """The doubts that a look alone does not settle."""
        obstacles = [OTHER_SOURCE] if self.outdated_change else []
        return obstacles if self.result.follows(self.rubric) else [*obstacles, OTHER_RUBRIC]

    @property
    def status(self) -> Status:
        """The marker's status, as the doubts and the grader's work have changed it."""
        marks = self.result.marks
        if marks.status in (Status.DOES_NOT_COMPILE, Status.NOTHING_TO_RUN):
            return marks.status
        return Status.NEEDS_A_LOOK if self.final_points is None else Status.MARKED

    @cached_property
    def final_points(self) -> float | None:
        """The total that a gradebook may have, or None while it waits for a person."""
        marks = self.result.marks
        is_unsure = marks.status is Status.NEEDS_A_LOOK and marks.points is not None
        if (self.attempt.doubts or is_unsure) and not self.change.is_looked_at:
            return None
        return None if self._obstacles else self.points

    @property
    def is_unmarked(self) -> bool:
        """Whether the marker has yet to go through this source, by this rubric."""
        return self.result.is_missing or not self.result.follows(self.rubric)

    @property
    def can_be_mended(self) -> bool:
        """Whether there is Java here that the grader may edit in a copy."""
        if self.outdated_change or self.attempt.problem or self.result.language:
            return False
        return self.attempt.digest != NO_SOURCE

    @property
    def wants_a_look(self) -> bool:
        """Whether the grader has yet to decide something here, or to see a flag."""
        if self.final_points is None:
            return not self.result.is_missing
        is_flagged = len(self.same_code) > 1 or self.status is not Status.MARKED
        return is_flagged and not self.change.is_looked_at

    @property
    def summary(self) -> str:
        """The status in a word or three, or the flag that is more worth seeing."""
        if self.result.is_missing:
            return "not marked yet"
        if self.outdated_change:
            return self.why_outdated
        if self.points is None and self.result.language:
            return f"in {self.result.language}"
        if self.status is Status.MARKED and len(self.same_code) > 1:
            return "same code"
        return STATUS_WORDS[self.status]

    def first_to_see(self) -> int:
        """Return the place of the first criterion that is open, or else that lost points."""
        numbered = list(enumerate(self.criteria))
        undecided = [number for number, each in numbered if each.points is None]
        lost = [number for number, each in numbered if each.points != each.out_of]
        return (undecided or lost or [0])[0]

    def flags(self) -> list[str]:
        """List what the grader should judge. It may name others, so no student sees it."""
        flags = list(self.doubts)
        if names := [self.name_of(each) for each in self.identical_to]:
            if len(names) > NAMES_LISTED:
                names[NAMES_LISTED - 1 :] = [f"{len(names) - NAMES_LISTED + 1} others"]
            flags.append(f"the same code, comments and layout aside, as {'; '.join(names)}")
        return flags

    def notes(self) -> list[str]:
        """List what belongs to no criterion."""
        notes = []
        for kind, cost in self.off_the_total.items():
            taken = points_off(cost) if cost else "no points were taken for that"
            notes.append(f"{kind.title.lower()}; {taken}")
        return notes + self.notes_on_the_work()

    def notes_on_the_work(self) -> list[str]:
        """List what the student should know of which files were marked."""
        return list(dict.fromkeys([*self.attempt.notes, *self.result.marks.notes]))


def class_in_words(standings: Sequence[Standing]) -> str:
    """Count the students, and what is left to do."""
    words = [counted(len(standings), "student")]
    if unmarked := sum(each.result.is_missing for each in standings):
        words.append(f"{unmarked:,} not marked yet")
    if to_see := sum(each.wants_a_look for each in standings):
        words.append(f"{to_see:,} to look at")
    if not unmarked and not to_see:
        words.append("nothing left to look at")
    return ", ".join(words)


def next_to_look_at(standings: Sequence[Standing], after: int) -> int | None:
    """Return the place of the next student who needs a look, going round from the last."""
    places = [number for number, each in enumerate(standings) if each.wants_a_look]
    later = [number for number in places if number > after]
    return (later or places)[0] if places else None


def points_off(cost: float) -> str:
    """Say what a fault cost."""
    return f"{cost:g} {'point' if cost == 1 else 'points'} off" if cost else "no points off"


def points_text(points: float | None) -> str:
    """Write points without a needless ".0", and a question mark for those not yet decided."""
    return "?" if points is None else f"{points:g}"
