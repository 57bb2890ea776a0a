import pytest

from tests.support import table
from whoseturn import Player
from whoseturn.errors import IllegalMoveError
from whoseturn.games.lineup import make_player, new_match
from whoseturn.transcript import summary


class Scripted(Player):
    def __init__(self, move):
        self.move = move

    def get_move(self):
        return self.move()


@pytest.mark.parametrize(
    ("move", "reason"),
    [(lambda: 99, "illegal move 99"), (lambda: None, "None"), (lambda: 1 / 0, "ZeroDivisionError")],
)
def test_a_program_that_cannot_move_forfeits(move, reason):
    match = new_match("chips", [Scripted(move), make_player("beginner")], 1)
    match.play_out()
    result = summary(match)
    assert (result["moves"], result["winners"]) == ([], ["Beginner"])
    assert reason in result["forfeit"]["reason"]


def test_a_persons_illegal_move_is_turned_down_and_keeps_the_future():
    match = table("tic-tac-toe", "human", "human")
    for move in (4, 0, 8):
        match.offer(move)
    match.seek(1)
    with pytest.raises(IllegalMoveError, match="B2 is already taken"):
        match.offer(4)
    match.offer(0)
    assert match.moves == [4, 0, 8]


def test_a_different_move_after_back_starts_a_new_line():
    match = table("chips", "human", "human", chips=500)
    for _ in range(200):
        match.offer(1)
    match.seek(70)
    for _ in range(100):
        match.offer(2)
    match.seek(130)
    assert match.moves == [1] * 70 + [2] * 100
    assert match.game.pile == 500 - 70 - 120


def test_a_repeated_kind_is_numbered():
    match = table("high-low", "expert", "computer:70", "expert")
    assert match.setup.players == ("Expert", "Computer", "Expert (2)")
