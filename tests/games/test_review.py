"""Why did it lose? The judges, the review that they add up to, and --why."""

from dataclasses import replace

import chess
import pytest

from tests.support import bot, cli, cli_json, table
from whoseturn.errors import SetupError
from whoseturn.games.battleships.fleet import placements
from whoseturn.games.catalog import table_game
from whoseturn.games.chess.encoding import decode, encode
from whoseturn.games.chess.rules import ChessSetup
from whoseturn.games.chips.rules import ChipsSetup
from whoseturn.games.high_low.results import HighLowView
from whoseturn.games.review import MOST_SHOWN, faulty_moves, finished_game, review
from whoseturn.games.thinking import hint
from whoseturn.games.tic_tac_toe.rules import TicTacToeSetup

NAMES = ("Ada", "Ben")


def played(game, *kinds, **options):
    match = table(game, *kinds, **options)
    match.play_out()
    return match


def fault_of(game, move):
    judge = table_game(game.setup.game).judge
    return judge.fault(game.view(game.turn), game.legal_moves, move)


def check_against_exhaustive_search(starts, key):
    """Judge every move of every position, and return how many positions there were."""
    results = {}

    def search(game):
        """Return 1, 0 or -1 for the player to move, using nothing but the rules."""
        if key(game) in results:
            return results[key(game)]
        worth = {}
        for move in game.legal_moves:
            after = game.copy()
            after.play(move)
            worth[move] = int(len(after.winners) == 1) if after.is_over else -search(after)
        best = results[key(game)] = max(worth.values())
        for move in worth:
            fault = fault_of(game, move)
            assert (fault is not None) == (worth[move] < best)
            assert fault is None or worth[fault.better] == best
        return best

    for start in starts:
        search(start)
    return len(results)


def test_tic_tac_toe_blames_exactly_the_moves_that_worsen_the_result():
    start = TicTacToeSetup(NAMES).start()
    assert check_against_exhaustive_search([start], lambda game: game.board) == 4520


def test_chips_blames_exactly_the_takes_that_give_a_win_away():
    starts = [ChipsSetup(NAMES, chips).start() for chips in range(2, 57)]
    assert check_against_exhaustive_search(starts, lambda game: (game.pile, game.most)) > 500


@pytest.mark.parametrize("game", ["high-low", "chips", "tic-tac-toe", "battleships"])
def test_the_expert_is_never_blamed(game):
    for seed in range(2):
        for seat, kinds in enumerate([("expert", "computer"), ("computer", "expert")]):
            assert faulty_moves(finished_game(played(game, *kinds, seed=seed)), seat) == []


def test_a_fibonacci_pile_was_lost_from_the_start():
    (loser,) = review(finished_game(played("chips", "beginner", "expert", chips=21)))
    assert (loser.seat, loser.mistakes) == (0, [])
    assert "lost from the start: 21 is a Fibonacci number" in loser.summary


def test_sound_guesses_lose_to_luck_or_to_a_cheat():
    games = (played("high-low", "expert", "intermediate", seed=seed) for seed in range(50))
    unlucky = next(match for match in games if match.winners == (1,))
    assert "bad luck" in review(finished_game(unlucky))[0].summary
    assert "cheated" in review(finished_game(played("high-low", "expert", "cheating")))[0].summary


