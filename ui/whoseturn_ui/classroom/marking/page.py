"""The Marking page: it takes a download, runs the marker, and hands the marks back."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFocusEvent, QHideEvent

from whoseturn.errors import FileError, UnreadableError
from whoseturn.marking.handing_back.hand_back import Destination, HandedBack, hand_back_job
from whoseturn.marking.work import jobs
from whoseturn.marking.work.evidence import round_of
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.standing import class_in_words
from whoseturn.marking.work.storage import MARKING_FILE, is_marking
from whoseturn_ui.classroom.job_page import JobPage
from whoseturn_ui.classroom.marking import known
from whoseturn_ui.classroom.marking.choosers import Choosers
from whoseturn_ui.classroom.marking.class_commands import ClassCommands
from whoseturn_ui.classroom.marking.controls import Controls
from whoseturn_ui.classroom.marking.download_dialog import DownloadDialog
from whoseturn_ui.classroom.marking.hand_back_dialog import HandBackDialog, ReportDialog
from whoseturn_ui.classroom.marking.scratch_folder import ScratchFolder
from whoseturn_ui.classroom.marking.sections import Sections
from whoseturn_ui.kit.file_dialogs import dropped_paths
from whoseturn_ui.kit.widgets import row
from whoseturn_ui.play.services import Services

REFRESH_MILLISECONDS = 250


class MarkingPage(JobPage[jobs.News | HandedBack]):
    """Shows one marking, or else the list of them all. Everything is kept as it goes."""

    def __init__(self, services: Services) -> None:
        """Lay the page out, and reopen the last marking."""
        super().__init__("Mark Java programs", services)
        self._scratch = ScratchFolder()
        self._asking: DownloadDialog | None = None
        self._refresher = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._refresher.timeout.connect(self._catch_up)
        self.choosers = Choosers(self.preferences)
        self.sections = Sections(services, self.problem)
        self.view, self.markings = self.sections.view, self.sections.markings
        commands = ClassCommands(self.view, self._run_marker)
        self.controls = Controls(
            self.problem, self.sections, commands, self._open_round, self._ask_to_hand_back
        )
        self._connect_parts(commands)
        self._all = self.problem.button("A&ll markings", lambda: self._show_marking(None))
        top = row(self._all, self.choosers, self.progress, grow=self.progress)
        body = (top, self.controls.question, self.sections)
        self.lay_out(*body, buttons=self.controls.foot, grow=self.sections, tabs=self.sections.tabs)
        self.setAcceptDrops(True)
        self._show_marking(None)
        if folder := known.last_marking(self.preferences):
            self._reopen(folder)

    def _connect_parts(self, commands: ClassCommands) -> None:
        """Follow the choosers and the sections."""
        attempt, choosers = self.problem.attempt, self.choosers
        choosers.submissions_chosen.connect(
            lambda path: attempt(partial(self.take_dropped, [path]))
        )
        choosers.late_work_chosen.connect(lambda path: self._ask_whose(path, is_late=True))
        choosers.rubric_chosen.connect(
            lambda path: attempt(partial(commands.use_rubric_file, path))
        )
        choosers.marking_chosen.connect(lambda path: self._reopen(path.parent))
        choosers.one_again.connect(lambda: attempt(commands.mark_one_again))
        choosers.all_again.connect(lambda: attempt(commands.mark_all_again))
        self.markings.chosen.connect(self._reopen)
        self.sections.changed.connect(self._show_state)
        self.view.one.findings.picked.connect(self._show_state)
        self.view.one.findings.round_wanted.connect(lambda: attempt(self._open_round))

    def opened(self) -> None:
        """Put away the words on how to come back here, and catch up with the disk."""
        self.services.notices.good_news.hide()
        self._catch_up()

    def take_dropped(self, paths: Sequence[Path]) -> None:
        """Reopen a saved marking, or ask what anything else is for."""
        if len(paths) != 1:
            raise FileError("drop one zip or one folder; put several files into a folder first")
        (path,) = paths
        folder = path.parent if path.name == MARKING_FILE else path
        if is_marking(folder):
            self._reopen(folder)
        else:
            self._ask_whose(path)

    def take(self, news: jobs.News | HandedBack) -> None:
        """Show what the worker has done."""
        if isinstance(news, jobs.Progress):
            self.advance(news.done, news.total, f"{news.done:,} of {news.total:,} {news.verb}")
            if not self._refresher.isActive():
                self._refresher.start()
        elif isinstance(news, jobs.Opened):
            self._show_marking(news.marking)
            if news.notes:
                self.services.notices.tell(news.notes)
        elif isinstance(news, jobs.Question):
            assert self._asking is not None
            self._asking.ask_again(news)
        else:
            ReportDialog(self, news.report).open()

    def done_working(self) -> None:
        """Clear up after the marker, and go to the first student who needs a look."""
        if self._scratch.path:
            self.stop()
        self.sections.setEnabled(True)
        self._catch_up()
        self.view.go_to_first()
        if self.hasFocus():
            self.sections.take_keys()
        self._show_state()

    def stop(self) -> None:
        """Save any typing, end the workers, and remove their files."""
        self.sections.save()
        super().stop()
        self._scratch.remove()

    def event(self, event: QEvent) -> bool:
        """Catch up with other windows and terminals whenever the grader comes back."""
        if event.type() == QEvent.Type.WindowActivate:
            self._refresher.start()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the keys on."""
        self.sections.take_keys()

    def hideEvent(self, event: QHideEvent) -> None:
        """Save any typing."""
        self.sections.save()
        super().hideEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files."""
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """Take the files."""
        self.problem.attempt(partial(self.take_dropped, dropped_paths(event)))

    def _ask_whose(self, path: Path, *, is_late: bool = False) -> None:
        """Ask which marking a download is for. A new one has the rubric that was drafted for it."""
        draft = None if is_late else self.sections.editor.draft()
        if self._asking:
            self._asking.deleteLater()
        self._asking = DownloadDialog(self, self.preferences, path, self._mark_download, draft)
        if self.view.marking:
            self._asking.offer(self.view.marking.folder, is_late=is_late)
        self._asking.open()

    def _mark_download(self, request: jobs.Request) -> None:
        """Have a download taken in and marked."""
        self.preferences.set(known.DOWNLOAD, str(request.submissions))
        self._run_marker(jobs.mark_download, request)
        self._hold_view()

    def _run_marker(self, job: Callable[..., Iterator[jobs.News]], *arguments: object) -> None:
        """Start a job that runs students' programs, with a folder for its temporary files."""
        self.stop()
        self.run(job, *arguments, self._scratch.make())
        self._show_state()

    def _reopen(self, folder: Path) -> None:
        """Read a saved marking."""
        self.stop()
        self.run(jobs.reopen, folder)
        self._hold_view()

    def _hold_view(self) -> None:
        """Take no changes to a class that is about to be replaced."""
        self.sections.setEnabled(False)
        if self.isVisible():
            self.setFocus()
        self._show_state()

    def _show_marking(self, marking: Marking | None) -> None:
        """Show a marking and remember it for the next start, or else show the list."""
        if marking:
            known.remember(self.preferences, marking)
        self.sections.setEnabled(True)
        self.sections.show_marking(marking)
        if self.isVisible():
            self.sections.take_keys()

    def _catch_up(self) -> None:
        """Show what is now on the disk."""
        if self.view.marking is None:
            self.markings.refresh()
            return
        try:
            self.view.marking.read()
        except UnreadableError:
            self._show_marking(None)
            self.problem.say("the marking that was on show has been deleted, or is damaged")
        else:
            self.view.refresh()

    def _show_state(self) -> None:
        """Offer what can be done now, and count what is left to do."""
        marking, standings = self.view.marking, self.view.standings
        is_idle = not self.background.is_busy
        self.heading.say(marking.register.name if marking else self.title)
        self._all.setVisible(is_idle and bool(standings))
        self.choosers.has_class = is_idle and bool(standings)
        self.controls.offer(is_idle=is_idle)
        if is_idle:
            self.status.setText(class_in_words(standings) if standings else "")

    def _open_round(self) -> None:
        """Put the picked finding's run on the timeline."""
        one = self.view.one
        finding = one.findings.finding
        self.services.session.exhibit(round_of(one.result, finding, one.standing.name))
        self.services.controller.remarked.emit(f"{one.standing.name}: {finding.message}", "pause")
        self.services.notices.confirm("Ctrl+J goes back to the marking.")

    def _ask_to_hand_back(self) -> None:
        """Ask for a folder and a gradebook."""
        if not self.sections.save():
            return
        self._catch_up()
        if marking := self.view.marking:
            start = partial(self._hand_back_to, marking.folder)
            unused = self.sections.editor.is_changed
            dialog = HandBackDialog(
                self, self.preferences, marking, start, has_unused_settings=unused
            )
            dialog.rejected.connect(self._catch_up)  # real names may have been learnt
            dialog.open()

    def _hand_back_to(self, folder: Path, destination: Destination) -> None:
        """Write the files in the worker."""
        self.run(hand_back_job, folder, destination)
        self._show_state()
