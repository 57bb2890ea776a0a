"""What a finding points to, for a student and a grader alike."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget

from whoseturn.marking.results import Finding, Marks
from whoseturn_ui.kit.source_view import SourceView, syntax_of
from whoseturn_ui.kit.widgets import Card, column, holder, scroller, wide_list
from whoseturn_ui.my_program.own_list_view import OwnListView

SIDE_BY_SIDE_FROM = 2.4  # times as wide as it is tall
LOWEST_TEXT = 36


class EvidenceView(QStackedWidget):
    """The program's own list, if the finding broke that, or else its source and its output."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self._sources: Mapping[str, str] = {}
        self._finding = Finding("")
        self.own_list = OwnListView()
        self.files = wide_list("Source file")
        self.files.textActivated.connect(self._show_file)
        self.source = SourceView("Source")
        self.source.setPlaceholderText("There is no source to show.")
        self.output = SourceView("Output")
        for view in (self.source, self.output):
            view.setObjectName("evidence")
            view.setMinimumHeight(LOWEST_TEXT)
        files_and_source = column(self.files, self.source)
        files_and_source.setSpacing(2)
        self._source_card = Card("Source", holder(files_and_source))
        self._output_card = Card("Output", self.output)
        self._cards = column(self._source_card, self._output_card)
        self._cards.setStretch(0, 3)
        self._cards.setStretch(1, 2)
        self._texts = holder(self._cards)
        self.addWidget(self._texts)
        self._list = scroller(self.own_list)  # a grader has less room for it
        self.addWidget(self._list)

    @property
    def shows_list(self) -> bool:
        """Whether the program's own list is on show."""
        return self.currentWidget() is self._list

    @property
    def file(self) -> str:
        """The name of the source file on show, or nothing."""
        if self.shows_list:
            return self.own_list.own.steps[self.own_list.index].file
        return self.files.currentText()

    def show_finding(self, finding: Finding, marks: Marks, sources: Mapping[str, str]) -> None:
        """Show a finding of some marks. One that points nowhere has the source to look through."""
        self._finding, self._sources = finding, sources
        run = None if finding.run is None else marks.runs[finding.run]
        if run and run.own_list and run.own_list.steps:
            self.own_list.show_run(run, sources)
            self.setCurrentWidget(self._list)
            self.setFocusProxy(self.own_list)
            return
        earlier = self.files.currentText()
        self.files.clear()
        self.files.addItems(list(sources))
        self.files.setCurrentText(finding.file or earlier)
        self.files.setVisible(len(sources) > 1 and not finding.source_line)
        self._show_file(self.files.currentText())
        has_output = bool(run and run.output.strip())
        self._source_card.setVisible(bool(sources) or not has_output)
        self._output_card.setVisible(has_output)
        if run:
            self._output_card.remark.say(run.title)
            self.output.show_source(run.output, line=finding.output_line or 0)
        self.setCurrentWidget(self._texts)
        self.setFocusProxy(self.output if has_output and not finding.source_line else self.source)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the source beside the output where there is too little height for both."""
        is_low = self.width() > SIDE_BY_SIDE_FROM * self.height()
        ways = QBoxLayout.Direction
        self._cards.setDirection(ways.LeftToRight if is_low else ways.TopToBottom)

    def _show_file(self, name: str) -> None:
        """Show a source file, with the finding's line lit if it is in that one."""
        line = (self._finding.source_line or 0) if name == self._finding.file else 0
        self._source_card.remark.say(f"{name}, line {line}" if line else name)
        self.source.show_source(self._sources.get(name, ""), syntax_of(name), line)
