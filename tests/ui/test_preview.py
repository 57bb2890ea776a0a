import openpyxl
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from tests.support import write

CLASSROOM = """Last Name,First Name,Email Address,Quiz
Date,,,3 Sep
Points,,,10
Park,Ada,ada@example.org,9
Ross,Ben,ben@example.org,7
"""


def pick(user, field, words):
    field.box.setCurrentIndex(field.box.findText(words, Qt.MatchContains))
    field.box.activated.emit(field.box.currentIndex())


def result(dialog):
    return [row[1:] for row in dialog.values.contents.rows]


def test_the_courses_own_form_loads_with_no_dialog(user, tmp_path):
    user.through_menu("load_players", write(tmp_path / "a.txt", "Mo\r\nJo\r\n"))
    user.through_menu("load_holes", write(tmp_path / "b.txt", "4,410\n3,165\n"))
    assert not any(each.isVisible() for each in user.window.findChildren(QDialog))
    assert (user.match.setup.players, user.match.setup.holes[1]) == (("Mo", "Jo"), (3, 165))


def test_a_gradebook_shows_what_was_left_out_and_the_result_follows_each_choice(user, tmp_path):
    user.through_menu("load_players", write(tmp_path / "grades.csv", CLASSROOM))
    dialog = user.dialog()
    assert [bool(row[1]) for row in dialog.table.contents.rows][1:] == [True, True, False, False]
    assert result(dialog) == [("Ada Park",), ("Ben Ross",)]
    pick(user, dialog.fields[1], "nothing")
    assert result(dialog) == [("Ada",), ("Ben",)]
    assert len(user.match.setup.players) == 4
    user.click_text("Load")
    assert user.match.setup.players == ("Ada", "Ben")


def test_a_question_must_be_answered_and_cancel_changes_nothing(user, tmp_path):
    user.click("next_turn", 3)
    user.through_menu(
        "load_players", write(tmp_path / "a.csv", "Red team,Blue team\nMo,Jo\nAl,Bo\n,Cy")
    )
    dialog = user.dialog()
    user.qtbot.keyClick(dialog, Qt.Key_Return)
    assert dialog.isVisible() and "Choose above" in dialog.problem.text()
    user.click_text("Cancel")
    assert user.match.cursor == 3


def test_another_sheet_and_another_tee_can_be_chosen(user, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Lakes"
    for sheet, extra in ((book.active, 0), (book.create_sheet("Hills"), 100)):
        sheet.append(["Hole", "Par", "Blue yards", "Red yards"])
        for number, (par, yards) in enumerate([(4, 400), (3, 170), (5, 520)], 1):
            sheet.append([number, par, yards + extra, yards + extra - 50])
    book.save(tmp_path / "club.xlsx")
    user.through_menu("load_holes", tmp_path / "club.xlsx")
    dialog = user.dialog()
    pick(user, dialog.sheet, "Hills")
    assert result(dialog) == [(4, 500), (3, 270), (5, 620)]
    pick(user, dialog.fields[1], "Red")
    user.click_text("Load")
    assert user.match.setup.holes == ((4, 450), (3, 220), (5, 570))


def test_the_command_line_makes_the_same_choices(launch, tmp_path):
    user = launch("--players", write(tmp_path / "a.csv", CLASSROOM), "--name-column", "Last Name")
    assert user.match.setup.players == ("Park", "Ross")


def test_the_yards_column_is_shown_as_chosen_even_if_a_length_in_it_is_refused(user, tmp_path):
    user.through_menu("load_holes", write(tmp_path / "a.csv", "Par,Yards\n4,410\n3,16O"))
    dialog = user.dialog()
    assert [field.box.currentText() for field in dialog.fields] == ["Par", "Yards"]
    assert "line 3" in dialog.problem.text()
