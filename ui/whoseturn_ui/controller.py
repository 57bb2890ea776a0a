"""The one loop: a view emits, the controller steps the match and emits, and the views follow."""

from PySide6.QtCore import QObject, Signal

from whoseturn import transcript
from whoseturn.match import Match
from whoseturn_ui.frame import Frame


class Controller(QObject):
    """Moves the cursor of the match on show. A waitkey is `paused` and a return to Qt."""

    loaded = Signal()
    changed = Signal(object, bool)  # the new frame, and whether a single turn led to it
    turn_played = Signal(object)
    paused = Signal()
    finished = Signal()
    rewound = Signal()

    match: Match

    def load(self, match: Match) -> None:
        """Put a match on show."""
        self.match = match
        self.loaded.emit()
        self.refresh()

    def frame(self) -> Frame:
        """Take a picture of the match at its cursor."""
        match = self.match
        return Frame(
            setup=match.setup,
            position=match.game.position(),
            turn=match.last_turn,
            cursor=match.cursor,
            to_move=match.game.turn,
            winners=match.winners,
            verdict=transcript.verdict(match) if match.is_over else "",
            is_pause=match.game.is_pause and not match.is_over,
        )

    def refresh(self) -> None:
        """Show the present position again."""
        self.changed.emit(self.frame(), False)

    def next_turn(self) -> None:
        """Play one move."""
        if not self.match.is_over:
            self.match.step()
            self._announce(single=True)

    def next_pause(self) -> None:
        """Play on to the next waitkey."""
        match, start = self.match, self.match.cursor
        while not match.is_over:
            match.step()
            if match.game.is_pause or match.is_over:
                self._announce(single=match.cursor == start + 1)
                return
            self.turn_played.emit(match.last_turn)

    def back(self) -> None:
        """Undo one move."""
        self.seek(self.match.cursor - 1)

    def to_start(self) -> None:
        """Go to the start of the timeline."""
        self.seek(0)

    def to_end(self) -> None:
        """Go to the end of the timeline."""
        self.seek(len(self.match.turns))

    def seek(self, cursor: int) -> None:
        """Go to a point of the timeline."""
        before = self.match.cursor
        self.match.seek(cursor)
        if self.match.cursor != before:
            self.rewound.emit()
            self.refresh()
            if self.match.is_over:
                self.finished.emit()

    def _announce(self, *, single: bool) -> None:
        """Tell the views of the turn just played, and of the pause or the end that it brought."""
        frame = self.frame()
        self.changed.emit(frame, single)
        self.turn_played.emit(self.match.last_turn)
        if frame.winners:
            self.finished.emit()
        elif frame.is_pause:
            self.paused.emit()
