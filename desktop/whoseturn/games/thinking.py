"""The jobs that the window gives its worker: a program's move, and a hint."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.game import Setup
from whoseturn.games.catalog import strategies_of
from whoseturn.games.table import Choice
from whoseturn.match import Forfeit, Match
from whoseturn.player import Player, Seat, View


class Question(NamedTuple):
    """A match up to the move that is wanted. `line` changes whenever the user leaves one."""

    line: int
    setup: Setup
    seed: int
    players: Sequence[Player]
    moves: Sequence[int]


class Answer(NamedTuple):
    """What came of asking a program: a move, a forfeit, or a move and then a forfeit."""

    move: int | None
    said: str
    forfeit: Forfeit | None


# The worker's own copy of the match. A bot may remember things, so it is kept along one line.
_followed: dict[int, Match] = {}


def think(question: Question) -> Answer:
    """Ask the player whose turn it is."""
    if question.line not in _followed:
        _followed.clear()
        _followed[question.line] = Match(question.setup, question.seed, question.players)
    match = _followed[question.line]
    for move in question.moves[match.cursor :]:
        match.record(move)
    match.step()
    if match.cursor == len(question.moves):
        return Answer(None, "", match.forfeit)
    return Answer(match.turns[-1].move, match.said[-1], match.forfeit)


def hint(view: View, legal_moves: Sequence[int]) -> Choice:
    """Ask the expert. It is given the person's own view, so it has no secret to give away."""
    seat: Seat[View] = Seat()
    seat.begin_turn(view, legal_moves, luck=len(view.moves))
    return strategies_of(view.game).expert(seat)
