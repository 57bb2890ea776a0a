"""What the grader can have done to the class on show, where that runs programs again."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from whoseturn.marking.rubric import Rubric, read_rubric
from whoseturn.marking.work import jobs
from whoseturn.marking.work.differences import Difference
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.mending import Files
from whoseturn.marking.work.standing import Standing
from whoseturn.marking.work.whole_class import check_has_source
from whoseturn_ui.classroom.marking.class_view import ClassView
from whoseturn_ui.classroom.marking.mend_dialog import MendDialog
from whoseturn_ui.kit.messages import confirm


class ClassCommands:
    """Changes the marking, and has whoever that concerns marked again."""

    def __init__(self, view: ClassView, run_marker: Callable[..., None]) -> None:
        """Act on a view's class. `run_marker` starts a job of `jobs`, with its arguments."""
        self._view = view
        self._run_marker = run_marker

    @property
    def _marking(self) -> Marking:
        """The marking on show."""
        assert self._view.marking is not None
        return self._view.marking

    def mark_the_rest(self) -> None:
        """Mark whoever is still to be marked."""
        unmarked = [each.attempt for each in self._view.standings if each.is_unmarked]
        check_has_source(self._marking, unmarked)
        self._run_marker(jobs.mark_again, self._marking.folder, [], False)

    def mark_one_again(self) -> None:
        """Mark the student on show again."""
        self._mark_again([self._view.one.standing])

    def mark_all_again(self) -> None:
        """Mark everyone again."""
        self._mark_again(self._view.standings)

    def ask_to_trust(self) -> None:
        """Ask before a program that the guard has stopped is run without it."""
        standing = self._view.one.standing
        question = (
            f"Run the program of {standing.name} with your own rights? It can then change your "
            "files and use the network, so read it first."
        )
        run = partial(self._mark_again, [standing], is_trusted=True)
        confirm(self._view, question, "Run it", run)

    def ask_to_mend(self) -> None:
        """Open the source of the student on show, to be mended in a copy."""
        one = self._view.one
        if one.save():
            mend = partial(self._mend, one.standing)
            MendDialog(self._view, self._marking, one.standing, one.findings.finding, mend).open()

    def use_rubric_file(self, path: Path) -> None:
        """Give the marking the rubric of a file."""
        self.use_rubric(read_rubric(self._marking.rubric.exercise, path))

    def use_rubric(self, rubric: Rubric) -> None:
        """Give the marking another rubric. Other costs alone need nothing to be run."""
        must_mark = not rubric.marks_as(self._marking.rubric)
        if must_mark:
            check_has_source(self._marking, [each.attempt for each in self._view.standings])
        with self._marking.editing() as register:
            register.rubric = rubric
        self._view.refresh()
        if must_mark:
            self.mark_the_rest()

    def take_difference(self, difference: Difference) -> None:
        """Make what most of the class has the assignment's own setting."""
        self.use_rubric(self._marking.rubric.with_settings({difference.name: difference.theirs}))

    def deduct_for(self, difference: Difference) -> None:
        """Take points off for what most of the class has."""
        self._marking.deduct_for(difference)
        self._view.refresh()

    def _mend(self, standing: Standing, files: Files) -> None:
        """Keep a mended copy, and mark it."""
        self._marking.mend(standing, files)
        self._view.refresh()
        self._mark_again([standing])

    def _mark_again(self, standings: Sequence[Standing], *, is_trusted: bool = False) -> None:
        """Mark some students again."""
        check_has_source(self._marking, [each.attempt for each in standings])
        keys = [each.student.key for each in standings]
        self._run_marker(jobs.mark_again, self._marking.folder, keys, is_trusted)
