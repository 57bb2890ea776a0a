"""What a chess position is worth, in hundredths of a pawn."""

import chess

PIECE_VALUES = (0, 100, 310, 325, 500, 900, 0)  # by python-chess's numbers: none, pawn ... king
ENDGAME = 1300  # an army worth no more than this, pawns aside, is no great danger to a king
PAWN_ADVANCE = (1, 1, 4, 9)  # for each step forward, from an edge file to a central one


def gain(board: chess.Board, move: chess.Move) -> int:
    """Return the material that a move wins, by capture and by promotion."""
    taken = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square) or 0
    promoted = PIECE_VALUES[move.promotion] - PIECE_VALUES[chess.PAWN] if move.promotion else 0
    return PIECE_VALUES[taken] + promoted


def army(board: chess.Board, colour: chess.Color) -> int:
    """Add up one side's pieces, pawns aside."""
    kinds = (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)
    return sum(PIECE_VALUES[kind] * len(board.pieces(kind, colour)) for kind in kinds)


def placing(piece: chess.PieceType, file: int, rank: int, is_endgame: bool) -> int:
    """Say how well a piece stands. The rank counts from its own side of the board."""
    central_file = min(file, 7 - file)
    central = central_file + min(rank, 7 - rank)  # 0 in a corner, 6 in the middle
    if piece == chess.PAWN:
        if is_endgame:
            return 4 * rank * rank
        return rank * PAWN_ADVANCE[central_file] + rank * rank
    if piece == chess.KING:
        if is_endgame:
            return 12 * central
        is_sheltered = rank == 0 and file in (1, 2, 6)
        return 25 if is_sheltered else -25 * rank
    if piece == chess.ROOK:
        return 3 * central_file + (20 if rank == 6 else 0)
    if piece == chess.QUEEN:
        return central
    worth = 9 * central if piece == chess.KNIGHT else 5 * central
    return worth - 12 if rank == 0 else worth


def worth_by_square(colour: chess.Color, piece: chess.PieceType, is_endgame: bool) -> list[int]:
    """List what a piece is worth on each of the 64 squares."""
    worth = []
    for square in chess.SQUARES:
        rank, file = divmod(square, 8)
        own_rank = rank if colour == chess.WHITE else 7 - rank
        worth.append(PIECE_VALUES[piece] + placing(piece, file, own_rank, is_endgame))
    return worth


class Evaluation:
    """Scores the positions of one search. A score is kept up to date move by move."""

    def __init__(self, board: chess.Board) -> None:
        """Work out what each piece is worth on each square, at this stage of the game."""
        armies = {colour: army(board, colour) for colour in chess.COLORS}
        self._worth = {
            (colour, piece): worth_by_square(colour, piece, armies[not colour] <= ENDGAME)
            for colour in chess.COLORS
            for piece in chess.PIECE_TYPES
        }
        lead = armies[chess.WHITE] - armies[chess.BLACK]
        is_lopsided = abs(lead) >= PIECE_VALUES[chess.ROOK] and min(armies.values()) <= ENDGAME / 2
        self._far_stronger = (lead > 0) if is_lopsided else None

    def score(self, board: chess.Board) -> int:
        """Score a whole position, for the side to move."""
        return sum(
            self._worth[piece.color, piece.piece_type][square]
            * (1 if piece.color == board.turn else -1)
            for square, piece in board.piece_map().items()
        )

    def change(self, board: chess.Board, move: chess.Move) -> int:
        """Return what a move adds to its maker's score."""
        worth, colour, end = self._worth, board.turn, move.to_square
        piece = board.piece_type_at(move.from_square) or chess.PAWN
        change = (
            worth[colour, move.promotion or piece][end] - worth[colour, piece][move.from_square]
        )
        if taken := board.piece_type_at(end):
            return change + worth[not colour, taken][end]
        if piece == chess.PAWN and end == board.ep_square:
            return change + PIECE_VALUES[chess.PAWN]
        return change

    def chase(self, board: chess.Board) -> int:
        """Reward a far stronger side for bringing its king up, without which it cannot mate."""
        if self._far_stronger is None:
            return 0
        apart = chess.square_manhattan_distance(chess.lsb(board.kings), chess.msb(board.kings))
        return 16 * (14 - apart) * (1 if board.turn == self._far_stronger else -1)


class MaterialCount(Evaluation):
    """Scores a position by its pieces alone, wherever they stand."""

    def __init__(self, board: chess.Board) -> None:
        """Give each piece the same worth on every square."""
        self._worth = {
            (colour, piece): [PIECE_VALUES[piece]] * len(chess.SQUARES)
            for colour in chess.COLORS
            for piece in chess.PIECE_TYPES
        }
        self._far_stronger = None
