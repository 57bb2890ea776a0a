import pytest

from tests.support import cases, round_of
from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match
from whoseturn.transcript import summary


@pytest.mark.parametrize(
    "known", cases("games"), ids=lambda known: f"{known['game']}-{known['seed']}"
)
def test_a_seed_gives_the_game_of_an_independent_implementation(known):
    if known["game"] == "race":
        setup = RaceSetup(known["players"], known["most_steps"], known["finish"])
    else:
        holes = [(hole["par"], hole["yards"]) for hole in known["holes"]]
        setup = round_of(known["players"], holes, pause_every=known["pause_every"])
    match = Match.rolled(setup, known["seed"])
    match.play_out()
    assert summary(match) == known
