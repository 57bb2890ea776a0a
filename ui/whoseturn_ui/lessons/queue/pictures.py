"""The list at full width, with the method that is running under it."""

from PySide6.QtCore import QRectF

from whoseturn.games.golf.list_state import ListState
from whoseturn.lessons.listing import Line
from whoseturn.lessons.queue.bugs import CHANGED_STEPS, enqueue_with
from whoseturn.lessons.queue.code import Language, dequeue_code, in_two_columns, turn_code
from whoseturn.lessons.queue.narration import INTRODUCTION, QueueMoment
from whoseturn.lessons.slides import Question, ShownT
from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.kit.source_view import Syntax
from whoseturn_ui.kit.theme import look
from whoseturn_ui.lessons.code_panel import Code, size_for_code, width_in_letters
from whoseturn_ui.lessons.slide_picture import MARGIN, SlidePicture
from whoseturn_ui.views.list_drawing import ListDrawing
from whoseturn_ui.views.list_layout import HEIGHT, ListLayout

COUNT_WIDTH = 116


def _padded(lines: list[Line], rows: int) -> list[Line]:
    """Add blank lines to a column, so that its lines are level with those of a longer one."""
    return lines + [Line(" ")] * (rows - len(lines))


class ListPicture(SlidePicture[ShownT]):
    """A slide with a list across its top. The page gives it the names and the language."""

    names: tuple[str, ...]
    language = Language.PSEUDOCODE

    @property
    def syntax(self) -> Syntax:
        """How to colour the code. The pseudocode has Java's words."""
        return Syntax.PYTHON if self.language == Language.PYTHON else Syntax.JAVA

    @property
    def below_list(self) -> QRectF:
        """The room that the list leaves."""
        return self.room.adjusted(0, HEIGHT + 4, 0, 0)

    def draw_list(self, canvas: Canvas, state: ListState, before: ListState) -> ListLayout:
        """Paint the list, with its nodes on their way from where they were."""
        layout = ListLayout(state, self.room)
        if self.progress < 1:
            layout.move_from(ListLayout(before, self.room), self.progress)
        drawing = ListDrawing(canvas, state, layout, self.names, self.language.null)
        drawing.has_badges = self.question is None
        drawing.draw()
        return layout


class QueuePicture(ListPicture[QueueMoment]):
    """One moment of a shot. At a question, each place in the list has a letter."""

    title = "The linked list and its code"
    lists_choices = False

    @property
    def band(self) -> QRectF:
        """The box of the words, which leaves room for the count."""
        return super().band.adjusted(0, 0, -COUNT_WIDTH - MARGIN / 2, 0)

    def code(self) -> list[Code]:
        """Show the turn beside `dequeue` or, once the turn has called it, `enqueue` alone."""
        step, bug = self.shown.step, self.shown.bug
        turn, dequeue = turn_code(self.language), dequeue_code(self.language)
        if step and step in [line.step for line in dequeue]:
            return self._side_by_side(turn, dequeue, ("call", step))
        if step and step in [line.step for line in turn]:
            return self._side_by_side(turn, dequeue, (step,))
        left, right = in_two_columns(enqueue_with(bug, self.language))
        lit = CHANGED_STEPS[bug] if step == INTRODUCTION else (step,)
        return self._side_by_side(left, right, lit)

    def draw_slide(self, canvas: Canvas) -> None:
        """Paint the list, the count, and any answers or crash."""
        layout = self.draw_list(canvas, self.shown.state, self.shown_before.state)
        if self.question:
            self._draw_places(canvas, layout, self.question)
        if self.shown.has_crashed:
            at = (self.room.right() - 180, self.below_list.top() - 32)
            canvas.pill(at, self.language.crash, 24, canvas.theme.bad, canvas.theme.panel)
        self._draw_count(canvas)

    def _side_by_side(
        self, left: list[Line], right: list[Line], lit: tuple[str, ...]
    ) -> list[Code]:
        """Share the room between two columns of code, so that they have one size of type."""
        room, bug = self.below_list, self.shown.bug
        faulty = () if bug.is_harmless else CHANGED_STEPS[bug]
        left_width, right_width = width_in_letters(left), width_in_letters(right, faulty)
        middle = room.width() * left_width / (left_width + right_width)
        first = room.adjusted(0, 0, middle - room.width() - MARGIN / 4, 0)
        second = room.adjusted(middle + MARGIN / 4, 0, 0, 0)
        size = min(size_for_code(left, first), size_for_code(right, second, faulty=faulty))
        outline = look().theme.bad if self.shown.is_broken else ""
        rows = max(len(left), len(right))
        return [
            Code(first, _padded(left, rows), size, lit, syntax=self.syntax),
            Code(second, _padded(right, rows), size, lit, outline, faulty, self.syntax),
        ]

    def _draw_count(self, canvas: Canvas) -> None:
        """Paint the comparisons that this shot has taken so far."""
        box = QRectF(self.band)
        box.setLeft(self.room.right() - COUNT_WIDTH)
        box.setWidth(COUNT_WIDTH)
        canvas.box(box, canvas.theme.window, 10)
        x, y = box.center().x(), box.center().y()
        count = self.shown.comparisons
        canvas.label((x, y - 9), str(count), 30, canvas.theme.accent, bold=True)
        words = "comparison" if count == 1 else "comparisons"
        canvas.label((x, y + 16), words, 16, canvas.theme.muted)

    def _draw_places(self, canvas: Canvas, layout: ListLayout, question: Question) -> None:
        """Letter each gap of the list, and the choice of not going back in at all."""
        top = self.room.top()
        for gap in range(len(question.choices) - 1):
            x = layout.gap_x(gap)
            canvas.line((x, top + 20), (x, layout.head.top() + 4), canvas.theme.accent, 2)
            self.draw_letter(canvas, (x, top + 17), QRectF(x - 40, top, 80, 100))
        box = QRectF(self.room.right() - 170, top + HEIGHT - 46, 170, 38)
        self.draw_choice(canvas, box, question.choices[-1])
