"""The My program page, used as a student would, with an editor beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMessageBox

from tests.checker.students import STYLES, output
from tests.marking.own_project import BUG, change, mended, right_project
from tests.programs.kit import jdk_or_skip
from tests.support import round_of, write
from tests.ui.test_marking import drop
from tests.ui.test_reach import unnamed
from whoseturn.lessons.queue.bugs import Bug
from whoseturn_ui.kit.notices import Notices


def settled(user, summary):
    page = user.other_page
    user.until(lambda: page.view.summary.text() == summary and not page.follower.is_busy)
    return page.view


def test_a_student_goes_from_a_lost_tail_to_all_green_by_saving(user, home):
    jdk_or_skip()
    user.resize(960, 540)
    user.press(Qt.Key_K, modifier=Qt.ControlModifier)
    user.click_text("Try a sample with a bug")
    view = settled(user, "1 thing to mend")
    folder = home / "Golf sample"
    queue, own_list = folder / "PriorityQueue.java", view.evidence.own_list
    names, text = sorted(folder.iterdir()), queue.read_text()
    assert own_list.source.lit == [text.splitlines(keepends=True).index(BUG) + 1]
    assert unnamed(user.window) == []

    user.click("classic_bug")
    assert user.other_page.lesson.part.slide.shown.bug is Bug.FORGOTTEN_NEXT
    user.press(Qt.Key_K, modifier=Qt.ControlModifier)
    user.press(Qt.Key_Left)
    step, line = own_list.index, own_list.source.lit[0]
    write(folder / "draft", f"\n{text}").replace(queue)  # as an editor that saves by renaming
    user.until(lambda: own_list.source.lit == [line + 1])
    assert own_list.index == step == own_list.own.fault - 1

    player = (folder / "Player.java").read_text()
    (folder / "Player.java").unlink()
    settled(user, "One thing first")
    assert view.words.text().startswith("Java knows no class called Player")
    assert "cannot find symbol" in view.original.text() and view.evidence.source.lit
    write(folder / "Player.java", player)
    for half_written in (text[:99], text, mended(text)):
        write(queue, half_written)
        user.wait(40)
    settled(user, "Everything works!")
    user.press(Qt.Key_Return)
    assert view.round.output.toPlainText().endswith("Press Enter to go on")
    while not view.round.match.at_end:
        user.press(Qt.Key_Right)
        state = view.round.own_list.step.state
        seats = [seat for seat, _ in view.round.scene.frame.position.queue]
        assert [state.seat_of(node) for node in state.order] == seats
    assert "Final scores" in view.round.output.toPlainText()
    assert sorted(folder.iterdir()) == names


def test_a_program_that_leaves_the_guard_runs_only_once_trusted(launch, tmp_path, no_bubblewrap):
    jdk_or_skip()
    folder = right_project(tmp_path)
    change(folder / "Golf.java", "int turns = 0;", "int turns = 0; Golf.class.getMethods();")
    change(folder / "Golf.java", "nextInt(151)", "nextInt(150)")
    user = launch(folder)
    view = settled(user, "One thing first")
    assert "--trust" not in view.words.text() and view.evidence.source.lit == [39]
    user.click_text("Trust and run…")
    user.click_text("Run it", user.dialog(QMessageBox))
    settled(user, "1 thing to mend")
    assert "50 to 199" in view.words.text()
    assert view.evidence.source.lit == [61] and view.evidence.output.lit


def test_a_saved_output_opens_at_its_fault_and_on_the_fairway(user, tmp_path):
    setup = round_of(["Zed", "Yan", "Xia"])
    user.window.session.roll(setup, 1)
    user.choose("my_program")
    page = user.other_page
    path = write(tmp_path / "out.txt", output(setup, STYLES["chatty"], 1, "fifo"))
    drop(page, path)
    view = settled(user, "1 thing to mend")
    (line,) = view.evidence.output.lit
    assert "was farther" in view.words.text()
    user.click_text("Watch this round")
    assert view.round.isVisible() and view.round.output.lit == [line]
    write(path, output(setup, STYLES["chatty"], 1))
    settled(user, "Everything works!")
    path.unlink()
    user.until(lambda: "out.txt" in page.front.words.text() and page.front.isVisible())


def test_a_wrong_drop_keeps_the_program_and_no_note_outlasts_it(user, home):
    jdk_or_skip()
    user.choose("my_program")
    page, notices = user.other_page, user.window.findChild(Notices)
    user.click_text("Try a sample with a bug")
    view = settled(user, "1 thing to mend")
    drop(page, home / "Golf sample" / "players.txt")
    user.until(lambda: "an input file" in notices.words.text())
    assert view.isVisible() and page.heading.whole_text == "Golf sample"
    queue = home / "Golf sample" / "PriorityQueue.java"
    write(queue, mended(queue.read_text()))
    settled(user, "Everything works!")
    commands = {action.text(): action for action in page.findChildren(QAction)}
    commands["The &sample"].trigger()
    assert "yours to edit" in notices.words.text()
    commands["&Close this program"].trigger()
    assert notices.isHidden()