def test_a_guess_is_judged_by_the_range_that_was_known():
    judge, view = table_game("high-low").judge, HighLowView(0, (40, 61), 41, 60)
    assert judge.fault(view, (), 70)[:2] == (50, "Guessed outside the range")
    assert judge.fault(view, (), 41)[:2] == (50, "Guessed far from the middle")
    assert judge.fault(view, (), 48) is None
    for high in range(1, 600):
        assert judge.fault(HighLowView(0, (), 1, high), (), (1 + high) // 2) is None


def test_a_hit_must_be_followed_up_wherever_the_hidden_ships_lie():
    def fleet(rows):
        lengths = (5, 4, 3, 3, 2)
        return tuple(
            next(ship for ship in placements(length) if ship[:2] == (10 * row + 2, 10 * row + 3))
            for length, row in zip(lengths, rows, strict=True)
        )

    faults = []
    for rows in ((4, 0, 1, 2, 9), (8, 7, 6, 5, 4)):  # square 92 is a hit in one, and not the other
        setup = table("battleships", "human", "human").setup
        game = replace(setup, fleets=(setup.fleets[0], fleet(rows))).start()
        game.play(43)
        game.play(0)
        faults.append(fault_of(game, 92))
        assert fault_of(game, 44) is None
    assert faults[0] == faults[1]
    assert faults[0].headline == "Did not follow up a hit"
    assert faults[0].better in (33, 42, 44, 53)


def test_only_the_worst_of_many_mistakes_are_listed_in_order():
    (loser,) = review(finished_game(played("battleships", "beginner", "expert")))
    cursors = [mistake.cursor for mistake in loser.mistakes]
    assert len(cursors) == MOST_SHOWN
    assert cursors == sorted(cursors)
    assert "The main ones are listed" in loser.summary


def chess_fault(fen, move):
    return fault_of(ChessSetup(NAMES, fen).start(), encode(chess.Board(fen).parse_san(move)))


@pytest.mark.parametrize(
    ("fen", "move", "headline", "words"),
    [
        ("4k3/8/2p5/8/8/8/3Q4/4K3 w - - 0 1", "Qd5", "Threw material away", "cxd5 takes a queen"),
        ("4k3/7p/8/3r4/8/2N5/7P/4K3 w - - 0 1", "h4", "Missed winning material", "Nxd5"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Rb1", "Missed a mate", "Ra8# was checkmate"),
        ("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd7", "Allowed a mate", "Ra1+ forces mate"),
        ("7k/8/8/8/8/8/6Q1/K7 w - - 0 1", "Qg6", "Drew while ahead", "ended the game in a draw"),
    ],
)
def test_chess_blames_material_and_mates(fen, move, headline, words):
    fault = chess_fault(fen, move)
    assert fault.headline == headline
    assert words in fault.reason
    assert decode(fault.better) in chess.Board(fen).legal_moves


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        (chess.STARTING_FEN, "h4"),  # poor style, but nothing is lost
        ("3rk3/7p/8/8/8/8/7P/3RK3 w - - 0 1", "Rxd8+"),  # an even trade
        ("r5k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1", "Qe8+"),  # a sacrifice that mates
        ("4k3/7p/8/8/8/8/2n4P/R3K3 w - - 0 1", "Kd2"),  # the rook is lost whatever is played
    ],
)
def test_chess_blames_nothing_else(fen, move):
    assert chess_fault(fen, move) is None


def test_the_chess_experts_hint_is_not_blamed():
    game = ChessSetup(NAMES, "r3k2r/ppp2ppp/2n5/3pp3/2B1P1b1/5N2/PPP2PPP/R3K2R w - - 0 1").start()
    assert fault_of(game, hint(game.view(0), game.legal_moves).move) is None


def test_an_unfinished_game_has_no_review():
    with pytest.raises(SetupError, match="not finished"):
        finished_game(table("chips", "human", "expert"))


def test_a_resignation_is_no_forfeit():
    match = table("chess", "human", "expert")
    match.resign(0)
    (loser,) = review(finished_game(match))
    assert (loser.mistakes, "resigned" in loser.summary) == ([], True)


def test_a_forfeit_is_the_reason(tmp_path):
    path = bot(tmp_path, "broken", "1 / 0")
    (loser,) = cli_json("play", "chips", "expert", path, "--seed", 1, "--why")["why"]
    (mistake,) = loser["mistakes"]
    assert (loser["player"], mistake["number"], mistake["move"]) == ("broken", 1, None)
    assert "ZeroDivisionError" in mistake["reason"]


def test_why_adds_one_key_and_a_replay_says_the_same(tmp_path):
    command = ("play", "tic-tac-toe", "expert", "beginner", "--seed", 3)
    told = cli_json(*command, "--why", "--save", tmp_path / "a.whoseturn")
    (mistake,) = told.pop("why")[0]["mistakes"]
    assert told == cli_json(*command)
    assert told["moves"][mistake["index"]] == mistake["move"]
    text = cli("replay", tmp_path / "a.whoseturn", "--why").stdout
    assert text.startswith(cli(*command).stdout)
    assert text.endswith(f"Played: A2. Better: B2.\n{mistake['reason']}\n")


def test_why_refuses_a_game_of_chance(tmp_path):
    cli("race", "Ada:5", "Ben:6", "--save", tmp_path / "a.whoseturn")
    done = cli("replay", tmp_path / "a.whoseturn", "--why")
    assert (done.returncode, done.stdout) == (2, "")
