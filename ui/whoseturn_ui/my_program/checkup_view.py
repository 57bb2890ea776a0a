"""A checklist, and beside it whatever shows best how the picked line stands."""

import re

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QWidget

from whoseturn.errors import brief
from whoseturn.marking.checkup.checklist import STARTS, CheckLine, State, line_to_show, summary
from whoseturn.marking.checkup.checkup import Checkup
from whoseturn.marking.checkup.plain_words import in_plain_words
from whoseturn.marking.results import Finding, Run
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.theme import GAP, scaled
from whoseturn_ui.kit.widgets import column, holder, label, row
from whoseturn_ui.kit.words import in_order, sentence
from whoseturn_ui.my_program.checklist_view import ChecklistView, Row
from whoseturn_ui.my_program.evidence_view import EvidenceView
from whoseturn_ui.my_program.round_view import RoundView

NARROWEST_LIST, WIDEST_LIST, LIST_SHARE = 200, 300, 0.26
LONGEST_FINDING = 500
TONES = {State.WORKS: "good", State.TO_MEND: "fault"}


class CheckupView(QWidget):
    """Keeps its place from one checkup of a program to the next."""

    picked = Signal()

    def __init__(self) -> None:
        """Lay the parts out, with nothing in them."""
        super().__init__()
        self.checkup: Checkup | None = None
        self._place: tuple[list[CheckLine], Row | None] = [], None  # the last time that it ran
        self.checklist = ChecklistView()
        self.checklist.currentRowChanged.connect(lambda: self.show_picked())
        self.summary = label(style="summary", wrap=True)
        self.status = label(style="muted", wrap=True)
        self.words = label(style="finding", wrap=True)
        self.original = label(style="muted", wrap=True)
        for each in (self.words, self.original):
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, each.sizePolicy().verticalPolicy())
        self.status.setContentsMargins(GAP, 0, GAP, 0)
        self._left = holder(column(_panel("card", self.summary, self.checklist), self.status, None))
        self._banner = _panel("verdict", self.words, self.original)
        self.evidence = EvidenceView()
        self.round = RoundView()
        self._views = QStackedWidget()
        self._views.addWidget(self.evidence)
        self._views.addWidget(self.round)
        right = column(self._banner, self._views, grow=self._views)
        self.setLayout(row(self._left, right, grow=right))
        self.setFocusProxy(self.checklist)

    @property
    def shows_round(self) -> bool:
        """Whether the fairway is on show."""
        return self._views.currentWidget() is self.round

    @property
    def faulty_round(self) -> Run | None:
        """The round in which the picked finding was made, unless its own list shows that."""
        run = self._picked_run
        return run if run and run.shots and not (run.own_list and run.own_list.steps) else None

    @property
    def _picked_run(self) -> Run | None:
        """The run that the picked finding points to."""
        picked = self.checklist.picked
        if not (self.checkup and picked and picked.finding and picked.finding.run is not None):
            return None
        return self.checkup.marks.runs[picked.finding.run]

    def show_checkup(self, checkup: Checkup) -> None:
        """Show a checkup, at the place where the last one was left if that still makes sense."""
        if self.checkup and self.checkup.lines[0].name != STARTS:
            self._place = self.checkup.lines, self.checklist.picked
        earlier, was = self._place
        line = checkup.lines[line_to_show(checkup.lines, earlier, was.line.name if was else "")]
        own_list = self.evidence.own_list
        own_was, step_was = own_list.own, own_list.index
        self.checkup = checkup
        with QSignalBlocker(self.checklist):
            self.checklist.show_lines(checkup.lines)
            rows = self.checklist.rows
            own = [number for number, each in enumerate(rows) if each.line is line]
            same = [number for number in own if was and rows[number].remark == was.remark]
            self.checklist.setCurrentRow((same or own)[0])
        self.summary.setText(summary(checkup.lines))
        self.show_picked()
        if same and self.evidence.shows_list and own_list.own.fault == own_was.fault:
            own_list.go_to(step_was)
        speak(self.checklist, f"{self.summary.text()} {self.words.text()}")

    def forget(self) -> None:
        """Keep no place, since another program comes next."""
        self.checkup, self._place = None, ([], None)
        self.checklist.clear()
        self.round.run = Run("", "")

    def show_picked(self, *, as_round: bool = False) -> None:
        """Show the picked finding, or its round. A line that works has the program playing."""
        picked, checkup = self.checklist.picked, self.checkup
        if not (picked and checkup):
            return
        finding, shown = picked.finding, checkup.marks.shown
        if as_round and finding and self.faulty_round:
            self.round.show_run(self.faulty_round, finding.output_line or 0)
        elif as_round := bool(not finding and picked.line.state is State.WORKS and shown):
            assert shown is not None
            self.round.show_run(shown)
        else:
            self.evidence.show_finding(finding or Finding(""), checkup.marks, checkup.sources)
        self._views.setCurrentWidget(self.round if as_round else self.evidence)
        self._tell(picked)
        self.picked.emit()

    def take_key(self, event: QKeyEvent) -> bool:
        """Step through whatever is on show. Say whether the key was one that does."""
        if self.shows_round:
            return self.round.take_key(event)
        return self.evidence.shows_list and self.evidence.own_list.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the checklist its share of the width."""
        share = round(self.width() * LIST_SHARE)
        self._left.setFixedWidth(max(scaled(NARROWEST_LIST), min(scaled(WIDEST_LIST), share)))

    def _tell(self, picked: Row) -> None:
        """Put a row into a sentence, with Java's own words beneath."""
        line = picked.line
        words, original = in_plain_words(picked.finding.message) if picked.finding else ("", "")
        aside = f"Java says: {original}" if original else ""
        if (run := self._picked_run) and run.own_list and not run.own_list.steps:
            aside = f"{sentence(run.own_list.sentence)} {aside}"
        if not words and line.state is State.WORKS:
            is_all = all(each.line.state is State.WORKS for each in self.checklist.rows)
            words = "Well done!" if is_all else "This part works."
            if self.shows_round:
                words += f" Watch your program play with {self.round.run.title}"
        elif not words:
            words = "This is checked once your program runs"
        words = brief(re.sub("`(.*?)`", r"“\1”", words), LONGEST_FINDING)
        self.words.setText(in_order(self._as_sentence(words)))
        self.original.setText(aside)
        self.original.setVisible(bool(aside))
        self._banner.setVisible(self.shows_round or not self.evidence.shows_list)
        tone = "" if line.is_aside(picked.finding) else TONES.get(line.state, "")
        self._banner.setProperty("tone", tone)
        self._banner.style().polish(self._banner)

    def _as_sentence(self, words: str) -> str:
        """Make words into a sentence, but give no capital to a name such as `main`."""
        first, whole = words.partition(" ")[0], sentence(words)
        sources = self.checkup.sources.values() if self.checkup else ()
        is_name = not first.islower() or any(f" {first}(" in source for source in sources)
        return words[0] + whole[1:] if is_name else whole


def _panel(style: str, *parts: QWidget) -> QFrame:
    """Stack some parts in a frame. `style` is a name in the style sheet."""
    panel = QFrame()
    panel.setObjectName(style)
    layout = column(*parts)
    layout.setContentsMargins(GAP, GAP, GAP, GAP)
    layout.setSpacing(GAP // 2)
    panel.setLayout(layout)
    return panel
