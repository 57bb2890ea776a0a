import csv

import chess.pgn
import pytest

from tests.support import table
from whoseturn.errors import FileError
from whoseturn.files.exports import export_csv
from whoseturn.files.golf_exports import export_players
from whoseturn.files.pgn import export_pgn
from whoseturn.games.lineup import make_player, new_match


@pytest.mark.parametrize("seed", range(4))
def test_python_chess_reads_the_pgn_back_to_the_same_position(tmp_path, seed):
    names = ['Ada "Ace" \\]', "李明"]
    match = new_match("chess", [make_player("reckless"), make_player("cheating")], seed, names)
    match.play_out()
    export_pgn(match, tmp_path / "game.pgn")
    with (tmp_path / "game.pgn").open(encoding="utf-8") as file:
        game = chess.pgn.read_game(file)
    assert not game.errors
    assert game.end().board().fen() == match.game.view(0).fen
    assert [game.headers["White"], game.headers["Black"]] == names
    assert game.headers["Result"] != "*"


def test_an_unfinished_game_has_no_result(tmp_path):
    export_pgn(table("chess", "human", "human"), tmp_path / "game.pgn")
    assert '[Result "*"]' in (tmp_path / "game.pgn").read_text()


def test_a_name_is_no_formula_and_a_score_stays_a_number(tmp_path):
    export_csv([["=1+1", -2], ["@Bo", 3], ["Park, Ada", 0]], tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, quoting=csv.QUOTE_NONNUMERIC))
    assert rows == [["'=1+1", -2], ["'@Bo", 3], ["Park, Ada", 0]]


@pytest.mark.parametrize(
    "name", ["＝1+1", "＋1", "－1", "＠Bo", "\u3000＝1", " =1", "\n=1", "\tAda"]
)
def test_a_full_width_or_indented_formula_is_text_too(tmp_path, name):
    export_csv([[name]], tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig") == f'"\'{name}"\n'


def test_players_are_not_saved_in_a_form_that_would_lose_one(tmp_path):
    with pytest.raises(FileError, match="Total"):
        export_players(["Ada", "Total", "Ben"], tmp_path / "players.txt")
    assert not list(tmp_path.iterdir())
