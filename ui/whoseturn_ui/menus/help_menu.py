"""The Help menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whoseturn_ui.menus.menu import Menu

if TYPE_CHECKING:
    from whoseturn_ui.main_window import MainWindow


class HelpMenu(Menu):
    """Opens the lesson."""

    def __init__(self, main: MainWindow) -> None:
        """Add the commands."""
        super().__init__("&Help", main)
        lesson = self.command("&Which game suits Player least?", self._lesson, name="lesson")
        main.playfield.lesson_wanted.connect(lesson.trigger)

    def _lesson(self) -> None:
        """Set the five table games side by side."""
        from whoseturn_ui.dialogs.lesson import LessonDialog

        LessonDialog(self.main).open()
