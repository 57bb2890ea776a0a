"""The live race, played by key presses and releases. The test moves the clock, so none waits."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from whoseturn.match import Match
from whoseturn_ui.games.live_race import keyboard
from whoseturn_ui.games.live_race.clock import InputClock
from whoseturn_ui.games.live_race.keeper import keeper_box, keeper_pose

A, L = Qt.Key_A, Qt.Key_L
KEY_1, KEY_3, KEY_5, KEY_Q, KEY_A = 10, 12, 14, 24, 38  # X11's scan codes, by their US names
GREEN = 3022  # milliseconds, in the first round of seed 42


class Child:
    def __init__(self, user):
        self.user, self.now = user, 1000

    @property
    def light(self):
        return self.user.scene.property("light")

    def pass_time(self, milliseconds, frame=20):
        ticker = self.user.scene.timer.findChild(QTimer)
        for _ in range(milliseconds // frame):
            self.now += frame
            if ticker.isActive():
                ticker.timeout.emit()

    def until(self, condition):
        for _ in range(500):
            if condition():
                return
            self.pass_time(20)
        raise AssertionError("it never happened")

    def see(self, light):
        self.until(lambda: self.light == light)

    def key(self, kind, key, *, ago=0, repeat=False, code=0, modifier=Qt.NoModifier):
        """Send a key with a timestamp of its own clock's, as a keyboard does."""
        event = QKeyEvent(kind, key, modifier, code, 0, 0, "", repeat)
        event.setTimestamp(7_000_000 + self.now - ago)
        QApplication.sendEvent(self.user.scene, event)

    def press(self, *keys, **how):
        for key in keys:
            self.key(QEvent.KeyPress, key, **how)

    def release(self, *keys, **how):
        for key in keys:
            self.key(QEvent.KeyRelease, key, **how)

    def tap(self, *keys, **how):
        for key in keys:
            self.press(key, **how)
            self.release(key, **how)
            self.pass_time(20)

    def click(self, choice):
        self.user.click_at(self.user.scene.lobby().choices[choice].box.center())

    def line_up(self, seed=42, **changes):
        self.user.window.session.start(Match(replace(self.user.match.setup, **changes), seed))

    def finish_round(self):
        cursor = self.user.match.cursor
        self.until(lambda: self.user.match.cursor > cursor or self.user.match.is_over)

    def run_a_round(self):
        self.see("green")
        self.press(A)
        self.see("red")
        self.pass_time(300)
        self.release(A)
        self.finish_round()

    def steps(self, name="Ada"):
        names, steps = (self.user.column("scoreboard", title) for title in ("Player", "Steps"))
        return int(steps[names.index(name)])


@pytest.fixture
def child(launch, monkeypatch):
    child = Child(launch("--game", "live-race", "--seed", 42))
    monkeypatch.setattr(InputClock, "now", lambda clock: child.now)
    return child


@pytest.fixture
def x11(monkeypatch):
    """Read scan codes as Linux gives them, wherever the tests run."""
    linux = SimpleNamespace(platform="linux", maxunicode=sys.maxunicode)
    monkeypatch.setattr(keyboard, "sys", linux)
    monkeypatch.setattr(keyboard, "US_KEYS", " " * 8 + keyboard.PC_KEYS)


@pytest.fixture
def racing(child):
    child.user.click("next_turn")
    return child


def test_the_command_line_seats_ada_on_a_against_the_computer_and_waits_at_red(child):
    setup = child.user.match.setup
    assert (setup.players[0], setup.keys, setup.level) == ("Ada", ("A", ""), "middle")
    child.pass_time(9000)
    assert (child.light, child.user.match.cursor) == ("red", 0)


def test_a_child_who_lets_go_on_red_keeps_their_steps_and_one_who_does_not_goes_back(racing, ear):
    racing.run_a_round()
    assert racing.steps() == round(1.88 * (GREEN + 300) / 1000)
    assert ear.heard[:2] == ["light-green", "say-green"]
    assert {"step", "light-red", "say-red"} <= set(ear.heard)
    racing.see("green")
    racing.press(A)
    racing.see("red")
    racing.pass_time(900)
    racing.release(A)
    racing.user.until(lambda: ear.heard[-2:] == ["caught", "say-back"])
    racing.finish_round()
    assert racing.steps() == 0
    assert "Ada is caught, and goes back to the start." in racing.user.log


def test_a_false_start_counts_only_once_the_key_has_been_let_go(racing):
    racing.press(A)
    racing.see("green")
    racing.pass_time(600)
    racing.press(A, repeat=True)
    racing.release(A)
    racing.press(A)
    racing.pass_time(1000)
    racing.release(A)
    racing.finish_round()
    assert racing.user.match.moves[0] == 1000


