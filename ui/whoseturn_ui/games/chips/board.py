"""The pile of chips."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from whoseturn.games.chips.results import ChipsPosition, Take
from whoseturn.names import counted
from whoseturn_ui.games.table.numbers import NumberBoard
from whoseturn_ui.games.table.square_buttons import Spot
from whoseturn_ui.kit.canvas import Canvas, Point, ease, faded
from whoseturn_ui.kit.theme import GOLD, NIGHT, WHITE, player_colour
from whoseturn_ui.play.frame import Frame

FELT, CHIP, SPARE_CHIP = "#1e6545", "#fff6dc", "#9db8a6"
DETAILED = 9  # a chip with a smaller radius is a plain disc
MOST_SPOTS = 100  # takes that a screen reader can browse; larger ones are typed

ChipsFrame = Frame[ChipsPosition, Take]


@lru_cache(maxsize=8)
def _best_rows(chips: int, width: float, height: float) -> tuple[int, float]:
    """Return the chips in a row, a multiple of five, that lets them be largest, and their pitch."""
    rows = [min(chips, across) for across in range(5, 101, 5)]
    fits = ((n, min(96, width / n, height / math.ceil(chips / n))) for n in rows)
    return max(fits, key=lambda fit: fit[1])


class ChipsBoard(NumberBoard[ChipsPosition, Take]):
    """Chips are taken from the front. Clicking one takes it and all before it."""

    title = "Pile of chips"
    instruction = "click the last chip to take."
    _chips = 0  # in the pile at the start

    def show_frame(self, frame: ChipsFrame, stepped: bool, time_allowed: int) -> None:
        """Count the chips that are left and those that have been taken."""
        self._chips = frame.position.pile + sum(frame.position.takes)
        super().show_frame(frame, stepped, time_allowed)

    def span(self) -> range:
        """Return the takes that are allowed."""
        return range(1, self.frame.position.most + 1)

    def describe(self, target: int) -> str:
        """Say what a take would do."""
        return self.suggestion(target)

    def suggestion(self, move: int) -> str:
        """Give the take, and what it leaves."""
        pile = self.frame.position.pile
        if move < pile:
            return f"Take {move} and leave {pile - move}"
        return "Take the last one" if pile == 1 else f"Take all {pile}"

    def row_length(self) -> int:
        """Return the chips in a row."""
        _, across, _ = self._layout()
        return across

    def spots(self) -> list[Spot]:
        """List the chips that may be taken."""
        takes = self.span()[:MOST_SPOTS]
        return [Spot(self.place_of(take), self.describe(take), take) for take in takes]

    def place_of(self, move: int) -> QRectF:
        """Return the place of the last chip of a take."""
        _, _, pitch = self._layout()
        x, y = self.centre(sum(self.frame.position.takes) + move - 1)
        return QRectF(x - pitch / 2, y - pitch / 2, pitch, pitch)

    def centre(self, chip: int) -> Point:
        """Place a chip, counted from 0 in the pile as it was at the start."""
        room, across, pitch = self._layout()
        row, column = divmod(chip, across)
        rows = math.ceil(self._chips / across)
        middle = room.center()
        x = middle.x() + (column - (across - 1) / 2) * pitch
        y = middle.y() + (row - (rows - 1) / 2) * pitch
        return x, y

    def target_at(self, point: QPointF) -> int | None:
        """Return how many chips a click here would take."""
        _, across, pitch = self._layout()
        x, y = self.centre(0)
        column, row = round((point.x() - x) / pitch), round((point.y() - y) / pitch)
        take = across * row + column + 1 - sum(self.frame.position.takes)
        return take if 0 <= column < across and 1 <= take <= self.frame.position.pile else None

    def draw_board(self, canvas: Canvas) -> None:
        """Paint the table, the places of the chips that are gone, and the pile."""
        frame, position = self.frame, self.frame.position
        self.draw_two_players(canvas)
        felt = self.area.adjusted(12, 52, -12, -12)
        canvas.box(felt, FELT, 16)
        _, _, pitch = self._layout()
        radius = pitch * 0.44
        chip = 0
        for turn, take in enumerate(position.takes):
            is_last = turn == len(position.takes) - 1
            for _ in range(take):
                self._draw_taken(canvas, self.centre(chip), radius, turn % 2, is_last)
                chip += 1
        selected = (self.selection or 0) if frame.legal_moves else 0
        for number in range(1, position.pile + 1):
            self._draw_chip(canvas, self.centre(chip + number - 1), radius, number, selected)
        line = QRectF(felt.left(), felt.top() + 8, felt.width(), 28)
        canvas.text(line, self._heading(), 18, WHITE, bold=True)

    def _heading(self) -> str:
        """Say what the selected take would do, or else how the pile stands."""
        position = self.frame.position
        if self.selection is not None and self.selection in self.frame.legal_moves:
            return self.suggestion(self.selection)
        left = f"{counted(position.pile, 'chip')} left"
        if position.most > 1:
            return f"{left} · take 1 to {position.most}"
        return f"{left} · take 1" if position.pile else "No chips are left"

    def _layout(self) -> tuple[QRectF, int, float]:
        """Return the room for the chips, how many go in a row, and their pitch."""
        room = self.area.adjusted(28, 94, -28, -24)
        return room, *_best_rows(self._chips, room.width(), room.height())

    def _draw_chip(
        self, canvas: Canvas, at: Point, radius: float, number: int, selected: int
    ) -> None:
        """Paint a chip of the pile. Those that may be taken are bright, and numbered."""
        may_take = number <= self.frame.position.most
        fill = SPARE_CHIP
        if may_take:
            fill = GOLD if number <= selected else CHIP
        x, y = at
        if fill == GOLD:
            y -= radius * 0.14  # lifted off the table
        if radius < DETAILED:
            canvas.disc((x, y), radius * (1 if may_take else 0.75), fill)
            return
        canvas.disc((at[0], at[1] + radius * 0.1), radius, faded(NIGHT, 0.4))
        canvas.disc((x, y), radius, fill)
        for notch in range(6):
            angle = notch * math.pi / 3
            edge = (x + radius * 0.84 * math.cos(angle), y + radius * 0.84 * math.sin(angle))
            canvas.disc(edge, radius * 0.11, "#c9362d" if may_take else FELT)
        canvas.disc((x, y), radius * 0.62, "", faded(NIGHT, 0.3))
        if may_take:
            canvas.label(
                (x, y), str(number), radius * (0.72 if number < 100 else 0.5), NIGHT, bold=True
            )

    def _draw_taken(
        self, canvas: Canvas, at: Point, radius: float, seat: int, is_last: bool
    ) -> None:
        """Mark a chip's place with who took it. The last take shrinks into its marks."""
        size = radius * (0.62 if is_last else 0.42)
        if is_last and self.landed < 1:
            canvas.disc(at, radius * (1 - 0.4 * ease(self.landed)), CHIP)
        elif radius < DETAILED * 2:
            canvas.disc(at, size, player_colour(seat), WHITE if is_last else "")
        else:
            canvas.badge(at, size, seat, self.frame.initials[seat], WHITE if is_last else "")
