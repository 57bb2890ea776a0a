"""The list at full width, with the code of `dequeue` and `enqueue` under it."""

from PySide6.QtCore import QRectF

from whoseturn.lessons.queue.code import FAULTY_STEPS, Language, dequeue_code, enqueue_code
from whoseturn.lessons.queue.narration import QueueMoment
from whoseturn.lessons.queue.state import ListState
from whoseturn.lessons.slides import Question, ShownT
from whoseturn_ui.kit.canvas import Canvas
from whoseturn_ui.lessons.code_panel import code_height, draw_code, size_for_code
from whoseturn_ui.lessons.queue.list_drawing import ListDrawing
from whoseturn_ui.lessons.queue.list_layout import HEIGHT, ListLayout
from whoseturn_ui.lessons.slide_picture import MARGIN, SlidePicture

TAG_WIDTH = 48
LEFT_SHARE = 0.29  # of the width, for `dequeue` and the count


class ListPicture(SlidePicture[ShownT]):
    """A slide with a list across its top. The page gives it the names and the language."""

    names: tuple[str, ...]
    language = Language.PSEUDOCODE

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

    def draw_slide(self, canvas: Canvas) -> None:
        """Paint the list, the two methods and the count."""
        layout = self.draw_list(canvas, self.shown.state, self.shown_before.state)
        if self.question:
            self._draw_places(canvas, layout, self.question)
        shown, room = self.shown, self.below_list
        left = QRectF(room.left(), room.top(), room.width() * LEFT_SHARE, room.height())
        right = room.adjusted(left.width() + MARGIN, 0, 0, 0)
        dequeue, enqueue = dequeue_code(self.language), enqueue_code(self.language, shown.bug)
        faulty = FAULTY_STEPS[shown.bug]
        for_text = right.adjusted(0, 0, -TAG_WIDTH if faulty else 0, 0)
        size = size_for_code([line.text for line in enqueue], for_text)
        outline = canvas.theme.bad if shown.is_broken else ""
        draw_code(canvas, right, enqueue, size, [shown.step], outline, faulty)
        size = size_for_code([line.text for line in dequeue], left, max(size, 16))
        left.setHeight(code_height(len(dequeue) + 1, size))
        draw_code(canvas, left, dequeue, size, [shown.step])
        top = left.bottom() + MARGIN
        self._draw_count(canvas, QRectF(left.left(), top, left.width(), room.bottom() - top))

    def _draw_count(self, canvas: Canvas, box: QRectF) -> None:
        """Paint the comparisons that this shot has taken so far."""
        canvas.box(box, canvas.theme.window, 10)
        x, y = box.center().x(), box.center().y()
        count = self.shown.comparisons
        canvas.label((x, y - 14), str(count), 52, canvas.theme.accent, bold=True)
        canvas.label(
            (x, y + 32), "comparison" if count == 1 else "comparisons", 18, canvas.theme.muted
        )

    def _draw_places(self, canvas: Canvas, layout: ListLayout, question: Question) -> None:
        """Letter each gap of the list, and the choice of not going back in at all."""
        top = self.room.top()
        for gap in range(len(question.choices) - 1):
            x = layout.gap_x(gap)
            canvas.line((x, top + 20), (x, layout.head.top() + 4), canvas.theme.accent, 2)
            self.draw_letter(canvas, (x, top + 17), QRectF(x - 40, top, 80, 100))
        box = QRectF(self.room.right() - 170, top + HEIGHT - 46, 170, 38)
        self.draw_choice(canvas, box, question.choices[-1])
