"""What a newcomer sees first, and the ways on from there."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support import cases
from whoseturn.games.catalog import GAMES

GAME_TITLES = [
    *("Golf", "Red Light, Green Light", "Live race"),
    *("High-Low", "Chips", "Tic-Tac-Toe", "Battleships", "Chess"),
]


def sidebar_titles(user):
    sidebar = user.window.sidebar
    items = (sidebar.item(row) for row in range(sidebar.count()))
    return [item.data(Qt.AccessibleTextRole) for item in items if item.flags()]


def marked_title(user):
    return [item.data(Qt.AccessibleTextRole) for item in user.window.sidebar.selectedItems()]


def test_the_first_start_shows_golf_ready_for_the_button(launch):
    user = launch()
    assert (user.match.setup.game, user.match.cursor, marked_title(user)) == ("golf", 0, ["Golf"])
    assert user.page.side.log_card.remark.whole_text == "players.txt · holes.txt"
    user.press(Qt.Key_Space)
    assert user.match.cursor == 1


def test_ctrl_and_a_digit_follow_the_sidebar(user):
    assert sidebar_titles(user)[:8] == GAME_TITLES
    for digit, title in reversed(list(enumerate(GAME_TITLES, 1))):
        user.press(str(digit), modifier=Qt.ControlModifier)
        assert [GAMES[user.match.setup.game].title] == marked_title(user) == [title]


def test_ctrl_and_k_opens_my_program(user):
    user.press(Qt.Key_K, modifier=Qt.ControlModifier)
    assert user.other_page is not user.page and marked_title(user) == ["My program"]


@pytest.mark.parametrize("game", ["golf", "race"])
def test_the_odds_open_from_their_game_and_lead_back_to_it(launch, game):
    user = launch("--game", game)
    user.click("next_turn")
    title = GAMES[game].title
    for leave in (lambda: user.click_text("Back to the game"), lambda: user.press(Qt.Key_Escape)):
        user.click_text("Odds")
        assert user.other_page.case.currentText().startswith(title)
        assert marked_title(user) == [title]
        leave()
        assert user.window.pages.shows_game
        assert (user.match.setup.game, user.match.cursor) == (game, 1)


@pytest.mark.parametrize("page", ["live-race", "chess", "tournament"])
def test_where_there_are_no_odds_the_link_is_left_out_and_the_key_opens_golfs(user, page):
    user.window.pages.open(page)
    assert not user.page.side.odds.isVisible()
    user.press(Qt.Key_D, modifier=Qt.ControlModifier)
    assert user.other_page.case.currentText().startswith("Golf")


def test_the_speed_is_shown_only_while_auto_play_is_on(user):
    speed = user.page.transport.speed
    assert not speed.isVisible()
    user.click_text("Auto-play")
    assert speed.isVisible()
    user.click_text("Auto-play")
    assert not speed.isVisible()


def test_the_game_menu_shows_the_seed_and_starts_a_typed_one(user):
    assert user.page.stepping.seed.text() == "Seed: 42…"
    user.choose("choose_seed")
    dialog = user.dialog()
    field = dialog.findChild(QWidget, "seed")
    QTest.keyClicks(field, "three")
    QTest.keyClick(field, Qt.Key_Return)
    assert "whole number" in dialog.problem.text() and user.match.seed == 42
    field.setText("3")
    QTest.keyClick(field, Qt.Key_Return)
    assert (user.match.moves, user.match.cursor) == (cases("games")[1]["moves"], 0)
    assert user.page.stepping.seed.text() == "Seed: 3…"
