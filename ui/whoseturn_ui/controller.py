"""The one loop: a view emits, the controller steps the match and emits, and the views follow."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from whoseturn.errors import IllegalMoveError
from whoseturn.game import NOBODY
from whoseturn.match import Match
from whoseturn.player import AbsentBot
from whoseturn_ui.frame import frame_of
from whoseturn_ui.thinker import Thinker

if TYPE_CHECKING:
    from whoseturn.games.thinking import Answer

REPLY_MILLISECONDS = 450  # time for a person to see their own move land


class Controller(QObject):
    """Moves the cursor of the match on show. A waitkey is `paused` and a return to Qt."""

    loaded = Signal()
    changed = Signal(object, bool)  # the new frame, and whether a single turn led to it
    turn_played = Signal(object)
    paused = Signal()
    finished = Signal()
    rewound = Signal()
    thinking = Signal(int)  # the seat of a program that has been asked for its move
    bot_missing = Signal(int)  # the seat of a bot that came from a save, without its file
    turned_down = Signal(str)  # why a person's move was not played

    match: Match

    def __init__(self, parent: QObject) -> None:
        """Stand by for a match."""
        super().__init__(parent)
        self.thinker = Thinker(self)
        self.thinker.moves.returned.connect(self._take_answer)
        self._turns_owed = 0  # presses of Next turn that came while a program was thinking
        self._holder = NOBODY  # which of several people has the screen
        self._reply = QTimer(self, singleShot=True, interval=REPLY_MILLISECONDS)
        self._reply.timeout.connect(self.next_turn)

    @property
    def viewer(self) -> int:
        """The seat whose secrets may be on screen."""
        match = self.match
        if match.audience != NOBODY:
            return match.audience
        return self._holder if match.setup.has_secrets else match.game.turn

    def set_reply_delay(self, wanted: bool) -> None:
        """Choose whether a program lets a person's move land before it answers."""
        self._reply.setInterval(REPLY_MILLISECONDS if wanted else 0)

    def load(self, match: Match) -> None:
        """Put a match on show."""
        self.interrupt()
        self.match = match
        self.loaded.emit()
        self.refresh()
        if match.at_end:
            self._reply_to_person()

    def refresh(self) -> None:
        """Show the present position again."""
        self.changed.emit(frame_of(self.match, self.viewer), False)

    def next_turn(self) -> None:
        """Play one move."""
        self._advance(1)

    def next_pause(self) -> None:
        """Play on to the next waitkey, or to a person's turn."""
        self._advance(sys.maxsize)

    def play(self, move: int) -> None:
        """Play a person's move, or turn it down with the reason."""
        try:
            self.match.offer(move)
        except IllegalMoveError as error:
            self.turned_down.emit(str(error))
            return
        self.thinker.hints.cancel()
        self._announce(single=True)

    def hand_over(self) -> None:
        """Between two people: draw the curtain or, if it is drawn, open it for the next."""
        self._holder = self.match.game.turn if self._holder == NOBODY else NOBODY
        self.refresh()

    def back(self) -> None:
        """Undo one move or, where people play, go back to a person's turn."""
        match, people = self.match, self.match.people
        earlier = reversed(range(match.cursor))
        self.seek(next((i for i in earlier if not people or match.turns[i].seat in people), 0))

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
            self.interrupt()
            self.rewound.emit()
            self.refresh()
            if self.match.is_over:
                self.finished.emit()
            elif self.match.at_end:
                self._reply_to_person()

    def interrupt(self) -> None:
        """Drop all that was under way for a position that the user is leaving."""
        self._reply.stop()
        self.thinker.leave_line()
        self._turns_owed, self._holder = 0, NOBODY

    def _advance(self, turns: int) -> None:
        """Play up to so many turns: recorded ones at once, and new ones through the thinker."""
        match = self.match
        self._reply.stop()
        if match.is_over:
            return
        if not match.at_end:
            self._replay(turns)
        elif match.person_to_move:
            if self.viewer != match.game.turn:
                self.hand_over()
        elif isinstance(match.players[match.game.turn], AbsentBot):
            self.bot_missing.emit(match.game.turn)
        elif self.thinker.moves.is_busy:
            self._turns_owed += turns
        else:
            self._turns_owed = turns - 1
            self.thinker.ask_move(match)
            self.thinking.emit(match.game.turn)

    def _replay(self, turns: int) -> None:
        """Show recorded turns, stopping early at a pause or at a person's turn."""
        match = self.match
        self.thinker.hints.cancel()
        for count in range(1, turns + 1):
            match.step()
            if count == turns or match.game.is_pause or match.at_end or match.person_to_move:
                break
            self.turn_played.emit(match.last_turn)
        self._announce(single=count == 1)
        if match.at_end and count < turns and not match.people:
            self._advance(turns - count)

    def _take_answer(self, answer: Answer) -> None:
        """Record what a program did, and go on if more turns were asked for."""
        match, owed = self.match, self._turns_owed
        self._turns_owed = 0
        if answer.move is not None:
            match.record(answer.move, answer.said)
        match.forfeit = answer.forfeit
        self._announce(single=answer.move is not None)
        if owed and not match.people:
            self._advance(owed)

    def _announce(self, *, single: bool) -> None:
        """Tell the views of the turn just played, and of the pause or the end that it brought."""
        frame = frame_of(self.match, self.viewer)
        self.changed.emit(frame, single)
        self.turn_played.emit(self.match.last_turn)
        if frame.winners:
            self.finished.emit()
        elif frame.is_pause:
            self.paused.emit()
        self._reply_to_person()

    def _reply_to_person(self) -> None:
        """In a game with people, let a program take its turn without being asked."""
        match = self.match
        if match.people and not match.is_over and not match.person_to_move:
            self._reply.start()
