"""Why did it lose? in the window: the command, its panel, and the marks on the board."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from whoseturn.games.review import FinishedGame, Mistake, Review, finished_game, review
from whoseturn.match import Match
from whoseturn_ui.games.table.review_list import ReviewList
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.widgets import Card
from whoseturn_ui.kit.words import sentence
from whoseturn_ui.play.controller import Controller
from whoseturn_ui.play.frame import AnyFrame, shown_names


class Reviewer(QObject):
    """Opens at the end of a game, and closes as soon as that game is left or changed."""

    switched = Signal(bool)  # whether it is open

    def __init__(self, controller: Controller, parent: QObject) -> None:
        """Start closed."""
        super().__init__(parent)
        self._controller = controller
        self._worker = controller.thinker.reviews
        self._game: FinishedGame | None = None  # the one under review
        self._mistakes: dict[int, Mistake] = {}  # by their cursors
        self.action = QAction("Wh&y did it lose?", self, checkable=True, autoRepeat=False)
        self.action.setObjectName("why")
        self.action.setShortcut("Ctrl+Y")
        self.action.triggered.connect(self._switch)
        self.rows = ReviewList()
        self.rows.picked.connect(self._go_to)
        self.card = Card("Moves that mattered", self.rows)
        self.card.hide()
        self._worker.returned.connect(self._show_reviews)
        self._worker.failed.connect(self._show_problem)
        controller.loaded.connect(self._close)

    @property
    def marks(self) -> tuple[int, ...]:
        """The points of the timeline at which a mistake is about to be made."""
        return tuple(sorted(self._mistakes))

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that was made in the position on show, if one was."""
        return self._mistakes.get(self._controller.match.cursor)

    def show_frame(self, frame: AnyFrame) -> None:
        """Offer the command at the end of a game, and follow the cursor while it is open."""
        match = self._controller.match
        if self._game and (match.moves, match.forfeit) != (self._game.moves, self._game.forfeit):
            self._close()
        if frame.winners:
            self.action.setText(_question(match))
        is_on_offer = bool(frame.winners or self._game)
        self.action.setVisible(is_on_offer)
        self.action.setEnabled(is_on_offer)
        if self._game:
            self.rows.open_row(self.mistake)

    def open(self) -> None:
        """Have the finished game on show reviewed."""
        match = self._controller.match
        self._game = finished_game(match, shown_names(match))
        self.action.setChecked(True)
        self.rows.say("Looking through the moves…")
        self.card.show()
        self.switched.emit(True)
        self.rows.setFocus()
        self._worker.run(review, self._game)

    def _switch(self) -> None:
        """Open or close, as the command asks."""
        if self._game is None:
            self.open()
        else:
            self._close()
            self._controller.refresh()

    def _close(self) -> None:
        """Put the panel and the marks away, and stop any work."""
        if self._game is None:
            return
        self._game = None
        self._mistakes = {}
        self._controller.seen_by = {}
        self._worker.stop()
        self.action.setChecked(False)
        self.switched.emit(False)
        self.card.hide()

    def _show_reviews(self, reviews: list[Review]) -> None:
        """List what was found. Go to the first mistake, unless the user has gone elsewhere."""
        if self._game is None:  # another game's reviewer asked
            return
        self._worker.stop()
        mistakes = [mistake for each in reviews for mistake in each.mistakes]
        self._mistakes = {mistake.cursor: mistake for mistake in mistakes}
        self._controller.seen_by = {mistake.cursor: mistake.seat for mistake in mistakes}
        self.rows.show_reviews(reviews)
        if mistakes and self._controller.match.at_end:
            self._go_to(mistakes[0])
        else:
            self._controller.refresh()
        speak(self.rows, " ".join(each.summary for each in reviews))

    def _show_problem(self, why: str) -> None:
        """Say why there is no review."""
        if self._game:
            self.rows.say(sentence(why))

    def _go_to(self, mistake: Mistake | None) -> None:
        """Show the position before a mistake or, for none, the end of the game."""
        match = self._controller.match
        cursor = mistake.cursor if mistake else len(match.turns)
        if cursor == match.cursor:
            self._controller.refresh()
        else:
            self._controller.seek(cursor)


def _question(match: Match) -> str:
    """Word the command for whoever lost."""
    losers = [seat for seat in range(len(match.players)) if seat not in match.winners]
    if not losers:
        return "Wh&y a draw?"
    if match.only_person in losers:
        return "Wh&y did I lose?"
    if len(losers) == 1 and losers[0] not in match.people:
        return "Wh&y did it lose?"
    return "Wh&y did they lose?"