def test_the_keyboards_repeats_neither_stop_a_runner_nor_catch_one(racing):
    racing.see("green")
    racing.press(A)
    for _ in range(10):
        racing.release(A, repeat=True)
        racing.pass_time(40)
        racing.press(A, repeat=True)
    racing.release(A)
    racing.see("red")
    racing.pass_time(1000)
    racing.press(A, repeat=True)
    racing.finish_round()
    assert racing.user.match.moves[0] == 400


def test_a_second_child_joins_with_a_key_and_both_run_at_once(child):
    child.tap(L)
    assert child.user.column("turn_order", "Key") == ["A", "–", "L"]
    child.user.press(Qt.Key_Space)
    child.see("green")
    child.press(A, L)
    child.see("red")
    child.release(L)
    child.finish_round()
    assert (child.steps("Ada"), child.steps("Ben")) == (0, round(1.88 * GREEN / 1000))


def test_a_child_picks_an_animal_and_races_with_the_mouse_alone(child):
    user = child.user
    child.click("cheetah 0")
    assert user.match.setup.looks[0].figure == "cheetah"
    user.click_text("Start!")
    child.see("green")
    QTest.mousePress(user.scene, Qt.LeftButton)
    child.pass_time(1400)
    QTest.mouseRelease(user.scene, Qt.LeftButton)
    child.finish_round()
    assert child.steps() == 3


def test_a_release_that_a_slow_frame_delivers_late_counts_from_when_it_happened(racing):
    racing.see("green")
    racing.press(A)
    racing.see("red")
    racing.pass_time(3000, frame=3000)  # one frame takes three seconds
    racing.release(A, ago=2700)
    racing.finish_round()
    assert racing.user.match.moves[0] == GREEN + 300 + 10_000 * 300


def test_a_red_light_that_a_slow_frame_shows_late_gives_the_whole_grace_and_no_more_steps(racing):
    racing.see("green")
    racing.press(A)
    racing.pass_time(8000, frame=8000)
    assert racing.light == "red"
    racing.pass_time(300)
    racing.release(A)
    racing.finish_round()
    assert racing.user.match.moves[0] == GREEN + 300 + 10_000 * 300


@pytest.mark.parametrize("after_red", [-600, 760])
def test_losing_the_focus_pauses_the_race_and_catches_nobody(racing, after_red):
    racing.see("green")
    racing.press(A)
    racing.pass_time(GREEN + after_red)
    racing.user.choose("keys")
    racing.user.until(lambda: not racing.user.scene.is_racing)
    racing.pass_time(9000)
    assert (racing.light, racing.user.match.game.times_caught) == ("red", (0, 0))
    assert racing.steps() > 0
    racing.user.dialog().accept()
    racing.user.activate()
    racing.user.click_text("Go on!")
    racing.see("green")


def test_switching_to_another_game_keeps_the_steps_of_the_round(racing):
    racing.see("green")
    racing.press(A)
    racing.pass_time(GREEN - 50)
    racing.user.window.pages.open("golf")
    racing.user.window.pages.open("live-race")
    assert racing.steps() > 0 and not racing.user.scene.is_racing


def test_only_the_gentle_level_warns_with_amber(child):
    user = child.user
    for level, expected in (("gentle", ["green", "amber", "red"]), ("hard", ["green", "red"])):
        child.line_up(1, level=level)
        lights = []
        user.click("next_turn")
        while user.match.cursor == 0:
            child.pass_time(20)
            if child.light != (lights or ["red"])[-1]:
                lights.append(child.light)
        assert lights == expected


def test_a_stray_arrow_does_not_wind_the_race_back_and_another_game_ends_it(racing):
    racing.run_a_round()
    racing.user.press(Qt.Key_Left, Qt.Key_Home, Qt.Key_PageUp)
    live, scene = racing.user.match, racing.user.scene
    assert (live.cursor, scene.is_racing) == (2, True)
    racing.see("green")
    racing.user.choose("show_golf")
    assert (live.cursor, scene.is_racing, racing.user.match.cursor) == (2, False, 0)


def test_after_a_kill_the_race_comes_back_at_the_start_of_the_round(racing, launch):
    racing.run_a_round()
    racing.see("green")
    racing.press(A)
    racing.pass_time(1000)
    racing.user.window.session.keep()
    racing.user.window.preferences.flush()
    kept = racing.user.match.moves
    again = launch()
    assert (again.match.moves, again.match.cursor) == (kept, 2)
    assert again.page.transport.next_turn.text() == "Go on!"


