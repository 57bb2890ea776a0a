"""Everyone can use it: contrast, names for screen readers, the keyboard, zoom, and help."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QApplication, QWidget

from whoseturn.games.catalog import GAMES
from whoseturn_ui import theme
from whoseturn_ui.words import in_order, initials, tooltip

DIALOGS = ["edit_golf", "checker", "odds", "tournament", "lesson", "keys", "about"]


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
    pairs = [
        *product([t.ink, t.muted], grounds),
        *product([t.accent, t.bad], grounds[:2]),
        *product([t.ink], (t.sky, t.horizon, t.rough, t.fairway, t.mown, t.green, t.track)),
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


def test_tab_reaches_a_button_and_enter_presses_it(user):
    for _ in range(40):
        if QApplication.focusWidget().accessibleName() != "Chess":
            user.press(Qt.Key_Tab)
    user.press(Qt.Key_Return)
    assert user.match.setup.game == "chess"


def test_each_turn_is_announced(user):
    user.click("next_turn")
    assert user.scene.accessibleDescription().startswith("Ada hits it 54 yards")


def test_zoom_scales_every_panel_and_a_clicker_drives_the_projector_view(user):
    def sizes():
        user.wait(10)
        field = user.window.playfield
        return (
            field.scoreboard.rowHeight(0),
            field.log.fontMetrics().height(),
            field.banner.height(),
        )

    before = sizes()
    user.press(Qt.Key_Plus, Qt.Key_Plus, modifier=Qt.ControlModifier)
    assert all(now > then for now, then in zip(sizes(), before, strict=True))
    user.press(Qt.Key_0, modifier=Qt.ControlModifier)
    assert sizes() == before
    user.press(Qt.Key_F5, *[Qt.Key_PageDown] * 6, Qt.Key_PageUp)
    assert (user.window.isFullScreen(), user.match.cursor) == (True, 5)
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
