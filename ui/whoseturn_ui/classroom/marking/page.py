"""The Marking page: it takes a download, runs the marker, and hands the marks back."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFocusEvent, QHideEvent

from whoseturn.errors import FileError, UnreadableError
from whoseturn.marking.handing_back.hand_back import Destination, HandedBack, hand_back_job
from whoseturn.marking.rubric import read_rubric
from whoseturn.marking.work import jobs
from whoseturn.marking.work.evidence import round_of
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.scratch import SECONDS_TO_END, make_scratch, remove_scratch
from whoseturn.marking.work.standing import Standing, class_in_words
from whoseturn.marking.work.storage import MARKING_FILE, is_marking
from whoseturn.marking.work.whole_class import check_has_source
from whoseturn_ui.classroom.job_page import JobPage
from whoseturn_ui.classroom.marking import known
from whoseturn_ui.classroom.marking.choosers import Choosers
from whoseturn_ui.classroom.marking.class_view import ClassView
from whoseturn_ui.classroom.marking.download_dialog import DownloadDialog
from whoseturn_ui.classroom.marking.hand_back_dialog import HandBackDialog, ReportDialog
from whoseturn_ui.classroom.marking.markings_list import MarkingsList
from whoseturn_ui.kit.drop_zone import DropZone
from whoseturn_ui.kit.file_dialogs import dropped_paths
from whoseturn_ui.kit.messages import confirm
from whoseturn_ui.kit.widgets import Part, column, holder, row
from whoseturn_ui.play.services import Services

REFRESH_MILLISECONDS = 250
WELCOME = (
    "Drop the submissions here",
    "The zip from Canvas, Moodle, Brightspace or Blackboard, just as it came, "
    "or a folder of students.",
    "Each Java program is compiled, run and marked. The download is never changed.",
)


class MarkingPage(JobPage[jobs.News | HandedBack]):
    """Shows one marking, or else the list of them all. Everything is kept as it goes."""

    def __init__(self, services: Services) -> None:
        """Lay the page out, and reopen the last marking."""
        super().__init__("Mark Java programs", services)
        self._scratch: Path | None = None
        self._asking: DownloadDialog | None = None
        self._refresher = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._refresher.timeout.connect(self._catch_up)
        self.choosers = Choosers(self.preferences)
        self.markings = MarkingsList(self.preferences, self.problem)
        self._front = holder(row(self.markings, DropZone("marking", *WELCOME), grow=self.markings))
        self.view = ClassView(self.problem)
        self._connect_parts()
        self._all = self.problem.button("A&ll markings", lambda: self._show_marking(None))
        self._next = self.problem.button("&Next to look at", self.view.go_to_next)
        self._timeline = self.problem.button("Show on the &timeline", self._open_round)
        self._go_on = self.problem.button("M&ark the rest", lambda: self._mark_again([]))
        self._trust = self.problem.button("Tr&ust and run…", self._ask_to_trust)
        self._hand_back = self.problem.button("Hand &back…", self._ask_to_hand_back)
        self._hand_back.setObjectName("primary")
        top = row(self._all, self.choosers, self.progress, grow=self.progress)
        body = column(self._front, self.view)
        foot: list[Part] = [
            self._next,
            self._timeline,
            self._trust,
            None,
            self._go_on,
            self._hand_back,
        ]
        self.lay_out(top, body, buttons=foot, grow=body)
        self.setAcceptDrops(True)
        self._show_marking(None)
        if folder := known.last_marking(self.preferences):
            self._reopen(folder)

    def _connect_parts(self) -> None:
        """Follow the choosers, the list and the view of a class."""
        attempt, choosers = self.problem.attempt, self.choosers
        choosers.submissions_chosen.connect(lambda path: self.take_dropped([path]))
        choosers.late_work_chosen.connect(lambda path: self._ask_whose(path, is_late=True))
        choosers.rubric_chosen.connect(lambda path: attempt(partial(self._use_rubric, path)))
        choosers.marking_chosen.connect(lambda path: self._reopen(path.parent))
        choosers.one_again.connect(lambda: attempt(self._mark_one_again))
        choosers.all_again.connect(lambda: attempt(partial(self._mark_again, self.view.standings)))
        self.markings.chosen.connect(self._reopen)
        self.view.changed.connect(self._show_state)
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
        if self._scratch:
            self.stop()
        self.view.setEnabled(True)
        self._catch_up()
        self.view.go_to_first()
        if self.hasFocus():
            self._pass_keys_on()
        self._show_state()

    def stop(self) -> None:
        """Save any typing, end the workers, and remove their files."""
        self.view.one.save()
        super().stop()
        if self._scratch:
            remove_scratch(self._scratch)
            QTimer.singleShot(1000 * SECONDS_TO_END, partial(remove_scratch, self._scratch))
            self._scratch = None

    def event(self, event: QEvent) -> bool:
        """Catch up with other windows and terminals whenever the grader comes back."""
        if event.type() == QEvent.Type.WindowActivate:
            self._refresher.start()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the keys on."""
        self._pass_keys_on()

    def hideEvent(self, event: QHideEvent) -> None:
        """Save any typing."""
        self.view.one.save()
        super().hideEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files."""
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """Take the files."""
        self.problem.attempt(partial(self.take_dropped, dropped_paths(event)))

    def _pass_keys_on(self) -> None:
        """Give the keys to the class, or to the list."""
        if self.view.marking:
            self.view.take_keys()
        elif self.markings.isVisible():
            self.markings.table.setFocus()

    def _ask_whose(self, path: Path, *, is_late: bool = False) -> None:
        """Ask which marking a download is for."""
        if self._asking:
            self._asking.deleteLater()
        self._asking = DownloadDialog(self, self.preferences, path, self._mark_download)
        if self.view.marking:
            self._asking.offer(self.view.marking.folder, is_late=is_late)
        self._asking.open()

    def _mark_download(self, request: jobs.Request) -> None:
        """Have a download taken in and marked."""
        self.preferences.set(known.DOWNLOAD, str(request.submissions))
        self._run_marker(jobs.mark_download, request)
        self._hold_view()

    def _mark_one_again(self) -> None:
        """Mark the student on show again."""
        self._mark_again([self.view.one.standing])

    def _ask_to_trust(self) -> None:
        """Ask before a program that the guard has stopped is run without it."""
        standing = self.view.one.standing
        question = (
            f"Run the program of {standing.name} with your own rights? It can then change your "
            "files and use the network, so read it first."
        )
        confirm(self, question, "Run it", partial(self._mark_again, [standing], is_trusted=True))

    def _mark_again(self, standings: Sequence[Standing], *, is_trusted: bool = False) -> None:
        """Mark some students again or, given none, whoever is still to be marked."""
        marking = self.view.marking
        assert marking is not None
        unmarked = [each for each in self.view.standings if each.is_unmarked]
        check_has_source(marking, [each.attempt for each in standings or unmarked])
        keys = [each.student.key for each in standings]
        self._run_marker(jobs.mark_again, marking.folder, keys, is_trusted)

    def _run_marker(self, job: Callable[..., Iterator[jobs.News]], *arguments: object) -> None:
        """Start a job that runs students' programs, with a folder for its temporary files."""
        self.stop()
        self._scratch = make_scratch()
        self.run(job, *arguments, self._scratch)
        self._show_state()

    def _use_rubric(self, path: Path) -> None:
        """Give the marking on show another rubric, and mark by that."""
        marking = self.view.marking
        assert marking is not None
        rubric = read_rubric(marking.rubric.exercise, path)
        check_has_source(marking, [each.attempt for each in self.view.standings])
        with marking.editing() as register:
            register.rubric = rubric
        self._mark_again([])

    def _reopen(self, folder: Path) -> None:
        """Read a saved marking."""
        self.stop()
        self.run(jobs.reopen, folder)
        self._hold_view()

    def _hold_view(self) -> None:
        """Take no changes to a class that is about to be replaced."""
        self.view.setEnabled(False)
        if self.isVisible():
            self.setFocus()
        self._show_state()

    def _show_marking(self, marking: Marking | None) -> None:
        """Show a marking and remember it for the next start, or else show the list."""
        if marking:
            known.remember(self.preferences, marking)
        else:
            self.markings.refresh()
        self.view.setEnabled(True)
        self.view.show_marking(marking)
        if self.isVisible():
            self._pass_keys_on()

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
        self._front.setVisible(not standings)
        for part in (self.view, self._next):
            part.setVisible(bool(standings))
        for part in (self._all, self._hand_back):
            part.setVisible(is_idle and bool(standings))
        self.choosers.has_class = is_idle and bool(standings)
        self._next.setEnabled(self.view.isEnabled() and any(one.wants_a_look for one in standings))
        self._timeline.setVisible(bool(standings) and self.view.one.findings.has_round)
        is_stopped = bool(standings) and self.view.one.standing.result.marks.needs_trust
        self._trust.setVisible(is_idle and is_stopped)
        self._go_on.setVisible(is_idle and any(each.is_unmarked for each in standings))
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
        if not self.view.one.save():
            return
        self._catch_up()
        if marking := self.view.marking:
            start = partial(self._hand_back_to, marking.folder)
            dialog = HandBackDialog(self, self.preferences, marking, start)
            dialog.rejected.connect(self._catch_up)  # real names may have been learnt
            dialog.open()

    def _hand_back_to(self, folder: Path, destination: Destination) -> None:
        """Write the files in the worker."""
        self.run(hand_back_job, folder, destination)
        self._show_state()
