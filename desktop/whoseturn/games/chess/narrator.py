"""Chess in words."""

import re
from collections.abc import Sequence
from typing import Any

import chess

from whoseturn.errors import IllegalMoveError
from whoseturn.game import Game
from whoseturn.games.chess.encoding import decode, encode, split
from whoseturn.games.chess.rules import Chess, ChessPosition, ChessSetup, Ply
from whoseturn.games.table import TableNarrator


class ChessNarrator(TableNarrator[ChessSetup, Ply]):
    """Names the pieces and the squares."""

    encoding = "from + 64 × to + 4096 × promotion"
    example = "a move like e2e4 or Nf3, or its integer"

    def opening(self) -> str:
        """Say who has which colour."""
        return f"{self.names[0]} is White and {self.names[1]} is Black."

    def tell(self, turn: Ply) -> str:
        """Describe the move."""
        start, end, promotion = split(turn.move)
        if turn.is_castling:
            told = f"castles {'kingside' if end > start else 'queenside'}"
        else:
            squares = f"{chess.square_name(start)} to {chess.square_name(end)}"
            told = f"moves the {chess.piece_name(turn.piece)} from {squares}"
        if turn.captured:
            told += f", taking a {chess.piece_name(turn.captured)}"
        if promotion:
            told += f", and makes a {chess.piece_name(promotion)}"
        return f"{self.names[turn.seat]} {told}.{' Check!' * turn.is_check}"

    def verdict(self, game: Game[Any, Any], winners: Sequence[int]) -> str:
        """Say how the game ended, too."""
        assert isinstance(game, Chess)
        if len(winners) == 2:
            return f"It's a draw by {game.how_ended}."
        return "Checkmate. " * (game.how_ended == "checkmate") + super().verdict(game, winners)

    def parse(self, text: str, game: Game[Any, Any]) -> int:
        """Read two squares, algebraic notation, or an integer."""
        assert isinstance(game, Chess)
        squares = re.fullmatch(r"([a-h][1-8])[ x-]?([a-h][1-8])=?([qrbn]?)", text.lower())
        try:
            if squares:
                return encode(chess.Move.from_uci("".join(squares.groups())))
            return encode(game.board.parse_san(text))
        except chess.AmbiguousMoveError:
            raise IllegalMoveError(f"two pieces could play {text}; name both squares") from None
        except chess.IllegalMoveError:
            raise IllegalMoveError(f"{text} cannot be played here") from None
        except ValueError:
            return super().parse(text, game)

    def written(self, move: int) -> str:
        """Write the two squares."""
        return decode(move).uci()

    def decode(self, move: int) -> str:
        """Split the integer into two squares and a promotion."""
        start, end, promotion = split(move)
        becomes = f"becoming a {chess.piece_name(promotion)}" if promotion else "no promotion"
        return (
            f"{move} = {start} + 64 × {end} + 4096 × {promotion}\n"
            f"from {chess.square_name(start)} to {chess.square_name(end)}, {becomes}"
        )

    def picture(self, position: ChessPosition) -> str:
        """Draw the board from White's side."""
        ranks = [
            f"{rank + 1}  " + " ".join(piece or "." for piece in position.pieces[8 * rank :][:8])
            for rank in reversed(range(8))
        ]
        return "\n".join([*ranks, "   a b c d e f g h"])
