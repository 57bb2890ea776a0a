"""Programs' moves, hints and reviews, worked out away from the window."""

from PySide6.QtCore import QObject

from whoseturn.games.thinking import Seating, hint, think
from whoseturn.match import Match
from whoseturn_ui.kit.background import Background


class Thinker(QObject):
    """Asks workers about the position on show, and forgets it when the user moves on.

    Hints have a worker of their own, since dropping one must not cost a bot its memory.
    """

    def __init__(self, parent: QObject) -> None:
        """Start idle. The answers are the `returned` signals of the three workers."""
        super().__init__(parent)
        self._moves_known = 0  # how many moves the worker's own copy of the match has
        self.moves = Background(self)
        self.hints = Background(self)
        self.reviews = Background(self)
        self.moves.failed.connect(self.leave_line)

    def ask_move(self, match: Match) -> None:
        """Ask the program whose turn it is, sending only the moves that the worker lacks."""
        seating = None if self._moves_known else Seating(match.setup, match.seed, match.players)
        new_moves = [turn.move for turn in match.turns[self._moves_known :]]
        self.moves.run(think, seating, new_moves)
        self._moves_known = len(match.turns) + 1

    def ask_hint(self, match: Match) -> None:
        """Ask the expert about the view of the player to move, unless it is being asked already."""
        if not self.hints.is_busy:
            self.hints.run(hint, match.game.view(match.game.turn), match.game.legal_moves)

    def leave_line(self) -> None:
        """Drop what is being thought about. The next question starts a new line of play."""
        self._moves_known = 0
        self.moves.cancel()
        self.hints.cancel()

    def stop(self) -> None:
        """End the workers."""
        self._moves_known = 0
        self.moves.stop()
        self.hints.stop()
        self.reviews.stop()
