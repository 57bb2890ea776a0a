"""Why a criterion lost points, what else the grader should know, and the evidence."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from whoseturn.errors import brief
from whoseturn.marking.results import Criterion, Finding
from whoseturn.marking.work.evidence import has_round
from whoseturn.marking.work.record import Result
from whoseturn.marking.work.standing import Standing, points_off
from whoseturn_ui.classroom.marking.splitter import Splitter
from whoseturn_ui.kit.words import in_order, sentence
from whoseturn_ui.my_program.evidence_view import EvidenceView

LIST_HEIGHT = 72
LONGEST_FINDING = 600
NO_FINDING = Finding("")


class FindingsView(Splitter):
    """A list of sentences above the source or output that the picked one points to."""

    picked = Signal()
    round_wanted = Signal()

    def __init__(self) -> None:
        """Start empty."""
        super().__init__(Qt.Orientation.Vertical, LIST_HEIGHT)
        self._findings: list[Finding] = []
        self._result: Result | None = None
        self.sentences = QListWidget()
        self.sentences.setWordWrap(True)
        self.sentences.setObjectName("findings")
        self.sentences.setAccessibleName("Findings")
        self.sentences.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sentences.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.sentences.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.sentences.currentRowChanged.connect(self._show_evidence)
        self.sentences.activated.connect(self._open)
        self.evidence = EvidenceView()
        self.evidence.own_list.stepped.connect(self._tell_step)
        self._sentences: list[str] = []
        self.lay_out(self.sentences, self.evidence)

    @property
    def finding(self) -> Finding:
        """The finding that is picked. A note stands for one that points to nothing."""
        row = self.sentences.currentRow()
        return self._findings[row] if 0 <= row < len(self._findings) else NO_FINDING

    @property
    def has_round(self) -> bool:
        """Whether the picked finding can be shown on the timeline."""
        return self._result is not None and has_round(self._result, self.finding)

    def show_findings(self, standing: Standing, criterion: Criterion, result: Result) -> None:
        """List the student's flags in bold, then a criterion's findings, and then the notes."""
        flags = standing.flags()
        self._result = result
        self._findings = [NO_FINDING] * len(flags) + list(criterion.findings)
        self._sentences = []
        self.sentences.clear()
        for flag in flags:
            self._add(flag, is_bold=True)
        charges = {kind.key: cost for kind, cost in standing.charges(criterion).items()}
        for finding in criterion.findings:
            cost = charges.pop(finding.kind, None)  # which is told once for each kind
            self._add(finding.message if cost is None else f"{points_off(cost)}: {finding.message}")
        if not criterion.findings:
            self._add("the marker found nothing wrong here")
        for note in standing.notes():
            self._add(f"Note: {note}")
        self._sentences = [self.sentences.item(n).text() for n in range(self.sentences.count())]
        self.sentences.setCurrentRow(len(flags))
        self.sentences.scrollToTop()

    def _add(self, words: str, *, is_bold: bool = False) -> None:
        """Add a sentence to the list."""
        item = QListWidgetItem(in_order(sentence(brief(words, LONGEST_FINDING))), self.sentences)
        if is_bold:
            font = QFont()
            font.setBold(True)
            item.setFont(font)

    def _show_evidence(self, row: int) -> None:
        """Show what the picked finding points to."""
        if self._result and row >= 0:
            for number, words in enumerate(self._sentences):
                self.sentences.item(number).setText(words)
            self.evidence.show_finding(self.finding, self._result.marks, self._result.sources)
            self.evidence.own_list.words.hide()  # the picked sentence says the same
            self.picked.emit()

    def _tell_step(self, index: int) -> None:
        """Say what a step of the student's own list does, in the place of the picked sentence."""
        own, row = self.evidence.own_list.own, self.sentences.currentRow()
        if 0 <= row < len(self._sentences):
            step = in_order(own.steps[index].words.replace("`", ""))
            self.sentences.item(row).setText(self._sentences[row] if index == own.fault else step)

    def _open(self) -> None:
        """Go to the picked finding's source line or, if it has none, to its round."""
        if self.has_round and not self.finding.source_line:
            self.round_wanted.emit()
        else:
            self.evidence.setFocus()
