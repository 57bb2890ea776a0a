"""The expert's search: alpha-beta with quiescence, deeper and deeper until its budget is spent.

The budget counts positions and not seconds, so a slow machine plays the same game as a quick one.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple

import chess

from whoseturn.games.chess.evaluation import Evaluation, gain
from whoseturn.games.chess.rules import QUIET_PLIES, position_key

BUDGET = 20_000
MATE = 100_000
DEEPEST = 32
MATING = MATE - 4 * DEEPEST  # a score beyond this is a forced mate
CAPTURE_MARGIN = 150  # a capture that falls short by more than this is not worth following


class BestMove(NamedTuple):
    """The best move, its score for the mover, and how many plies ahead the search saw."""

    move: chess.Move
    score: int
    depth: int


class _OutOfBudgetError(Exception):
    """Unwinds a search that has seen as many positions as it may."""


class Search:
    """One search for one move. It uses up the board that it is given."""

    def __init__(
        self, board: chess.Board, budget: int = BUDGET, evaluation: type[Evaluation] = Evaluation
    ) -> None:
        """Prepare to search this position, with this way of scoring."""
        self._board, self._budget = board, budget
        self._evaluation = evaluation(board)
        self._best_in: dict[Hashable, chess.Move] = {}
        self._refutations: Counter[tuple[int, int]] = Counter()
        self._seen = {position_key(board)}
        past = board.copy()
        for _ in range(min(len(past.move_stack), board.halfmove_clock)):
            past.pop()
            self._seen.add(position_key(past))

    def best(self, moves: list[chess.Move], deepest: int = DEEPEST - 1) -> BestMove:
        """Choose among the legal moves. Of equal ones, the earlier in the list wins."""
        score = self._evaluation.score(self._board)
        moves = self._ordered(moves, None)
        found = BestMove(moves[0], score, 0)
        with suppress(_OutOfBudgetError):
            for depth in range(1, deepest + 1 if len(moves) > 1 else 2):
                # The best so far goes first, so even a half-finished depth is an improvement.
                moves.remove(found.move)
                moves.insert(0, found.move)
                alpha = -2 * MATE
                for move in moves:
                    value = self._after(move, score, depth - 1, alpha, 2 * MATE, 1)
                    if value > alpha:
                        alpha = value
                        found = BestMove(move, value, depth)
                if abs(alpha) >= MATE - depth:
                    break
        return found

    def worth(
        self, move: chess.Move, depth: int, at_least: int = -2 * MATE, at_most: int = 2 * MATE
    ) -> int | None:
        """Score one move, so many plies deep, or return None if the budget does not reach.

        The score is exact only between the two bounds. The closer they are, the quicker the search.
        """
        score = self._evaluation.score(self._board)
        try:
            return self._after(move, score, depth - 1, at_least, at_most, 1)
        except _OutOfBudgetError:
            return None

    def _after(
        self, move: chess.Move, score: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Return what a move is worth to its maker: the opposite of what it leaves the opponent."""
        self._budget -= 1
        if self._budget < 0:
            raise _OutOfBudgetError
        score += self._evaluation.change(self._board, move)
        self._board.push(move)
        value = -self._value(-score, depth, -beta, -alpha, ply)
        self._board.pop()
        return value

    def _value(self, score: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Value the position for the side to move, which has alpha already and cannot get beta."""
        board = self._board
        key = position_key(board)
        if key in self._seen or board.is_insufficient_material():
            return 0
        is_check = board.is_check()
        if depth <= 0 and not is_check:
            return self._quiet_value(score, alpha, beta, ply)
        moves = list(board.generate_legal_moves())
        if not moves:
            return ply - MATE if is_check else 0  # being mated later scores better
        if board.halfmove_clock >= QUIET_PLIES:
            return 0
        self._seen.add(key)
        for move in self._ordered(moves, self._best_in.get(key)):
            value = self._after(move, score, depth - 1, alpha, beta, ply + 1)
            if value > alpha:
                alpha = value
                self._best_in[key] = move
            if alpha >= beta:  # the opponent will never allow this position
                if depth > 0:
                    self._refutations[move.from_square, move.to_square] += 1
                break
        self._seen.remove(key)
        return alpha

    def _quiet_value(self, score: int, alpha: int, beta: int, ply: int) -> int:
        """Follow the captures to their end, since a score taken mid-exchange means nothing."""
        board = self._board
        standing = score + self._evaluation.chase(board)
        alpha = max(alpha, standing)
        if alpha >= beta:
            return alpha
        for move in self._ordered(board.generate_legal_captures(), None):
            if standing + gain(board, move) + CAPTURE_MARGIN < alpha or alpha >= beta:
                break
            alpha = max(alpha, self._after(move, score, 0, alpha, beta, ply + 1))
        return alpha

    def _ordered(self, moves: Iterable[chess.Move], first: chess.Move | None) -> list[chess.Move]:
        """Put the likeliest moves first: big captures by small pieces, then past refutations."""
        board, refutations = self._board, self._refutations

        def priority(move: chess.Move) -> int:
            """Guess how good a move is."""
            if first is not None and move == first:
                return 10**9
            if won := gain(board, move):
                return 10**4 * won - (board.piece_type_at(move.from_square) or 0)
            return refutations.get((move.from_square, move.to_square), 0)

        return sorted(moves, key=priority, reverse=True)
