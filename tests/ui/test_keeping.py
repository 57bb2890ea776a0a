import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from tests.support import any_match, write
from whoseturn.files.record import save_match, to_record
from whoseturn.games.catalog import GAMES
from whoseturn_ui.kit import notices, theme
from whoseturn_ui.kit.file_dialogs import ask_to_save
from whoseturn_ui.kit.preferences import Preferences


def drop(user, *paths):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    user.window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, files, Qt.LeftButton, Qt.NoModifier))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_saved_and_opened_through_the_menu_with_its_timeline(user, tmp_path, game):
    user.window.session.start(any_match(game))
    user.click("next_turn", 2)
    user.until(lambda: user.match.cursor == 2)
    before = to_record(user.match)
    user.through_menu("save_game", tmp_path / "lesson")
    user.window.session.switch_to("race" if game == "golf" else "golf")
    user.through_menu("open_game", tmp_path / "lesson.whoseturn")
    assert to_record(user.match) == before
    user.click("back")
    assert user.match.cursor == 1


def test_a_save_opens_from_the_command_line_and_a_damaged_one_is_explained(launch, tmp_path):
    save_match(any_match("chips", seed=9), tmp_path / "a.whoseturn")
    assert launch(tmp_path / "a.whoseturn").match.seed == 9
    assert "damaged" in launch(write(tmp_path / "b.whoseturn", '{"format": "who')).dismiss_problem()


def test_games_size_and_settings_come_back_after_a_quit(launch):
    user = launch("--seed", 42)
    user.click("next_turn", 7)
    user.choose("show_race")
    user.click("next_turn", 3)
    user.choose("dark")
    user.window.resize(780, 560)
    user.window.close()
    user = launch()
    assert (user.match.setup.game, user.match.cursor) == ("race", 3)
    assert (user.window.width(), theme.look().theme) == (780, theme.DARK)
    user.choose("show_golf")
    assert (user.match.seed, user.match.cursor) == (42, 7)


def test_a_game_is_kept_without_a_quit_and_survives_a_new_one_on_the_command_line(launch, home):
    first = launch("--seed", 42)
    first.click("next_turn", 7)
    first.until((home / "kept" / "golf.whoseturn").exists)
    second = launch("--seed", 1)
    assert (second.match.seed, second.match.cursor) == (1, 0)
    second.choose("restore_previous")
    assert (second.match.seed, second.match.cursor) == (42, 7)


def test_damaged_kept_files_do_not_stop_the_start(launch, home):
    (home / "kept").mkdir()
    write(home / "kept" / "golf.whoseturn", "\0\0")
    write(
        home / "settings.ini",
        '[General]\nzoom=7\ngame="[1"\ngeometry=@\nrecent=[3]\nspeed=99999999999\n',
    )
    user = launch()
    assert user.match.setup.game == "golf"
    assert "set aside" in user.notes
    assert (home / "kept" / "golf.unreadable.whoseturn").read_text() == "\0\0"


def test_a_home_that_cannot_be_written_is_a_warning_until_it_can_and_play_goes_on(
    launch, home, monkeypatch
):
    monkeypatch.setenv("WHOSETURN_HOME", str(write(home / "file", "") / "below"))
    user = launch()
    user.until(lambda: "cannot be kept" in user.notes)
    assert str(home / "file" / "below" / "kept") in user.notes and "Errno" not in user.notes
    user.click("next_turn")
    user.choose("show_race")
    user.choose("show_golf")
    user.press(Qt.Key_Escape)
    assert user.match.cursor == 1
    assert "cannot be kept" in user.notes
    (home / "file").unlink()
    user.window.session.keep()
    assert user.notes == ""
    assert (home / "file" / "below" / "kept" / "golf.whoseturn").exists()


def test_good_news_moves_nothing_and_goes_by_itself(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "GOOD_NEWS_MILLISECONDS", 300)
    user = launch()
    before = user.scene.geometry(), user.scene.mapTo(user.window, user.scene.pos())
    user.through_menu("save_game", tmp_path / "lesson")
    user.wait(10)
    news = user.window.notices.good_news
    assert (news.isVisible(), news.text(), user.notes) == (True, "Saved as lesson.whoseturn", "")
    assert (user.scene.geometry(), user.scene.mapTo(user.window, user.scene.pos())) == before
    user.until(news.isHidden)


