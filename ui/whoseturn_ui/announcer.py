"""Turns, spoken by a screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from whoseturn import transcript
from whoseturn.match import Match


def announce(scene: QWidget, match: Match, prompt: str) -> None:
    """Say the last turn, and what the game now waits for. The scene keeps the words."""
    words = prompt
    if match.cursor:
        last = transcript.passage(match, match.cursor - 1, match.audience, for_log=True)
        words = f"{last}\n{prompt}"
    scene.setAccessibleDescription(words)
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(scene, words))
