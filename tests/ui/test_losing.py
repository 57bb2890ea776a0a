"""From New bot to a mended move: the review, the editor, and the bots that are remembered."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.support import bot, table
from whoseturn.games.review import finished_game, review
from whoseturn_ui.games.table.stand_in import StandInDialog
from whoseturn_ui.kit import editor
from whoseturn_ui.kit.known_bots import known_bots, remember_bots


@pytest.fixture
def started(monkeypatch):
    """List the programs that would have been started."""
    commands = []
    monkeypatch.setenv(editor.VARIABLE, "my-editor")
    monkeypatch.setattr(editor, "start_program", lambda command: not commands.append(command))
    return commands


def rows(user):
    listed = user.page.stage.reviewer.rows
    return [listed.item(row).text() for row in range(listed.count())]


def review_here(user, monkeypatch):
    """Review in this process, which is far quicker than starting another."""
    worker = user.window.controller.thinker.reviews
    monkeypatch.setattr(worker, "run", lambda job, game: worker.returned.emit(job(game)))


def choices(box):
    return [box.itemText(index) for index in range(box.count())]


def test_a_person_is_shown_the_losing_move_and_can_play_the_better_one(user):
    match = table("tic-tac-toe", "human", "expert")
    for move in (0, 4, 1, 2, 8, 6):
        match.record(move)
    match.seek(5)
    user.window.session.start(match)
    why = user.page.stage.reviewer.action
    assert not why.isVisible()
    user.press(Qt.Key_End)
    assert why.text() == "Wh&y did I lose?"
    user.press(Qt.Key_Y, modifier=Qt.ControlModifier)
    user.until(lambda: len(rows(user)) > 1)
    assert rows(user)[0] == "You made 1 mistake."
    assert rows(user)[1].startswith("Move 3: Did not block\nAfter C3, O can make three in a row")
    assert (match.cursor, user.scene.comparison) == (4, (8, 6))
    assert user.page.transport.timeline.marks == (4,)
    user.press(Qt.Key_Up)
    assert (match.cursor, user.scene.comparison) == (6, None)
    user.press(Qt.Key_Down)
    user.click_at(user.scene.place_of(6).center())
    assert match.moves[:5] == [0, 4, 1, 2, 6]
    assert not why.isVisible()
    assert not user.page.stage.reviewer.card.isVisible()
    assert user.page.transport.timeline.marks == ()


def test_each_mistake_is_marked_in_its_players_own_view(user, monkeypatch):
    review_here(user, monkeypatch)
    for game in ("high-low", "chips", "battleships"):
        step_through_mistakes(user, game)
    step_through_mistakes(user, "high-low", highest=9000)


def step_through_mistakes(user, game, **options):
    match = table(game, "beginner", "expert", **options)
    match.play_out()
    user.window.session.start(match)
    reviews = review(finished_game(match))
    user.click_text("Why did it lose?")
    assert reviews[0].mistakes
    for mistake in reviews[0].mistakes:
        assert match.cursor == mistake.cursor
        assert user.scene.frame.position == match.game.position(0)
        assert user.scene.comparison == (mistake.move, mistake.better)
        assert user.scene.area.contains(user.scene.place_of(mistake.move))
        user.scene.grab()
        user.press(Qt.Key_Down)


def test_a_new_bot_is_edited_played_and_then_offered_for_a_seat(user, tmp_path, started):
    path = tmp_path / "mine.py"
    user.choose("new_bot")
    user.dialog().game.setCurrentText("Chips")
    user.click_text("Create…")
    user.pick_file(path)
    user.click_text("Open in editor")
    assert started == [["my-editor", str(path)]]
    user.click_text("Play it now")
    user.until(lambda: user.match.is_over)
    assert (user.match.setup.game, user.match.forfeit) == ("chips", None)
    user.click_text("Edit bot")
    assert started == [["my-editor", str(path)]] * 2
    user.choose("show_tic-tac-toe")
    user.choose("new_game")
    user.dialog().seats.rows[1].kind.setCurrentText("mine.py")
    user.click_text("Start")
    assert user.match.players[1].path == path


def test_a_new_bot_may_be_in_java(user, tmp_path):
    user.choose("new_bot")
    user.dialog().language.setCurrentText("Java")
    user.click_text("Create…")
    user.pick_file(tmp_path / "Hunter")
    assert "getMove()" in (tmp_path / "Hunter.java").read_text(encoding="utf-8")


def test_the_editor_is_never_the_program_that_runs_the_file(monkeypatch, tmp_path):
    for variable in (editor.VARIABLE, "LOCALAPPDATA", "PROGRAMFILES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Path(*editor.editor_command("win32")).name == "notepad.exe"
    assert editor.editor_command("darwin") == ["/usr/bin/open", "-t"]
    assert editor.editor_command("linux") == []


def test_known_bots_are_offered_only_while_they_are_on_disk(user, tmp_path):
    for student in ("ada", "ben", "cleo"):
        (tmp_path / student).mkdir()
    paths = [bot(tmp_path / student, "bot") for student in ("ada", "ben", "cleo")]
    preferences = user.window.preferences
    remember_bots(preferences, paths)
    paths.pop().unlink()
    assert known_bots(preferences) == paths
    titles = ["bot.py in ada", "bot.py in ben"]
    stand_ins = StandInDialog("bot", 0, preferences, user.window).kind
    assert choices(stand_ins)[-2:] == titles
    assert stand_ins.currentText() == titles[0]
    user.choose("tournament")
    entrants = user.other_page.form.entrants
    assert [entrants.item(row).text() for row in range(entrants.count())][-2:] == titles


def test_a_tournament_lists_one_entrants_losses_and_says_why(user, monkeypatch):
    user.choose("tournament")
    page = user.other_page
    page.form.seed.setText("1")
    user.click_text("Start")
    user.until(lambda: page.outcome and not page.background.is_busy)
    first, *_, last = page.outcome.standings
    page.standings.opened.emit(0)
    assert (first.losses, page.games.contents.rowCount()) == (0, 0)
    page.standings.opened.emit(3)
    assert page.games.contents.rowCount() == last.losses > 1
    user.press(Qt.Key_Down)
    review_here(user, monkeypatch)
    user.click_text("Why did it lose?")
    assert rows(user)[0].startswith(f"{last.player} made")
    assert user.match.setup.players[user.scene.frame.viewer] == last.player