@pytest.mark.parametrize(("answer", "is_replaced"), [("Cancel", False), ("Replace", True)])
def test_a_name_typed_without_its_suffix_replaces_nothing_unasked(
    user, tmp_path, answer, is_replaced
):
    write(tmp_path / "hunter.py", "my work")
    user.choose("new_bot")
    user.click_text("Create…")
    user.pick_file(tmp_path / "hunter")
    box = user.dialog(QMessageBox)
    assert "hunter.py already exists" in box.text()
    user.click_text(answer, box)
    assert ((tmp_path / "hunter.py").read_text() != "my work") == is_replaced


def test_a_later_start_returns_to_the_page_that_was_open(launch):
    user = launch()
    user.choose("tournament")
    user.window.close()
    assert launch().window.windowTitle() == "Tournament – Whose Turn"


def test_dropped_files_are_told_apart_previewed_and_listed_as_recent(user, tmp_path):
    roster = write(tmp_path / "a.csv", "Period 3\nName\nSam\nSam")
    drop(user, write(tmp_path / "b.csv", "Par,Metres\n4,375"), roster)
    assert "Period 3" in user.dialog().notes.toPlainText()
    user.click_text("Load")
    assert "metres" in user.dialog().notes.toPlainText()
    user.click_text("Load")
    assert user.column("turn_order", "To go") == ["410", "410"]
    drop(user, write(tmp_path / "c.txt", "4,410\n3,16O"))
    assert "line 2" in user.dismiss_problem()
    write(roster, "Ada\nBen\nCleo")
    recent = user.window.file_menu.recent
    user.until(lambda: len(recent.actions()) == 2)
    recent.actions()[1].trigger()
    assert user.column("turn_order", "Player") == ["Ada", "Ben", "Cleo"]


def test_the_editor_takes_pasted_columns_and_saves_the_courses_form(user, tmp_path):
    user.choose("edit_golf")
    editor = user.dialog()

    def paste(grid, row, column, text):
        QGuiApplication.clipboard().setText(text)
        grid.setCurrentCell(row, column)
        user.qtbot.keyClick(grid, Qt.Key_V, Qt.ControlModifier)

    paste(editor.players, 3, 0, "Park, Ada\r\nZoë\r\n")
    paste(editor.holes, 0, 1, "410\n" * 19)
    assert "room for 18" in editor.problem.text()
    paste(editor.holes, 0, 1, "410\nfar\n")
    user.click_text("Start")
    assert "Hole 2: yards" in editor.problem.text()
    paste(editor.holes, 1, 1, "165")
    for name in ("players", "holes"):
        user.click_text(f"Save {name}…")
        user.pick_file(tmp_path / f"{name}.txt")
    assert (tmp_path / "players.txt").read_text("utf-8") == "Ada\nBen\nCleo\nPark, Ada\nZoë"
    assert (tmp_path / "holes.txt").read_text() == "6,410\n4,165\n5,630"
    user.click_text("Start")
    assert user.column("turn_order", "To go") == ["410"] * 5


def test_exports_hold_what_is_shown_and_a_failed_one_says_so(user, tmp_path):
    user.page.transport.timeline.setValue(25)
    user.through_menu("export_scoreboard", tmp_path / "card.csv")
    lines = (tmp_path / "card.csv").read_text("utf-8-sig").splitlines()
    assert lines[0].startswith('"Place","Player","Score","Hole 1 (par 6)",')
    assert lines[1::3] == ['1,"Dev",-1,5,"","",5', '3,"Cleo",1,7,"","",7']
    user.through_menu("export_transcript", tmp_path / "round.txt")
    assert (tmp_path / "round.txt").read_text().count("hits it") == 25
    user.choose("show_chess")
    user.through_menu("export_pgn", tmp_path / "nowhere" / "game.pgn")
    assert "cannot be written" in user.dismiss_problem()


def test_a_file_dialog_outlives_the_work_that_it_starts(user, tmp_path):
    """A progress bar handles events, which must not free the dialog that is still closing."""
    alive = []

    def use(_path):
        QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        alive.append(len(user.window.findChildren(QFileDialog)))

    ask_to_save(user.window, Preferences(), "Save", "game.txt", use)
    user.pick_file(tmp_path / "game.txt")
    QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert (alive, user.window.findChildren(QFileDialog)) == ([1], [])
