"""The three lessons, given from a clicker, and their handouts."""

from itertools import cycle
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from tests.support import cli_json, round_of, write
from tests.ui.test_reach import unnamed
from tests.ui.test_source_view import colour_of
from whoseturn.lessons.queue.code import Language
from whoseturn_ui.kit.source_view import SourceView
from whoseturn_ui.lessons.queue.practice_picture import HEAD, NULL
from whoseturn_ui.pages import LESSONS
from whoseturn_ui.views.list_layout import ListLayout


@pytest.fixture
def teach(user):
    def teach(lesson, part=0):
        user.choose(lesson)
        user.other_page.tabs.setCurrentIndex(part)
        return user.other_page

    user.choose("animation")
    user.window.controller.seek(29)
    return teach


@pytest.mark.parametrize("name", LESSONS)
def test_page_down_alone_gives_a_whole_lesson_and_page_up_takes_it_back(user, teach, name):
    page = teach(name)
    visited = []
    while not page.lesson.is_at_end:
        visited.append((page.tabs.currentIndex(), page.picture.words))
        if page.lesson.part.is_at_start:
            assert unnamed(user.window) == []
        page.picture.repaint()
        user.press(Qt.Key_PageDown)
    assert {part for part, _ in visited} == set(range(page.tabs.count()))
    for part, words in reversed(visited):
        user.press(Qt.Key_PageUp)
        assert page.tabs.currentIndex() == part
        assert page.picture.words == words or page.lesson.part.title == "You be the queue"
    assert page.lesson.is_at_start and user.match.cursor == 29


@pytest.mark.parametrize("count", [2, 9, 100])
def test_every_pointer_and_both_neighbours_are_in_sight_at_every_step(user, teach, count):
    user.window.session.roll(round_of([f"P{n}" for n in range(count)]), 1)
    user.window.controller.seek(count + 1)
    page = teach("queue_lesson")
    for slide in page.lesson.steps.slides:
        state = slide.shown.state
        layout = ListLayout(state, page.picture.room)
        assert {*state.pointers.values(), state.lit} - {None} <= layout.boxes.keys()
        assert all(page.picture.room.contains(box) for box in layout.boxes.values())


def test_a_question_takes_a_letter_or_a_click_and_a_held_key_stops_at_it(user, teach):
    page = teach("lesson")
    user.press(Qt.Key_A)
    assert page.picture.words.startswith("Not A.")
    user.press(Qt.Key_Left)
    page.picture.repaint()
    user.double_click(page.picture, page.picture.choice_boxes[2].center())
    assert page.picture.words.startswith("C is right!")
    page = teach("dice_lesson")
    for key in (Qt.Key_PageDown, Qt.Key_Space, Qt.Key_Down):
        user.press(Qt.Key_Home)
        user.hold(key)
        assert page.picture.question and page.lesson.part.number == 2


@pytest.mark.parametrize(
    ("on", "back"), [(Qt.Key_PageDown, Qt.Key_PageUp), (Qt.Key_Down, Qt.Key_Up)]
)
@pytest.mark.parametrize("focus", ["picture", "next_button", "steps", "tabs"])
def test_a_clicker_steps_on_to_a_question_and_straight_back(user, teach, focus, on, back):
    page = teach("dice_lesson")
    for key, number in ((on, 1), (on, 2), (back, 1), (on, 2), (on, 3)):
        getattr(page, focus).setFocus()
        user.press(key)
        assert (page.lesson.part.number, bool(page.picture.question)) == (number, number == 2)
    assert page.lesson.part.score == (0, 0)


def test_down_points_while_a_task_is_open_and_steps_once_it_is_done(user, teach):
    page = teach("queue_lesson", 4)
    practice = page.lesson.practice
    user.press(Qt.Key_Down)
    assert (page.picture.selection, practice.task.assignments) == (practice.task.case.hitter, [])
    while not practice.task.is_done:
        user.press(Qt.Key_PageDown)
    user.press(Qt.Key_Down)
    assert page.place.text() == "Task 2 of 5"


