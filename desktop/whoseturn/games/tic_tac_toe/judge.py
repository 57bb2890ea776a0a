"""Judging a mark in Tic-Tac-Toe: did it turn a won or a drawn game into something less?"""

from collections.abc import Sequence

from whoseturn.games.grid import square_name
from whoseturn.games.judge import Fault, Judge
from whoseturn.games.table import changed
from whoseturn.games.tic_tac_toe.results import MARKS
from whoseturn.games.tic_tac_toe.rules import TicTacToeView
from whoseturn.games.tic_tac_toe.strategies import (
    DRAW,
    WIN,
    best_choices,
    outcome,
    winning_squares,
)


class TicTacToeJudge(Judge[TicTacToeView]):
    """Tic-Tac-Toe is solved, so every mark is known to win, draw or lose."""

    def fault(self, view: TicTacToeView, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Blame a mark whose result, with perfect play after it, is worse than another's."""
        board, me = view.board, view.me
        better = best_choices(board, me)[0].move
        best_result = outcome(board, me, better)
        cost = best_result - outcome(board, me, move)
        if cost == 0:
            return None
        square = square_name(better, 3)
        wrong = _what_follows(view, move)
        if better in winning_squares(board, me):
            reason = f"{square} would have made three in a row. {wrong}"
            return Fault(better, "Missed a win", reason, cost)
        if best_result == WIN:
            right = f"{square} would have won, whatever {MARKS[1 - me]} did."
        else:
            right = f"{square} would have kept the draw."
        if winning_squares(board, 1 - me):
            headline = "Did not block"
        elif best_result == WIN:
            headline = "Gave a won game away"
        else:
            headline = "Walked into a trap"
        return Fault(better, headline, f"{wrong} {right}", cost)

    def excuse(self, first_view: TicTacToeView, is_draw: bool) -> str:
        """Say that there was no win to be had. Nobody loses this game without a fault."""
        return "There was never a sure win to take."


def _what_follows(view: TicTacToeView, move: int) -> str:
    """Say what the opponent can do after a faulty mark."""
    other = 1 - view.me
    start = f"After {square_name(move, 3)}, {MARKS[other]} can"
    if outcome(view.board, view.me, move) == DRAW:
        return f"{start} hold the draw."
    after = changed(view.board, move, MARKS[view.me])
    reply = best_choices(after, other)[0].move
    if reply in winning_squares(after, other):
        return f"{start} make three in a row on {square_name(reply, 3)}."
    if len(winning_squares(changed(after, reply, MARKS[other]), other)) > 1:
        return f"{start} play {square_name(reply, 3)} and threaten two lines at once."
    return f"{start} force a win, starting with {square_name(reply, 3)}."
