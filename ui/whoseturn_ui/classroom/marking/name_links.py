"""Some students' names, each a link to that student."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QLabel

from whoseturn.errors import brief
from whoseturn.marking.work.standing import Standing
from whoseturn_ui.kit.theme import look
from whoseturn_ui.kit.words import in_order

NAMES_LISTED = 7
EVERYONE = "everyone"


class NameLinks(QLabel):
    """Shows a few names, and a link to the rest. Tab goes from one link to the next."""

    student_wanted = Signal(str)  # the student's key

    def __init__(self, title: str) -> None:
        """Start empty. `title` tells a screen reader who these are."""
        self._standings: Sequence[Standing] = ()
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._lists_everyone = False
        self.setAccessibleDescription(title)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.linkActivated.connect(self._follow)

    def show_names(self, standings: Sequence[Standing]) -> None:
        """Write a link a student."""
        self._standings = standings
        is_short = self._lists_everyone or len(standings) <= NAMES_LISTED + 1
        shown = standings if is_short else standings[:NAMES_LISTED]
        links = [_link(str(number), brief(each.name)) for number, each in enumerate(shown)]
        if not is_short:
            links.append(_link(EVERYONE, f"and {len(standings) - NAMES_LISTED:,} more"))
        self.setText(f'<p style="line-height: 130%">{" ".join(links)}</p>')

    def changeEvent(self, event: QEvent) -> None:
        """Follow a change of scheme."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._standings:
            self.show_names(self._standings)

    def _follow(self, target: str) -> None:
        """Go to the student whose name was clicked, or list them all."""
        if target == EVERYONE:
            self._lists_everyone = True
            self.show_names(self._standings)
        else:
            self.student_wanted.emit(self._standings[int(target)].student.key)


def _link(target: str, words: str) -> str:
    """Write plain words as a tag that stays on one line."""
    theme = look().theme
    style = f"color: {theme.ink}; background: {theme.soft}; text-decoration: none"
    unbroken = escape(in_order(f" {words} ")).replace(" ", "&nbsp;")
    return f'<a href="{target}" style="{style}">{unbroken}</a>&nbsp;'
