"""A student's own nodes at one step, with what the list should be beneath them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from whoseturn.marking.own_list import ListStep, OwnList
from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.picture import Picture
from whoseturn_ui.views.list_drawing import ListDrawing
from whoseturn_ui.views.list_layout import HEIGHT, ListLayout


class OwnListPicture(Picture):
    """It can stand alone, as beside the fairway.

    picture.show_list(run.own_list, run.players)
    picture.show_step(run.own_list.step_after(turns), is_animated=True)
    """

    title = "Your list"

    def __init__(self) -> None:
        """Start with nothing to show."""
        super().__init__()
        self._own = OwnList()
        self._names: tuple[str, ...] = ()
        self.step: ListStep | None = None

    @property
    def unit(self) -> float:
        """The pixels in a unit."""
        return min(self.width() / 760, self.height() / (HEIGHT + 40))

    def show_list(self, own: OwnList, names: Sequence[str]) -> None:
        """Take a list and its run's players, and show the first step."""
        self._own, self._names, self.step = own, tuple(names), None
        self.show_step(0)

    def show_step(self, index: int, *, is_animated: bool = False) -> None:
        """Show one of the list's steps."""
        self.step = self._own.steps[index] if self._own.steps else None
        self.animate(280 if is_animated else 0)

    def draw(self, canvas: Canvas) -> None:
        """Paint the list."""
        if self.step:
            layout = ListLayout(self.step.state, QRectF(self.area).adjusted(12, 12, -12, -12))
            ListDrawing(canvas, self.step.state, layout, self._names, "null").draw()
