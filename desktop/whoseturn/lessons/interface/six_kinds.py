"""One call, `player.getMove()`, answered by each of the six kinds on the same position."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.dice import Dice
from whoseturn.games.competitors import (
    Beginner,
    CheatingPlayer,
    ComputerPlayer,
    ExpertPlayer,
    IntermediatePlayer,
    RecklessPlayer,
)
from whoseturn.games.tic_tac_toe.results import MARKS, Board
from whoseturn.games.tic_tac_toe.rules import TicTacToeSetup
from whoseturn.lessons.slides import Part, Slide
from whoseturn.player import Player, Seat

KINDS: tuple[type[Player], ...] = (
    Beginner,
    RecklessPlayer,
    IntermediatePlayer,
    ExpertPlayer,
    ComputerPlayer,
    CheatingPlayer,
)
# These two often give another kind's reason.
REMARKS = {
    ComputerPlayer.__name__: " It is the expert on half of its moves, and otherwise the beginner.",
    CheatingPlayer.__name__: " It plays as the intermediate does, until it is about to lose.",
}
SETUP = TicTacToeSetup(("X", "O"))
# The moves that lead to a position with a trap in it, and to one that is lost.
POSITIONS = ((0, 4, 8), (0, 4, 8, 2, 6))


class Reply(NamedTuple):
    """What one kind of player returned, and why."""

    class_name: str
    move: int
    square: str
    why: str
    is_legal: bool


class CallMoment(NamedTuple):
    """What the picture shows: the position, and the replies so far."""

    board: Board
    replies: tuple[Reply, ...]


def replies_to(moves: Sequence[int], seed: int) -> CallMoment:
    """Seat each kind at the position after these moves, and call its `get_move`."""
    game = SETUP.start()
    for move in moves:
        game.play(move)
    replies = []
    for luck, kind in enumerate(KINDS, seed):
        player = kind()
        if isinstance(player, CheatingPlayer):
            player.door = SETUP
        player.seat = Seat()
        player.seat.begin_turn(game.view(game.turn), game.legal_moves, luck)
        move = player.get_move()
        player.update_display()
        square, why = SETUP.narrator().written(move), player.seat.said.strip()
        replies.append(Reply(kind.__name__, move, square, why, move in game.legal_moves))
    return CallMoment(game.position().board, tuple(replies))


class SixKinds(Part[CallMoment]):
    """Makes the same call six times, on positions of Tic-Tac-Toe."""

    title = "One call, six players"

    def __init__(self, seed: int) -> None:
        """Start on the two prepared positions."""
        super().__init__()
        self._seed = seed
        self._dice = Dice(seed)
        self._positions: Sequence[Sequence[int]] = POSITIONS

    def new_position(self) -> None:
        """Play two to four moves at random, which cannot end a game, and ask about that."""
        free = list(range(9))
        moves = [
            free.pop(self._dice.next_int(len(free))) for _ in range(2 + self._dice.next_int(3))
        ]
        self._positions = [moves]
        self.start_over()

    def make_slides(self) -> list[Slide[CallMoment]]:
        """Show each position, and then one reply at a time."""
        slides = []
        for moves in self._positions:
            board, replies = replies_to(moves, self._seed)
            mark = MARKS[len(moves) % 2]
            opening = f"It is {mark}'s turn. The referee knows only that it has a Player."
            slides.append(Slide(opening, CallMoment(board, ())))
            for count, reply in enumerate(replies, 1):
                words = f"The call reaches {reply.class_name}, which returns {reply.move}."
                if reply.is_legal:
                    words += REMARKS.get(reply.class_name, "")
                else:
                    words += " Any int fits the interface, so the referee must refuse it."
                slides.append(Slide(words, CallMoment(board, replies[:count])))
        closing = "One line of the referee ran six different methods. That is polymorphism."
        return [*slides, Slide(closing, slides[-1].shown)]
