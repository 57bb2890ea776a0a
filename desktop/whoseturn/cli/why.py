"""The option --why: why a table game was lost, as text and as JSON."""

from argparse import ArgumentParser

from whoseturn.games.review import Mistake, finished_game, review
from whoseturn.games.table import TableSetup
from whoseturn.match import Match


def add_why(parser: ArgumentParser) -> None:
    """Add --why."""
    parser.add_argument(
        "--why", action="store_true", help="show the moves that lost the game, and better ones"
    )


def why_in_words(match: Match) -> str:
    """Tell why a finished match was lost."""
    passages = []
    for each in review(finished_game(match)):
        passages.append(each.summary)
        passages += [_mistake_in_words(match, mistake) for mistake in each.mistakes]
    return "\n" + "\n\n".join(passages)


def why_as_json(match: Match) -> list[dict[str, object]] | None:
    """Return an object for each player who was reviewed, or None if the match is not over."""
    if not match.is_over:
        return None
    return [
        {
            "player": match.setup.players[each.seat],
            "summary": each.summary,
            "mistakes": [_mistake_as_json(mistake) for mistake in each.mistakes],
        }
        for each in review(finished_game(match))
    ]


def _mistake_as_json(mistake: Mistake) -> dict[str, object]:
    """Describe a mistake in plain values."""
    return {
        "index": mistake.cursor,
        "number": mistake.number,
        "move": mistake.move,
        "better": mistake.better,
        "headline": mistake.headline,
        "reason": mistake.reason,
    }


def _mistake_in_words(match: Match, mistake: Mistake) -> str:
    """Draw the position as its player saw it, and say what was wrong with the move."""
    assert isinstance(match.setup, TableSetup)
    narrator = match.setup.narrator()
    game = match.setup.start()
    for move in match.moves[: mistake.cursor]:
        game.play(move)
    picture = narrator.picture(game.position(mistake.seat))
    lines = [f"Move {mistake.number}: {mistake.headline}", picture]
    if mistake.move is not None and mistake.better is not None:
        played, better = narrator.written(mistake.move), narrator.written(mistake.better)
        lines.append(f"Played: {played}. Better: {better}.")
    return "\n".join([*lines, mistake.reason])
