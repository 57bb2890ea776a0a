"""The Marking page's buttons and its question. Each is on show only where it can be used."""

from collections.abc import Callable
from functools import partial

from whoseturn_ui.classroom.marking.class_commands import ClassCommands
from whoseturn_ui.classroom.marking.difference_bar import DifferenceBar
from whoseturn_ui.classroom.marking.sections import ASSIGNMENT, STUDENTS, Sections
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.widgets import Part


class Controls:
    """Makes the controls, which the page lays out."""

    def __init__(
        self,
        problem: ProblemLine,
        sections: Sections,
        commands: ClassCommands,
        show_round: Callable[[], None],
        hand_back: Callable[[], None],
    ) -> None:
        """Join each control to its command."""
        self._sections = sections
        editor = sections.editor
        self.question = DifferenceBar()
        for answer, command in (
            (self.question.taken, commands.take_difference),
            (self.question.deducted, commands.deduct_for),
        ):
            answer.connect(lambda asked, run=command: problem.attempt(partial(run, asked)))
        self._next = problem.button("&Next to look at", sections.go_to_next)
        self._timeline = problem.button("Show on the &timeline", show_round)
        self._mend = problem.button("M&end a copy…", commands.ask_to_mend)
        self._trust = problem.button("Tr&ust and run…", commands.ask_to_trust)
        self._open = problem.button("Open a &rubric file…", editor.ask_to_open)
        self._save = problem.button("Sav&e for students…", editor.ask_to_save)
        self._undo = problem.button("&Undo", editor.undo)
        self._use = problem.button("", lambda: commands.use_rubric(editor.rubric()))
        self._go_on = problem.button("M&ark the rest", commands.mark_the_rest)
        self._hand_back = problem.button("Hand &back…", hand_back)
        for main in (self._use, self._hand_back):
            main.setObjectName("primary")
        self.foot: list[Part] = [
            *(self._next, self._timeline, self._mend, self._trust, self._open, self._save),
            None,
            *(self._undo, self._use, self._go_on, self._hand_back),
        ]

    def offer(self, *, is_idle: bool) -> None:
        """Show what can be done now. While the marker is at work, nothing else starts it."""
        view, editor = self._sections.view, self._sections.editor
        tab, standings = self._sections.tabs.currentIndex(), view.standings
        can_start = is_idle and bool(standings)
        to_settle = standings[0].to_settle if can_start else ()
        self.question.ask(to_settle[0] if to_settle else None)
        self._next.setVisible(bool(standings) and tab != ASSIGNMENT)
        self._next.setEnabled(view.isEnabled() and any(each.wants_a_look for each in standings))
        one = view.one.standing if standings and tab == STUDENTS else None
        self._timeline.setVisible(one is not None and view.one.findings.has_round)
        self._mend.setVisible(is_idle and one is not None and one.can_be_mended)
        self._trust.setVisible(is_idle and one is not None and one.result.marks.needs_trust)
        for part in (self._open, self._save):
            part.setVisible(tab == ASSIGNMENT)
        is_edited = can_start and tab == ASSIGNMENT and editor.is_changed
        for part in (self._undo, self._use):
            part.setVisible(is_edited)
        self._use.setText("Use &these, and mark again" if editor.must_mark else "Use &these costs")
        is_unmarked = any(each.is_unmarked for each in standings)
        self._go_on.setVisible(can_start and is_unmarked and not is_edited)
        self._hand_back.setVisible(can_start and not is_edited)
