"""The `if` in `main`, the variables, and the two `PlayGame` methods side by side."""

from PySide6.QtCore import QRectF

from whoseturn.lessons.random_numbers.overloading import CALLER, CODE, CallMoment, Version
from whoseturn_ui.kit.canvas import Canvas, size_to_fit
from whoseturn_ui.lessons.code_panel import draw_code, size_for_code
from whoseturn_ui.lessons.slide_picture import MARGIN, SlidePicture

TOP_HEIGHT = 128
CALLER_SHARE = 0.54
PLACES = ("name1", "max1", "total1", "finish", "name2", "max2", "total2")  # in two rows of four


class OverloadingPicture(SlidePicture[CallMoment]):
    """Lights the way from the user's choice to one of the two versions."""

    title = "The two PlayGame methods"

    def draw_slide(self, canvas: Canvas) -> None:
        """Paint the three panels of code, and the variables."""
        room, shown = self.room, self.shown
        caller = QRectF(room.left(), room.top(), room.width() * CALLER_SHARE, TOP_HEIGHT)
        size = size_for_code([line.text for line in CALLER], caller)
        draw_code(canvas, caller, CALLER, size, shown.caller_steps)
        self._draw_variables(
            canvas,
            QRectF(
                caller.right() + MARGIN,
                room.top(),
                room.right() - caller.right() - MARGIN,
                TOP_HEIGHT,
            ),
        )
        box = room.adjusted(0, TOP_HEIGHT + MARGIN, -(room.width() + MARGIN) / 2, 0)
        size = size_for_code([line.text for line in CODE[Version.DISTANCE]], box)
        for version, lines in CODE.items():
            if version == shown.version:
                draw_code(canvas, box, lines, size, [shown.step], canvas.theme.accent)
            else:
                draw_code(canvas, box, lines, size, [] if shown.caller_steps else ["signature"])
            box.translate(box.width() + MARGIN, 0)

    def _draw_variables(self, canvas: Canvas, box: QRectF) -> None:
        """Paint a box for each variable that exists, and light the one that has just changed."""
        theme = canvas.theme
        if not self.shown.variables:
            canvas.box(box, "", 10, theme.line)
            canvas.text(box, "The variables will be here.", 17, theme.muted)
        width, height = (box.width() + 6) / 4, (box.height() + 6) / 2
        for name, value in self.shown.variables:
            down, across = divmod(PLACES.index(name), 4)
            cell = QRectF(
                box.left() + across * width, box.top() + down * height, width - 6, height - 6
            )
            canvas.box(cell, theme.pause if name == self.shown.changed else theme.window, 8)
            canvas.text(cell.adjusted(0, 2, 0, -cell.height() + 24), name, 15, theme.muted)
            size = size_to_fit(value, cell.width() - 8, 25, 11)
            canvas.text(cell.adjusted(4, 22, -4, -2), value, size, bold=True)
