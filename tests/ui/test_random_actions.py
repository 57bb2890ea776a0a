"""Thousands of seeded actions. pytest-qt fails the test on any exception or Qt warning."""

import random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tests.support import any_match, round_of, table
from whoseturn.games.catalog import GAMES, TABLE_GAMES
from whoseturn.games.lineup import KINDS
from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match

NAMES = ["Ada", "李明", "ليلى حسن", "<b>R&D</b>", "W" * 80, "=1"]
KEYS = [
    *(Qt.Key_Space, Qt.Key_Return, Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Tab),
    *(
        Qt.Key_PageUp,
        Qt.Key_PageDown,
        Qt.Key_Home,
        Qt.Key_End,
        Qt.Key_Backspace,
        Qt.Key_Escape,
        Qt.Key_A,
        Qt.Key_0,
        Qt.Key_7,
    ),
]
COMMANDS = [
    *("play_again", "restore_previous", "animation", "win_chance", "new_game"),
    *(
        "lesson",
        "wait_at_pauses",
        "zoom_in",
        "zoom_out",
        "dark",
        "light",
        "how_to_play",
        "edit_golf",
    ),
    *(f"show_{game}" for game in GAMES),
]


def random_match(dice):
    game, seed = dice.choice(list(GAMES)), dice.randrange(999)
    if game == "live-race":
        return any_match(game, seed)
    if game in TABLE_GAMES:
        seats = dice.choice([2, 3, 8]) if game == "high-low" else 2
        kinds = dice.choices(["human"] * 6 + list(KINDS), k=seats)
        name = {"high-low": "highest", "chips": "chips"}.get(game)
        return table(game, *kinds, seed=seed, **{name: dice.choice([2, 20, 1000])} if name else {})
    names = dice.choices(NAMES, k=dice.choice([2, 8] if game == "race" else [2, 9, 100]))
    if game == "race":
        speeds = dice.choices([1, 6, 1000], k=len(names))
        return Match.rolled(RaceSetup(names, speeds, dice.choice([1, 30, 500])), seed)
    return Match.rolled(round_of(names, dice.choices([(1, 1), (4, 400), (20, 2000)], k=2)), seed)


@pytest.mark.parametrize("seed", range(2))
def test_random_actions_across_games_break_nothing(user, seed):
    dice, window, seen = random.Random(seed), user.window, set()

    def point(widget):
        return QPoint(dice.randrange(widget.width()), dice.randrange(widget.height()))

    actions = {
        lambda: QTest.mouseClick(user.scene, Qt.LeftButton, pos=point(user.scene)): 25,
        lambda: user.press(dice.choice(KEYS)): 30,
        lambda: user.click(dice.choice(["next_turn", "next_pause", "back", "auto_play"])): 20,
        lambda: user.page.transport.timeline.setValue(dice.randint(0, len(user.match.turns))): 4,
        lambda: user.choose(dice.choice(COMMANDS)): 6,
        lambda: [tool.trigger() for tool in user.page.stage.tools]: 2,
        lambda: [option.trigger() for option in user.page.stage.view_options]: 1,
        lambda: user.double_click(user.scene, QPointF(point(user.scene)) / user.scene.unit): 3,
        lambda: window.session.start(random_match(dice)): 3,
        lambda: window.resize(dice.randint(760, 1400), dice.randint(520, 900)): 1,
        lambda: user.wait(60): 3,
    }
    for action in dice.choices(list(actions), list(actions.values()), k=1200):
        action()
        QApplication.processEvents()
        for dialog in (each for each in window.findChildren(QDialog) if each.isVisible()):
            QTest.keyClick(dialog, dice.choice([Qt.Key_Return, Qt.Key_Escape]))
            dialog.close()
            user.activate()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        seen.add(user.match.setup.game)
        assert user.scene.frame.cursor == user.match.cursor + user.page.stage.is_midway
        assert sorted(user.column("scoreboard", "Player")) == sorted(user.scene.frame.names)
    assert seen == set(GAMES)