def test_the_steps_are_counted_and_a_click_or_a_drag_skips_along_them(user, teach):
    page = teach("lesson", 1)
    slider = page.steps
    assert page.place.text() == "Step 1 of 8"
    QTest.mouseClick(slider, Qt.LeftButton, pos=QPoint(slider.width() - 2, 5))
    assert (page.place.text(), page.picture.words) == ("Step 8 of 8", page.lesson.part.words)
    width, middle = slider.width(), QPoint(slider.width() * 3 // 7, 5)
    QTest.mousePress(slider, Qt.LeftButton, pos=QPoint(2, 5))
    QTest.mouseMove(slider, middle)
    assert (page.place.text(), slider.width()) == ("Step 4 of 8", width)
    QTest.mouseRelease(slider, Qt.LeftButton, pos=middle)
    user.click_text("A")
    assert page.picture.words.startswith("A is right!") and slider.value() == 4


def code_on_show(page):
    return [panel for panel in page.picture.findChildren(SourceView) if panel.isVisible()]


@pytest.mark.parametrize("size", [(960, 540), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("name", LESSONS)
def test_all_the_code_of_every_slide_is_in_sight(user, teach, name, size):
    user.resize(*size)
    page = teach(name)
    languages = cycle(range(len(Language)))
    seen = 0
    while not page.lesson.is_at_end:
        if name == "queue_lesson":
            page.language.setCurrentIndex(next(languages))
        user.press(Qt.Key_PageDown)
        for panel in code_on_show(page):
            assert page.picture.rect().contains(panel.geometry())
            block = panel.document().begin()
            while block.isValid():
                end = QTextCursor(block)
                end.movePosition(QTextCursor.EndOfBlock)
                assert panel.viewport().rect().contains(panel.cursorRect(end)), block.text()
                block = block.next()
            seen += 1
    assert seen > 20


def test_enqueue_is_large_and_in_colour_on_a_projector_with_its_line_lit(user, teach):
    page = teach("queue_lesson")
    user.project_on(1366, 768)
    QTest.keyClick(page.language, Qt.Key_Down)
    page.steps.setValue(8)
    walk, linking = code_on_show(page)
    assert walk.toPlainText().startswith("void enqueue(Player player)")
    assert [walk.toPlainText().split("\n")[n - 1].strip() for n in walk.lit] == ["before = after;"]
    assert walk.source_font().pixelSize() == linking.source_font().pixelSize() >= 20
    assert colour_of(walk, "while") != colour_of(walk, "before")


def test_the_teacher_types_a_shot_asks_for_a_tie_and_changes_the_language(user, teach):
    page = teach("queue_lesson")
    assert page.picture.language == Language.PSEUDOCODE
    field = page.findChild(QLineEdit)
    for typed in ("500", "50"):
        field.setFocus()
        QTest.keyClicks(field, typed)
        user.press(Qt.Key_Return if typed == "500" else Qt.Key_PageDown)
        assert ("50 to 200" in page.problem.text()) == (typed == "500")
    user.press(*[Qt.Key_PageDown] * 4)
    assert page.picture.words == "Ada hits 50 yards, and has 409 to go."
    user.choose("ask_tie")
    user.press(Qt.Key_End)
    QTest.keyClick(page.language, Qt.Key_End)
    assert "ties with" in page.picture.words and page.picture.language.null == "None"


def test_a_lesson_keeps_its_place_until_the_round_moves_on(user, teach):
    page = teach("queue_lesson")
    user.press(Qt.Key_PageDown)
    for turns, number in ((0, 1), (1, 0)):
        user.choose("show_golf")
        user.click("next_turn", turns)
        user.choose("queue_lesson")
        assert page.lesson.part.number == number
    assert page.picture.words.startswith("Cleo is the head")


def test_the_practice_is_done_by_keyboard_alone(user, teach):
    page = teach("queue_lesson", 4)

    def pick(target):
        for _ in range(8):
            if page.picture.selection != target:
                user.press(Qt.Key_Right)
        user.hold(Qt.Key_Return, repeats=3)

    for task in page.lesson.practice.tasks:
        for owner, target in task.solution():
            pick(HEAD if owner is None else owner)
            pick(target)
        assert page.picture.words.startswith("Right first time!")
        user.press(Qt.Key_Return)
    assert page.picture.words.endswith("Your score: 5 of 5.")


def test_by_mouse_a_wrong_assignment_loses_the_list_and_undo_brings_it_back(user, teach):
    page = teach("queue_lesson", 4)
    picture = page.picture
    user.double_click(picture, picture.targets()[HEAD].center())
    user.click_at(picture.targets()[NULL].center(), picture)
    assert picture.shown.state.lost == list(picture.shown.state.row)
    picture.repaint()
    user.click_text("Undo")
    assert not picture.shown.state.lost


def test_two_clicks_pack_a_chess_move(user, teach):
    picture = teach("lesson", 3).picture
    for cell in (52, 36):
        user.click_at(picture.squares().rect(cell).center(), picture)
    assert "1804" in picture.words


@pytest.mark.parametrize(("page", "part"), [("show_chess", 0), ("queue_lesson", 3), ("odds", 0)])
def test_any_picture_exports_as_png_and_svg(user, teach, tmp_path, page, part):
    teach(page, part) if page in LESSONS else user.choose(page)
    user.through_menu("export_png", tmp_path / "picture")
    user.through_menu("export_svg", tmp_path / "picture")
    image = QImage(str(tmp_path / "picture.png"))
    assert image.width() >= 1920
    assert len({image.pixel(x, x // 3) for x in range(image.width())}) > 2
    assert ElementTree.parse(tmp_path / "picture.svg").find(".//{*}image") is not None


def test_a_name_stays_text_in_an_svg(user, teach, tmp_path):
    user.window.session.roll(round_of(["<b>&Bo", "Ada"]), 1)
    teach("queue_lesson")
    user.through_menu("export_svg", tmp_path / "list.svg")
    texts = [each.text for each in ElementTree.parse(tmp_path / "list.svg").iterfind(".//{*}text")]
    assert "<b>&Bo" in texts and "dequeue" in texts
    user.through_menu("export_svg", tmp_path / "list.jpg")
    assert ".png or .svg" in user.dismiss_problem()


def text_of_pdf(path):
    """Without its spaces, which a PDF need not keep."""
    return "".join("".join(page.extract_text() for page in PdfReader(path).pages).split())


def test_the_worksheet_has_the_commands_questions_and_its_key_is_not_replaced_unasked(
    user, teach, tmp_path
):
    teach("queue_lesson")
    key = write(tmp_path / "sheet-answers.pdf", "mine")
    user.choose("worksheet")
    user.click_text("Export…", user.dialog())
    assert user.dialog(QFileDialog)
    user.pick_file(tmp_path / "sheet")
    assert key.read_text() == "mine"
    user.click_text("Replace", user.dialog(QMessageBox))
    questions = text_of_pdf(tmp_path / "sheet.pdf")
    for number, each in enumerate(cli_json("worksheet", "--seed", 42)["questions"], 1):
        assert f"{number}.{each['queue'][0]['player']}hits{each['shot']}yards." in questions
    assert "tieswith" in text_of_pdf(key) and "tieswith" not in questions
