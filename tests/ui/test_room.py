"""The picture gets the room, and everything fits a small screen."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QAbstractButton

from tests.support import round_of, table
from whoseturn.games.catalog import GAMES
from whoseturn.games.race.rules import RaceSetup
from whoseturn_ui.pages import PAGES

SMALL = QRect(0, 0, 960, 540)


@pytest.fixture
def small(launch, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda screen: SMALL)
    return launch()


def is_whole(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def fits(window):
    return window.width() <= SMALL.width() and window.height() <= SMALL.height() - 30


def squeezed(part):
    """The buttons that are cut off, or narrower than their words."""
    buttons = [b for b in part.findChildren(QAbstractButton) if b.isVisible() and b.text()]
    return [b.text() for b in buttons if not is_whole(b) or b.width() < b.minimumSizeHint().width()]


def test_on_a_laptop_every_picture_has_half_of_the_window(user):
    user.resize(1366, 768)
    for game in GAMES:
        user.choose(f"show_{game}")
        user.wait(10)
        assert user.scene.width() * user.scene.height() >= 1366 * 768 / 2, game


def test_race_and_golf_keep_both_tables_in_sight_and_no_taller_than_their_rows(small):
    side = small.page.side
    for setup in (round_of(), round_of(["Ada"] * 100), RaceSetup(tuple("ABCDEFGH"), (6,) * 8)):
        small.window.session.roll(setup, 1)
        small.wait(10)
        for view in (side.turn_order, side.scoreboard):
            rows = view.viewport().height() / view.rowHeight(0)
            assert is_whole(view) and 3 <= rows <= len(setup.players)


def test_the_rows_get_lower_to_show_every_player(small):
    side = small.page.side
    for players, arrange in ((4, lambda: None), (7, lambda: small.project_on(1920, 1080))):
        small.window.session.roll(round_of([f"P{n}" for n in range(players)]), 1)
        arrange()
        small.wait(30)
        for view in (side.turn_order, side.scoreboard):
            assert view.viewport().height() >= players * view.rowHeight(0)


def test_every_game_and_page_fits_a_small_screen_at_any_zoom(small):
    for zoom in (100, 300):
        small.window.appearance.choose_zoom(zoom)
        for key in [*GAMES, *PAGES]:
            small.window.pages.open(key)
            small.wait(10)
            assert fits(small.window)
            assert is_whole(small.window.sidebar)
            if key in GAMES:
                assert squeezed(small.window) == [], (zoom, key)
            elif zoom == 100:
                assert squeezed(small.other_page) == [], key


@pytest.mark.parametrize("zoom", [100, 300])
def test_a_dialog_with_eight_players_keeps_start_in_sight(small, zoom):
    small.window.appearance.choose_zoom(zoom)
    small.choose("show_race")
    small.choose("new_game")
    dialog = small.dialog()
    for _ in range(6):
        small.click_text("Add a player")
    small.wait(10)
    assert len(dialog.runners.rows) == 8
    assert fits(dialog) and "Start" not in squeezed(dialog)
    assert SMALL.contains(dialog.mapToGlobal(QPoint(0, dialog.height() - 1)).y() * QPoint(0, 1))
    dialog.reject()
    small.window.session.start(table("high-low", *["human"] * 8))
    for action in ("new_game", "edit_golf", "keys", "load_players"):
        small.choose(action)
        small.wait(10)
        assert fits(small.dialog()), action
        small.dialog().reject()
