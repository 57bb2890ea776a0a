"""The class as a whole, the teacher's own assignment, and mending, on the Marking page."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QScrollArea

from tests.marking.downloads import BROKEN, GOLF, as_folder, as_zip, fault, found
from tests.programs.kit import jdk_or_skip
from tests.ui.test_marking import drop, idle, mark, type_in
from tests.ui.test_own_list import RUN, SENTENCE
from tests.ui.test_reach import unnamed
from whoseturn.marking.kinds import Kind
from whoseturn.marking.rubric import read_rubric
from whoseturn.marking.work.marking import Marking
from whoseturn_ui.classroom.marking.hand_back_dialog import HandBackDialog
from whoseturn_ui.classroom.marking.mend_dialog import MendDialog
from whoseturn_ui.classroom.marking.sections import ASSIGNMENT, STUDENTS


@pytest.fixture
def page(user, tmp_path):
    short_shots = fault(Kind.RANGE, differs=("shots", (40, 180)))
    faults = dict.fromkeys("abcde", short_shots) | {"<b>fay": fault(Kind.SIGN)}
    user.resize(960, 540)
    user.choose("marking")
    drop(user.other_page, found(tmp_path / "marks", faults).folder)
    return idle(user)


def type_over(field, text):
    field.setFocus()
    field.selectAll()
    type_in(text)


def points_in(page):
    return [each.points for each in Marking(page.view.marking.folder).standings()]


def test_the_page_opens_on_the_class_whose_costs_change_at_once(user, page):
    overview = page.sections.overview
    assert overview.isVisible() and list(overview.rows) == [Kind.RANGE, Kind.SIGN]
    assert unnamed(user.window) == []
    assert page.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    assert "5 of the 6 programs have 40 to 180" in page.controls.question.words.text()
    assert points_in(page)[1:] == [None] * 5
    user.click_text("Deduct")
    type_over(overview.rows[Kind.RANGE].cost, "2,5\n")
    user.click_text("Forgive", overview.rows[Kind.SIGN])
    assert points_in(page) == [100, *[97.5] * 5] and not page.background.is_busy
    assert overview.chart.bars[:2] == [("100", 1), ("90+", 5)] and page.controls.question.isHidden()
    type_over(overview.rows[Kind.RANGE].cost, "11\n")
    assert f'"{Kind.RANGE.title}" must cost 0 to 10' in page.problem.text()
    assert overview.rows[Kind.RANGE].cost.text() == "2.5"
    names = overview.rows[Kind.SIGN].names
    assert "&lt;b&gt;fay" in names.text()
    QTest.mouseClick(names, Qt.LeftButton, pos=QPoint(15, 10))
    assert page.view.isVisible() and page.view.one.student.name == "<b>fay"
    assert page.view.one.criterion_title.whole_text == "Final scores"


def test_taking_the_classs_value_marks_again(user, page):
    jdk_or_skip()
    user.click_text("Use 40 to 180, and mark again")
    assert Marking(page.view.marking.folder).rubric.assignment.shots == (40, 180)
    user.click_text("Cancel")
    assert page.controls.question.isHidden() and page.view.standings[-1].is_unmarked


def test_the_editor_refuses_a_reversed_range_and_saves_a_file_for_students(user, page, tmp_path):
    page.sections.tabs.setCurrentIndex(ASSIGNMENT)
    form = page.sections.editor.form
    assert unnamed(user.window) == []
    type_over(form.settings["shots"][0], "300")
    user.click_text("Use these, and mark again")
    assert "shorter to longer" in page.problem.text()
    user.click_text("Undo")
    type_over(form.costs[Kind.SIGN], "1")
    user.click_text("Use these costs")
    assert points_in(page)[0] == 99 and not page.background.is_busy
    type_over(form.settings["holes_file"][0], "course.txt")
    user.click_text("Save for students…")
    user.pick_file(tmp_path / "rubric.toml")
    saved = read_rubric("golf", tmp_path / "rubric.toml")
    assert (saved.assignment.holes_file, saved.costs) == ("course.txt", (("sign", 1),))


def test_a_golf_marking_with_a_finish_line_does_not_look_edited(user, page):
    with Marking(page.view.marking.folder).editing() as register:
        register.rubric = register.rubric.with_settings({"finish": 50})
    page.opened()
    assert page.sections.editor.rubric() == register.rubric


def test_the_teachers_solution_gives_the_settings_of_the_next_marking(user, tmp_path):
    jdk_or_skip()
    user.choose("marking")
    page = user.other_page
    page.sections.tabs.setCurrentIndex(ASSIGNMENT)
    solution = page.sections.editor.solution
    source = GOLF.replace("holes.txt", "course.txt")
    drop(page.sections.editor, as_folder(tmp_path / "mine", {"Golf.java": source}))
    user.until(lambda: not solution.background.is_busy)
    assert 'File of holes: it has "course.txt"' in solution.details.text()
    user.click_text("Use what it has")
    mark(user, as_zip(tmp_path / "in.zip", {"ada/Golf.java": source}), "Golf")
    assert points_in(page) == [100]


def test_a_missing_semicolon_is_mended_in_a_copy(user, tmp_path):
    page = mark(user, as_zip(tmp_path / "in.zip", {"dev/Golf.java": BROKEN}), "Golf")
    user.click_text("Give 0 for all that is open")
    user.click_text("Mend a copy…")
    dialog = user.dialog(MendDialog)
    assert unnamed(dialog) == []
    QTest.keyClicks(dialog.editors["dev/Golf.java"], ";")
    QTest.keyClick(dialog, Qt.Key_Escape)
    user.dialog(QMessageBox).reject()
    assert dialog.isVisible()
    user.click_text("Mark the copy", dialog)
    assert idle(user).view.one.standing.final_points is None
    assert page.view.one.outdated.words.text().startswith("Mended. For the earlier work")
    user.click_text("Drop")
    assert page.view.one.standing.final_points == 100
    assert page.view.one.standing.change.mends[-1] == "  now: next.strokes++;"


@pytest.mark.parametrize("cost", ["", "1"])
def test_handing_back_warns_of_settings_that_are_not_in_use(user, page, cost):
    page.sections.tabs.setCurrentIndex(ASSIGNMENT)
    type_over(page.sections.editor.form.costs[Kind.SIGN], cost)
    page.sections.tabs.setCurrentIndex(0)
    user.click_text("Hand back…")
    assert user.dialog(HandBackDialog).unused.isVisible() == bool(cost)


def test_an_edit_is_discarded_once_the_grader_has_said_so(user, page):
    page.sections.tabs.setCurrentIndex(STUDENTS)
    user.click_text("Mend a copy…")
    dialog, closed = user.dialog(MendDialog), []
    dialog.rejected.connect(lambda: closed.append(True))
    QTest.keyClicks(next(iter(dialog.editors.values())), ";")
    assert not dialog.close()
    user.click_text("Discard", user.dialog(QMessageBox))
    assert closed and not page.view.one.standing.change.mended


def test_a_fault_in_a_students_list_is_told_once_and_each_step_in_its_place(user, tmp_path):
    user.choose("marking")
    marking = found(tmp_path / "m", {"ada": fault(Kind.ORDER, SENTENCE, run=RUN)})
    drop(user.other_page, marking.folder)
    findings = idle(user).view.one.findings
    own_list, told = findings.evidence.own_list, findings.sentences.currentItem()
    assert own_list.isVisible() and not own_list.words.isVisible()
    own_list.back()
    assert told.text() == "Step 2"
    own_list.to_fault()
    assert "points off: After line 3" in told.text()