def test_a_whole_race_earns_a_star_and_replays_on_the_timeline(racing, ear):
    user = racing.user
    while not user.match.is_over:
        racing.run_a_round()
    assert (user.banner, user.scene.is_racing) == ("Ada wins!", False)
    user.until(lambda: "fanfare" in ear.heard)
    totals = user.match.game.totals
    user.page.transport.timeline.setValue(0)
    assert racing.steps() == 0
    user.click("next_turn", len(user.match.turns))
    assert user.match.game.totals == totals
    user.play_again()
    assert (user.match.cursor, user.column("scoreboard", "Stars")) == (0, ["1", "0"])


def test_the_set_up_chooses_keys_looks_and_the_level(child):
    user = child.user
    user.choose("new_game")
    dialog = user.dialog()
    dialog.runners.add.click()
    third = dialog.runners.rows[2]
    third.looks.child.click()
    user.qtbot.keyClick(third.looks.colour, Qt.Key_Home)
    user.qtbot.keyClick(dialog.level, Qt.Key_Up)
    dialog.light.click()
    user.click_text("Start")
    setup = user.match.setup
    assert (setup.person_is_light, setup.place) == (True, "meadow")
    assert (setup.keys, setup.level) == (("A", "", "L"), "gentle")
    assert setup.looks == (("rabbit", "purple"), ("tortoise", "blue"), ("child-3", "red"))


def test_the_first_across_wins_there_and_then_and_is_not_caught_beyond_the_line(child):
    child.line_up(finish=3, keys=("A", "L"))
    child.user.click("next_turn")
    child.see("green")
    child.press(A)
    child.pass_time(200)
    child.press(L)
    child.pass_time(1720)
    assert (child.user.banner, child.user.scene.is_racing) == ("Ada wins!", False)
    child.pass_time(9000)
    assert (child.user.match.game.totals, child.user.match.game.times_caught) == ((4, 3), (0, 0))


def test_a_new_race_is_fair_and_keeps_a_slow_child_in_it(launch, monkeypatch):
    child = Child(launch())
    monkeypatch.setattr(InputClock, "now", lambda clock: child.now)
    child.user.choose("show_live-race")
    child.user.click("next_turn")
    for _ in range(3):
        for light, act in (("green", child.press), ("red", child.release)):
            child.see(light)
            child.pass_time(700)
            act(A)
        child.finish_round()
    match = child.user.match
    assert (match.setup.level, match.game.times_caught[0]) == ("fair", 0)
    assert child.steps() >= 6


def test_the_lobby_picks_levels_by_their_pictures_and_animals_by_a_tap(child):
    for level in ("gentle", "hard", "fair", "middle"):
        child.click(level)
        assert child.user.match.setup.level == level
    child.tap(A)
    child.press(A)  # holding only tries the key out
    child.pass_time(600)
    child.release(A)
    assert child.user.match.setup.looks[0].figure == "cheetah"


def test_a_key_that_is_still_held_after_a_catch_is_shown_and_said_to_need_letting_go(racing, ear):
    scene = racing.user.scene
    racing.see("green")
    racing.press(A)
    racing.pass_time(100)
    assert scene.timer.stuck == []
    racing.finish_round()
    racing.see("green")
    assert (scene.message(), ear.heard.count("say-let-go")) == ("Let go of your key, Ada!", 1)
    racing.pass_time(1000)
    assert (scene.timer.stuck, ear.heard.count("say-let-go")) == ([0], 2)
    assert not scene.grab().isNull()
    racing.release(A)
    racing.pass_time(100)
    racing.press(A)
    assert (scene.message(), scene.timer.stuck) == ("Green light! Run!", [])


def test_a_repeat_that_looks_like_a_real_release_and_press_changes_nothing(racing):
    racing.see("green")
    racing.press(A)
    racing.see("red")
    racing.pass_time(100)
    racing.release(A)
    racing.press(A)
    assert racing.user.scene.timer.stuck == []
    racing.finish_round()
    assert racing.user.match.game.times_caught[0] == 1


@pytest.mark.parametrize(
    ("name", "code", "down", "up", "cap"),
    [
        ("5", KEY_5, "5", "%", "5"),  # somebody touches Shift
        ("A", KEY_A, "Ф", "Ф", "Ф"),  # Russian
        ("A", KEY_A, "A", "Ф", "Ф"),  # somebody switches the layout
        ("A", KEY_Q, "A", "A", "A"),  # AZERTY
        ("1", KEY_1, "&", "1", "&"),  # AZERTY, and Shift
    ],
)
def test_a_runner_follows_the_physical_key(child, x11, name, code, down, up, cap):
    child.line_up(keys=(name, ""))
    child.user.click("next_turn")
    child.see("green")
    child.press(ord(down), code=code)
    child.pass_time(1000)
    child.release(ord(up), code=code, modifier=Qt.NoModifier if up == cap else Qt.ShiftModifier)
    child.finish_round()
    assert (child.user.match.moves[0], child.user.column("turn_order", "Key")[0]) == (1000, cap)


