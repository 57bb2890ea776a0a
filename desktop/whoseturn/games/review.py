"""Why did it lose? A finished table game is replayed, and each loser's moves are judged."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.errors import SetupError, brief
from whoseturn.game import Setup
from whoseturn.games.catalog import table_game
from whoseturn.games.competitors import CheatingPlayer
from whoseturn.games.judge import Fault
from whoseturn.match import RESIGNED, Forfeit, Match
from whoseturn.names import counted

MOST_SHOWN = 5  # mistakes of one player


class FinishedGame(NamedTuple):
    """All that a review needs of a match. It holds no player, so it can be sent to a worker."""

    setup: Setup
    moves: list[int]
    forfeit: Forfeit | None
    winners: tuple[int, ...]
    kinds: tuple[str, ...]
    names: tuple[str, ...]


class Mistake(NamedTuple):
    """A move that mattered. A forfeit is one too, with no `move` and no `better` one."""

    cursor: int  # how many moves came before it
    number: int  # which of its player's own moves it is, from 1
    seat: int
    move: int | None
    better: int | None
    headline: str
    reason: str


class Review(NamedTuple):
    """Why one player did not win: in a sentence or two, and move by move."""

    seat: int
    summary: str
    mistakes: list[Mistake]


class FaultyMove(NamedTuple):
    """A move that the judge found fault with, and how many moves came before it."""

    cursor: int
    move: int
    fault: Fault


def finished_game(match: Match, names: Sequence[str] = ()) -> FinishedGame:
    """Describe a match that is over. The review calls its players by these names, or their own."""
    if not match.is_over:
        raise SetupError("the game is not finished")
    shown = tuple(names) or match.setup.players
    return FinishedGame(match.setup, match.moves, match.forfeit, match.winners, match.kinds, shown)


def review(game: FinishedGame) -> list[Review]:
    """Review each player who lost or, after a draw, all of them."""
    if game.forfeit and game.forfeit.reason != RESIGNED:
        return [_review_forfeit(game, game.forfeit)]
    seats = range(len(game.names))
    losers = [seat for seat in seats if seat not in game.winners]
    if not losers and not table_game(game.setup.game).judge.judges_draws:
        return [Review(seat, f"{game.names[seat]} shared the win.", []) for seat in seats]
    return [_review_player(game, seat) for seat in losers or seats]


def faulty_moves(game: FinishedGame, seat: int) -> list[FaultyMove]:
    """Replay the game, and show the judge each of a seat's moves with the view that it had."""
    judge = table_game(game.setup.game).judge
    replay = game.setup.start()
    found = []
    for cursor, move in enumerate(game.moves):
        if replay.turn == seat:
            fault = judge.fault(replay.view(seat), replay.legal_moves, move)
            if fault:
                found.append(FaultyMove(cursor, move, fault))
        replay.play(move)
    return found


def _review_forfeit(game: FinishedGame, forfeit: Forfeit) -> Review:
    """Give the forfeit as the reason. The game was not decided by the moves before it."""
    reason = brief(forfeit.reason, 400)
    cursor = len(game.moves)
    number = _own_number(game, cursor, forfeit.seat)
    mistake = Mistake(cursor, number, forfeit.seat, None, None, "Forfeited", reason)
    summary = f"{game.names[forfeit.seat]} lost by forfeit, and not by being outplayed."
    return Review(forfeit.seat, summary, [mistake])


def _review_player(game: FinishedGame, seat: int) -> Review:
    """List a player's worst moves, or say that nothing was wrong."""
    found = faulty_moves(game, seat)
    mistakes = []
    for cursor, move, fault in _worst(found):
        number = _own_number(game, cursor, seat)
        mistakes.append(
            Mistake(cursor, number, seat, move, fault.better, fault.headline, fault.reason)
        )
    name = game.names[seat]
    if len(found) > len(mistakes):
        summary = f"{name} made {len(found):,} mistakes. The main ones are listed."
    elif found:
        summary = f"{name} made {counted(len(found), 'mistake')}."
    elif game.forfeit:
        summary = f"{name} resigned, and made no clear mistake before that."
    else:
        summary = f"{name} made no clear mistake. {_excuse(game, seat)}"
    return Review(seat, summary, mistakes)


def _own_number(game: FinishedGame, cursor: int, seat: int) -> int:
    """Count a seat's moves up to the one at the cursor, or to its last one if it is not to move."""
    replay = game.setup.start()
    count = 0
    for move in game.moves[:cursor]:
        if replay.play(move).seat == seat:
            count += 1
    is_to_move = replay.turn == seat and not replay.is_over
    return count + 1 if is_to_move else count


def _worst(found: Sequence[FaultyMove]) -> list[FaultyMove]:
    """Keep the few costliest moves, in the order of play, and only the first on each subject."""
    subjects: set[str] = set()
    fresh = []
    for each in found:
        if each.fault.subject not in subjects:
            fresh.append(each)
        if each.fault.subject:
            subjects.add(each.fault.subject)
    fresh.sort(key=lambda each: each.fault.cost, reverse=True)
    return sorted(fresh[:MOST_SHOWN], key=lambda each: each.cursor)


def _excuse(game: FinishedGame, seat: int) -> str:
    """Say why a player who made no mistake did not win."""
    winning_kinds = [game.kinds[winner] for winner in game.winners]
    if game.setup.has_secrets and CheatingPlayer.kind in winning_kinds:
        return "The winner cheated, by peeking at what was hidden."
    first_view = game.setup.start().view(seat)
    return table_game(game.setup.game).judge.excuse(first_view, seat in game.winners)
