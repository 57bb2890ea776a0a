"""What the window has to say beside the game: notes, a warning, and good news."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from whoseturn.errors import brief
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import button, column, label, row
from whoseturn_ui.kit.words import in_order

NOTES_SHOWN = 3
LONGEST_NOTE = 400
GOOD_NEWS_MILLISECONDS = 3500


class Notices(QFrame):
    """A bar above the page. It blocks nothing, and is hidden while it has nothing to say."""

    def __init__(self, window: QWidget) -> None:
        """Start hidden. Good news floats over the window, so that it moves nothing."""
        super().__init__()
        self.setObjectName("notice")
        self.warning = label(style="prompt", wrap=True)
        self.words = label(wrap=True)
        for each in (self.warning, self.words):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._notes: list[str] = []
        self._dismiss = button("OK", self._show_next_notes)
        texts = column(self.warning, self.words)
        layout = row(texts, self._dismiss, grow=texts)
        layout.setContentsMargins(GAP + GAP // 2, GAP, GAP, GAP)
        self.setLayout(layout)
        self.good_news = label(style="good_news")
        self.good_news.setParent(window)
        self.good_news.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.good_news.hide()
        self._good_news_timer = QTimer(self, singleShot=True, interval=GOOD_NEWS_MILLISECONDS)
        self._good_news_timer.timeout.connect(self.good_news.hide)
        self._update()

    def tell(self, notes: Sequence[str]) -> None:
        """Show these notes in place of any others, a few at a time, until they are dismissed."""
        self._notes = [brief(note, LONGEST_NOTE) for note in notes]
        self._update()

    def withdraw(self, note: str) -> None:
        """Take away a note that no longer holds, and leave any others."""
        self.tell([each for each in self._notes if each != brief(note, LONGEST_NOTE)])

    def warn(self, problem: str) -> None:
        """Show a warning until this is called again without one."""
        if problem != self.warning.text():
            self.warning.setText(problem)
            self._update()

    def confirm(self, words: str) -> None:
        """Show good news, such as "Saved as…", for a few seconds."""
        news, window = self.good_news, self.window()
        news.setText(in_order(brief(words, 80)))
        news.adjustSize()
        news.move((window.width() - news.width()) // 2, window.height() - scaled(150))
        news.raise_()
        news.show()
        speak(news, words)
        self._good_news_timer.start()

    def _show_next_notes(self) -> None:
        """Go on to the notes that have not been shown."""
        self.tell(self._notes[NOTES_SHOWN:])

    def _update(self) -> None:
        """Show the parts that have something to say."""
        self.words.setText(in_order("\n".join(self._notes[:NOTES_SHOWN])))
        self._dismiss.setText("More" if len(self._notes) > NOTES_SHOWN else "OK")
        self.words.setVisible(bool(self._notes))
        self._dismiss.setVisible(bool(self._notes))
        self.warning.setVisible(bool(self.warning.text()))
        self.setVisible(bool(self._notes or self.warning.text()))
