"""The Classroom menu: its pages, and a bot to start from."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from whoseturn_ui.menus.menu import Menu
from whoseturn_ui.pages import CLASSROOM, Pages
from whoseturn_ui.play.services import Services


class ClassroomMenu(Menu):
    """Keeps the Classroom within reach when the sidebar is hidden."""

    def __init__(self, bar: QMenuBar, services: Services, pages: Pages) -> None:
        """Add the commands."""
        super().__init__("&Classroom", bar)
        self._services = services
        for key, listing in CLASSROOM.items():
            self.command(listing.command, partial(pages.open, key), listing.shortcut, name=key)
        self.command("New &bot…", self._ask_for_new_bot, name="new_bot")

    def _ask_for_new_bot(self) -> None:
        """Import the New bot dialog, and open it."""
        from whoseturn_ui.classroom.new_bot import NewBotDialog

        NewBotDialog(self._services).open()
