"""The page of the lesson on the priority queue."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox

from whoseturn.games.golf.rules import GolfSetup
from whoseturn.lessons.queue.bugs import Bug
from whoseturn.lessons.queue.cases import Kind
from whoseturn.lessons.queue.code import Language
from whoseturn.lessons.queue.lesson import QueueLesson
from whoseturn.lessons.queue.practice import Assignment
from whoseturn.lessons.queue.walkthrough import Walkthrough
from whoseturn.match import Match
from whoseturn_ui.kit.commands import command
from whoseturn_ui.kit.widgets import button, menu_button
from whoseturn_ui.kit.words import short_names
from whoseturn_ui.lessons.controls import drop_down, typed_field
from whoseturn_ui.lessons.page import LessonPage, PartView
from whoseturn_ui.lessons.queue.pictures import ListPicture, QueuePicture
from whoseturn_ui.lessons.queue.practice_picture import PracticePicture
from whoseturn_ui.lessons.queue.worksheet_dialog import WorksheetDialog
from whoseturn_ui.play.services import Services

REQUESTS = {
    Kind.TIE: "A &tie",
    Kind.HEAD: "A new &head",
    Kind.TAIL: "A new t&ail",
    Kind.FINISH: "A &finish",
}
LANGUAGES = list(Language)
BUGS = list(Bug)


class QueuePage(LessonPage[QueueLesson]):
    """Starts from golf's round, and never changes it."""

    def __init__(self, services: Services) -> None:
        """Offer the three languages, and the worksheet. Pseudocode always comes first."""
        self.language = drop_down(
            "Language of the code", [each.value for each in LANGUAGES], self._choose_language
        )
        sheet = command(
            services.parent, "&Worksheet as PDF…", self._ask_for_worksheet, name="worksheet"
        )
        super().__init__("The priority queue", services, [self.language], [sheet])
        self._bug_lists: dict[int, QComboBox] = {}  # by the number of their part

    @property
    def golf(self) -> Match:
        """The round in progress."""
        return self.services.session.match_of(GolfSetup.game)

    def source(self) -> Hashable:
        """Return the round, and the place in it."""
        return self.golf, self.golf.cursor

    def make_lesson(self) -> QueueLesson:
        """Start from the round's next shot."""
        self._names = self.golf.setup.players
        return QueueLesson(self.golf, short_names(self._names))

    def make_view(self) -> PartView:
        """Make the picture and the controls of the part on show."""
        lesson = self.lesson
        if lesson.part is lesson.cost:
            from whoseturn_ui.lessons.queue.cost_picture import CostPicture  # and pyqtgraph

            return PartView(CostPicture())
        if lesson.part is lesson.predict:
            again = button("New questions", lambda: self.change(self.lesson.predict.start_over))
            return PartView(QueuePicture(), [again])
        if lesson.part is lesson.practice:
            return self._practice_view()
        return self._walkthrough_view()

    def prepare_picture(self) -> None:
        """Give a picture of the list its names and its language."""
        picture = self.picture
        if isinstance(picture, ListPicture):
            picture.names = self._names
            picture.language = LANGUAGES[self.language.currentIndex()]
        self.language.setVisible(isinstance(picture, ListPicture))

    def follow_slide(self) -> None:
        """Name the bug and the two buttons."""
        part = self.lesson.part
        if isinstance(part, Walkthrough):
            self._bug_lists[self.lesson.number].setCurrentIndex(BUGS.index(part.slide.shown.bug))
        if part is self.lesson.practice:
            task = self.lesson.practice.task
            self.next_button.setText("Next" if task.is_done else "Show me")
            self.back_button.setText("Undo" if task.assignments else "Back")
            self.let_next_repeat(False)

    def show_topic(self, topic: str) -> None:
        """Go to the classic bug of this name."""
        self.lesson.number = self.lesson.parts.index(self.lesson.bugs)
        self.change(partial(self.lesson.bugs.go_to_bug, Bug[topic]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter skip to the end of a walk along the list."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.picture.hasFocus() and isinstance(self.lesson.part, Walkthrough):
            self.change(self.lesson.part.skip_walk)
        else:
            super().keyPressEvent(event)

    @property
    def _walkthrough(self) -> Walkthrough:
        """The part on show, while that is one of the two that step through the code."""
        assert isinstance(self.lesson.part, Walkthrough)
        return self.lesson.part

    def _walkthrough_view(self) -> PartView:
        """Offer a typed shot, a shot of each kind, and the bugs."""
        shot = typed_field(
            "Type a shot", lambda text: self.change(partial(self._walkthrough.hit, text))
        )
        requests = [
            command(self, text, partial(self._ask_for, kind), name=f"ask_{kind.name.lower()}")
            for kind, text in REQUESTS.items()
        ]
        bugs = drop_down(
            "Run this shot with other code", [bug.value for bug in BUGS], self._run_with
        )
        self._bug_lists[self.lesson.number] = bugs
        return PartView(QueuePicture(), [shot, menu_button("Ask for", requests), bugs])

    def _practice_view(self) -> PartView:
        """Hand the student's assignments to the task on show."""
        picture = PracticePicture()
        picture.assigned.connect(self._assign)
        picture.went_on.connect(self.forward)
        picture.undone.connect(self._undo)
        return PartView(
            picture, [button("New set", lambda: self.change(self.lesson.practice.new_set))]
        )

    def _assign(self, assignment: Assignment) -> None:
        """Make an assignment."""
        self.change(partial(self.lesson.practice.task.assign, assignment))

    def _undo(self) -> None:
        """Take an assignment back, but stay with this task."""
        if self.lesson.practice.task.assignments:
            self.back()

    def _ask_for(self, kind: Kind) -> None:
        """Show a shot of this kind."""
        self.change(partial(self._walkthrough.ask_for, kind))

    def _run_with(self, number: int) -> None:
        """Run the shot again, with the bug that was picked."""
        self.change(partial(self._walkthrough.run_with, BUGS[number]))

    def _choose_language(self, number: int) -> None:
        """Show the same slide in another language."""
        self.change(lambda: None)

    def _ask_for_worksheet(self) -> None:
        """Open the worksheet's dialog."""
        WorksheetDialog(self.services, self.golf.seed).open()
