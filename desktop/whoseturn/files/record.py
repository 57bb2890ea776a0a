"""A match as versioned JSON. Opening one runs no player and draws no number."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from whoseturn.errors import FileError, WhoseTurnError, require_whole
from whoseturn.files.disk import MEGABYTE, read_bytes, write_text
from whoseturn.games.catalog import GAMES, setup_class
from whoseturn.match import Forfeit, Match
from whoseturn.player import AbsentBot

SUFFIX = ".whoseturn"
VERSION = 1
LARGEST_SAVE = 20 * MEGABYTE


def to_record(match: Match) -> dict[str, Any]:
    """Describe a match in plain values."""
    return {
        "format": "whoseturn",
        "version": VERSION,
        "game": match.setup.game,
        "setup": asdict(match.setup),
        "seats": list(match.kinds),
        "seed": match.seed,
        "moves": match.moves,
        "said": list(match.said),
        "forfeit": match.forfeit._asdict() if match.forfeit else None,
        "cursor": match.cursor,
        "earlier_winners": list(match.earlier_winners),
    }


def from_record(record: dict[str, Any]) -> Match:
    """Rebuild a match, checking every move on the way."""
    match = _empty_match(record)
    moves, said = _typed(record, "moves", list), _typed(record, "said", list)
    if len(moves) != len(said) or not all(isinstance(words, str) for words in said):
        raise ValueError("what the players said does not match the moves")
    for number, (move, words) in enumerate(zip(moves, said, strict=True), 1):
        try:
            match.record(move, words)
        except WhoseTurnError as error:
            raise ValueError(f"move {number} is illegal: {error}") from error
    if not match.players and not match.is_over:
        raise ValueError("the moves stop before the end of the game")
    seats = range(len(match.players))
    if (forfeit := record["forfeit"]) is not None:
        seat = require_whole(forfeit["seat"], seats, "the seat that forfeits")
        match.forfeit = Forfeit(seat, _typed(forfeit, "reason", str))
    match.earlier_winners = [
        tuple(require_whole(seat, seats, "a winner's seat") for seat in winners)
        for winners in _typed(record, "earlier_winners", list)
    ]
    match.seek(require_whole(record["cursor"], range(len(moves) + 1), "the cursor"))
    return match


def save_match(match: Match, path: Path) -> None:
    """Write a save. If that fails, an earlier file of the same name is left whole."""
    if match.setup.is_exhibit:
        raise FileError("a student's round cannot be saved, since it may break the rules")
    write_text(path, json.dumps(to_record(match), ensure_ascii=False) + "\n")


def open_match(path: Path) -> Match:
    """Read a save, or say what is wrong with it."""
    content = read_bytes(path, LARGEST_SAVE)
    try:
        record = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path}: this is not a Whose Turn save, or it is damaged") from error
    if not isinstance(record, dict) or record.get("format") != "whoseturn":
        raise FileError(f"{path}: this is not a Whose Turn save")
    try:
        version = _typed(record, "version", int)
        if version > VERSION:
            raise FileError(
                f"{path}: this save is from a newer version of Whose Turn; update to open it"
            )
        require_whole(version, range(1, VERSION + 1), "the version")
        return from_record(record)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        causes = {KeyError: f"{error} is missing", TypeError: "a part of it has the wrong shape"}
        raise FileError(
            f"{path}: this save is damaged: {causes.get(type(error), error)}"
        ) from error


def _empty_match(record: dict[str, Any]) -> Match:
    """Rebuild the setup and the seats."""
    game, fields = _typed(record, "game", str), _typed(record, "setup", dict)
    setup = setup_class(game)(**fields)
    # A setup tidies what it is given. One that we wrote was tidy already.
    if json.loads(json.dumps(asdict(setup))) != json.loads(json.dumps(fields)):
        raise ValueError("its setup is not one that Whose Turn wrote")
    if not GAMES[game].is_table_game:
        return Match(setup, record["seed"])
    from whoseturn.games.lineup import make_player, seated

    kinds = _typed(record, "seats", list)
    setup.check_field(len(kinds))
    players = [AbsentBot() if kind == AbsentBot.kind else make_player(str(kind)) for kind in kinds]
    return seated(setup, record["seed"], players)


def _typed(record: dict[str, Any], key: str, kind: type) -> Any:
    """Return a value that must be of one type."""
    if type(record[key]) is not kind:
        raise ValueError(f'"{key}" has the wrong type')
    return record[key]
