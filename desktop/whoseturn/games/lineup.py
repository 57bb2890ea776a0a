"""Seating players at a table game."""

import copy
from collections.abc import Callable, Sequence

from whoseturn.dice import new_seed
from whoseturn.errors import SetupError, brief, parse_whole
from whoseturn.game import Setup
from whoseturn.games import competitors
from whoseturn.games.catalog import table_game
from whoseturn.games.table import TableSetup, changed
from whoseturn.match import Match, Progress
from whoseturn.player import Person, Player

KINDS: dict[str, Callable[[], Player]] = {
    "human": Person,
    "computer": competitors.ComputerPlayer,
    "beginner": competitors.Beginner,
    "reckless": competitors.RecklessPlayer,
    "intermediate": competitors.IntermediatePlayer,
    "expert": competitors.ExpertPlayer,
    "cheating": competitors.CheatingPlayer,
}


def make_player(kind: str) -> Player:
    """Make a player from its kind, as a command line or a save writes it: "computer:70"."""
    name, colon, skill = kind.lower().partition(":")
    if name not in KINDS:
        raise SetupError(f'there is no kind "{brief(kind)}"; the kinds are {", ".join(KINDS)}')
    if not colon:
        return KINDS[name]()
    if name != "computer":
        raise SetupError(f'only the computer has a skill, so "{brief(kind)}" is not a kind')
    skill_level = parse_whole(skill, competitors.SKILLS, "the computer's skill")
    return competitors.ComputerPlayer(skill_level)


def new_match(
    game: str,
    players: Sequence[Player],
    seed: int | None = None,
    names: Sequence[str] = (),
    **options: int,
) -> Match:
    """Draw a table game's setup from the seed, and seat the players."""
    seed = new_seed() if seed is None else seed
    names = names or [player.usual_name for player in players]
    return seated(table_game(game).setup.drawn(names, seed, **options), seed, players)


def seated(setup: Setup, seed: int, players: Sequence[Player]) -> Match:
    """Seat players at a given setup. Only a cheat is shown it."""
    for player in players:
        if isinstance(player, competitors.CheatingPlayer):
            player.door = setup
    return Match(setup, seed, players)


def stand_in(match: Match, seat: int, player: Player) -> None:
    """Put another player into a seat, in the middle of a match."""
    players = changed(tuple(match.players), seat, player)
    match.seat_players(seated(match.setup, match.seed, players).players)


def rearranged(match: Match, setup: Setup) -> Match:
    """Start a match over with another setup, such as a fleet that was placed by hand."""
    new = seated(setup, match.seed, [copy.copy(player) for player in match.players])
    new.earlier_winners = match.earlier_winners
    return new


def rematch(match: Match, seed: int | None = None, progress: Progress | None = None) -> Match:
    """Start any game afresh: the same players and options, with this seed or a new one."""
    setup = match.setup
    if setup.is_live:
        setup = setup.following() if match.is_over else setup
        return Match(setup, new_seed() if seed is None else seed)
    if not isinstance(setup, TableSetup):
        return Match.rolled(setup, seed, progress)
    players = [copy.copy(player) for player in match.players]
    return new_match(setup.game, players, seed, setup.players, **setup.chosen_options())
