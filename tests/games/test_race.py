from typing import get_overloads

import pytest

from tests.support import two_runners
from whoseturn import play_game
from whoseturn.errors import SetupError
from whoseturn.games.race.rules import Race, RaceSetup


def played(*moves):
    race = Race(two_runners(most_steps=40))
    for move in moves:
        race.play(move)
    return race


def test_a_runner_on_exactly_thirty_has_not_finished():
    assert not played(30, 1).is_over


def test_the_round_is_completed_and_the_farthest_wins():
    assert not played(31).is_over
    assert played(31, 32).winners == (1,)


def test_equal_totals_are_a_tie():
    assert played(31, 31).winners == (0, 1)


def test_the_light_is_red_only_at_the_end_of_a_round():
    assert [played(*[1] * count).is_pause for count in range(4)] == [False, False, True, False]


@pytest.mark.parametrize(
    ("runners", "most", "finish"), [(1, 5, 30), (9, 5, 30), (2, 0, 30), (2, 1001, 30), (2, 5, 0)]
)
def test_a_race_outside_the_limits_is_refused(runners, most, finish):
    with pytest.raises(SetupError):
        RaceSetup(("Ada",) * runners, (most,) * runners, finish)


def test_play_game_has_a_regular_version_and_one_with_a_finish_line(capsys):
    regular = play_game("Ada", 5, "Ben", 6, seed=42)
    assert (regular.totals, regular.winners) == ([25, 32], ["Ben"])
    assert capsys.readouterr().out.endswith("Ben wins!\n")
    assert max(play_game("Ada", 5, "Ben", 6, 50, seed=42).totals) > 50
    assert len(get_overloads(play_game)) == 2


def test_a_tie_is_announced(capsys):
    play_game("Ada", 1, "Ben", 1)
    assert "tie between Ada and Ben" in capsys.readouterr().out
