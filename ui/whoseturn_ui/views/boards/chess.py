"""The chessboard, with promotion and a flip."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent

from whoseturn.games.chess.encoding import PROMOTIONS, Parts, split
from whoseturn_ui.frame import Frame
from whoseturn_ui.theme import GOLD, NIGHT
from whoseturn_ui.views.art import picture
from whoseturn_ui.views.boards.squares import SquareBoard, Squares
from whoseturn_ui.views.canvas import Canvas, ease, faded

PIECES = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}
LETTERS = " pnbrqk"  # by python-chess's numbers
WHITE_PIECE, BLACK_PIECE = ("#fffdf7", "#161b26"), ("#343b4a", "#dfe5f0")


class ChessBoard(SquareBoard):
    """Pick a piece, then its square. A cell is a place on screen; a square is chess's number."""

    title = "Chessboard"
    instruction = "pick a piece, then its square."

    def __init__(self) -> None:
        """Offer to flip the board."""
        super().__init__()
        self._flip = QAction("F&lip", self, checkable=True)
        self._flip.setObjectName("flip")
        self._flip.setShortcut("Ctrl+L")
        self._flip.toggled.connect(lambda: self.update())
        self.tools = [self._flip]
        self._held: int | None = None  # the square of the piece that was picked
        self._promoting: dict[int, Parts] = {}  # the moves on offer, by the cell that shows each

    @property
    def black_below(self) -> bool:
        """Whether Black's side is nearest: for a person who plays Black, or after a flip."""
        return (list(self.frame.people) == [1]) != self._flip.isChecked()

    def cell(self, square: int) -> int:
        """Turn a square into its cell. The same sum turns a cell into its square."""
        return square ^ (7 if self.black_below else 56)

    def squares(self) -> Squares:
        """Centre the board between the names."""
        return Squares.within(self.area.adjusted(24, 40, -12, -54), 8)

    def show_frame(self, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Show a frame, with no piece held."""
        self._held, self._promoting = None, {}
        super().show_frame(frame, stepped, time_allowed)

    def show_hint(self, move: int) -> None:
        """Hold the suggested piece over its square."""
        self._held, self._promoting = split(move).start, {}
        super().show_hint(self.cell(split(move).end))

    def describe(self, target: int) -> str:
        """Name a square and its piece."""
        square = self.cell(target)
        piece = self.frame.position.pieces[square]
        if target in self._promoting:
            return f"promote to a {PIECES[LETTERS[self._promoting[target].promotion]]}"
        colour = "white" if piece.isupper() else "black"
        on_it = f"{colour} {PIECES[piece.lower()]}" if piece else "empty"
        return f"{'abcdefgh'[square % 8]}{square // 8 + 1}, {on_it}"

    def pick(self, target: int) -> None:
        """Take up a piece, put it down, or choose what a pawn becomes."""
        square, offers, held = self.cell(target), self._promoting, self._held
        piece = self.frame.position.pieces[square]
        self._held, self._promoting, self.hint = None, {}, None
        if offers:
            if target in offers:
                self.chosen.emit(offers[target].joined)
        elif piece and piece.isupper() == (self.frame.to_move == 0):
            self._held = None if square == held else square
        elif (
            held is not None and Parts(held, square, PROMOTIONS[0]).joined in self.frame.legal_moves
        ):
            inwards = 8 if target < 8 else -8
            self._promoting = {
                target + inwards * index: Parts(held, square, becomes)
                for index, becomes in enumerate(PROMOTIONS)
            }
        else:
            self.chosen.emit(Parts(square if held is None else held, square).joined)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Finish a move that was dragged rather than clicked."""
        target = self.target_at(event.position() / self.unit)
        if self._held is not None and target is not None and self.cell(target) != self._held:
            self.pick(target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Backspace put a held piece back."""
        if event.key() == Qt.Key.Key_Backspace:
            self._held, self._promoting = None, {}
            self.update()
        else:
            super().keyPressEvent(event)

    def draw_board(self, canvas: Canvas) -> None:
        """Paint the squares, the marks on them, and the pieces."""
        frame, squares = self.frame, self.squares()
        self.draw_backdrop(canvas, self.black_below, self._draw_squares)
        for seat, colour in enumerate(("White", "Black")):
            top = (
                squares.box.bottom() + 20
                if bool(seat) == self.black_below
                else squares.box.top() - 33
            )
            self.draw_player(
                canvas, QRectF(squares.box.left(), top, squares.box.width(), 27), seat, colour
            )
        last = split(frame.turn.move) if frame.turn else None
        for square in (*(last[:2] if last else ()), self._held):
            if square is not None:
                canvas.fill(squares.rect(self.cell(square)), faded(GOLD, 0.6))
        if (king := frame.position.checked_king) is not None:
            centre = squares.centre(self.cell(king))
            canvas.disc(centre, squares.size * 0.46, faded("#e0372b", 0.6), "#a01d14", 2)
        for square, piece in enumerate(frame.position.pieces):
            if piece and not (last and square == last.end):
                self._draw_piece(canvas, piece, squares.rect(self.cell(square)))
        if last:
            start, end = (squares.rect(self.cell(square)) for square in last[:2])
            way: QPointF = (end.topLeft() - start.topLeft()) * ease(self.landed)
            self._draw_piece(canvas, frame.position.pieces[last.end], start.translated(way))
        self._draw_offers(canvas)
        self.draw_hint(canvas, self.hint)
        self.draw_selection(canvas)

    def _draw_squares(self, canvas: Canvas) -> None:
        """Paint the empty board and its coordinates."""
        squares, theme = self.squares(), canvas.theme
        canvas.box(squares.box.adjusted(-2, -2, 2, 2), theme.dark_square, 3)
        for cell in range(64):
            if (cell + cell // 8) % 2 == 0:
                canvas.fill(squares.rect(cell), theme.light_square)
        for index in range(8):
            x, y = squares.centre(self.cell(9 * index))
            canvas.label((x, squares.box.bottom() + 10), "abcdefgh"[index], 11, theme.muted)
            canvas.label((squares.box.left() - 11, y), str(index + 1), 11, theme.muted)

    def _draw_offers(self, canvas: Canvas) -> None:
        """Mark where the held piece may go, or show what a pawn may become."""
        squares, mark = self.squares(), faded(NIGHT, 0.45)
        for end in {m.end for m in map(split, self.frame.legal_moves) if m.start == self._held}:
            centre = squares.centre(self.cell(end))
            if self.frame.position.pieces[end]:
                canvas.disc(centre, squares.size * 0.44, "", mark, squares.size * 0.08)
            else:
                canvas.disc(centre, squares.size * 0.14, mark)
        if self._promoting:
            canvas.fill(squares.box, mark)
        for cell, move in self._promoting.items():
            letter = LETTERS[move.promotion]
            canvas.box(squares.rect(cell).adjusted(1, 1, -1, -1), "#dfe5f0", 6)
            self._draw_piece(
                canvas, letter if self.frame.to_move else letter.upper(), squares.rect(cell)
            )

    def _draw_piece(self, canvas: Canvas, piece: str, box: QRectF) -> None:
        """Paint a piece, rendered at the size that it has on screen."""
        pixels = round(box.width() * self.unit * self.devicePixelRatioF())
        colours = WHITE_PIECE if piece.isupper() else BLACK_PIECE
        pixmap = picture(f"pieces/{piece.lower()}", max(1, pixels), *colours)
        canvas.painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
