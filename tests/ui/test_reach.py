"""Everyone can use it: contrast, names for screen readers, the keyboard, zoom, and help."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QApplication, QWidget

from whoseturn.games.catalog import GAMES
from whoseturn_ui.games.track.places import BY_DAY, BY_NIGHT
from whoseturn_ui.kit import theme
from whoseturn_ui.kit.words import in_order, initials, short_names, tooltip
from whoseturn_ui.pages import PAGES

DIALOGS = ["edit_golf", "keys", "about"]


def contrast(*colours):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("t", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_has_a_contrast_of_four_and_a_half_or_better(t):
    grounds = (t.window, t.panel, t.soft, t.pause, t.victory)
    places = (BY_NIGHT if t == theme.DARK else BY_DAY).values()
    pairs = [
        *product([t.ink, t.muted], grounds),
        *product([t.accent, t.bad], grounds[:2]),
        *product([t.ink], (t.sky, t.horizon, t.rough, t.fairway, t.mown, t.green)),
        *product([t.ink], (colour for place in places for colour in (place.verge, place.track))),
        *product([theme.WHITE], theme.PLAYER_COLOURS),
        (t.on_accent, t.accent),
        (theme.NIGHT, theme.GOLD),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def unnamed(window):
    controls = (
        w for w in window.findChildren(QWidget) if w.isVisible() and w.focusPolicy() & Qt.TabFocus
    )
    faces = ((w, QAccessible.queryAccessibleInterface(w)) for w in controls if not w.focusProxy())
    return [w for w, face in faces if not (w.accessibleName() or face.text(QAccessible.Text.Name))]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_named_controls_help_and_a_set_up_that_enter_completes(launch, game):
    user = launch("--game", game)
    first = user.match
    user.choose("new_game")
    assert unnamed(user.window) == []
    user.qtbot.keyClick(user.dialog(), Qt.Key_Return)
    assert user.match is not first
    user.choose("how_to_play")
    assert len(user.dialog().text.toPlainText()) > 100


@pytest.mark.parametrize("action", DIALOGS)
def test_every_dialog_has_named_controls_and_closes_on_escape(user, action):
    user.choose(action)
    dialog = user.dialog()
    assert unnamed(dialog) == []
    user.qtbot.keyClick(dialog, Qt.Key_Escape)
    assert not dialog.isVisible()


def test_every_page_has_named_controls_and_leaves_the_games_keys_alone(user):
    for page in PAGES:
        user.choose(page)
        assert unnamed(user.window) == []
        user.press(Qt.Key_PageDown, Qt.Key_End)
        assert user.match.cursor == 0


def test_tab_reaches_a_button_and_enter_presses_it(user):
    for _ in range(40):
        if QApplication.focusWidget() is not user.page.transport.auto_play:
            user.press(Qt.Key_Tab)
    user.press(Qt.Key_Return)
    assert user.page.stepping.auto_play.is_on


def children(widget):
    face = QAccessible.queryAccessibleInterface(widget)
    return [face.child(number) for number in range(face.childCount())]


def test_the_sidebar_is_a_list_that_the_arrows_go_through(user):
    sidebar = user.window.sidebar
    user.resize(1300, 700)
    entries = children(sidebar)
    assert {entry.role() for entry in entries} == {QAccessible.Role.ListItem}
    assert not any(entry.state().checkable for entry in entries)
    assert [entry.text(QAccessible.Text.Name) for entry in entries if entry.state().selected] == [
        "Golf"
    ]
    sidebar.setFocus()
    user.press(Qt.Key_Down, Qt.Key_Down)
    assert user.match.setup.game == "live-race"


@pytest.mark.parametrize(
    ("game", "square", "move"),
    [
        ("tic-tac-toe", "B2, empty", 4),
        ("battleships", "B7, untried, Beginner's sea", 16),
        ("high-low", "42", 42),
        ("chips", "Take 2 and leave 18", 2),
    ],
)
def test_a_screen_reader_browses_a_board_and_plays_a_square(sit, game, square, move):
    user = sit(game, "human", "beginner")
    squares = {each.text(QAccessible.Text.Name): each for each in children(user.scene)}
    assert (
        len(squares) == {"tic-tac-toe": 9, "battleships": 200, "high-low": 100, "chips": 19}[game]
    )
    squares[square].actionInterface().doAction("Press")
    user.until(lambda: user.match.cursor)
    assert user.match.moves[0] == move


def test_a_screen_reader_finds_each_chess_piece_but_nothing_behind_a_curtain(sit):
    user = sit("chess", "human", "human")
    user.window.controller.play(1804)
    names = [each.text(QAccessible.Text.Name) for each in children(user.scene)]
    assert {"a8, black rook", "e4, white pawn", "e2, empty", "Moves"} <= set(names)
    sit("battleships", "human", "expert")
    hidden = children(sit("battleships", "human", "human").scene)
    assert {(each.text(QAccessible.Text.Name), each.state().invisible) for each in hidden} == {
        ("", 1)
    }


def test_each_turn_is_announced(user):
    user.click("next_turn")
    assert user.scene.accessibleDescription().startswith("Ada hits it 54 yards")


def test_zoom_scales_every_panel_and_a_clicker_drives_the_projector_view(user):
    def sizes():
        user.wait(10)
        side = user.page.side
        return (
            side.scoreboard.rowHeight(0),
            side.log.fontMetrics().height(),
            user.page.banner.height(),
        )

    user.resize(1200, 740)
    before = sizes()
    user.press(Qt.Key_Plus, Qt.Key_Plus, modifier=Qt.ControlModifier)
    assert all(now > then for now, then in zip(sizes(), before, strict=True))
    user.press(Qt.Key_0, modifier=Qt.ControlModifier)
    assert sizes() == before
    user.press(Qt.Key_F5, *[Qt.Key_PageDown] * 6, Qt.Key_PageUp)
    assert (user.window.isFullScreen(), user.match.cursor) == (True, 5)
    user.press(Qt.Key_Escape)
    assert not user.window.isFullScreen()


def test_escape_never_enters_the_projector_view(user):
    user.press(Qt.Key_F11)
    user.window.showNormal()  # as a window manager may
    user.press(Qt.Key_Escape)
    assert not user.window.isFullScreen()


def test_with_animation_off_nothing_moves(user):
    user.click("next_turn")
    assert user.scene.progress < 1
    user.choose("animation")
    user.click("next_turn")
    assert user.scene.progress == 1


def test_names_stay_text_and_keep_their_place():
    assert "<b>" not in tooltip("<b>Bo</b>")
    assert in_order("ليلى (459), Ben").startswith("\u200e\u2068ليلى\u2069")
    assert initials(("Sam", "Sam (2)", "李明", "=1+1")) == ("Sa", "S2", "李", "1")
    assert initials(("Alexander", "Alexandra")) == ("Al", "Ae")
    names = ("Sam Park", "Sam Price", "Sam Lee", "Sam", "Player 7", "Okafor, Chidi")
    assert short_names(names) == ("Sam Park", "Sam Price", "Sam L.", "Sam", "Player 7", "Okafor")
