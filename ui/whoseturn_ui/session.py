"""Which match is on show: starting one, switching games, and bringing one back."""

from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from whoseturn.dice import new_seed
from whoseturn.errors import WhoseTurnError
from whoseturn.files.golf_files import with_files
from whoseturn.game import Setup
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.match import Match
from whoseturn_ui.controller import Controller
from whoseturn_ui.stages.stage import stage_of


class Session(QObject):
    """Keeps one match of each game, and the one that it replaced."""

    noted = Signal(list)
    refused = Signal(str)

    def __init__(self, controller: Controller) -> None:
        """Start with no matches."""
        super().__init__(controller)
        self._controller = controller
        self._matches: dict[str, Match] = {}
        self._previous: dict[str, Match] = {}

    @property
    def match(self) -> Match:
        """The match on show."""
        return self._controller.match

    @property
    def has_previous(self) -> bool:
        """Whether the game on show replaced one that can be restored."""
        return self.match.setup.game in self._previous

    def begin(self, options: Namespace) -> None:
        """Show what the command line asks for. If that is refused, show golf."""
        seed = new_seed() if options.seed is None else options.seed
        try:
            if options.players or options.holes:
                self.load_golf(options.players, options.holes, seed)
            else:
                self.start(stage_of(options.game or "golf").first_match(seed))
        except WhoseTurnError as error:
            self.switch_to("golf")
            self.refused.emit(str(error))

    def switch_to(self, game: str) -> None:
        """Show this game's match."""
        self._controller.load(self._match_of(game))

    def start(self, match: Match) -> None:
        """Show a match in place of its game's present one."""
        game = match.setup.game
        if game in self._matches and self._matches[game].cursor:
            self._previous[game] = self._matches[game]
        self._matches[game] = match
        self._controller.load(match)

    def play_again(self, seed: int | None = None) -> None:
        """Start the same game afresh, with this seed or a new one."""
        from whoseturn.games.lineup import rematch

        self.start_next(rematch(self.match, seed))

    def start_next(self, match: Match) -> None:
        """Start a new match. With the same line-up as the last, it carries the tally on."""
        last = self.match
        if match.kinds and (match.kinds, match.setup.players) == (last.kinds, last.setup.players):
            match.earlier_winners = last.run
        self.start(match)

    def rearrange(self, setup: Setup) -> None:
        """Go on with the match on show under another setup, with the same person at the screen."""
        from whoseturn.games.lineup import rearranged

        viewer = self._controller.viewer
        self.start(rearranged(self.match, setup))
        if self._controller.viewer != viewer:
            self._controller.hand_over()

    def restore_previous(self) -> None:
        """Bring back the match that the one on show replaced."""
        if self.has_previous:
            self.start(self._previous.pop(self.match.setup.game))

    def load_golf(self, players: Path | None, holes: Path | None, seed: int) -> None:
        """Start a round with new players, new holes or both. A refusal changes nothing."""
        setup = self._match_of("golf").setup
        assert isinstance(setup, GolfSetup)
        setup, notes = with_files(setup, players, holes)
        self.start(Match.rolled(setup, seed))
        self.noted.emit(list(notes))

    def _match_of(self, game: str) -> Match:
        """Return a game's match, making its first one if need be."""
        if game not in self._matches:
            self._matches[game] = stage_of(game).first_match(new_seed())
        return self._matches[game]
