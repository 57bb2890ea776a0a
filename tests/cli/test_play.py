import pytest

from tests.support import cli, cli_json


@pytest.mark.parametrize(
    ("game", "key"), [("high-low", "secret"), ("chips", "chips"), ("battleships", "fleets")]
)
def test_a_table_game_prints_its_own_keys(game, key):
    result = cli_json("play", game, "expert", "computer:70", "--seed", 5)
    assert result["players"] == ["Expert", "Computer"]
    assert result.keys() >= {"game", "seed", "moves", "winners", key}


def test_people_type_moves_as_they_write_them_and_are_told_what_is_wrong():
    done = cli("play", "chess", "human", "human", typed="f2f3\ne7e4\nwhat\ne5\n1934\nQh4#\n")
    assert "the pawn on e7 cannot move to e4" in done.stderr
    assert '"what" is not a move' in done.stderr
    assert done.stdout.endswith("Checkmate. Human (2) wins!\n")
    typed = "A1\nb1\n1\nD9\nB2\na3\n"
    assert cli_json("play", "tic-tac-toe", "human", "human", typed=typed)["moves"] == [
        0,
        3,
        1,
        4,
        2,
    ]


def test_a_person_is_not_shown_another_players_guesses():
    done = cli("play", "high-low", "expert", "human", "--seed", 1, typed="1\n")
    assert done.returncode == 2
    assert "Expert moves in secret" in done.stdout
    assert "50" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chips expert", "exactly 2"),
        ("chips expert wizard", "wizard"),
        ("chips expert computer:101", "0 to 100"),
        ("chips expert expert:3", "only the computer"),
        ("chips expert expert --chips 1", "2 to 1,000"),
        ("chess expert expert --chips 5", "not an option of chess"),
        ("high-low expert expert --highest 10001", "10,000"),
        ("golf expert expert", "invalid choice"),
    ],
)
def test_a_bad_option_gets_a_clear_error(arguments, cause):
    done = cli("play", *arguments.split())
    assert done.returncode == 2
    assert cause in done.stderr
