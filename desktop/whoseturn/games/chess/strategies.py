"""How the competitors play chess."""

from collections.abc import Iterator
from contextlib import contextmanager

import chess

from whoseturn.games.chess.encoding import decode, encode
from whoseturn.games.chess.evaluation import gain
from whoseturn.games.chess.rules import ChessSetup, ChessView
from whoseturn.games.chess.search import MATE, MATING, Search
from whoseturn.games.table import Choice, Strategies
from whoseturn.names import counted
from whoseturn.player import Seat

CHECKMATE = "This is checkmate."


@contextmanager
def trying(board: chess.Board, move: chess.Move) -> Iterator[None]:
    """Make a move, and take it back afterwards."""
    board.push(move)
    yield
    board.pop()


def mates(board: chess.Board, move: chess.Move, moves_allowed: int = 1) -> bool:
    """Whether the move forces mate within so many moves, itself included."""
    with trying(board, move):
        if moves_allowed == 1 or not any(board.legal_moves):
            return board.is_checkmate()
        if board.is_repetition(3) or board.is_fifty_moves():
            return False
        for reply in list(board.legal_moves):
            with trying(board, reply):
                if not can_mate(board, moves_allowed - 1):
                    return False
        return True


def can_mate(board: chess.Board, moves_allowed: int = 1) -> bool:
    """Whether the side to move can force mate within so many moves."""
    return any(mates(board, move, moves_allowed) for move in list(board.legal_moves))


def material_after_reply(board: chess.Board, move: chess.Move) -> int:
    """Look two plies ahead: what the move wins, less the most that a reply wins back."""
    won = gain(board, move)
    with trying(board, move):
        if board.is_checkmate():
            return MATE
        if can_mate(board):
            return -MATE
        return won - max((gain(board, reply) for reply in board.legal_moves), default=0)


def shuffled_moves(seat: Seat[ChessView]) -> list[chess.Move]:
    """List the legal moves in random order, so that chance settles ties."""
    return [decode(move) for move in seat.random.sample(seat.legal_moves, len(seat.legal_moves))]


class ChessStrategies(Strategies[ChessView]):
    """A strategy for each kind of competitor."""

    def reckless(self, seat: Seat[ChessView]) -> Choice:
        """Grab the biggest capture, or else give check."""
        board = seat.view.board()
        move = max(shuffled_moves(seat), key=lambda m: (gain(board, m), board.gives_check(m)))
        if gain(board, move):
            return Choice(encode(move), "I grab the biggest prize, whatever it costs.")
        return Choice(encode(move), "Check! Why not?" if board.gives_check(move) else "Charge!")

    def intermediate(self, seat: Seat[ChessView]) -> Choice:
        """Look two plies ahead at material."""
        board = seat.view.board()
        move = max(shuffled_moves(seat), key=lambda each: material_after_reply(board, each))
        balance = material_after_reply(board, move)
        if balance == MATE:
            return Choice(encode(move), CHECKMATE)
        if balance > 0:
            result = "wins material"
        elif balance < 0:
            result = "loses least"
        else:
            result = "loses nothing"
        return Choice(encode(move), f"After your best capture in reply, this {result}.")

    def expert(self, seat: Seat[ChessView]) -> Choice:
        """Make sure of any mate in two, whatever it costs, and otherwise search."""
        board, moves = seat.view.board(), shuffled_moves(seat)
        for moves_allowed, why in ((1, CHECKMATE), (2, "I mate next move, whatever you do.")):
            for move in moves:
                if mates(board, move, moves_allowed):
                    return Choice(encode(move), why)
        move, score, depth = Search(board).best(moves)
        if abs(score) > MATING:
            why = "I see a forced mate." if score > 0 else "I am being mated, and this holds out."
        else:
            ahead = counted(depth, "ply", "plies")
            why = f"Looking {ahead} ahead, this is best: I stand at {score / 100:+.1f} pawns."
        return Choice(encode(move), why)

    def cheating(self, seat: Seat[ChessView], peeked: ChessSetup) -> Choice:
        """Play as the intermediate does, but leap on to the enemy king rather than be mated."""
        board, honest = seat.view.board(), self.intermediate(seat)
        if material_after_reply(board, decode(honest.move)) > -MATE:
            return honest
        mine = board.pieces(chess.KING, board.turn).pop()
        yours = board.pieces(chess.KING, not board.turn).pop()
        return Choice(encode(chess.Move(mine, yours)), "I cheat: I snatch your king.")
