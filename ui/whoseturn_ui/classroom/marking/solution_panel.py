"""Where the teacher's own solution tries the settings."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QProgressBar

from whoseturn.errors import brief
from whoseturn.marking.assignment import SETTINGS, in_words
from whoseturn.marking.rubric import Rubric
from whoseturn.marking.work.solution import Fit, try_solution
from whoseturn.names import listed
from whoseturn_ui.classroom.marking.scratch_folder import ScratchFolder
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.background import Background
from whoseturn_ui.kit.file_dialogs import ask_for_folder
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import column, holder, label, row, scroller
from whoseturn_ui.kit.words import sentence

INVITATION = "Drop your own solution here"
WHAT_HAPPENS = "A folder, a zip or one file. It is marked by these settings, to see if they fit."
FINDINGS_TOLD = 3


class SolutionPanel(QFrame):
    """Marks a solution in another process, and says what fits and what differs."""

    taken = Signal(object)  # the rubric, with the settings that the solution has

    def __init__(
        self, preferences: Preferences, problem: ProblemLine, rubric: Callable[[], Rubric]
    ) -> None:
        """Start with an invitation. `rubric` gives the settings to try."""
        super().__init__()
        self.setObjectName("drop_zone")
        self._rubric = rubric
        self._path: Path | None = None
        self._fit = Fit([], {}, [])
        self._scratch = ScratchFolder()
        self.background = Background(self)
        self.background.returned.connect(self._show_fit)
        self.background.failed.connect(lambda why: self._end("It could not be tried", [why]))
        self.verdict = label(style="prompt", wrap=True)
        self.details = label(style="muted", wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName("Trying the solution")
        self._take = problem.button("Use what it has", self._use_its_settings)
        self._again = problem.button("Try again", self._try_again)
        choose = problem.button(
            "Choose its folder…",
            lambda: ask_for_folder(self, preferences, "Your solution", lambda at: self.take(at[0])),
        )
        for part in (self.verdict, self.details):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = scroller(holder(column(None, self.verdict, self.details, self._bar, None)))
        layout = column(words, row(None, self._take, self._again, choose, None), grow=words)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        self.setLayout(layout)
        self.forget()

    def take(self, path: Path) -> None:
        """Start trying a solution."""
        rubric = self._rubric()
        self._path = path
        self._end(f"Trying {brief(path.name)}…", [])
        self.background.run(try_solution, path, rubric, self._scratch.make())
        self._again.hide()
        self._bar.show()

    def forget(self) -> None:
        """Put away a verdict that no longer holds, since the settings have changed."""
        self._end(INVITATION, [WHAT_HAPPENS])

    def hideEvent(self, event: QHideEvent) -> None:
        """Give up a trial that nobody is waiting for, as when the window closes."""
        if self._scratch.path and not event.spontaneous():
            self.forget()

    def _end(self, verdict: str, details: list[str]) -> None:
        """Stop any trial, and show some words."""
        self.background.stop()
        self._scratch.remove()
        self.verdict.setText(verdict)
        self.details.setText("\n".join(map(sentence, details)))
        self.details.setVisible(bool(details))
        self._again.setVisible(self._path is not None)
        for part in (self._take, self._bar):
            part.hide()

    def _show_fit(self, fit: Fit) -> None:
        """Say what differs, what fits, and what else the marker found."""
        self._fit = fit
        details = [
            f"{SETTINGS[name].title}: it has {in_words(value)}"
            for name, value in fit.differing.items()
        ]
        if fit.fitting:
            details.append(f"What fits: {listed(SETTINGS[n].title.lower() for n in fit.fitting)}")
        details += [brief(each, 240) for each in fit.other_findings[:FINDINGS_TOLD]]
        if fit.differing:
            verdict = "Your solution differs from the settings"
        elif fit.other_findings:
            verdict = "Your solution would not get full marks"
        else:
            verdict = "Your solution fits, and gets full marks"
        self._end(verdict, details)
        self._take.setVisible(bool(fit.differing))
        self._again.setVisible(not fit.differing)
        speak(self, verdict)

    def _use_its_settings(self) -> None:
        """Take what the solution has, and try again, since one difference can hide another."""
        self.taken.emit(self._rubric().with_settings(self._fit.differing))
        self._try_again()

    def _try_again(self) -> None:
        """Try the last solution by the settings as they now are."""
        assert self._path is not None
        self.take(self._path)
