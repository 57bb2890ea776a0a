import multiprocessing

from PySide6.QtCore import Qt

from tests.bots.test_bots import bot
from tests.support import round_of, write
from whoseturn.bots.bot import Bot
from whoseturn.files.record import save_match
from whoseturn.games.lineup import make_player, new_match
from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match
from whoseturn_ui.games.table.stand_in import StandInDialog


def finished(user, page):
    user.until(lambda: not page.background.is_busy)
    return page


def test_the_races_set_up_says_how_fair_it_is(launch):
    user = launch("--game", "race")
    user.choose("new_game")
    dialog = user.dialog()
    user.until(lambda: "A fair race" in dialog.fairness.text())
    dialog.runners.rows[1].steps.setValue(5)
    user.until(lambda: "Ada 75%, Ben 22%" in dialog.fairness.text())
    dialog.reject()


def test_a_simulation_is_charted_and_can_be_cancelled(user):
    user.choose("odds")
    page = finished(user, user.other_page)
    assert page.table.contents.rows[0] == ("A", "Ada", "16.889%", "·")
    user.click_text("Simulate")
    chart = finished(user, page).chart
    power, share = chart.points[0][-1]
    assert (power, round(100 * share)) == (5, 17)
    places = {seat: badge.pos().toTuple() for seat, badge in chart.badges.items()}
    assert all(places[seat] in chart.points[seat] for seat in range(4))
    assert len({x for x, _ in places.values()}) == 4
    page.games.setValue(10_000_000)
    user.click_text("Simulate")
    user.click_text("Cancel")
    assert page.status.text().startswith("Stopped")


def test_the_odds_list_the_likeliest_winner_first(user):
    user.window.session.start(Match.rolled(round_of(), 42))
    user.window.controller.seek(32)
    user.choose("odds")
    rows = finished(user, user.other_page).table.contents.rows
    assert [row[1] for row in rows] == ["Dev", "Ada", "Ben", "Cleo", "A tie"]


def test_the_odds_call_nothing_certain_that_is_not(user):
    user.window.session.roll(RaceSetup(("Ada", "Ben"), (9, 2), 900))
    user.choose("odds")
    rows = finished(user, user.other_page).table.contents.rows
    assert [row[2] for row in rows] == [">99.999%", "<0.001%", "<0.001%"]


def test_a_tournament_runs_lists_its_problems_and_opens_a_game(user, tmp_path):
    bot(tmp_path, "fine")
    bot(tmp_path, "crashes", "1 / 0")
    write(tmp_path / "empty.py", "")
    user.choose("tournament")
    page = user.other_page
    user.click_text("Add a folder…")
    user.pick_file(tmp_path)
    user.click_text("Start")
    if finished(user, page).outcome is None:  # without bubblewrap
        user.click_text("Run them", user.dialog())
    finished(user, page)
    assert [row[0] for row in page.problems.contents.rows] == ["empty.py", "crashes"]
    assert page.standings.contents.rows[-1][1] == "crashes"
    page.games.selectRow(29)
    user.click_text("Show the game on the timeline")
    user.window.controller.to_end()
    assert "line 5 of crashes.py" in user.banner
    user.window.close()
    assert not multiprocessing.active_children()


def test_a_new_bot_takes_a_seat_and_an_edit_is_picked_up(user, tmp_path):
    user.choose("show_tic-tac-toe")
    user.choose("new_bot")
    user.click_text("Create…")
    user.pick_file(tmp_path / "mine.py")
    user.click_text("Close")
    user.choose("new_game")
    seat = user.dialog().seats.rows[0]
    user.qtbot.keyClick(seat.kind, Qt.Key_End)
    user.pick_file(tmp_path / "mine.py")
    user.click_text("Start")
    for first_move in (4, 0):
        user.click("next_turn")
        user.until(lambda: user.match.cursor)
        assert (user.match.setup.players[0], user.match.moves) == ("mine", [first_move])
        bot(tmp_path, "mine")
        user.choose("play_again")


def test_a_saved_bot_is_asked_for_at_its_first_unrecorded_turn(user, tmp_path):
    match = new_match("chips", [Bot(tmp_path / "gone.py"), make_player("expert")], 1)
    for move in (2, 1):
        match.record(move)
    match.seek(0)
    save_match(match, tmp_path / "a.whoseturn")
    user.through_menu("open_game", tmp_path / "a.whoseturn")
    user.click("next_turn", 3)
    user.click_text("Use the stand-in", user.dialog(StandInDialog))
    user.until(lambda: user.match.cursor == 3)
    assert user.match.kinds == ("intermediate", "expert")
