"""What the views are given: one frozen moment of a match."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whoseturn import transcript
from whoseturn.game import NOBODY
from whoseturn.match import Match
from whoseturn_ui.words import initials


class Frame(NamedTuple):
    """All that may be shown now, and nothing that may not."""

    setup: Any
    position: Any
    turn: Any  # the one that led here; None at the start, or if it is a secret
    last_seen: Any  # the last turn that is no secret, if there is one in this round
    cursor: int
    at_end: bool
    to_move: int
    winners: Sequence[int]
    verdict: str
    is_pause: bool
    kinds: tuple[str, ...]
    people: Sequence[int]
    viewer: int
    legal_moves: Sequence[int]  # empty unless the viewer is a person who may move now
    run: Sequence[Sequence[int]]
    chances: tuple[str, ...] = ()  # each seat's chance of winning, if that column is shown

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        names: tuple[str, ...] = self.setup.players
        return names

    @property
    def initials(self) -> tuple[str, ...]:
        """The letters on the players' badges."""
        return initials(self.names)

    @property
    def person_to_move(self) -> bool:
        """Whether it is a person's turn."""
        return not self.winners and self.to_move in self.people

    @property
    def has_curtain(self) -> bool:
        """Whether the screen is hidden while it changes hands."""
        return self.person_to_move and self.viewer == NOBODY


def frame_of(match: Match, viewer: int) -> Frame:
    """Take a picture of the match at its cursor, as the viewer may see it."""
    game = match.game
    recent = match.turns[max(0, match.cursor - len(match.setup.players)) : match.cursor]
    seen = next((each for each in reversed(recent) if not game.hides(each, viewer)), None)
    may_move = match.person_to_move and viewer == game.turn
    return Frame(
        setup=match.setup,
        position=game.position(viewer),
        turn=seen if seen is match.last_turn else None,
        last_seen=seen,
        cursor=match.cursor,
        at_end=match.at_end,
        to_move=game.turn,
        winners=match.winners,
        verdict=transcript.verdict(match) if match.is_over else "",
        is_pause=game.is_pause and not match.is_over,
        kinds=match.kinds,
        people=match.people,
        viewer=viewer,
        legal_moves=game.legal_moves if may_move else (),
        run=match.run,
    )
