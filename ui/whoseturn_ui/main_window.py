"""The window: it makes the parts, lays them out, and hands each what it uses."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QSpinBox

from whoseturn.dice import new_seed
from whoseturn.match import Match
from whoseturn_ui.games.catalog import ENTRIES
from whoseturn_ui.kit.appearance import SMALLEST_SIZE, Appearance
from whoseturn_ui.kit.art import icon
from whoseturn_ui.kit.background import Background
from whoseturn_ui.kit.commands import switch
from whoseturn_ui.kit.file_dialogs import dropped_paths
from whoseturn_ui.kit.messages import attempt
from whoseturn_ui.kit.notices import Notices
from whoseturn_ui.kit.preferences import Preferences
from whoseturn_ui.kit.screen import resize_within_screen
from whoseturn_ui.kit.speaker import Speaker
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import column, holder, row
from whoseturn_ui.menus.classroom_menu import ClassroomMenu
from whoseturn_ui.menus.file_menu import FileMenu
from whoseturn_ui.menus.game_menu import GameMenu
from whoseturn_ui.menus.help_menu import HelpMenu
from whoseturn_ui.menus.learn_menu import LearnMenu
from whoseturn_ui.menus.view_menu import ViewMenu
from whoseturn_ui.pages import Pages, sidebar_sections
from whoseturn_ui.play.chances import WinChances
from whoseturn_ui.play.controller import Controller
from whoseturn_ui.play.services import Services
from whoseturn_ui.play.session import Session
from whoseturn_ui.views.sidebar import Sidebar
from whoseturn_ui.views.up_and_down import UpAndDown

FIRST_SIZE = (1280, 760)
UNFOLDED_FROM = 1180  # the width, at a zoom of 1, from which the sidebar shows its names
RESIZE_MILLISECONDS = 400  # a size that has stayed this long is taken to be the final one


def first_match(game: str) -> Match:
    """Return the match for somebody who has never played a game."""
    return ENTRIES[game].stage().first_match(new_seed())


class MainWindow(QMainWindow):
    """Whose Turn's one window. Give its session a match before showing it."""

    def __init__(self) -> None:
        """Make the parts and connect them."""
        super().__init__()
        self.preferences = Preferences()
        self.appearance = Appearance(self, self.preferences)
        self.notices = Notices(self)
        self.speaker = Speaker(self, self.preferences)
        self.controller = Controller(self)
        self.session = Session(self.controller, first_match, self)
        self.chances = WinChances(self)
        show_chances = switch(self, "&Win chance", self.preferences, "win_chance", True)
        services = Services(
            self,
            self.preferences,
            self.notices,
            self.speaker,
            self.controller,
            self.session,
            self.chances,
            show_chances,
        )
        self.sidebar = Sidebar(sidebar_sections())
        self.pages = Pages(services)
        self._page_key = ""

        bar = self.menuBar()
        self.file_menu = FileMenu(bar, services, self.pages)
        GameMenu(bar, self.session, self.pages)
        ViewMenu(bar, self.appearance, self.pages)
        LearnMenu(bar, self.pages)
        ClassroomMenu(bar, services, self.pages)
        HelpMenu(bar, self.session)

        self._resizing = QTimer(self, singleShot=True, interval=RESIZE_MILLISECONDS)
        self._resizing.timeout.connect(self._finish_resizing)
        show_chances.toggled.connect(self.controller.refresh)
        self.session.noted.connect(self.notices.tell)
        self.session.warned.connect(self.notices.warn)
        self.sidebar.chosen.connect(self.pages.open)
        self.pages.opened.connect(self._follow_page)
        self.appearance.changed.connect(self._fit_to_size)
        self.installEventFilter(UpAndDown(self))
        self._lay_out()
        self.appearance.apply()  # last, so that each widget is styled only once

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves the projector view, or dismisses the notes. At a pause, any key goes on."""
        is_character = bool(event.text()) and event.text().isprintable()
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.appearance.switch_projector()
        elif event.key() == Qt.Key.Key_Escape:
            self.notices.tell([])
        elif is_character and self.pages.shows_game and self.session.match.game.is_pause:
            self.pages.game.step()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files."""
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """Open or load the files."""
        attempt(self, partial(self.file_menu.take_dropped, dropped_paths(event)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the parts to the new size."""
        self._fit_to_size()
        self._resizing.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Stop playing, and keep the games and the settings."""
        self.pages.stop()
        self.controller.interrupt()
        self.controller.thinker.stop()
        self.chances.stop()
        for background in self.findChildren(Background):  # an open dialog may have one too
            background.stop()
        self.speaker.close()
        self.session.keep()
        self._finish_resizing()
        self.preferences.flush()

    def _lay_out(self) -> None:
        """Place the parts, in a window of the size that it last had."""
        middle = row(self.sidebar, self.pages, grow=self.pages)
        layout = column(self.notices, middle, grow=middle)
        layout.setContentsMargins(GAP // 2, 2, GAP, GAP)
        self.setCentralWidget(holder(layout))
        self.setWindowIcon(icon("whoseturn"))
        self.setMinimumSize(SMALLEST_SIZE)
        self.setAcceptDrops(True)
        geometry = self.preferences.get("geometry", "").encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            resize_within_screen(self, *FIRST_SIZE)

    def _follow_page(self, key: str, title: str) -> None:
        """Name the page that has opened, and give it the keys unless they are in use."""
        self.setWindowTitle(f"{title} – Whose Turn")
        self.sidebar.mark(self.session.match.setup.game if key == "odds" else key)
        page, focus = self.pages.currentWidget(), QApplication.focusWidget()
        is_typing = key == self._page_key and isinstance(focus, QLineEdit | QSpinBox)
        self._page_key = key
        self._clear_for_child()
        if page and not self.sidebar.hasFocus() and not is_typing:
            page.setFocus()

    def _fit_to_size(self) -> None:
        """Fold the sidebar in a narrow window, and leave it out on a projector."""
        self.sidebar.arrange(is_folded=self.width() < scaled(UNFOLDED_FROM))
        self.sidebar.setVisible(not self.isFullScreen())
        self._clear_for_child()
        self.pages.game.share_width()

    def _clear_for_child(self) -> None:
        """On a child's full screen, leave out all but the picture: the menus and their keys too."""
        is_wanted = self.isFullScreen() and self.pages.shows_game
        self.menuBar().setVisible(not self.pages.game.show_picture_alone(is_wanted))

    def _finish_resizing(self) -> None:
        """Once the size has stopped changing, fit the zoom to it and remember it."""
        self._resizing.stop()
        self.appearance.apply()
        if not self.isFullScreen():
            self.preferences.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
