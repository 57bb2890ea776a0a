"""Marking one student's folder."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from whoseturn.errors import FileError
from whoseturn.marking.finding_program import Candidate, Relevance, likeliest_programs
from whoseturn.marking.golf.judge import golf_relevance, judge_golf
from whoseturn.marking.points import marks_of
from whoseturn.marking.program import Program
from whoseturn.marking.race.judge import judge_race
from whoseturn.marking.race.methods import race_relevance
from whoseturn.marking.results import Marks, Status
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.sources import sources_in
from whoseturn.marking.verdict import Reason, Verdict, undecided
from whoseturn.names import listed
from whoseturn.programs.java.building import BuildError, Cause, build
from whoseturn.programs.java.compiler import Compiler
from whoseturn.programs.java.hosts import why_unconfined
from whoseturn.programs.java.jdk import JavaError, Jdk
from whoseturn.programs.java.runner import Runner
from whoseturn.programs.java.source import Problem
from whoseturn.programs.java.tree import fingerprint
from whoseturn.programs.process import EndedError, StartError

MOST_RIVALS = 3
MOST_ERRORS = 3
MOST_NAMED = 8
HOW_TO_TRUST = "Read the program, and if it is harmless, trust it (--trust) to have it marked"


class Exercise(NamedTuple):
    """How to recognise an exercise's program, and how to judge it."""

    relevance: Relevance
    judge: Callable[[Program], dict[str, Verdict]]


EXERCISES = {
    "golf": Exercise(golf_relevance, judge_golf),
    "race": Exercise(race_relevance, judge_race),
}


class Judged(NamedTuple):
    """One program's verdicts, and its status if it never ran."""

    verdicts: dict[str, Verdict]
    status: Status | None = None
    is_final: bool = True
    needs_trust: bool = False


