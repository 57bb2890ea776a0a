"""The window's pages: the games, the lessons and the Classroom. One is on show at a time."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from whoseturn.games.catalog import GAMES, GAMES_OF_CHANCE, TABLE_GAMES
from whoseturn_ui.games.catalog import ENTRIES, FIRST_GAME
from whoseturn_ui.games.page import GamePage
from whoseturn_ui.kit.page import Page
from whoseturn_ui.play.services import Services
from whoseturn_ui.views.sidebar import Link, Section


class Listing(NamedTuple):
    """A page's name in the sidebar, its command in a menu, and the function that makes it."""

    title: str
    command: str
    shortcut: str
    make: Callable[[Services], Page]


def _queue_lesson(services: Services) -> Page:
    """Import the lesson on the priority queue, and make its page."""
    from whoseturn_ui.lessons.queue.page import QueuePage

    return QueuePage(services)


def _dice_lesson(services: Services) -> Page:
    """Import the lesson on random numbers and overloading, and make its page."""
    from whoseturn_ui.lessons.random_numbers.page import DicePage

    return DicePage(services)


def _player_lesson(services: Services) -> Page:
    """Import the lesson on the Player interface, and make its page."""
    from whoseturn_ui.lessons.interface.page import PlayerPage

    return PlayerPage(services)


def _marking(services: Services) -> Page:
    """Import the marker, and make its page."""
    from whoseturn_ui.classroom.marking.page import MarkingPage

    return MarkingPage(services)


def _my_program(services: Services) -> Page:
    """Import a student's checkup, and make its page."""
    from whoseturn_ui.my_program.page import MyProgramPage

    return MyProgramPage(services)


def _odds(services: Services) -> Page:
    """Import NumPy and the charts, and make the page of odds."""
    from whoseturn_ui.classroom.odds import OddsPage

    return OddsPage(services)


def _tournament(services: Services) -> Page:
    """Import tournaments, and make their page."""
    from whoseturn_ui.classroom.tournament import TournamentPage

    return TournamentPage(services)


LESSONS = {
    "queue_lesson": Listing("Queue", "The priority &queue", "F2", _queue_lesson),
    "dice_lesson": Listing("Dice", "&Random numbers and overloading", "F3", _dice_lesson),
    "lesson": Listing("Player", "The &Player interface", "F4", _player_lesson),
}
LEARN = LESSONS | {"my_program": Listing("My program", "&My program", "Ctrl+K", _my_program)}
CLASSROOM = {
    "marking": Listing("Marking", "&Mark Java programs", "Ctrl+J", _marking),
    "tournament": Listing("Tournament", "&Tournament", "Ctrl+T", _tournament),
}
ODDS = Listing("Odds", "&Odds", "Ctrl+D", _odds)
PAGES = LEARN | CLASSROOM | {"odds": ODDS}
GAME_SHORTCUTS = {game: f"Ctrl+{number}" for number, game in enumerate(ENTRIES, 1)}


def sidebar_sections() -> list[Section]:
    """List what the sidebar shows. Golf and the races are the heart of it, and so are large."""
    games = [
        Link(game, GAMES[game].title, shortcut, is_large=game not in TABLE_GAMES)
        for game, shortcut in GAME_SHORTCUTS.items()
    ]
    learn = [Link(key, each.title, each.shortcut) for key, each in LEARN.items()]
    classroom = [Link(key, each.title, each.shortcut) for key, each in CLASSROOM.items()]
    return [Section("Play", games), Section("Learn", learn), Section("Classroom", classroom)]


class Pages(QStackedWidget):
    """Opens a page by its key. Every game's key leads to the one game page."""

    opened = Signal(str, str)  # the key, and a title for the window

    def __init__(self, services: Services) -> None:
        """Make the game page. The others are made when they are first opened."""
        super().__init__()
        self._services = services
        self._others: dict[str, Page] = {}
        self.game = GamePage(services)
        self.addWidget(self.game)
        self.game.stage_changed.connect(self._show_game)
        self.game.odds_wanted.connect(lambda: self.open("odds"))

    @property
    def shows_game(self) -> bool:
        """Whether the game page is the one on show."""
        return self.currentWidget() is self.game

    @property
    def picture(self) -> QWidget | None:
        """The picture on show, if there is one."""
        page = self.currentWidget()
        return page.picture if isinstance(page, Page) else self.game.stage.scene

    def open(self, key: str) -> None:
        """Show a game or another page."""
        session = self._services.session
        if key in GAMES:
            if not (self.shows_game and session.match is session.match_of(key)):
                self.game.stage.pause()
                session.switch_to(key)
            return
        if key == "odds" and session.match.setup.game not in GAMES_OF_CHANCE:
            self.open(FIRST_GAME)  # the odds are always those of the last game on show
        if key not in self._others:
            self._others[key] = PAGES[key].make(self._services)
            self._others[key].topic_wanted.connect(self._open_at)
            self.addWidget(self._others[key])
        page = self._others[key]
        page.opened()
        self.setCurrentWidget(page)
        self._services.notices.tell([])
        self._services.preferences.set("page", key)
        self.opened.emit(key, page.title)

    def drop_on(self, key: str, paths: Sequence[Path]) -> None:
        """Open a page, and give it files that were dropped on the window."""
        self.open(key)
        self._others[key].take_dropped(paths)

    def stop(self) -> None:
        """End the pages' work."""
        self.game.stop()
        for page in self._others.values():
            page.stop()

    def _open_at(self, key: str, topic: str) -> None:
        """Open a page at something that another page has asked for."""
        self.open(key)
        self._others[key].show_topic(topic)

    def _show_game(self) -> None:
        """Show the game page, since a match has just been loaded into it."""
        game = self._services.session.match.setup.game
        self.setCurrentWidget(self.game)
        self._services.preferences.set("game", game)
        self._services.preferences.set("page", "")
        self.opened.emit(game, GAMES[game].title)