def test_the_digits_of_an_azerty_keyboard_join(child, x11):
    child.tap(Qt.Key_Ampersand, code=KEY_1)
    child.tap(Qt.Key_QuoteDbl, code=KEY_3)
    assert child.user.match.setup.keys == ("A", "", "1", "3")
    assert child.user.column("turn_order", "Key") == ["A", "–", "&", '"']


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_person_is_the_light_and_green_still_ends_after_eight_seconds(child, by_mouse):
    user, timer = child.user, child.user.scene.timer

    def turn_round():
        if by_mouse:
            user.click_at(keeper_box(user.scene.track()).center())
        else:
            child.tap(Qt.Key_Backspace)
        child.pass_time(20)

    turn_round()
    assert user.match.setup.person_is_light
    user.click("next_turn")
    turn_round()
    turn_round()  # a double tap counts once
    child.pass_time(5000)
    assert (child.light, keeper_pose(timer)[0]) == ("green", "away")
    turn_round()
    turn_round()
    assert (child.light, keeper_pose(timer)[0]) == ("red", "watch")
    child.finish_round()
    child.see("green")
    child.press(A)
    child.see("red")
    child.release(A)
    child.finish_round()
    assert user.match.moves[2] == 8000


def test_the_computers_keeper_teases_but_faces_the_runners_only_on_red(racing):
    seen = set()
    while not racing.user.match.is_over:
        seen.add((racing.light, keeper_pose(racing.user.scene.timer)[0]))
        racing.pass_time(100, frame=100)
    assert {pose for light, pose in seen if light == "green"} == {"away", "peek", "feint"}
    assert {pose for light, pose in seen if light == "red"} <= {"watch", "point"}


def test_a_whole_cup_on_a_childs_full_screen_needs_only_a_key_and_the_space_bar(child):
    user, places = child.user, []
    child.line_up(finish=2, place="meadow")
    user.press(Qt.Key_F11)
    parts = (user.page.side, user.page.banner, user.page.transport, user.window.menuBar())
    assert not any(part.isVisible() for part in (*parts, user.window.sidebar))
    for _ in range(3):
        places.append(user.match.setup.place)
        child.tap(Qt.Key_Space)
        child.see("green")
        child.press(A)
        child.finish_round()
        child.release(A)
        child.tap(Qt.Key_Space)  # too soon: the win has yet to be celebrated
        assert user.match.is_over and not user.scene.shows_podium
        user.scene.animate(0)
        assert not user.scene.grab().isNull()
        ending = (user.scene.shows_podium, user.banner)
        child.tap(Qt.Key_Space)
        if user.match.setup.place != "meadow":
            child.tap(L, A, Qt.Key_Backspace)  # nothing changes in the middle of a cup
    assert ending == (True, "Ada wins! Ada wins the cup!")
    assert (places, user.match.setup.keys) == (["meadow", "beach", "snow"], ("A", ""))
    assert (user.match.setup.place, user.match.earlier_winners) == ("meadow", [(0,)] * 3)
    user.press(Qt.Key_F11)
    assert all(part.isVisible() for part in parts[:3])


def test_stray_keys_neither_leave_a_childs_full_screen_nor_stop_the_race(child):
    user, match = child.user, child.user.match
    user.press(Qt.Key_F11, Qt.Key_Space)
    child.see("green")
    child.press(A)
    user.press(Qt.Key_Space, Qt.Key_Return, Qt.Key_Tab, Qt.Key_Alt, Qt.Key_Home, Qt.Key_Backspace)
    user.press(Qt.Key_F1, Qt.Key_F2, Qt.Key_F5, Qt.Key_Left, Qt.Key_Down, Qt.Key_X)
    user.press(Qt.Key_1, Qt.Key_N, Qt.Key_Q, Qt.Key_J, modifier=Qt.ControlModifier)
    child.pass_time(1000)
    assert user.scene.is_racing and user.scene.hasFocus() and user.match is match
    user.press(Qt.Key_M, modifier=Qt.ControlModifier)
    assert user.window.speaker.is_muted
    child.tap(Qt.Key_F11, Qt.Key_Escape, Qt.Key_Escape)  # these pause
    assert (user.window.isFullScreen(), user.scene.is_racing, child.steps()) == (True, False, 2)
    child.press(Qt.Key_Escape)
    child.pass_time(1000)
    child.press(Qt.Key_Escape, repeat=True)
    assert not user.window.isFullScreen()


def test_the_dice_race_moves_on_to_the_next_place_too(launch):
    user = launch("--game", "race", "--seed", 42)
    places = []
    for _ in range(4):
        places.append(user.scene.place)
        user.press(Qt.Key_End)
        user.play_again()
    assert places == ["meadow", "beach", "snow", "meadow"]
