from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.support import cases, write
from whoseturn.files.samples import sample

KNOWN = cases("games")[0]


def test_the_first_start_shows_golf_at_the_first_tee(launch):
    user = launch()
    assert user.column("turn_order", "Player") == ["Ada", "Ben", "Cleo", "Dev"]
    assert user.column("turn_order", "To go") == ["700"] * 4
    assert user.column("scoreboard", "Score") == ["0"] * 4


def test_clicking_through_a_round_shows_every_hitter_pause_and_score(user):
    pauses = []
    user.window.controller.paused.connect(lambda: pauses.append(user.match.cursor))
    for shot in KNOWN["shots"]:
        assert user.column("turn_order", "Player")[0] == shot["player"]
        user.click("next_turn")
    ends_of_holes = [25, 44]
    assert pauses == sorted([order["after"] for order in KNOWN["orders"]] + ends_of_holes)
    assert user.column("scoreboard", "Player") == ["Dev", "Ada", "Ben", "Cleo"]
    assert user.column("scoreboard", "Score") == ["+1", "+2", "+3", "+3"]
    assert user.column("scoreboard", "Place") == ["1", "2", "3", "3"]
    assert user.banner == "Dev wins!"
    user.click_text("Play again")
    assert user.match.cursor == 0


def test_files_load_through_the_menu_and_keep_the_seed(user, tmp_path):
    user.through_menu("load_players", write(tmp_path / "class.txt", "\ufeffZoë\r\n\r\n<b>Bo\r\n"))
    user.choose("load_holes")
    assert user.dialog(QFileDialog).directory().path() == tmp_path.as_posix()
    user.pick_file(write(tmp_path / "club.txt", "3,165"))
    assert user.column("turn_order", "Player") == ["Zoë", "<b>Bo"]
    assert user.column("turn_order", "To go") == ["165", "165"]
    assert user.match.seed == 42
    assert user.window.playfield.stage.caption(user.scene.frame) == "class.txt · club.txt"


def test_a_refused_file_leaves_the_running_game(user, tmp_path):
    user.click("next_turn", 3)
    user.through_menu("load_holes", write(tmp_path / "holes.txt", "4,410\n3,abc"))
    assert "holes.txt, line 2" in user.dismiss_problem()
    assert user.match.cursor == 3


def test_a_replaced_game_can_be_restored_even_after_two_loads(user):
    user.click("next_turn", 5)
    user.through_menu("load_players", sample("players-100.txt"))
    user.through_menu("load_holes", sample("holes-18.txt"))
    user.choose("restore_previous")
    assert (user.match.cursor, len(user.match.setup.players)) == (5, 4)


def test_the_set_up_dialog_chooses_the_pause_rule(user):
    user.choose("new_game")
    user.dialog().field.click()
    user.click_text("Start")
    assert user.match.setup.pause_every == "field"


def test_a_typed_seed_starts_that_game(user):
    field = user.window.transport.seed
    for typed in ("3", "three"):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, typed)
        user.press(Qt.Key_Return)
        assert user.match.moves == cases("games")[1]["moves"]
        assert user.match.cursor == 0
    assert "whole number" in user.notes


def test_stepping_through_the_queue_holds_at_each_comparison(user):
    user.window.transport.timeline.setValue(29)
    user.choose("animation")
    user.choose("step_through_queue")
    captions = []
    for _ in range(4):
        user.click("next_turn")
        captions.append(user.scene.linked_list().caption())
    assert captions == [
        "260 < 421: move on",
        "260 < 394: move on",
        "260 < 375: move on",
        "Ada is linked in behind Ben.",
    ]
    assert user.match.cursor == 30


def test_after_a_hole_the_turn_order_shows_the_next_tee(user):
    user.window.transport.timeline.setValue(25)
    assert user.column("turn_order", "To go") == ["550"] * 4
    assert user.scene.frame.turn.hole_played
    assert user.column("scoreboard", "Score") == ["-1", "0", "+1", "+1"]
