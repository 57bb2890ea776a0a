"""The Learn menu."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from whoseturn_ui.menus.menu import Menu
from whoseturn_ui.pages import LEARN, Pages


class LearnMenu(Menu):
    """Keeps the lessons within reach in the projector view, which has no sidebar."""

    def __init__(self, bar: QMenuBar, pages: Pages) -> None:
        """Add a command for each lesson, and for My program."""
        super().__init__("&Learn", bar)
        for key, listing in LEARN.items():
            self.command(listing.command, partial(pages.open, key), listing.shortcut, name=key)
