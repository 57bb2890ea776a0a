from dataclasses import replace

import pytest

from tests.benchmarks.animals import (
    QUICK,
    RIVALS,
    SLOW,
    share_against_a_quick_child,
    three_way_races,
)
from tests.support import ROOT, live_race
from whoseturn.errors import IllegalMoveError, SetupError
from whoseturn.files.record import open_match, save_match
from whoseturn.games.lineup import rematch
from whoseturn.games.live_race import cup, lineup
from whoseturn.games.live_race.numbers import LEVELS, Run, split
from whoseturn.games.live_race.round import TEASE_TIME, Round
from whoseturn.games.looks import Look
from whoseturn.match import Match


def race(figure="rabbit", **changes):
    return replace(lineup.with_figure(lineup.first_lineup(), 0, figure), **changes)


def played(setup, *holds, seed=1):
    """Play one round in which Ada holds her key between these times, counted from red."""
    this_round = Round(setup.start(), seed)
    for down, up in holds:
        this_round.press(0, this_round.red_at + down)
        this_round.release(0, this_round.red_at + up)
    dash = setup.start().play(this_round.moves(this_round.ends_at)[0])
    assert dash.was_caught == (this_round.caught_at(0, this_round.ends_at) is not None)
    return dash


@pytest.mark.parametrize(
    ("figure", "last_moment"),
    [("tortoise", 800), ("rabbit", 680), ("cheetah", 590), ("child-1", 680)],
)
def test_whoever_still_moves_after_the_grace_is_caught_skid_and_all(figure, last_moment):
    assert not played(race(figure), (-1000, last_moment)).was_caught
    assert played(race(figure), (-1000, last_moment + 1)).was_caught


def test_holding_runs_and_letting_go_stops():
    steps = [
        played(race(figure), (-1400, -900), (-500, 0)).total for figure in ("tortoise", "cheetah")
    ]
    assert steps == [2, 2]
    assert [
        race(figure).start().play(4000).total for figure in ("tortoise", "rabbit", "cheetah")
    ] == [7, 8, 8]


def test_a_press_on_red_gains_nothing_and_after_the_grace_is_caught():
    assert played(race(), (-9000, 0))[2:6] == (0, 0, 0, False)  # held since before green
    assert played(race(), (100, 1800))[2:6] == (0, 0, 0, False)
    assert played(race(), (-1000, 0), (1200, 1250)).was_caught


@pytest.mark.parametrize(("level", "total"), [("gentle", 8), ("middle", 0), ("hard", 0)])
def test_being_caught_costs_everything_but_at_the_gentle_level_only_that_round(level, total):
    game = race(level=level).start()
    for move in (4000, 0, Run(4000, 1500).joined):
        game.play(move)
    assert (game.totals[0], game.times_caught) == (total, (1, 0))


def test_a_recorded_round_is_played_out_and_the_farthest_over_the_line_wins():
    game = race("tortoise", finish=4).start()
    game.play(2300)
    game.play(0)
    assert (game.totals, game.is_over) == ((4, 0), False)  # on the line is not over it
    game.play(600)
    assert not game.is_over
    game.play(4000)
    assert (game.totals, game.winners) == ((5, 7), (1,))


def test_a_round_that_is_cut_short_catches_nobody_new():
    this_round = Round(race("cheetah").start(), 1)
    this_round.press(0, 0)
    assert split(this_round.moves(this_round.red_at + 700)[0]) == (this_round.red_at + 700, 0, 0)
    assert split(this_round.moves(this_round.red_at + 900)[0]).late == 900


