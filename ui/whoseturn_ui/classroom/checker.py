"""The checker: a row a student, that student's faults, and their round on the timeline."""

import textwrap
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from whoseturn.errors import WhoseTurnError
from whoseturn.files.exports import export_csv
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checker.marking import (
    MARKING_LIST,
    Report,
    check_files,
    marking_table,
    told,
    verdict,
    with_count,
)
from whoseturn.marking.referee.printed_round import printed_match
from whoseturn.names import counted
from whoseturn_ui.classroom.job_page import JobPage
from whoseturn_ui.games.golf.file_chooser import FileChooser
from whoseturn_ui.games.golf.models import golf_of
from whoseturn_ui.kit.file_dialogs import ask_for_files, ask_for_folder, ask_to_save
from whoseturn_ui.kit.widgets import row
from whoseturn_ui.play.services import Services
from whoseturn_ui.views.results import ResultsTable

FIRST_MARK_COLUMN = 2  # after the student and the number of faults


class CheckerPage(JobPage[tuple[Report, int]]):
    """Checks golf programs' output against the two files that they were run on."""

    def __init__(self, services: Services) -> None:
        """Start with the files of the round in progress."""
        super().__init__("Check golf programs", services)
        preferences = self.preferences
        self._round_seen = self._round_in_progress()
        self.reports: list[Report] = []
        self._paths: list[Path] = []
        self.inputs = FileChooser(self._round_seen, preferences, side_by_side=True)
        self.inputs.changed.connect(lambda: self.check(self._paths))
        how = "Choose the students' saved output: some files, or a whole folder."
        self.students = ResultsTable("Students", how, [0], stretch=[0])
        self.faults = ResultsTable(
            "Faults", "Pick a student to see their faults.", [1], stretch=[1]
        )
        self.students.picked.connect(self._show_faults)
        for table in (self.students, self.faults):
            table.opened.connect(lambda: self.problem.attempt(self._open_round))
        tables = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for table, share in ((self.students, 3), (self.faults, 2)):
            tables.addWidget(table)
            tables.setStretchFactor(tables.count() - 1, share)
        self._open = self.problem.button("Show on the &timeline", self._open_round)
        self._export = self.problem.button("&Export as CSV…", self._ask_to_export)
        choose = row(
            self.problem.button(
                "Check &files…",
                lambda: ask_for_files(self, preferences, "Output", "All files (*)", self.check),
            ),
            self.problem.button(
                "Check a f&older…",
                lambda: ask_for_folder(self, preferences, "Folder of output", self.check),
            ),
            self.progress,
            grow=self.progress,
        )
        self.lay_out(
            self.inputs, choose, tables, buttons=[self._open, self._export, None], grow=tables
        )
        self.done_working()

    def opened(self) -> None:
        """Take on golf's files if others have been loaded there, unless some were chosen here."""
        now = self._round_in_progress()
        if now != self._round_seen and self.inputs.setup == self._round_seen:
            self._round_seen = now
            self.inputs.take(now)

    def _round_in_progress(self) -> GolfSetup:
        """Return the players and holes of the golf page."""
        return golf_of(self.services.session.match_of(GolfSetup.game)).setup

    def check(self, paths: list[Path]) -> None:
        """Check these files and folders."""
        if paths:
            self._paths = paths
            self.reports = []
            self.done_working()
            self.run(check_files, paths, self.inputs.setup)

    def take(self, news: tuple[Report, int]) -> None:
        """Add one student's report."""
        report, total = news
        self.reports.append(report)
        passed = sum(not each.findings.faults for each in self.reports)
        words = (
            f"{len(self.reports)} of {counted(total, 'file')} checked; {passed} without a fault."
        )
        self.advance(len(self.reports), total, words)

    def done_working(self) -> None:
        """Fill the table."""
        titles, *rows = (cells[:-1] for cells in marking_table(self.reports))
        wrapped = [textwrap.fill(str(title), 10) for title in titles]
        self.students.fill([wrapped, *rows] if rows else [], bold=self._failed_cells())
        self._export.setEnabled(bool(rows))
        self._show_faults(-1)
        self.students.selectRow(0)

    def _failed_cells(self) -> set[tuple[int, int]]:
        """Find the row and column of each line of the marking list that a student has failed."""
        failed = set()
        for number, report in enumerate(self.reports):
            broken = {fault.rule for fault in report.findings.faults}
            for column, rules in enumerate(MARKING_LIST.values(), FIRST_MARK_COLUMN):
                if broken.intersection(rules):
                    failed.add((number, column))
        return failed

    def _show_faults(self, student: int) -> None:
        """List a student's faults, and what could not be checked."""
        self._open.setEnabled(student >= 0 and bool(self.reports[student].findings.shots))
        if student < 0:
            self.faults.fill([])
            return
        findings = self.reports[student].findings
        lines: list[tuple[object, str]] = [
            (each.line, with_count(each)) for each in findings.faults
        ]
        if not findings.faults:
            lines.append(("", verdict(findings)))
        lines += [("", f"not checked: {gap.message}") for gap in findings.gaps]
        self.faults.fill([("Line", f"What was found in {self.reports[student].path.name}"), *lines])
        self.faults.selectRow(0)

    def _open_round(self) -> None:
        """Put the student's round on the timeline, at the fault that is picked."""
        report = self.reports[self.students.current_row]
        if not report.findings.shots:
            raise WhoseTurnError("there are no shots in this output to show")
        number = max(0, self.faults.current_row)
        picked = report.findings.faults[number : number + 1]  # none, if the row is not a fault
        line = picked[0].line if picked else 0
        match = printed_match(report.findings.shots, report.path.name, self.inputs.setup, line)
        self.services.session.exhibit(match)
        for fault in picked:
            self.services.controller.remarked.emit(f"{report.path.name}, {told(fault)}", "pause")

    def _ask_to_export(self) -> None:
        """Ask where to write the table."""
        table = marking_table(self.reports)
        ask_to_save(
            self, self.preferences, "Export", "marks.csv", lambda path: export_csv(table, path)
        )
