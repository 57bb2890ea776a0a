"""The page on which every game is played: its picture, the side column, and the bottom bar."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from whoseturn import transcript
from whoseturn.games.catalog import GAMES_OF_CHANCE
from whoseturn_ui.games.catalog import ENTRIES
from whoseturn_ui.games.side_column import SideColumn
from whoseturn_ui.games.stage import AnyStage
from whoseturn_ui.games.stepping import Stepping
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.appearance import prefers_stillness
from whoseturn_ui.kit.commands import switch
from whoseturn_ui.kit.taps import TapGuard
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import column, holder, order_tabs
from whoseturn_ui.play.frame import AnyFrame
from whoseturn_ui.play.services import Services
from whoseturn_ui.views.banner import Banner
from whoseturn_ui.views.transport import Transport

LARGEST_SIDE_SHARE = 0.38
NO_HURRY = 10_000  # milliseconds: more than any animation asks for


class GamePage(QWidget):
    """Hands each match and each frame to the game's stage, and to the views that games share."""

    stage_changed = Signal()
    odds_wanted = Signal()

    stage: AnyStage

    def __init__(self, services: Services) -> None:
        """Lay the views out, and follow the controller."""
        super().__init__()
        self._services = services
        self._stages: dict[str, AnyStage] = {}
        self._scenes = QStackedWidget()
        self.banner = Banner()
        self.side = SideColumn()
        self.transport = Transport(services.speaker)
        self.stepping = Stepping(self, self.transport, services, self.step, self.back)
        self.animation = switch(
            self, "&Animation", services.preferences, "animation", not prefers_stillness()
        )
        self._tap_guard = TapGuard(self, lambda: self.stage.who_has_the_keys())
        self.transport.next_turn.installEventFilter(self._tap_guard)
        self._suspense = QTimer(self, singleShot=True)
        self._suspense.timeout.connect(self._show_result)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=GAP)
        self._splitter.addWidget(holder(column(self._scenes, self.banner, grow=self._scenes)))
        self._splitter.addWidget(self.side)
        self.setLayout(column(self._splitter, self.transport, grow=self._splitter))

        controller = services.controller
        controller.jumped.connect(self.stop)
        controller.loaded.connect(self.stop)
        controller.loaded.connect(self._show_match)
        controller.advancing.connect(self._end_suspense)
        controller.changed.connect(self._show_frame)
        controller.remarked.connect(self._remark)
        controller.set_reply_delay(self.animation.isChecked())
        self.animation.toggled.connect(controller.set_reply_delay)
        self.side.odds_pressed.connect(self.odds_wanted)
        self.transport.new_game_pressed.connect(self.ask_for_new_game)
        self.transport.mute.explained.connect(lambda why: services.notices.tell([why]))

    @property
    def has_odds(self) -> bool:
        """Whether the match on show is one of chance. A student's round has no odds."""
        setup = self._services.controller.match.setup
        return setup.game in GAMES_OF_CHANCE and not setup.is_exhibit

    def step(self) -> None:
        """Take the game's next step, or show an ending that is being held back."""
        if self._suspense.isActive() and self.stage.scene.frame.winners:
            self._services.controller.refresh()
        else:
            self.stage.step(self._time_allowed())
        self._offer_back()

    def back(self) -> None:
        """Take the game's last step back."""
        self.stage.back()
        self._offer_back()

    def stop(self) -> None:
        """Stop whatever plays by itself: Auto-play, a live game, and sounds."""
        self.stepping.auto_play.stop()
        self._services.speaker.stop()
        for stage in self._stages.values():
            stage.stop()

    def ask_for_new_game(self) -> None:
        """Open the set-up dialog of the game on show."""
        self.stage.setup_dialog(self._services.session.own_match).open()

    def share_width(self) -> None:
        """Give the side column the width that the game asks for, and the picture all the rest."""
        if self._stages:
            side = min(scaled(self.stage.side_width), round(self.width() * LARGEST_SIDE_SHARE))
            self._splitter.setSizes([self.width() - side - GAP, side])

    def show_picture_alone(self, is_wanted: bool) -> bool:
        """Hide all but the picture, if that is wanted and suits the game. Say whether it did."""
        if not self._stages:
            return False
        scene = self.stage.scene
        scene.is_alone = is_wanted and self.stage.fills_screen
        for part in (self.side, self.banner, self.transport):
            part.setVisible(not scene.is_alone)
        if scene.is_alone:
            scene.setFocus()
        return scene.is_alone

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out the new width."""
        self.share_width()

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop playing when another page is opened."""
        if not event.spontaneous():
            self.stop()

    def _make_stage(self, game: str) -> AnyStage:
        """Make a game's stage, and join it to the page."""
        stage = ENTRIES[game].stage()(self._services)
        self._scenes.addWidget(stage.scene)
        stage.scene.installEventFilter(self._tap_guard)
        for tool in stage.tools:
            tool.triggered.connect(self._reword_big_button)
        return stage

    def _show_match(self) -> None:
        """Switch to the stage of the controller's new match, making it on first use."""
        match = self._services.controller.match
        game = match.setup.game
        if game not in self._stages:
            self._stages[game] = self._make_stage(game)
        for each, stage in self._stages.items():
            stage.scene.setObjectName("scene" if each == game else "")
        is_another_game = self._scenes.currentWidget() is not self._stages[game].scene
        self.stage = self._stages[game]
        self.stage.load(match)
        self._scenes.setCurrentWidget(self.stage.scene)
        self.setFocusProxy(self.stage.scene)
        self.side.show_stage(self.stage)
        self.banner.offer(self.stage.tools)
        self.side.odds.setVisible(self.has_odds)
        if is_another_game:  # otherwise the widths stay as the user may have dragged them
            self.share_width()
        order_tabs(self)
        self.stage_changed.emit()

    def _show_frame(self, frame: AnyFrame, stepped: bool) -> None:
        """Bring the picture to this frame, and the rest once that would give nothing away."""
        scene = self.stage.scene
        # Somebody who hurries to the end of a game does not want to wait for its result.
        is_hurried = bool(frame.winners) and scene.time_taken > 0
        scene.show_frame(frame, stepped, self._time_allowed())
        if stepped:
            self._services.speaker.schedule(self.stage.sounds(frame))
        self._suspense.stop()
        if scene.suspense() and not is_hurried:
            self._suspense.start(scene.suspense())
            if not frame.winners:
                self._show_controls(frame, stepped)
        else:
            self._show_beside_picture(frame, stepped)

    def _end_suspense(self) -> None:
        """Show a turn that is being held back, since the next one has been asked for."""
        if self._suspense.isActive():
            self._suspense.stop()
            self._show_result()

    def _show_result(self) -> None:
        """Let the rest of the page catch up with the picture."""
        self._show_beside_picture(self.stage.scene.frame, stepped=True)

    def _show_beside_picture(self, frame: AnyFrame, stepped: bool) -> None:
        """Bring the tables, the log, the banner and the bottom bar to this frame."""
        match, stage = self._services.controller.match, self.stage
        stage.show_frame(frame)
        self.side.turn_order.highlight(frame.is_pause)
        self.side.scoreboard.follow_play()
        self.side.log.follow(match, frame.viewer)
        self.side.log_card.remark.say(stage.caption(frame))
        self._show_controls(frame, stepped)
        last = ""
        if match.cursor:
            last = transcript.passage(match, match.cursor - 1, frame.viewer, for_log=True)
        speak(stage.scene, f"{last}\n{self.banner.text}".strip())

    def _show_controls(self, frame: AnyFrame, stepped: bool) -> None:
        """Bring the bottom bar and the banner to this frame: they say what comes next."""
        match, stage = self._services.controller.match, self.stage
        self.transport.show_place(match.cursor, len(match.turns))
        self.stepping.show_frame(
            frame, stage.controls(frame), stage.big_button(frame), stepped=stepped
        )
        if frame.winners:
            self.banner.say(stage.verdict(frame), stage.verdict_tone(frame))
        else:
            self.banner.say(stage.prompt(frame), "pause" if frame.is_pause else "panel")

    def _offer_back(self) -> None:
        """Let Back undo a part of a turn, even of the very first."""
        if self.stage.is_midway:
            self.transport.back.setEnabled(True)

    def _remark(self, words: str, tone: str) -> None:
        """Put a remark on the banner until the next frame, and tell a screen reader."""
        self.banner.say(words, tone)
        speak(self.stage.scene, words)
        self._reword_big_button()

    def _reword_big_button(self) -> None:
        """Ask the stage what the big button will do now, though the match has not moved."""
        frame = self.stage.scene.frame
        if not frame.winners:
            self.stepping.show_big_button(self.stage.big_button(frame))

    def _time_allowed(self) -> int:
        """Return the milliseconds that an animation may take."""
        auto_play = self.stepping.auto_play
        if not self.animation.isChecked():
            return 0
        return int(auto_play.interval * 0.9) if auto_play.is_on else NO_HURRY
