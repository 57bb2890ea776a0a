"""Judging a chess move: did it throw away material, or a mate?

A quick count of material picks out the suspects. The expert's own search must then agree, so a
sacrifice that pays off within its sight is not blamed. Style and position never are.
"""

from collections.abc import Sequence

import chess

from whoseturn.games.chess.encoding import decode, encode
from whoseturn.games.chess.evaluation import PIECE_VALUES, MaterialCount, gain
from whoseturn.games.chess.rules import ChessView
from whoseturn.games.chess.search import BUDGET, MATING, BestMove, Search
from whoseturn.games.chess.strategies import mates, trying
from whoseturn.games.judge import Fault, Judge
from whoseturn.names import counted

PAWN = PIECE_VALUES[chess.PAWN]
LEAST_LOSS = 80  # a pawn, even after a knight is swapped for a bishop
DECIDED = 9 * PAWN  # with a lead as large as this, one more piece no longer matters
MATE_COST = 20 * PAWN
QUICK_DEPTH = 2  # the move and the reply, and then any captures
COUNTING_DEPTH = 3  # for the size of a loss, once the expert has agreed that there is one
CHECKING_BUDGET = 2 * BUDGET


class ChessJudge(Judge[ChessView]):
    """Blames a move only where a short search and a longer one both find a loss."""

    def fault(self, view: ChessView, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Blame a mate that was missed or allowed, or material that was lost or not taken."""
        board = view.board()
        played = decode(move)
        moves = [decode(each) for each in legal_moves]
        if len(moves) == 1 or mates(board, played, 2):
            return None
        for moves_allowed in (1, 2):
            for other in moves:
                if mates(board, other, moves_allowed):
                    return _missed_mate(board, played, other, moves_allowed)
        if not _is_suspect(board, moves, played):
            return None
        best = Search(board.copy()).best(moves)
        if best.score < -MATING or not _falls_short(board, played, best):
            return None
        return _confirmed_fault(board, played, best)

    def excuse(self, first_view: ChessView, is_draw: bool) -> str:
        """Say what was looked for, since a deeper mistake may have gone unseen."""
        looked_for = "No move threw away material or a mate that a short search can see"
        return f"{looked_for}." if is_draw else f"{looked_for}: the other side saw further."


def _material_search(board: chess.Board) -> Search:
    """Prepare a search that counts only material, and takes no earlier position for a draw."""
    return Search(board.copy(stack=False), CHECKING_BUDGET, MaterialCount)


def _draws(board: chess.Board, move: chess.Move) -> bool:
    """Whether a move ends the game in a draw."""
    with trying(board, move):
        is_stuck = board.is_stalemate() or board.is_insufficient_material()
        return is_stuck or board.is_repetition(3) or board.is_fifty_moves()


def _material_after(board: chess.Board, move: chess.Move, depth: int) -> int | None:
    """Return the mover's lead in material after best play, or None if that is too hard to tell."""
    return 0 if _draws(board, move) else _material_search(board).worth(move, depth)


def _is_suspect(board: chess.Board, moves: list[chess.Move], played: chess.Move) -> bool:
    """Whether a quick look shows a loss, in a game that was not decided either way."""
    best = _material_search(board).best(moves, QUICK_DEPTH).score
    kept = _material_after(board, played, QUICK_DEPTH)
    if kept is None or best - kept < LEAST_LOSS:
        return False
    return kept < -MATING or (best > -DECIDED and kept < DECIDED)


def _falls_short(board: chess.Board, played: chess.Move, best: BestMove) -> bool:
    """Whether a move is clearly worse than the expert's, when both are searched as deep."""
    bar = best.score - LEAST_LOSS
    worth = Search(board.copy(), CHECKING_BUDGET).worth(played, best.depth, bar, bar + 1)
    return worth is not None and worth <= bar


def _missed_mate(
    board: chess.Board, played: chess.Move, mate: chess.Move, moves_allowed: int
) -> Fault | None:
    """Blame a move that passed a mate by, unless it forces a slower one."""
    if not _draws(board, played):
        with trying(board, played):
            if Search(board.copy(stack=False)).best(list(board.legal_moves)).score < -MATING:
                return None
    what = "was checkmate" if moves_allowed == 1 else "would have forced mate on the next move"
    reason = f"{board.san(mate)} {what}. {board.san(played)} let that chance go."
    return Fault(encode(mate), "Missed a mate", reason, MATE_COST, subject=what)


def _confirmed_fault(board: chess.Board, played: chess.Move, best: BestMove) -> Fault | None:
    """Count what the move lost against the expert's, and put that into words."""
    depth = min(best.depth, COUNTING_DEPTH)
    kept = _material_after(board, played, depth)
    possible = _material_after(board, best.move, depth)
    if kept is None or possible is None or possible - kept < LEAST_LOSS:
        return None
    wrong, right, better = board.san(played), board.san(best.move), encode(best.move)
    cost = min(possible - kept, MATE_COST)
    if _draws(board, played):
        reason = f"{wrong} ended the game in a draw. {right} would have played on, ahead."
        return Fault(better, "Drew while ahead", reason, cost)
    reply = _reply_in_words(board, played, depth)
    if kept < -MATING:
        reason = f"After {wrong}, {reply}. {right} would have held out."
        return Fault(better, "Allowed a mate", reason, cost)
    if best.score > MATING:
        return Fault(better, "Missed a mate", f"{right} would have forced mate.", cost)
    pawns = counted(round(cost / PAWN), "pawn")
    before = MaterialCount(board).score(board)
    if possible - before > before - kept:  # more was there to win than was given away
        reason = f"{right} would have won material: about {pawns} more than {wrong}."
        return Fault(better, "Missed winning material", reason, cost, subject=right)
    reason = f"After {wrong}, {reply}. {right} was better by about {pawns}."
    return Fault(better, "Threw material away", reason, cost)


def _reply_in_words(board: chess.Board, played: chess.Move, depth: int) -> str:
    """Name the reply that punishes a move, and say what it does."""
    with trying(board, played):
        reply, score, _ = _material_search(board).best(list(board.legal_moves), max(1, depth - 1))
        written = board.san(reply)
        if score > MATING:
            return f"{written} is checkmate" if mates(board, reply) else f"{written} forces mate"
        if board.is_capture(reply):
            taken = board.piece_type_at(reply.to_square) or chess.PAWN  # none there, en passant
            return f"{written} takes a {chess.piece_name(taken)}"
        return f"{written} promotes a pawn" if gain(board, reply) else f"{written} wins material"