class Marker:
    """Marks one folder after another. It keeps a compiler running, so a worker should hold one.

        with Marker(find_jdk(), read_rubric("golf")) as marker:
            marks = marker.mark(Path("unpacked/adamsann"))

    All the processes that a marker starts end when its own does, however that ends. Programs run
    in folders within `scratch`, or by default within one that is removed when this process ends.
    """

    def __init__(
        self,
        jdk: Jdk,
        rubric: Rubric,
        scratch: Path | None = None,
        compiler: Compiler | None = None,
    ) -> None:
        """Get ready. Unless a compiler is lent, Java starts when there is something to compile."""
        self._rubric = rubric
        self._exercise = EXERCISES[rubric.exercise]
        self._scratch = scratch
        self._compiler = compiler or Compiler(jdk)
        self._shows = False

    def mark(self, folder: Path, *, is_trusted: bool = False, shows: bool = False) -> Marks:
        """Mark an unpacked folder, which is only read. Whatever it holds, the result is marks.

        Without bubblewrap, a program that leaves the allow-list runs only if it `is_trusted`.
        With `shows`, the marks of a golf program whose queue works have a round in `shown`.
        """
        self._shows = shows
        try:
            return self._mark(folder, is_trusted)
        except FileError as error:
            cause = str(error)
        except EndedError as error:
            cause = f"the compiler gave up on this: {error}"
        except (JavaError, StartError, OSError) as error:
            cause = f"this computer could not run it: {getattr(error, 'strerror', '') or error}"
        return replace(self._unmarked(Status.NEEDS_A_LOOK, cause), is_final=False)

    def close(self) -> None:
        """Stop the compiler."""
        self._compiler.close()

    def __enter__(self) -> Self:
        """Return the marker."""
        return self

    def __exit__(self, *_: object) -> None:
        """Close the marker."""
        self.close()

    def _mark(self, folder: Path, is_trusted: bool) -> Marks:
        """Find the program, judge it, and give it points."""
        sources = sources_in(folder)
        if not sources:
            return self._unmarked(Status.NOTHING_TO_RUN, "there is no .java file")
        programs = likeliest_programs(self._compiler.parse(sources), self._exercise.relevance)
        if not programs:
            return self._unmarked(Status.NOTHING_TO_RUN, "no .java file has a main method")
        chosen, judged = self._judge_rivals(programs[:MOST_RIVALS], is_trusted)
        files = [file.source.name for file in chosen.files]
        unused = [source.name for source in sources if source.name not in files]
        notes = []
        if unused:
            more = [f"{len(unused) - MOST_NAMED} more"] if len(unused) > MOST_NAMED else []
            notes.append(
                f"Left out, as not part of the program: {listed(unused[:MOST_NAMED] + more)}"
            )
        marks = marks_of(self._rubric, judged.verdicts, judged.status)
        return replace(
            marks,
            files=tuple(files),
            notes=tuple(notes),
            fingerprint=fingerprint(chosen.files),
            is_final=judged.is_final,
            needs_trust=judged.needs_trust,
        )

    def _judge_rivals(
        self, programs: Sequence[Candidate], is_trusted: bool
    ) -> tuple[Candidate, Judged]:
        """Judge each likely program. Where they differ, a person must say which was meant."""
        rivals = [(program, self._judge(program, is_trusted)) for program in programs]
        chosen, judged = min(rivals, key=lambda rival: rival[1].status is not None)
        names = listed(program.name for program in programs)
        for criterion, _, _ in self._rubric.lines:
            verdict = judged.verdicts[criterion]
            others = [other.verdicts[criterion] for _, other in rivals]
            if any(_charges(other) != _charges(verdict) for other in others):
                doubt = Reason(f"{names} differ here; which is the one to mark?", file=chosen.name)
                reasons = [reason for other in others for reason in other]
                judged.verdicts[criterion] = undecided(doubt, *reasons)
        return chosen, judged._replace(
            is_final=all(other.is_final for _, other in rivals),
            needs_trust=any(other.needs_trust for _, other in rivals),
        )

    def _judge(self, program: Candidate, is_trusted: bool) -> Judged:
        """Compile one program and, if it may be run, hand it to the exercise's judge."""
        jdk = self._compiler.jdk
        try:
            sources = [file.source for file in program.files]
            files, classes, refusal = build(self._compiler, sources, is_watched=True)
        except BuildError as error:
            return self._not_built(error)
        if refusal and not is_trusted and why_unconfined(jdk):
            reason = _reason_of(refusal, f"not run: {refusal.message}. {HOW_TO_TRUST}")
            return Judged(self._all_undecided(reason), Status.NEEDS_A_LOOK, needs_trust=True)
        with closing(Runner(jdk, classes, self._scratch)) as runner:
            built = Program(files, runner, self._rubric.assignment, self._shows)
            verdicts = self._exercise.judge(built)
            return Judged(verdicts, is_final=not runner.was_hindered)

    def _not_built(self, error: BuildError) -> Judged:
        """Say why a program could not be built. Only a mistake of its own is final."""
        if error.cause is not Cause.MISTAKE:
            reason = _reason_of(error.problems[0], f"not run: {error}")
            return Judged(self._all_undecided(reason), Status.NEEDS_A_LOOK, is_final=False)
        start = f"does not compile with Java {self._compiler.jdk.version}: "
        reasons = [_reason_of(each, start + each.message) for each in error.problems[:MOST_ERRORS]]
        return Judged(self._all_undecided(*reasons), Status.DOES_NOT_COMPILE)

    def _all_undecided(self, *reasons: Reason) -> dict[str, Verdict]:
        """Leave every criterion to a person."""
        return {line.criterion: undecided(*reasons) for line in self._rubric.lines}

    def _unmarked(self, status: Status, message: str) -> Marks:
        """Make the marks of a folder in which nothing could be judged."""
        return marks_of(self._rubric, self._all_undecided(Reason(message)), status)


def _charges(verdict: Verdict) -> set[object]:
    """Reduce a verdict to what settles its points."""
    return {(reason.kind, reason.weight, reason.is_doubt) for reason in verdict}


def _reason_of(problem: Problem, message: str) -> Reason:
    """Make a reason at a problem's place."""
    line = problem.line if problem.line > 0 else None
    return Reason(message, file=problem.file or None, source_line=line)
