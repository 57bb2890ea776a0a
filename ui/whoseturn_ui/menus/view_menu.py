"""The View menu: zoom, projector view, light and dark, and what is shown."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenuBar

from whoseturn_ui.kit.appearance import Appearance
from whoseturn_ui.menus.menu import Menu
from whoseturn_ui.pages import Pages

SCHEMES = {"system": "As the s&ystem", "light": "&Light", "dark": "&Dark"}


class ViewMenu(Menu):
    """Changes how the window looks."""

    def __init__(self, bar: QMenuBar, appearance: Appearance, pages: Pages) -> None:
        """Add the commands."""
        super().__init__("&View", bar)
        self._pages = pages
        zoom = appearance.step_zoom
        self.command("Zoom &in", partial(zoom, 1), "Ctrl++", "Ctrl+=", name="zoom_in")
        self.command("Zoom &out", partial(zoom, -1), "Ctrl+-", name="zoom_out")
        self.command("&Normal size", partial(appearance.choose_zoom, 100), "Ctrl+0")
        # A clicker's "start the slide show" button sends F5 or Shift+F5, and then Escape.
        keys = ("F11", "F5", "Shift+F5")
        switch = appearance.switch_projector
        projector = self.command("&Projector view", switch, *keys, name="projector")
        self.addSeparator()
        schemes = QActionGroup(self)
        for scheme, text in SCHEMES.items():
            action = self.command(text, partial(appearance.choose_scheme, scheme), name=scheme)
            action.setCheckable(True)
            action.setChecked(scheme == appearance.scheme)
            schemes.addAction(action)
        self.addSeparator()
        self.addAction(pages.game.animation)
        mute = self.command("&Mute or unmute", pages.game.transport.mute.click, "Ctrl+M")
        bar.window().addActions([projector, mute])  # their keys work even where the bar is hidden
        self.add_place_for_game()
        pages.opened.connect(self._follow_page)

    def _follow_page(self) -> None:
        """Offer the options of the game on show."""
        options = self._pages.game.stage.view_options
        self.show_game_actions(options if self._pages.shows_game else [])
