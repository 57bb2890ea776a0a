"""The middle of the window: the picture, the banner, the log and the two tables."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from whoseturn.match import Match
from whoseturn_ui.frame import Frame
from whoseturn_ui.models.match_model import MatchModel
from whoseturn_ui.stages.stage import Stage, stage_of
from whoseturn_ui.theme import GAP
from whoseturn_ui.views.banner import Banner
from whoseturn_ui.views.log import Log
from whoseturn_ui.views.scene import Scene
from whoseturn_ui.views.table import MatchTable
from whoseturn_ui.views.widgets import Card, column, holder

if TYPE_CHECKING:
    from whoseturn_ui.views.lesson import LessonPanel

WAITKEY = "Press a key to continue"


class Playfield(QSplitter):
    """Hands each frame to the views. They exist once, and serve every game."""

    scene_made = Signal(Scene)
    lesson_wanted = Signal()

    stage: Stage
    scene: Scene

    def __init__(self) -> None:
        """Lay the views out."""
        super().__init__(childrenCollapsible=False, handleWidth=GAP)
        self._scenes: dict[str, Scene] = {}
        self._share = 0
        self.lesson: LessonPanel | None = None
        self._stack = QStackedWidget()
        self.banner = Banner()
        self.log = Log()
        order = MatchModel(lambda frame: self.stage.turn_order(frame), self)
        scores = MatchModel(lambda frame: self.stage.scoreboard(frame), self)
        self.turn_order = MatchTable("turn_order", "Turn order", order)
        self.scoreboard = MatchTable("scoreboard", "Scoreboard", scores)
        self._log_card = Card("Log", self.log)
        picture = holder(column(self._stack, self.banner, grow=self._stack))
        self._left = self._pile(picture, self._log_card)
        self._right = self._pile(
            Card("Turn order", self.turn_order.panel), Card("Scoreboard", self.scoreboard.panel)
        )
        self._left.setSizes([8200, 1800])
        self._right.setSizes([4600, 5400])

    def show_game(self, game: str) -> None:
        """Switch to a game's stage, making its scene on first use."""
        self.stage = stage_of(game)
        if self._share != self.stage.picture_share:
            self._share = self.stage.picture_share
            self.setSizes([self._share * 100, (100 - self._share) * 100])
        if game not in self._scenes:
            self._scenes[game] = self.stage.make_scene()
            self._stack.addWidget(self._scenes[game])
            self.scene_made.emit(self._scenes[game])
        self.scene = self._scenes[game]
        self._stack.setCurrentWidget(self.scene)
        self.log.forget()

    def show_frame(self, match: Match, frame: Frame, stepped: bool, time_allowed: int) -> None:
        """Bring every view to this frame."""
        self.scene.show_frame(frame, stepped, time_allowed)
        self.turn_order.show_frame(frame, highlighted=frame.is_pause)
        self.scoreboard.show_frame(frame)
        self.log.follow(match, frame.viewer)
        self._log_card.set_remark(self.stage.caption(frame))
        self._teach(self.stage.lesson(frame))
        if frame.winners:
            self.banner.say(frame.verdict, "victory")
        elif frame.is_pause:
            self.banner.say(WAITKEY, "pause")
        else:
            self.banner.say(self.stage.prompt(frame))

    def _teach(self, lesson: tuple[str, str] | None) -> None:
        """Show the lesson panel in the games that have one. It is made when first needed."""
        if lesson and self.lesson is None:
            from whoseturn_ui.views.lesson import LessonPanel

            self.lesson = LessonPanel()
            self.lesson.compare.connect(self.lesson_wanted)
            self._right.addWidget(self.lesson)
            self._right.setSizes([3200, 3400, 3400])
        if self.lesson is not None:
            self.lesson.setVisible(bool(lesson))
            self.lesson.teach(*lesson or ("", ""))

    def _pile(self, *panels: QWidget) -> QSplitter:
        """Add a column of panels that the user can resize."""
        pile = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
        for panel in panels:
            pile.addWidget(panel)
        self.addWidget(pile)
        return pile
