"""Stepping through a student's own list."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.test_reach import unnamed
from whoseturn.games.golf.list_state import ListState, tidy_state
from whoseturn.marking.own_list import ListStep, OwnList
from whoseturn.marking.results import Run
from whoseturn_ui.my_program.own_list_picture import stale_back_links
from whoseturn_ui.my_program.own_list_view import OwnListView
from whoseturn_ui.views.list_layout import ListLayout

ORDER = ((0, 500), (1, 400), (2, 300))
SOUND = replace(tidy_state(ORDER), link_name="next", fields={"tail": 2}, back_links={1: 0, 2: 0})
BROKEN = ListState(dict(ORDER), (0, 1), 0, {0: 1, 1: 1, 2: None}, adrift=(2,), counts={"size": 3})
SENTENCE = "After line 3, `next` of <b>Ben</b> points to Ben"
STEPS = tuple(
    ListStep(file, line, "enqueue(Ben)", f"Step {line}", state, ORDER, 1, 1)
    for file, line, state in [("Q.java", 2, SOUND), ("Q.java", 3, BROKEN), ("Main.java", 1, BROKEN)]
)
RUN = Run("", "", ("Ada", "Ben", "Cleo"), own_list=OwnList(STEPS, 1, SENTENCE, "SWAPPED"))
SOURCES = {"Q.java": "class Q {\n  int a;\n  int b;\n}", "Main.java": "class Main {}"}


@pytest.fixture
def view(qtbot):
    view = OwnListView()
    qtbot.addWidget(view)
    view.resize(800, 560)
    view.show()
    view.show_run(RUN, SOURCES)
    return view


def test_it_opens_at_the_fault_with_its_line_lit_and_its_sentence_as_text(view):
    assert (view.index, view.source.lit) == (1, [3])
    assert "&lt;b&gt;Ben" in view.words.text()
    assert view.picture.accessibleDescription().startswith("Line 3. After line 3, next of")
    assert unnamed(view) == []


@pytest.mark.parametrize("part", ["picture", "source", "steps"])
def test_the_usual_keys_step_wherever_the_focus_is_and_stop_at_the_ends(view, part):
    visited = []
    view.stepped.connect(visited.append)
    keys = (Qt.Key_Right, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_Left, Qt.Key_Down, Qt.Key_End)
    for key in keys:
        QTest.keyClick(getattr(view, part), key)
        view.picture.repaint()
    assert visited == [2, 0, 1, 2]
    assert (view.source.toPlainText(), view.source.lit) == (SOURCES["Main.java"], [1])
    view.fault_button.click()
    assert view.index == 1


def test_the_classic_bug_is_offered_only_if_somebody_would_open_it(view):
    assert view.bug_button.isHidden()
    wanted = []
    view.bug_wanted.connect(wanted.append)
    view.show_run(RUN, SOURCES)
    view.bug_button.click()
    assert wanted == ["SWAPPED"]


def test_a_lost_node_drifts_from_its_place_to_below_the_row(view):
    before, after = (ListLayout(state, view.picture.area) for state in (SOUND, BROKEN))
    assert after.boxes[2].top() > after.boxes[1].bottom()
    after.move_from(before, 0)
    assert after.boxes[2] == before.boxes[2]


def test_a_list_that_cannot_be_read_says_so_and_offers_no_steps(view):
    view.show_run(replace(RUN, own_list=OwnList(sentence="This list cannot be drawn")), SOURCES)
    QTest.keyClick(view.picture, Qt.Key_Right)
    view.picture.repaint()
    assert view.picture.accessibleDescription() == "This list cannot be drawn"
    assert not view.next_button.isVisible()


def test_the_file_is_named_at_any_width(view):
    assert view.place.isVisible() and "Q.java" not in view.words.text()
    view.resize(600, 400)
    assert "Q.java" in view.words.text()
    view.forward()
    assert "Main.java" in view.words.text()


def test_only_a_back_link_that_misses_the_node_in_front_is_stale():
    assert (stale_back_links(SOUND), stale_back_links(tidy_state(ORDER))) == ([2], [])
