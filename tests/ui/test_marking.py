"""The Marking page, used as a grader would."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QScrollArea

from tests.marking.downloads import BROKEN, CLASS, EXPORT, GOLF, as_zip, saved_marking, take_in
from tests.programs.kit import jdk_or_skip
from tests.ui.test_reach import unnamed
from whoseturn.marking.work.marking import Marking
from whoseturn_ui.classroom.marking.download_dialog import DownloadDialog
from whoseturn_ui.classroom.marking.hand_back_dialog import HandBackDialog, ReportDialog
from whoseturn_ui.classroom.marking.markings_list import RenameDialog


def drop(widget, path):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(str(path))])
    widget.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, files, Qt.LeftButton, Qt.NoModifier))


def type_in(text):
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key_Return if letter == "\n" else letter)


def idle(user):
    page = user.other_page
    user.until(lambda: not page.background.is_busy)
    return page


@pytest.fixture
def page(user, tmp_path):
    user.resize(960, 540)
    user.choose("marking")
    drop(user.other_page, saved_marking(tmp_path / "marks"))
    return idle(user)


def test_a_grader_goes_through_the_class_by_keyboard_and_hands_it_back(user, page, tmp_path):
    one = page.view.one
    assert unnamed(user.window) == []
    user.click_text("Next to look at")
    assert page.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    assert (one.student.name, page.status.text()) == ("ngeve", "5 students, 4 to look at")
    user.click_text("Give 0 for all that is open")
    for name in ("okaforben", "parkada", "raodev"):
        user.click_text("Next to look at")
        assert one.student.name == name
    assert one.findings.evidence.source.lit == [40]
    type_in("11\n")
    assert "from 0 to 10" in page.problem.text()
    type_in("5\n" * 8)
    user.press(Qt.Key_R, modifier=Qt.AltModifier)
    type_in("<b>One ; short.")
    user.until(lambda: Marking(tmp_path / "marks").standings()[4].change.remark[-1:] == ".")
    assert page.status.text() == "5 students, nothing left to look at"

    user.click_text("Hand back…")
    dialog = user.dialog(HandBackDialog)
    assert unnamed(dialog) == []
    (tmp_path / "export.csv").write_text(EXPORT)
    dialog.folder.setText(str(tmp_path / "back"))
    user.click_text("Choose the export…", dialog)
    user.pick_file(tmp_path / "export.csv")
    user.click_text("Hand back", dialog)
    idle(user)
    assert "okaforben (12): no row" in user.dialog(ReportDialog).text.toPlainText()
    marks = [
        line.split(",")[-1] for line in (tmp_path / "back/gradebook.csv").read_text().split("\n")
    ]
    assert marks[2:7] == ["100", "85", "40", "0", ""]


def test_a_finding_from_before_shots_were_kept_still_has_its_source_output_and_round(page):
    page.view.students.selectRow(0)
    findings = page.view.one.findings
    assert findings.evidence.output.lit == [findings.finding.output_line]
    assert "class" in findings.evidence.source.toPlainText() and findings.has_round


def test_a_deduction_opens_on_the_timeline_and_typed_points_are_not_lost(user, tmp_path):
    user.choose("marking")
    drop(user.other_page, saved_marking(tmp_path / "marks", version=3))
    page = idle(user)
    page.sections.tabs.setCurrentIndex(1)
    page.view.students.selectRow(0)
    finding = page.view.one.findings.finding
    page.view.one.criteria.setFocus()
    type_in("12")
    user.click_text("Show on the timeline")
    assert user.window.pages.shows_game
    assert f"Line {finding.output_line}:" in user.log and finding.message in user.banner
    assert Marking(tmp_path / "marks").standings()[0].points == 92


def test_a_dropped_zip_is_marked_without_bubblewrap_and_without_a_question(
    user, tmp_path, monkeypatch
):
    monkeypatch.setenv("JAVA_HOME", str(jdk_or_skip().home))
    monkeypatch.setenv("PATH", str(tmp_path))  # so that bubblewrap is not found
    download = as_zip(tmp_path / "in.zip", {"ngeve_15_905_report.pdf": "%PDF"})
    drop(user.window, download)
    user.click_text("Mark", user.dialog(DownloadDialog))
    page = idle(user)
    assert page.view.students.contents.rows == [("ngeve", "?", "nothing to run")]
    drop(page, download)
    user.click_text("Mark", user.dialog(DownloadDialog))
    user.click_text("Cancel")
    assert page.view.isEnabled() and len(page.view.standings) == 1


def mark(user, download, name=None):
    """Drop a download as a new marking of some name, or else as late work."""
    jdk_or_skip()
    drop(user.window, download)
    dialog = user.dialog(DownloadDialog)
    assert unnamed(dialog) == [] and dialog.is_new.isChecked()
    if name:
        dialog.name.setText(name)
    else:
        user.click_text("Late work for", dialog)
    user.click_text("Mark", dialog)
    return idle(user)


def from_more(user, words):
    user.click_text("More…")
    menu = user.other_page.choosers.menu
    (action,) = (each for each in menu.actions() if each.text().replace("&", "") == words)
    menu.close()
    action.trigger()


def test_the_same_students_next_week_start_afresh_with_a_folder_of_their_own(user, page, tmp_path):
    week_2 = as_zip(tmp_path / "in.zip", {"diazcleo_13_950_Golf.java": GOLF})
    mark(user, week_2, "Week 2")
    assert page.heading.whole_text == "Week 2"
    assert [(each.points, each.change.remark) for each in page.view.standings] == [(100, "")]
    assert Marking(tmp_path / "marks").standings()[0].points == 85
    user.click_text("Hand back…")
    dialog = user.dialog(HandBackDialog)
    assert dialog.folder.text() == str(tmp_path / "Week 2")
    dialog.folder.setText(str(tmp_path / "marks"))
    user.click_text("Hand back", dialog)
    assert '"marks" hands back there' in dialog.problem.text()


def test_markings_are_listed_to_be_opened_renamed_or_deleted(user, page, tmp_path):
    user.click_text("All markings")
    assert unnamed(user.window) == []
    user.click_text("Rename…")
    user.dialog(RenameDialog).name.setText("<b>Section 1")
    user.click_text("Rename", user.dialog(RenameDialog))
    assert page.markings.table.contents.rows[0][:3] == ("<b>Section 1", "Golf", 5)
    user.click_text("Open")
    assert len(idle(user).view.standings) == 5
    user.click_text("All markings")
    user.click_text("Delete…")
    user.click_text("Delete", user.dialog(QMessageBox))
    assert page.markings.isHidden() and not (tmp_path / "marks").exists()


def test_a_remark_on_replaced_source_is_kept_or_dropped_before_anything_else(user, page, tmp_path):
    mark(user, as_zip(tmp_path / "late.zip", {"diazcleo_13_950_Golf.java": GOLF}))
    one = page.view.one
    assert (one.student.name, one.remark.text(), one.remark.isEnabled()) == ("diazcleo", "", False)
    assert "wrong way round" in one.outdated.words.text()
    user.click_text("Next to look at")
    assert page.view.standings[0].final_points is None
    page.view.students.selectRow(0)
    user.click_text("Drop")
    assert (page.view.standings[0].final_points, one.outdated.isHidden()) == (100, True)


def test_late_work_that_looks_like_the_next_assignment_is_asked_about(user, page, tmp_path):
    mark(user, as_zip(tmp_path / "in.zip", dict.fromkeys(CLASS, "class Week2 {}")))
    dialog = user.dialog(DownloadDialog)
    assert "another assignment" in dialog.problem.text() and dialog.is_late.isChecked()
    assert page.view.standings[0].points == 85
    dialog.insist.setChecked(True)
    user.click_text("Mark", dialog)
    assert idle(user).view.standings[0].summary == "handed in again"


def test_a_flat_download_is_asked_about_and_a_gradebook_settles_it(user, tmp_path):
    files = {"Golf - Ada Park.java": BROKEN, "Golf - Cleo Diaz.java": BROKEN}
    page = mark(user, as_zip(tmp_path / "in.zip", files), "Flat")
    dialog = user.dialog(DownloadDialog)
    assert "may be a whole class" in dialog.problem.text() and page.view.marking is None
    (tmp_path / "export.csv").write_text(EXPORT)
    user.click_text("Choose the gradebook…", dialog)
    user.pick_file(tmp_path / "export.csv")
    user.click_text("Mark", dialog)
    assert [row[0] for row in idle(user).view.students.contents.rows] == ["Diaz, Cleo", "Park, Ada"]


def test_one_student_or_all_are_marked_again_and_the_graders_work_stays(user, tmp_path):
    files = {"ada/Golf.java": GOLF, "ben/Golf.java": BROKEN}
    page = mark(user, as_zip(tmp_path / "in.zip", files), "Golf")
    page.view.marking.set_points(page.view.standings[0], "comments", 5)

    def written():
        return {path.stat().st_mtime_ns for path in page.view.marking.folder.glob("results/*")}

    for command, count in (("Mark this student again", 1), ("Mark everyone again", 2)):
        before = written()
        from_more(user, command)
        idle(user)
        assert len(written() - before) == count
    assert [each.points for each in page.view.standings] == [95, None]


def test_the_rows_are_shown_and_paired_off_before_they_are_written(user, page, tmp_path):
    (tmp_path / "export.csv").write_text(EXPORT)
    user.click_text("Hand back…")
    dialog = user.dialog(HandBackDialog)
    dialog.export.take(tmp_path / "export.csv")
    preview = dialog.preview
    assert unnamed(dialog) == []
    assert ("parkada", "Park, Ada", "", "100", "") in preview.table.contents.rows
    assert preview.table.contents.rows[0][:2] == ("okaforben", "")
    preview.rows.setCurrentText("Wu, Fay (16)")
    preview.rows.activated.emit(preview.rows.currentIndex())
    take_in(tmp_path / "marks", {"parkada_11_950_Golf.java": "// from a terminal"})
    user.click_text("Hand back", dialog)
    assert "just changed" in dialog.problem.text()
    user.click_text("Hand back", dialog)
    idle(user)
    gradebook = (tmp_path / "marks" / "gradebook.csv").read_text()
    assert '"Wu, Fay",16,1,100\n' in gradebook and '"Park, Ada",11,1,\n' in gradebook
    assert page.view.students.contents.rows[0][0] == "Diaz, Cleo"


def test_a_marking_that_another_window_has_deleted_gives_way_to_the_list(user, page, tmp_path):
    (tmp_path / "marks" / "marking.json").unlink()
    user.click_text("Hand back…")
    assert page.view.marking is None and "deleted" in page.problem.text()


def test_a_program_that_the_guard_stops_runs_once_it_is_trusted(user, tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(jdk_or_skip().home))
    monkeypatch.setenv("PATH", str(tmp_path))  # so that bubblewrap is not found
    source = GOLF.replace("throws Exception {", 'throws Exception { System.clearProperty("a");', 1)
    page = mark(user, as_zip(tmp_path / "in.zip", {"ada/Golf.java": source}), "Golf")
    assert page.view.standings[0].points is None
    user.click_text("Trust and run…")
    user.click_text("Run it", user.dialog(QMessageBox))
    assert idle(user).view.standings[0].points == 100
