"""The chess pieces' names and pictures. A piece is a letter, capital for White."""

from PySide6.QtCore import QRectF

from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas

NAMES = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}
LETTERS = " pnbrqk"  # by python-chess's numbers
WHITE_COLOURS = ("#fffdf7", "#161b26")  # the fill and the outline
BLACK_COLOURS = ("#343b4a", "#dfe5f0")


def piece_in_words(piece: str) -> str:
    """Name a piece, such as "white knight", or say that there is none."""
    if not piece:
        return "empty"
    return f"{'white' if piece.isupper() else 'black'} {NAMES[piece.lower()]}"


def draw_piece(canvas: Canvas, piece: str, box: QRectF) -> None:
    """Paint a piece."""
    colours = WHITE_COLOURS if piece.isupper() else BLACK_COLOURS
    draw_art(canvas, f"pieces/{piece.lower()}", box, *colours)
