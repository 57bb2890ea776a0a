"""High-Low: a square of numbers to pick from, and each player's search beside it."""

import math

from PySide6.QtCore import QPointF, QRectF

from whoseturn.games.high_low.results import Guess, HighLowPosition, HighLowView
from whoseturn.names import counted
from whoseturn_ui.games.table.numbers import NumberBoard
from whoseturn_ui.games.table.square_buttons import Spot
from whoseturn_ui.games.table.squares import Squares
from whoseturn_ui.kit.canvas import RIGHT, Canvas, Point, between, faded, size_to_fit
from whoseturn_ui.kit.theme import GOLD, NIGHT, WHITE, player_colour

GUESSES_MARKED = 40


class HighLowBoard(NumberBoard[HighLowPosition, Guess]):
    """The numbers that could still be the secret are lit, and the others fade."""

    title = "High-Low numbers"
    instruction = "click or type your guess."

    def squares(self) -> Squares:
        """Place the square of numbers, on the left."""
        room = QRectF(12, 12, self.area.width() * 0.6, self.area.height() - 24)
        return Squares.within(room, self.row_length())

    def numbers(self) -> range:
        """Return the square's numbers: all of them or, in a large game, a spread of those left."""
        highest = self.frame.position.highest
        cells = self.row_length() ** 2
        if highest <= cells:
            return range(1, highest + 1)
        search = self._search()
        step = math.ceil((search.high - search.low + 1) / cells)
        return range(search.low + step - 1, search.high + 1, step)

    def span(self) -> range:
        """Return the square's numbers that could still be the secret."""
        numbers, search = self.numbers(), self._search()
        return range(max(search.low, numbers[0]), search.high + 1, numbers.step)

    def row_length(self) -> int:
        """Return the numbers in a row of the square. Long numbers need larger cells."""
        return 10 if self.frame.position.highest < 1000 else 7

    def cell(self, number: int) -> QRectF:
        """Place one of the square's numbers."""
        return self.squares().rect(self.numbers().index(number))

    def target_at(self, point: QPointF) -> int | None:
        """Return the number under the point, unless it has been ruled out."""
        cell, numbers = self.squares().at(point), self.numbers()
        if cell is None or cell >= len(numbers) or numbers[cell] not in self.span():
            return None
        return numbers[cell]

    def describe(self, target: int) -> str:
        """Say the number."""
        return str(target)

    def suggestion(self, move: int) -> str:
        """Name the guess."""
        return f"Guess {move}"

    def spots(self) -> list[Spot]:
        """List the numbers that could still be the secret."""
        squares, numbers = self.squares(), self.numbers()
        return [Spot(squares.rect(numbers.index(n)), str(n), n) for n in self.span()]

    def draw_board(self, canvas: Canvas) -> None:
        """Paint the numbers and, beside them, the secret and each player's line."""
        self._draw_numbers(canvas)
        self._draw_secret(canvas, self._heading())
        for seat in range(len(self.frame.names)):
            self._draw_line(canvas, seat)

    def place_of(self, move: int) -> QRectF:
        """Return a guess's cell or, in a large game, its place on the guesser's line."""
        if len(self.numbers()) == self.frame.position.highest:
            return self.cell(move)
        x, y = self._on_line(self.frame.to_move, move)
        return QRectF(x - 9, y - 14, 18, 28)

    def _heading(self) -> QRectF:
        """Return the room for the secret, beside the numbers."""
        box = self.squares().box
        width = self.area.right() - box.right() - 28
        return QRectF(box.right() + 14, box.top(), width, min(150.0, box.height() * 0.36))

    def _row(self, seat: int) -> QRectF:
        """Return the room for a player's name and line, below the secret."""
        heading = self._heading()
        height = min(78.0, (self.squares().box.height() - heading.height()) / len(self.frame.names))
        return QRectF(heading.left(), heading.bottom() + seat * height, heading.width(), height)

    def _name_box(self, seat: int) -> QRectF:
        """Return the room for a player's name, at the top of their row."""
        row = self._row(seat)
        return QRectF(row.left(), row.top(), row.width(), min(28.0, row.height() * 0.68))

    def _on_line(self, seat: int, number: int) -> Point:
        """Place a number on a player's line."""
        row, name = self._row(seat), self._name_box(seat)
        share = (number - 1) / max(1, self.frame.position.highest - 1)
        y = name.bottom() + min(10.0, (row.height() - name.height()) / 2)
        return between(row.left() + 8, row.right() - 8, share), y

    def _search(self) -> HighLowView:
        """Choose the search on show: the viewer's, a winner's, or the last guesser's."""
        frame = self.frame
        if frame.viewer >= 0:
            seat = frame.viewer
        elif frame.winners:
            seat = frame.winners[0]
        else:
            seat = frame.turn.seat if frame.turn else frame.to_move
        return frame.position.searches[seat] or HighLowView(seat, (), 1, frame.position.highest)

    def _draw_numbers(self, canvas: Canvas) -> None:
        """Paint the square: lit numbers, faded ones, a ring on each guess, and the selection."""
        frame, theme, search = self.frame, canvas.theme, self._search()
        squares, numbers, span = self.squares(), self.numbers(), self.span()
        size = size_to_fit(
            "0" * len(str(numbers[-1])), squares.size - 9, int(squares.size * 0.4), 7
        )
        guesses = set(search.moves)
        selected = self.selection if frame.legal_moves else None
        for cell, number in enumerate(numbers):
            box = squares.rect(cell).adjusted(1.5, 1.5, -1.5, -1.5)
            if number in (selected, frame.position.secret):
                fill, ink = GOLD, NIGHT
            elif number in span:
                fill, ink = player_colour(search.me), WHITE
            else:
                fill, ink = theme.window, theme.muted
            outline = player_colour(search.me) if number in guesses else ""
            canvas.box(box, fill, squares.size / 6, outline, 2)
            canvas.text(box, str(number), size, ink, bold=number in span or number in guesses)

    def _draw_secret(self, canvas: Canvas, room: QRectF) -> None:
        """Paint the card with the secret or the number being typed, and the last answer below."""
        frame, theme = self.frame, canvas.theme
        shown = frame.position.secret or (self.selection if frame.legal_moves else None)
        card = QRectF(room.center().x() - 62, room.top(), 124, room.height() * 0.44)
        canvas.box(card, GOLD if frame.position.secret else theme.soft, 12)
        text = str(frame.position.secret) if frame.position.secret else f"{shown or ''}?"
        size = size_to_fit(text, card.width() - 12, int(card.height() * 0.55), 12)
        canvas.text(card, text, size, NIGHT if frame.position.secret else theme.ink, bold=True)
        line = QRectF(room.left(), card.bottom() + 2, room.width(), room.height() * 0.26)
        answer = self._last_answer()
        canvas.text(line, answer, size_to_fit(answer, line.width(), 22, 12), bold=True)
        search = self._search()
        if not frame.position.secret and search.moves:
            left = f"It is from {search.low} to {search.high}"
            if search.low == search.high:
                left = f"It is {search.low}"
            canvas.text(line.translated(0, line.height() * 0.72), left, 13, theme.muted)

    def _last_answer(self) -> str:
        """Give the last guess that may be seen, with its answer."""
        frame = self.frame
        if frame.position.secret:
            return "Found it!"
        if frame.last_seen:
            return f"{frame.last_seen.move}? {frame.last_seen.answer.capitalize()}!"
        return f"From 1 to {frame.position.highest}"

    def _draw_line(self, canvas: Canvas, seat: int) -> None:
        """Paint a player's name and, below it, their whole line with the part that is left."""
        position, theme = self.frame.position, canvas.theme
        row, name = self._row(seat), self._name_box(seat)
        self.draw_player(canvas, name, seat)
        if row.height() > 62:
            count = counted(position.guess_counts[seat], "guess", "guesses")
            below = QRectF(row.left(), name.bottom() + 18, row.width() - 6, 16)
            canvas.text(below, count, 11, theme.muted, RIGHT)
        left, y = self._on_line(seat, 1)
        right = row.right() - 8
        thickness = min(8.0, row.height() * 0.16)
        canvas.line((left, y), (right, y), theme.line, thickness)
        search = position.searches[seat]
        if search is None:
            if row.height() > 50:
                canvas.pill(((left + right) / 2, y), "secret", 10, theme.window, theme.muted)
            return

        def x(number: int) -> float:
            """Place a number on the line."""
            return self._on_line(seat, number)[0]

        canvas.line((x(search.low), y), (x(search.high) + 0.1, y), player_colour(seat), thickness)
        for guess in search.moves[-GUESSES_MARKED:]:
            ends = ((x(guess), y - thickness * 0.7), (x(guess), y + thickness * 0.7))
            canvas.line(*ends, faded(theme.ink, 0.8), 1.2)
