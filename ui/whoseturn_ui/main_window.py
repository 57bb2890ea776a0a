"""The window: it lays the parts out and connects their signals."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from whoseturn import transcript
from whoseturn.dice import SEEDS
from whoseturn.errors import WhoseTurnError, parse_whole
from whoseturn.games.catalog import GAMES
from whoseturn_ui.autoplay import AutoPlay
from whoseturn_ui.chances import WinChances
from whoseturn_ui.controller import Controller
from whoseturn_ui.frame import Frame
from whoseturn_ui.menus.classroom_menu import ClassroomMenu
from whoseturn_ui.menus.file_menu import FileMenu
from whoseturn_ui.menus.game_menu import GameMenu
from whoseturn_ui.menus.help_menu import HelpMenu
from whoseturn_ui.menus.view_menu import ViewMenu
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.session import Session
from whoseturn_ui.theme import GAP, scaled
from whoseturn_ui.views.art import icon
from whoseturn_ui.views.banner import Notice
from whoseturn_ui.views.playfield import Playfield
from whoseturn_ui.views.scene import Scene
from whoseturn_ui.views.sidebar import Sidebar
from whoseturn_ui.views.transport import Transport
from whoseturn_ui.views.widgets import column, holder, order_tabs, row
from whoseturn_ui.words import sentence

FIRST_SIZE = (1200, 740)
NARROW = 900  # in pixels at a zoom of 1; a narrower window leaves out what the menus offer too
UNHURRIED = 10_000
SETTLE_MILLISECONDS = 400


class MainWindow(QMainWindow):
    """Whose Turn's one window. Call `session.begin` before showing it."""

    def __init__(self) -> None:
        """Make the parts and connect them."""
        super().__init__()
        self.preferences = Preferences()
        self.controller = Controller(self)
        self.session = Session(self.controller, self.preferences)
        self.auto_play = AutoPlay(self.controller, self.press_next)
        self.chances = WinChances(self)
        self.notice, self.sidebar = Notice(), Sidebar()
        self.playfield, self.transport = Playfield(), Transport()
        self.file_menu = FileMenu(self)
        self.game_menu = GameMenu(self)
        self.view_menu = ViewMenu(self)
        self.classroom_menu = ClassroomMenu(self)
        self.help_menu = HelpMenu(self)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._settle)
        self._lay_out()
        self._connect()
        self.view_menu.apply_look()  # last, so that each widget is styled only once

    def _lay_out(self) -> None:
        """Place the parts, in a window of the size that it last had."""
        middle = row(self.sidebar, self.playfield, grow=self.playfield)
        layout = column(self.notice, middle, self.transport, grow=middle)
        layout.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        self._content = holder(layout)
        self.setCentralWidget(self._content)
        self.setWindowIcon(icon("whoseturn"))
        self.setMinimumSize(760, 520)
        self.setAcceptDrops(True)
        geometry = self.preferences.get("geometry", "").encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            room = self.screen().availableSize()
            self.resize(
                max(1024, min(FIRST_SIZE[0], room.width())),
                max(640, min(FIRST_SIZE[1], room.height() - 40)),
            )

    def _connect(self) -> None:
        """Close the loop: views to the controller, and the controller to the views."""
        transport, controller = self.transport, self.controller
        transport.next_pressed.connect(self.press_next)
        transport.back_pressed.connect(controller.back)
        transport.pause_pressed.connect(controller.next_pause)
        transport.timeline.valueChanged.connect(controller.seek)
        transport.seed.returnPressed.connect(self._use_typed_seed)
        self.sidebar.chosen.connect(self.session.switch_to)
        self.sidebar.new_game.connect(self.game_menu.new_game)
        self.playfield.banner.play_again.connect(self.session.play_again)
        self.session.noted.connect(self.notice.tell)
        self.session.refused.connect(self.refuse)
        self.playfield.scene_made.connect(self._connect_scene)
        controller.turned_down.connect(lambda why: self.tell(sentence(why), "pause"))
        controller.thinking.connect(self._show_thinking)
        for worker in (controller.thinker.moves, controller.thinker.hints):
            worker.failed.connect(lambda why: self.tell(sentence(why), "pause"))
        self.chances.arrived.connect(self._show_chances)
        controller.loaded.connect(self._show_match)
        controller.changed.connect(self._show_frame)

    def press_next(self) -> None:
        """Take the next step: the scene's own if it is in the middle of one, or else a turn."""
        if not self.playfield.scene.take_step(self._time_allowed()):
            self.controller.next_turn()

    def refuse(self, message: str) -> None:
        """Say why something could not be done."""
        from whoseturn_ui.dialogs.messages import show_problem

        show_problem(self, message)

    def arrange(self) -> None:
        """Leave out what does not fit at this size and zoom, or does not suit this game."""
        is_narrow = self.width() < scaled(NARROW)
        self.sidebar.setVisible(not is_narrow and not self.isFullScreen())
        self.transport.arrange(with_timeline=self.view_menu.shows_extras(), is_narrow=is_narrow)

    def _time_allowed(self) -> int:
        """Return the milliseconds that an animation may take."""
        if not self.view_menu.animation.isChecked():
            return 0
        return int(self.auto_play.interval * 0.9) if self.auto_play.is_on else UNHURRIED

    def _show_match(self) -> None:
        """Dress the window for another match."""
        match = self.controller.match
        self.setWindowTitle(f"{GAMES[match.setup.game].title} – Whose Turn")
        self.sidebar.mark(match.setup.game)
        self.playfield.show_game(match.setup.game)
        self.playfield.scene.setFocus()
        self.transport.seed.setText(str(match.seed))
        self.transport.seed.setCursorPosition(0)
        self.game_menu.show_match()
        order_tabs(self._content)
        self.arrange()

    def _show_frame(self, frame: Frame, stepped: bool) -> None:
        """Bring everything in the window to this frame."""
        match = self.controller.match
        self.playfield.show_frame(match, self._with_chances(frame), stepped, self._time_allowed())
        self.transport.show_place(match.cursor, len(match.turns))
        self.transport.set_button_text(self.playfield.stage.button_text(frame))
        self.game_menu.show_frame(frame)
        if self.isVisible():
            last = match.cursor and transcript.passage(
                match, match.cursor - 1, frame.viewer, for_log=True
            )
            self._speak(f"{last or ''}\n{self.playfield.banner.text}".strip())

    def _with_chances(self, frame: Frame) -> Frame:
        """Add the chances of winning to a frame, if they are to be shown."""
        if not self.view_menu.shows_chances():
            return frame
        return frame._replace(chances=self.chances.at_cursor(self.controller.match))

    def _show_chances(self) -> None:
        """Fill in chances that have just been worked out."""
        self.playfield.scoreboard.show_frame(self._with_chances(self.playfield.scene.frame))

    def _speak(self, words: str) -> None:
        """Tell a screen reader."""
        from whoseturn_ui.announcer import speak

        speak(self.playfield.scene, words)

    def tell(self, words: str, tone: str = "panel") -> None:
        """Put a passing remark on the banner, until the next frame."""
        self.playfield.banner.say(words, tone)
        self._speak(words)

    def _connect_scene(self, scene: Scene) -> None:
        """Listen to a scene that has just been made."""
        scene.chosen.connect(self.controller.play)
        scene.uncovered.connect(self.controller.hand_over)
        scene.rearranged.connect(self.session.rearrange)
        scene.pointed.connect(self._speak)

    def _show_thinking(self, seat: int) -> None:
        """Say which program is being waited for."""
        self.playfield.banner.say(f"{self.controller.match.setup.players[seat]} is thinking…")

    def _use_typed_seed(self) -> None:
        """Start afresh with the seed that was typed."""
        try:
            self.session.play_again(parse_whole(self.transport.seed.text(), SEEDS, "The seed"))
        except WhoseTurnError as error:
            self.transport.seed.setText(str(self.controller.match.seed))
            self.notice.tell([str(error)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """At a pause, let any letter or digit continue. Escape dismisses the notes."""
        if event.key() == Qt.Key.Key_Escape:
            self.notice.tell([])
        is_character = bool(event.text()) and event.text().isprintable()
        if is_character and self.controller.match.game.is_pause:
            self.press_next()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Welcome files."""
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        """Open or load the files."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.file_menu.attempt(partial(self.file_menu.take_dropped, paths))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the parts to the new size."""
        self.arrange()
        self._settling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop playing, and keep the games and the settings."""
        self.auto_play.switch(False)
        self.controller.interrupt()
        self.controller.thinker.stop()
        self.chances.stop()
        self.classroom_menu.close_dialogs()
        self.session.keep()
        self._settle()
        self.preferences.flush()

    def _settle(self) -> None:
        """Once the size has stopped changing, fit the zoom to it and remember it."""
        self._settling.stop()
        self.view_menu.restyle()
        if not self.isFullScreen():
            self.preferences.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
