"""What a game brings to the window."""

from argparse import Namespace
from collections.abc import Hashable
from typing import Any, Generic

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from whoseturn.match import Match
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.setup_dialog import SetupDialog
from whoseturn_ui.kit.speaker import Cue
from whoseturn_ui.models.player_model import AnyPlayerModel
from whoseturn_ui.play.frame import Frame, PositionT, TurnT
from whoseturn_ui.play.services import Services
from whoseturn_ui.play.session import Session
from whoseturn_ui.views.transport import BigButton, Controls


class Stage(Generic[PositionT, TurnT]):
    """One game's share of the window: its picture, its two models, its commands and its words.

    The game page makes a stage when its game is first shown. It calls `load` for each new match,
    and `show_frame` after each move. A stage's `__init__` sets `scene` and the two models:

        class RaceStage(ChanceStage[RacePosition, Stride]):
            def __init__(self, services: Services) -> None:
                super().__init__(services)
                self.scene = RaceScene()
                self.turn_order = RaceTurnOrderModel()
                self.scoreboard = RaceScoreboardModel()
    """

    scene: Scene[PositionT, TurnT]
    turn_order: AnyPlayerModel
    scoreboard: AnyPlayerModel

    side_width = 280
    """The width of the column beside the picture, at a zoom of 1."""
    shows_turn_order = True
    """Whether the Turn order table is in sight. A board shows whose turn it is by itself."""
    fills_screen = False
    """Whether a full screen shows the picture alone, for a child."""

    def __init__(self, services: Services) -> None:
        """Start with no commands and no panels of its own."""
        self.services = services
        self.tools: list[QAction] = []  # for the Game menu, and for buttons under the picture
        self.exports: list[QAction] = []  # for the File menu
        self.view_options: list[QAction] = []  # for the View menu
        self.panels: list[QWidget] = []  # for the side column, above the log

    @classmethod
    def first_match(cls, seed: int) -> Match:
        """Return the match for somebody who has never played this game."""
        raise NotImplementedError

    @classmethod
    def begin(cls, session: Session, game: str, options: Namespace) -> None:
        """Start the new game that a command line asks for: by default, with the last players."""
        session.start(session.rematch(session.match_of(game), options.seed))

    def setup_dialog(self, match: Match) -> SetupDialog:
        """Make the New game dialog, filled in from the present match."""
        raise NotImplementedError

    def load(self, match: Match) -> None:
        """Take on another match."""
        self.turn_order.load(match)
        self.scoreboard.load(match)

    def show_frame(self, frame: Frame[PositionT, TurnT]) -> None:
        """Bring the models, and any tools and panels, to a frame."""
        self.turn_order.refresh()
        self.scoreboard.refresh()

    def step(self, time_allowed: int) -> None:
        """Answer a press of the big button. `time_allowed` is for an animation, in milliseconds."""
        self.services.controller.next_turn()

    @property
    def is_midway(self) -> bool:
        """Whether the picture has begun a turn that the match has still to play."""
        return False

    def back(self) -> None:
        """Answer a press of Back."""
        self.services.controller.back()

    def who_has_the_keys(self) -> Hashable:
        """Return something that changes whenever the keyboard passes from one person to another."""
        return None

    def pause(self) -> None:
        """Keep what is half played, before another game is shown. Only a live game has any."""

    def stop(self) -> None:
        """Drop whatever is under way, since the user is leaving this position or this game."""

    def sounds(self, frame: Frame[PositionT, TurnT]) -> list[Cue]:
        """List the sounds of the single step that led to a frame."""
        return []

    def controls(self, frame: Frame[PositionT, TurnT]) -> Controls:
        """Say which controls of the bottom bar this game can use."""
        return Controls()

    def big_button(self, frame: Frame[PositionT, TurnT]) -> BigButton:
        """Word the big button while the game goes on: for each frame, remark and switch."""
        return BigButton("Next turn")

    def prompt(self, frame: Frame[PositionT, TurnT]) -> str:
        """Say what the game is waiting for."""
        if frame.is_pause:
            return "Press a key to continue"
        return f"{frame.names[frame.to_move]} is next."

    def verdict(self, frame: Frame[PositionT, TurnT]) -> str:
        """Say how the game ended."""
        return frame.verdict

    def verdict_tone(self, frame: Frame[PositionT, TurnT]) -> str:
        """Choose the banner's colour at the end. Green is for good news alone."""
        return "victory"

    def caption(self, frame: Frame[PositionT, TurnT]) -> str:
        """Say what is being played, for the top of the log."""
        return ""


AnyStage = Stage[Any, Any]
"""The stage of some game, for code that serves every game."""
