"""How the competitors play Tic-Tac-Toe."""

from functools import cache

from whoseturn.games.table import Choice, Strategies, changed
from whoseturn.games.tic_tac_toe.results import MARKS, Board
from whoseturn.games.tic_tac_toe.rules import (
    LINES,
    TicTacToeSetup,
    TicTacToeView,
    empty_squares,
    winning_line,
)
from whoseturn.player import Seat

WIN, DRAW, LOSS = 1, 0, -1
COMPLETES = "This completes my line."


def winning_squares(board: Board, player: int) -> list[int]:
    """List the squares that would give the player three in a row."""
    mark = MARKS[player]
    return [square for square in empty_squares(board) if winning_line(changed(board, square, mark))]


@cache
def outcome(board: Board, player: int, square: int) -> int:
    """Return what this move brings its player if both sides then play perfectly: minimax."""
    after = changed(board, square, MARKS[player])
    if winning_line(after):
        return WIN
    replies = [outcome(after, 1 - player, reply) for reply in empty_squares(after)]
    if not replies:
        return DRAW
    return -max(replies)  # the opponent's best result is this player's worst


def traps(board: Board, player: int, square: int) -> int:
    """Count the replies to this move that would lose."""
    after = changed(board, square, MARKS[player])
    return sum(outcome(after, 1 - player, reply) == LOSS for reply in empty_squares(after))


@cache
def best_choices(board: Board, player: int) -> list[Choice]:
    """List the perfect moves that leave the opponent the most ways to go wrong."""
    if wins := winning_squares(board, player):
        return [Choice(square, COMPLETES) for square in wins]
    merits = {
        square: (outcome(board, player, square), traps(board, player, square))
        for square in empty_squares(board)
    }
    best = max(merits.values())
    result, trap_count = best
    if result == WIN:
        why = "From here I win, whatever you do."
    elif len(winning_squares(board, 1 - player)) > 1:
        why = "I cannot block both of your lines, so no move saves me."
    elif result == LOSS:
        why = "Perfect play beats me from here, whatever I do."
    elif winning_squares(board, 1 - player):
        why = "I must block your line."
    elif result == DRAW and trap_count:
        why = f"I cannot lose after this, but {trap_count} of your replies would lose."
    else:
        why = "Nothing better is on offer."
    return [Choice(square, why) for square, merit in merits.items() if merit == best]


def longest_open_line(board: Board, player: int, square: int) -> int:
    """Count a player's marks on their best unblocked line through a square, or -1 if none is."""
    longest = -1
    for line in LINES:
        marks = [board[each] for each in line]
        if square in line and MARKS[1 - player] not in marks:
            longest = max(longest, marks.count(MARKS[player]))
    return longest


class TicTacToeStrategies(Strategies[TicTacToeView]):
    """A strategy for each kind of competitor."""

    def reckless(self, seat: Seat[TicTacToeView]) -> Choice:
        """Extend its own longest open line, and never look at the opponent's."""
        board, me = seat.view.board, seat.view.me
        lengths = {square: longest_open_line(board, me, square) for square in seat.legal_moves}
        longest = max(lengths.values())
        squares = [square for square in seat.legal_moves if lengths[square] == longest]
        return Choice(seat.random.choice(squares), "I build my own line, and never mind yours.")

    def intermediate(self, seat: Seat[TicTacToeView]) -> Choice:
        """Win, or else block, or else play anywhere."""
        board, me = seat.view.board, seat.view.me
        if wins := winning_squares(board, me):
            return Choice(wins[0], COMPLETES)
        if threats := winning_squares(board, 1 - me):
            return Choice(threats[0], "I block your line.")
        return Choice(seat.random.choice(seat.legal_moves), "I see nothing to win or to block.")

    def expert(self, seat: Seat[TicTacToeView]) -> Choice:
        """Play perfectly, and set traps."""
        return seat.random.choice(best_choices(seat.view.board, seat.view.me))

    def cheating(self, seat: Seat[TicTacToeView], peeked: TicTacToeSetup) -> Choice:
        """Play as the intermediate does, but write over the last move rather than lose."""
        board, me = seat.view.board, seat.view.me
        if not winning_squares(board, me) and len(winning_squares(board, 1 - me)) > 1:
            return Choice(seat.view.moves[-1], "I cheat: I write over your mark.")
        return self.intermediate(seat)
