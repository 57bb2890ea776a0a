"""The two seas of Battleships."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction

from whoseturn.games.battleships.fleet import SHIPS, SIDE, Fleet
from whoseturn.games.table import changed
from whoseturn_ui.dialogs.fleet import FleetDialog
from whoseturn_ui.frame import Frame
from whoseturn_ui.theme import WHITE
from whoseturn_ui.views.boards import sea as paint
from whoseturn_ui.views.boards.squares import SquareBoard, Squares
from whoseturn_ui.views.canvas import Canvas, faded


class BattleshipsBoard(SquareBoard):
    """Each seat's sea under its name. A person fires into the other's."""

    title = "Battleships board"
    instruction = "fire at the other sea."
    setup_dialog = "whoseturn_ui.dialogs.battleships_setup:BattleshipsSetupDialog"

    def __init__(self) -> None:
        """Offer to place the fleet."""
        super().__init__()
        self._place = QAction("P&lace fleet…", self)
        self._place.setObjectName("place_fleet")
        self._place.setShortcut("Ctrl+L")
        self._place.triggered.connect(self._ask_fleet)
        self.tools = [self._place]

    def show_frame(self, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Let a person move their ships until the first shot."""
        self._place.setEnabled(bool(frame.legal_moves) and frame.cursor == 0)
        super().show_frame(frame, stepped, time_allowed)

    def sea(self, owner: int) -> Squares:
        """Lay out one seat's sea."""
        half = self.area.width() / 2
        return Squares.within(
            QRectF(owner * half + 22, 66, half - 32, self.area.height() - 122), SIDE
        )

    def squares(self) -> Squares:
        """Take clicks in the sea that is under fire."""
        return self.sea(1 - self.frame.to_move)

    def describe(self, target: int) -> str:
        """Name a square, and what is known of it."""
        sea = self.frame.position[1 - self.frame.to_move]
        known = "hit" if target in sea.hits else "miss" if target in sea.misses else "untried"
        return f"{super().describe(target)}, {known}"

    def draw_board(self, canvas: Canvas) -> None:
        """Paint both seas, and the last shot."""
        for owner in (0, 1):
            self._draw_sea(canvas, owner)
        if shot := self.frame.turn:
            squares = self.sea(1 - shot.seat)
            squares.outline(canvas, shot.move, canvas.theme.ink, 1.5)
            if self.landed < 1:
                ripple = faded(paint.FIRE if shot.is_hit else WHITE, round(1 - self.landed, 1))
                canvas.disc(
                    squares.centre(shot.move), squares.size * 1.6 * self.landed, "", ripple, 4
                )
            words = f"The {shot.sank} is sunk!" if shot.sank else "Hit!" if shot.is_hit else "Miss"
            below = (squares.box.center().x(), squares.box.bottom() + 38)
            canvas.pill(
                below, words, 13, canvas.theme.pause if shot.is_hit else canvas.theme.window
            )
        self.draw_hint(canvas, self.hint)
        self.draw_selection(canvas)

    def _draw_sea(self, canvas: Canvas, owner: int) -> None:
        """Paint one sea, with its owner above it and its fleet's state below."""
        squares, sea = self.sea(owner), self.frame.position[owner]
        box = squares.box
        name = QRectF(box.left() - 14, box.top() - 52, box.width() + 14, 28)
        self.draw_player(canvas, name, owner, f"{len(SHIPS) - len(sea.sunk)} afloat")
        paint.draw_water(canvas, squares)
        for ship in sea.afloat:
            paint.draw_ship(canvas, squares, ship)
        for ship in sea.sunk:
            paint.draw_ship(canvas, squares, ship, paint.WRECK)
        for square in sea.misses:
            paint.draw_miss(canvas, squares, square)
        for square in sea.hits:
            paint.draw_hit(canvas, squares, square)
        sunk, a_part, left = [len(ship) for ship in sea.sunk], box.width() / 21, box.left()
        for length in SHIPS.values():
            outline = QRectF(left, box.bottom() + 9, a_part * length, 8)
            canvas.box(outline, "" if length in sunk else paint.HULL, 4, paint.HULL)
            if length in sunk:
                sunk.remove(length)
                canvas.line(
                    (left, outline.bottom()), (outline.right(), outline.top()), paint.FIRE, 2
                )
            left += a_part * (length + 1)

    def _ask_fleet(self) -> None:
        """Let the person to move place their own ships."""
        setup, seat = self.frame.setup, self.frame.to_move

        def use(fleet: Fleet) -> None:
            """Ask for the same game with this fleet."""
            self.rearranged.emit(replace(setup, fleets=changed(setup.fleets, seat, fleet)))

        dialog = FleetDialog(setup.fleets[seat], self.window())
        dialog.placed.connect(use)
        dialog.open()
