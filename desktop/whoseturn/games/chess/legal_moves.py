"""The legal moves of a position, as integers.

python-chess makes an object for each move, and looks for attackers anew for each step of the king.
The simple moves need neither, so they are read here from the squares that the pieces attack. The
hard cases are left to python-chess: check, pins, pawns and castling.

A set of squares is a `chess.Bitboard`: an integer with one bit for each square.
"""

import chess

from whoseturn.games.chess.encoding import encode_all


def legal_moves(board: chess.Board, is_check: bool) -> tuple[int, ...]:
    """List the moves of the side to move, in ascending order."""
    if is_check:
        return tuple(sorted(encode_all(board.generate_legal_moves())))
    own = board.occupied_co[board.turn]
    king = chess.msb(own & board.kings)
    hard_cases = own & (board.pawns | _lines_to(king, board))
    moves = encode_all(board.generate_legal_moves(hard_cases)) if hard_cases else []
    if board.castling_rights:
        moves += encode_all(board.generate_castling_moves())
    for start in chess.scan_reversed(own & ~hard_cases):
        ends = board.attacks_mask(start) & ~own
        if start == king:
            ends &= ~_attacked_by_enemy(board)
        for end in chess.scan_reversed(ends):
            moves.append(start + 64 * end)
    return tuple(sorted(moves))


def _lines_to(king: chess.Square, board: chess.Board) -> chess.Bitboard:
    """Find the squares between the king and an enemy piece that could pin whatever stands there."""
    squares = chess.BB_EMPTY
    enemy = board.occupied_co[not board.turn]
    for attacker in chess.scan_reversed(enemy & (board.bishops | board.rooks | board.queens)):
        squares |= chess.between(king, attacker)
    return squares


def _attacked_by_enemy(board: chess.Board) -> chess.Bitboard:
    """Find the squares that the other side attacks or defends."""
    squares = chess.BB_EMPTY
    for attacker in chess.scan_reversed(board.occupied_co[not board.turn]):
        squares |= board.attacks_mask(attacker)
    return squares