def test_the_seed_draws_the_green_times():
    game = race().start()
    for green in (3022, 2059, 3483):
        assert Round(game, 42).red_at == green
        game.play(0)
        game.play(0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_is_sometimes_caught(level):
    games = [live_race(race(level=level), seed).game for seed in range(40)]
    share = sum(game.times_caught[1] for game in games) / sum(game.round for game in games)
    assert 0.05 < share < 0.2


@pytest.mark.parametrize(("level", "child"), [("middle", QUICK), ("fair", QUICK), ("fair", SLOW)])
def test_no_animal_wins_over_45_in_100_races(level, child):
    wins, lengths = three_way_races(level, child, 270)
    assert all(0.2 <= share <= 0.45 for share in wins), wins
    assert 5 <= sorted(lengths)[len(lengths) // 2] <= 8


@pytest.mark.parametrize(
    ("rival", "fewest", "most"),
    [
        ("takes 700 ms", 0.35, 0.5),
        ("lets go after 1,100 ms on purpose", 0, 0.4),
        ("sets off after 1,100 ms on purpose", 0, 0.4),
        ("never lets go", 0, 0),
    ],
)
def test_a_fair_race_gives_a_slow_child_a_chance_and_a_sly_one_no_gain(rival, fewest, most):
    assert fewest <= share_against_a_quick_child("fair", RIVALS[rival], 240) <= most


def test_a_fair_race_fits_grace_and_pace_to_each_runner():
    game = race(level="fair", looks=(Look("rabbit", "red"), Look("rabbit", "blue"))).start()
    assert game.grace(0) == game.grace(1) == 1500
    game.play(Run(2000, late=700, waited=700).joined)
    game.play(Run(2000, late=400, waited=400).joined)
    assert (game.grace(0), game.grace(1)) == (1295, 850)
    assert (game.gait(0).spurt, game.gait(1).spurt) == (600, 240)
    assert [game.play(2000).total, game.play(2000).total] == [4 + 5, 4 + 4]


def test_in_a_fair_race_holding_on_into_the_red_gains_nothing():
    prompt, late = (played(race(level="fair"), (-1000, up)) for up in (250, 1300))
    assert (split(late.move).held, late.was_caught) == (split(prompt.move).held, False)


def test_only_a_fair_move_holds_a_wait():
    with pytest.raises(IllegalMoveError):
        race().start().play(Run(2000, 0, waited=400).joined)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("place", ["", "meadow", "beach", "snow"])
def test_a_race_ends_with_its_winner_just_across_and_nobody_caught_beyond(level, place):
    for seed, finish in enumerate((1, 2, 7, 30, 30, 30)):
        match = live_race(race("cheetah", level=level, place=place, finish=finish), seed)
        assert max(turn.reached for turn in match.turns) == max(match.game.totals) == finish + 1
        assert not any(turn.was_caught and turn.reached > finish for turn in match.turns)


def test_a_saved_race_keeps_its_ending_though_it_was_caught_past_the_line():
    match = open_match(ROOT / "tests/saves/version-1/live-race-caught-past-the-line.whoseturn")
    assert (match.game.totals, match.winners, match.turns[-1].reached) == ((33, 6, 0), (0,), 36)


def test_a_saved_fair_race_keeps_its_steps():
    match = open_match(ROOT / "tests/saves/version-1/live-race-fair-cup.whoseturn")
    totals = [turn.total for turn in match.turns]
    assert (totals[0::3], totals[2::3]) == ([6, 9, 14, 21, 24, 30], [6, 10, 16, 21, 0, 6])


@pytest.mark.parametrize(
    ("place", "held", "late", "total"),
    [
        ("meadow", 9400, 0, 17),
        ("meadow", 9999, 0, 17),
        ("beach", 7800, 1500, 0),
        ("beach", 9400, 1500, 15),
        ("snow", 8900, 0, 16),
        ("snow", 9400, 0, 21),
        ("snow", 9400, 1500, 0),
    ],
)
def test_mud_slows_a_castle_shelters_and_ice_carries_on(place, held, late, total):
    assert race("tortoise", place=place).start().play(Run(held, late).joined).total == total


def test_mud_halves_the_pace_for_its_four_steps():
    course = race(place="meadow").course
    assert [course.steps_made(start, 10) for start in (0, 9, 15, 19, 21)] == [10, 9, 6, 8, 10]


def test_the_keeper_teases_only_while_it_is_green_and_only_for_the_computer():
    rounds = [Round(race().start(), seed) for seed in range(30)]
    assert {tease for each in rounds for tease in each.teases.values()} == {"peek", "feint"}
    assert all(start + TEASE_TIME < each.red_at for each in rounds for start in each.teases)
    assert Round(race(person_is_light=True).start(), 1).teases == {}


def test_a_cup_goes_round_its_places_and_an_unfinished_race_stays_in_its_own():
    match, places = Match(race(), 1), []
    assert rematch(match).setup == match.setup
    for seed in range(4):
        match = rematch(live_race(match.setup, seed))
        places.append(match.setup.place)
    assert places == ["beach", "snow", "meadow", "beach"]


def test_the_podium_counts_this_cup_alone_and_has_a_step_for_everyone():
    earlier = cup.earlier_in_cup(race(place="snow"), [(3,), (3,), (3,), (0,), (0, 2)])
    assert cup.podium(4, earlier) == []
    assert cup.podium(4, [*earlier, (0,)]) == [(0, 3, 1), (1, 0, 3), (2, 1, 2), (3, 0, 3)]


def test_children_join_until_all_four_lanes_are_theirs():
    setup = lineup.first_lineup()
    for key in "LCN":
        assert lineup.has_room(setup)
        setup = lineup.with_child(setup, key)
    assert (setup.keys, lineup.has_room(setup)) == (("A", "N", "L", "C"), False)
    assert setup.players == ("Ada", "Dev", "Ben", "Cleo")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"keys": ("A", "A")}, "key of their own"),
        ({"keys": ("", "")}, "at least one child"),
        ({"keys": ("A", "F1")}, "one letter or digit"),
        ({"level": "easy"}, "gentle, middle, hard"),
        ({"place": "moon"}, "meadow, beach, snow"),
        ({"looks": (Look("rabbit", "red"),) * 2}, "colour of their own"),
    ],
)
def test_a_line_up_that_cannot_be_played_is_refused(changes, cause):
    with pytest.raises(SetupError, match=cause):
        race(**changes)


def test_an_unfinished_race_is_saved_with_its_stars(tmp_path):
    match = Match(race(), 1)
    match.earlier_winners = [(0,), (0, 1)]
    match.record(3000)
    match.record(2000)
    save_match(match, tmp_path / "a.whoseturn")
    opened = open_match(tmp_path / "a.whoseturn")
    assert (opened.setup, opened.turns, opened.run) == (match.setup, match.turns, match.run)
