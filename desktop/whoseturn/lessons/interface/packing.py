"""Packing a chess move into one integer, and unpacking one."""

from typing import NamedTuple

import chess

from whoseturn.errors import IllegalMoveError, brief, parse_whole
from whoseturn.games.chess.encoding import Parts, encode, split
from whoseturn.games.chess.rules import ChessSetup
from whoseturn.lessons.slides import Part, Question, Slide

# White to move, with a pawn that can be promoted.
FEN = "r2qkbnr/pP2pppp/2n5/8/6b1/8/PP1PPPPP/RNBQKBNR w KQkq - 0 5"
PIECES = tuple(str(chess.Board(FEN).piece_at(square) or "") for square in chess.SQUARES)
INTEGERS = range(4096 * (chess.QUEEN + 1))


class PackingMoment(NamedTuple):
    """What the picture shows: the squares that are known so far, and the working."""

    start: int | None = None
    end: int | None = None
    working: tuple[str, ...] = ()


def _in_words(move: int) -> str:
    """Name a move's two squares."""
    start, end, _ = split(move)
    return f"{chess.square_name(start)} to {chess.square_name(end)}"


def _piece(promotion: int) -> str:
    """Name what the third number stands for."""
    if promotion == 0:
        return "no promotion"
    return f"a {chess.piece_name(promotion)}"


def _verdict(move: int) -> str:
    """Say whether the integer is a move at all, in this position."""
    try:
        ChessSetup(("White", "Black"), FEN).start().check(move)
    except IllegalMoveError as error:
        return f"It is no legal move: {error}."
    return "It is a legal move."


def packing(move: int) -> list[Slide[PackingMoment]]:
    """Go from the squares to the integer."""
    start, end, promotion = split(move)
    working = (
        f"from  = {start}  ({chess.square_name(start)})",
        f"to    = {end}  ({chess.square_name(end)})",
        f"piece = {promotion}  ({_piece(promotion)})",
        "move  = from + 64*to + 4096*piece",
        f"      = {start} + {64 * end} + {4096 * promotion}",
        f"      = {move}",
    )
    return [
        Slide(
            f"Pack {_in_words(move)}. The squares are numbered from a1 = 0 to h8 = 63.",
            PackingMoment(start, None, working[:1]),
        ),
        Slide("A second number says where the piece goes.", PackingMoment(start, end, working[:2])),
        Slide(
            "A third says what a pawn becomes on the last rank, or is 0.",
            PackingMoment(start, end, working[:3]),
        ),
        Slide(
            f"They are the digits of one number in base 64: {move}. {_verdict(move)}",
            PackingMoment(start, end, working),
        ),
    ]


def unpacking(move: int) -> list[Slide[PackingMoment]]:
    """Go from the integer to the squares."""
    start, end, promotion = split(move)
    working = (
        f"move  = {move}",
        "      = from + 64*to + 4096*piece",
        f"from  = move % 64      = {start}",
        f"to    = move / 64 % 64 = {end}",
        f"piece = move / 4096    = {promotion}",
    )
    last = f"{promotion} means {_piece(promotion)}, so this is {_in_words(move)}. {_verdict(move)}"
    return [
        Slide(
            f"getMove() returned {move}. Which move is that?", PackingMoment(working=working[:2])
        ),
        Slide(
            f"The remainder by 64 is the first square, {chess.square_name(start)}.",
            PackingMoment(start, None, working[:3]),
        ),
        Slide(
            f"Divide by 64, and the next remainder is the second, {chess.square_name(end)}.",
            PackingMoment(start, end, working[:4]),
        ),
        Slide(last, PackingMoment(start, end, working)),
    ]


class Packing(Part[PackingMoment]):
    """Packs and unpacks prepared moves, and then any that the reader gives."""

    title = "A chess move as an int"

    def __init__(self) -> None:
        """Start with no move of the reader's."""
        super().__init__()
        self._own: list[Slide[PackingMoment]] = []

    def make_slides(self) -> list[Slide[PackingMoment]]:
        """Pack a plain move and a promotion, and have the class unpack a third."""
        choices = [Parts(chess.B1, chess.C3), Parts(chess.G1, chess.F3), Parts(chess.D2, chess.D4)]
        question = Question(tuple(_in_words(each.joined) for each in choices), 1)
        asking, *answer = unpacking(choices[question.answer].joined)
        return [
            *packing(Parts(chess.E2, chess.E4).joined),
            *packing(Parts(chess.B7, chess.A8, chess.QUEEN).joined),
            Slide(asking.words, asking.shown, question),
            *answer,
            *self._own,
        ]

    def pack(self, start: int, end: int) -> None:
        """Show the whole packing of a move made on the board. A pawn is promoted to a queen."""
        is_promoted = PIECES[start] == "P" and chess.square_rank(end) == 7
        self._show(packing(Parts(start, end, chess.QUEEN if is_promoted else 0).joined))
        self.go_to_end()

    def take_typed(self, text: str) -> None:
        """Begin to unpack an integer, or to pack a move such as "e2e4" or "b7 to b8 n"."""
        if text.strip().lstrip("-").isdecimal():
            self._show(unpacking(parse_whole(text, INTEGERS, "a move's integer")))
            return
        letters = "".join(each for each in text.lower().replace("to", "") if each.isalnum())
        try:
            move = chess.Move.from_uci(letters)
        except ValueError:
            expected = "type two squares, such as e2e4 or b7b8q, or an integer"
            raise IllegalMoveError(f'"{brief(text)}" is no move; {expected}') from None
        self._show(packing(encode(move)))

    def _show(self, slides: list[Slide[PackingMoment]]) -> None:
        """Put the reader's own move after the prepared ones, and go to its first slide."""
        self._own = slides
        self.start_over()
        self.go_to(len(self.slides) - len(slides))
