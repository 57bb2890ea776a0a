"""The worksheet on paper: one PDF of questions, and another of answers."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from whoseturn.files.disk import check_writable, write_bytes
from whoseturn.games.golf.list_state import tidy_state
from whoseturn.lessons.queue.cases import Case
from whoseturn.lessons.queue.worksheet import (
    NAMES,
    RULES,
    TASK,
    Worksheet,
    answer_in_words,
    question_in_words,
)
from whoseturn_ui.kit.canvas import LEFT, RIGHT, Canvas
from whoseturn_ui.kit.theme import LIGHT, WHITE
from whoseturn_ui.views.list_drawing import ListDrawing
from whoseturn_ui.views.list_layout import ABOVE_ROW, ListLayout

WIDTH = 1000  # of a page inside its margins, in units
HEADING_HEIGHT = 190
QUESTIONS_A_PAGE = 4
MARGIN_MILLIMETRES = 16
PAPER_THEME = LIGHT._replace(window=WHITE)


def key_path(path: Path) -> Path:
    """Return the name of the answer key that goes with a worksheet."""
    return path.with_name(f"{path.stem}-answers{path.suffix}")


def export_worksheet(sheet: Worksheet, path: Path) -> None:
    """Write the questions, and the key beside them."""
    check_writable(key_path(path))
    write_bytes(path, _pdf(sheet, with_answers=False))
    write_bytes(key_path(path), _pdf(sheet, with_answers=True))


def _pdf(sheet: Worksheet, *, with_answers: bool) -> bytes:
    """Draw the pages, on the paper that is usual where the user lives."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF() + MARGIN_MILLIMETRES, QPageLayout.Unit.Millimeter)
    title = "The priority queue: answers" if with_answers else "The priority queue"
    writer.setTitle(title)
    writer.setCreator("Whose Turn")
    scale = writer.width() / WIDTH
    pitch = (writer.height() / scale - HEADING_HEIGHT) / QUESTIONS_A_PAGE
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        canvas = Canvas(painter)
        canvas.theme = PAPER_THEME
        for number, case in enumerate(sheet.cases):
            page, place = divmod(number, QUESTIONS_A_PAGE)
            if place == 0:
                if page:
                    writer.newPage()
                _draw_heading(canvas, title, f"Seed {sheet.seed} · page {page + 1}", with_answers)
            box = QRectF(0, HEADING_HEIGHT + place * pitch, WIDTH, pitch)
            _draw_question(canvas, box, number + 1, case, with_answers)
    return bytes(file.data().data())


def _draw_heading(canvas: Canvas, title: str, place: str, with_answers: bool) -> None:
    """Paint the title, a line for a name, and the rules."""
    muted = canvas.theme.muted
    canvas.text(QRectF(0, 0, 700, 44), title, 32, align=LEFT, bold=True)
    canvas.text(QRectF(600, 0, 400, 44), place, 17, muted, RIGHT)
    if not with_answers:
        canvas.text(QRectF(0, 54, 100, 30), "Name", 18, muted, LEFT)
        canvas.line((62, 80), (520, 80), canvas.theme.edge)
    canvas.paragraph(QRectF(0, 90, WIDTH, 92), f"{RULES} {TASK}", 17, align=LEFT)


def _draw_question(
    canvas: Canvas, box: QRectF, number: int, case: Case, with_answers: bool
) -> None:
    """Paint the list before a shot and then either room for the answer, or the answer."""
    theme, top = canvas.theme, box.top()
    canvas.line((0, top), (WIDTH, top), theme.edge)
    words = f"{number}.  {question_in_words(case)}"
    canvas.text(QRectF(0, top + 10, WIDTH, 30), words, 21, align=LEFT, bold=True)
    before = tidy_state(case.queue)
    lists = [(before, top + 56)]
    if with_answers:
        after = tidy_state(case.outcome().order, case.hitter)
        lists.append((replace(after, to_go={**before.to_go, **after.to_go}), top + 138))
        canvas.text(QRectF(0, top + 206, WIDTH, 30), answer_in_words(case), 17, align=LEFT)
    else:
        canvas.text(QRectF(0, top + 160, 120, 30), "Afterwards", 18, theme.muted, LEFT)
        canvas.line((110, top + 190), (WIDTH, top + 190), theme.edge)
        canvas.text(QRectF(0, top + 212, 140, 30), "Comparisons", 18, theme.muted, LEFT)
        canvas.line((130, top + 238), (240, top + 238), theme.edge)
    for state, y in lists:
        layout = ListLayout(state, QRectF(0, y - ABOVE_ROW, WIDTH, 0))
        ListDrawing(canvas, state, layout, NAMES, "null").draw()
