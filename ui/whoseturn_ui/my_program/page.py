"""The My program page: a student drops their project, and it is checked at every save."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTime
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QStackedWidget

from whoseturn.errors import brief
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checkup.checkup import Checkup, Dropped
from whoseturn.marking.checkup.sample import copy_sample
from whoseturn_ui.games.golf.models import golf_of
from whoseturn_ui.kit.appearance import prefers_stillness
from whoseturn_ui.kit.commands import command
from whoseturn_ui.kit.drop_zone import DropZone
from whoseturn_ui.kit.editor import open_in_editor
from whoseturn_ui.kit.file_dialogs import ask_for_files, ask_for_folder, dropped_paths
from whoseturn_ui.kit.messages import confirm
from whoseturn_ui.kit.page import Page
from whoseturn_ui.kit.preferences import documents_folder
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import column, holder, menu_button, order_tabs, row
from whoseturn_ui.kit.words import sentence, tooltip
from whoseturn_ui.my_program.checkup_view import CheckupView
from whoseturn_ui.my_program.follower import Follower
from whoseturn_ui.play.services import Services

LAST_PROJECT = "my_program"
WELCOME = (
    "Drop your program here",
    "Its folder, a zip or the .java files, for golf or for Red Light, Green Light.\n"
    "You will see what works, and the line to mend first.",
    "It runs again whenever you save, and your files are never changed.\n"
    "For golf in another language, drop a file of its output.",
)
RUNNING = ("Running your program…", "The first run takes a few seconds.", "")
TRUST = (
    "Run this program with your own rights, now and after each save? It can then change your "
    "files and use the network. Say yes only if you wrote it, or have read it."
)


class MyProgramPage(Page):
    """Shows where to drop a program, and then its checkup."""

    def __init__(self, services: Services) -> None:
        """Lay the page out. Nothing runs until it is opened."""
        super().__init__("My program")
        self._services = services
        self._earlier: tuple[Dropped, Checkup] | None = None  # until a new drop has its checkup
        self._note = ""  # that this page last put in the window's bar
        self.follower = Follower(self)
        self.follower.started.connect(self._show_running)
        self.follower.checked.connect(self._show_checkup)
        self.follower.refused.connect(self._show_refusal)
        self.view = CheckupView()
        self.view.picked.connect(self._offer_buttons)
        self.view.evidence.own_list.bug_wanted.connect(self._open_lesson)
        choose = self.problem.button("Choose a f&older…", self._ask_for_folder)
        choose.setObjectName("primary")
        files = self.problem.button("Choose f&iles…", self._ask_for_files)
        sample = self.problem.button("Try a &sample with a bug", self._open_sample)
        self._choices = holder(row(None, choose, files, sample, None))
        self._choices.setFocusProxy(choose)
        self.front = DropZone("my_program", *WELCOME, self._choices)
        self.front.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._body = QStackedWidget()
        self._body.addWidget(self.front)
        self._body.addWidget(self.view)
        self._trust = self.problem.button("Tr&ust and run…", self._ask_to_trust)
        self._again = self.problem.button("Run &again", self._run_again)
        self._watch = self.problem.button("", self._switch_round)
        self._edit = self.problem.button("Open in &editor", self._open_in_editor)
        others = [
            command(self, "A &folder…", self._ask_for_folder),
            command(self, "F&iles, a zip or an output…", self._ask_for_files),
            command(self, "The &sample", self._open_sample),
            command(self, "&Close this program", self._close),
        ]
        self._other = menu_button("&Open", others)
        buttons = (self._trust, self._again, self._watch, self._edit, self._other)
        top = row(self.heading, *buttons, grow=self.heading)
        layout = column(top, self._body, self.problem, grow=self._body)
        layout.setContentsMargins(GAP // 2, 0, 0, 0)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self._show_front(*WELCOME)
        order_tabs(self)

    def opened(self) -> None:
        """Catch up with the files or, the first time, return to the last program."""
        services = self._services
        services.notices.good_news.hide()
        may_move = services.preferences.get("animation", not prefers_stillness())
        self.view.round.may_move = self.view.evidence.own_list.may_move = may_move
        last = [Path(str(each)) for each in services.preferences.get(LAST_PROJECT, list[str]())]
        if self.follower.request:
            self.follower.look()
        elif last and all(path.exists() for path in last):
            self.take_dropped(last)

    def take_dropped(self, paths: Sequence[Path]) -> None:
        """Check a program, and follow its files from now on."""
        if self.follower.request and self.view.checkup:
            self._earlier = self.follower.request, self.view.checkup
        usual = golf_of(self._services.session.match_of(GolfSetup.game)).setup
        self._follow(Dropped([path.resolve() for path in paths], usual))
        self._show_front(*RUNNING)

    def stop(self) -> None:
        """End the worker."""
        self.follower.stop()

    def event(self, event: QEvent) -> bool:
        """Look at the files when the user comes back, as a network drive tells of no saves."""
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self.follower.look()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the keys that no control wanted."""
        is_on_button = isinstance(self.focusWidget(), QAbstractButton)
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (is_on_button and is_enter) or not (self.view.checkup and self.view.take_key(event)):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept files."""
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        """Take the files."""
        self.take_dropped(dropped_paths(event))

    def _follow(self, request: Dropped) -> None:
        """Follow a program, name it, and remember it for the next time."""
        paths = request.paths
        self._services.preferences.set(LAST_PROJECT, [str(path) for path in paths])
        self._services.notices.withdraw(self._note)
        self.follower.follow(request)
        name = paths[0].name if len(paths) == 1 else paths[0].parent.name
        self.heading.say(brief(name, 80))
        self.heading.setToolTip(tooltip("\n".join(map(str, paths))))

    def _tell(self, note: str) -> None:
        """Show a note until it is dismissed, or this program is left."""
        self._note = note
        self._services.notices.tell([note])

    def _show_front(self, title: str, words: str, aside: str) -> None:
        """Show some words, and the ways to choose a program, in place of a checkup."""
        self.view.forget()
        self.front.title.setText(title)
        self.front.words.setText(words)
        self.front.aside.setText(aside)
        self.problem.say("")
        self._show_body()

    def _show_running(self) -> None:
        """Say that a save has been noticed, and leave the last checkup in sight meanwhile."""
        self.view.status.setText("Running your program again…\n")

    def _show_checkup(self, checkup: Checkup) -> None:
        """Show a checkup, and when it was made."""
        self._earlier = None
        time = QTime.currentTime().toString()
        self.view.show_checkup(checkup)
        self.view.status.setText(f"{checkup.subject}, at {time}.\nSave, and it runs again.")
        self.problem.say(checkup.warning)
        self._show_body()

    def _show_refusal(self, message: str) -> None:
        """Say why there is no checkup, as when there is no JDK. A wrong drop closes nothing."""
        if self._earlier:
            request, checkup = self._earlier
            self._follow(request)
            self._show_checkup(checkup)
            self._tell(sentence(message))
        else:
            self._show_front("This could not be checked", sentence(message), "")

    def _show_body(self) -> None:
        """Show the checkup or else the front, and move the keys along if they were there."""
        body = self.view if self.view.checkup else self.front
        is_running = body is self.front and self.front.title.text() == RUNNING[0]
        keys = self._choices if body is self.front and not is_running else body
        had_keys = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._choices.setVisible(not is_running)
        self._body.setCurrentWidget(body)
        if keys is not self.focusProxy():
            self.setFocusProxy(keys)
            if had_keys:
                keys.setFocus()
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        """Offer what can be done now."""
        view, marks = self.view, self.view.checkup.marks if self.view.checkup else None
        self._trust.setVisible(bool(marks and marks.needs_trust))
        self._again.setVisible(bool(marks and not marks.is_final))
        self._watch.setVisible(view.faulty_round is not None)
        self._watch.setText("Back to &the line" if view.shows_round else "Watch &this round")
        self._edit.setVisible(self._file_on_show() is not None)
        self._other.setVisible(marks is not None or self._choices.isHidden())

    def _file_on_show(self) -> Path | None:
        """Return the source file that is on show, or the program's first, unless it is in a zip."""
        checkup = self.view.checkup
        if not (checkup and checkup.folder and checkup.sources):
            return None
        name = self.view.evidence.file
        return checkup.folder / (name if name in checkup.sources else next(iter(checkup.sources)))

    def _open_in_editor(self) -> None:
        """Open the source on show in the user's editor."""
        if path := self._file_on_show():
            open_in_editor(path)

    def _switch_round(self) -> None:
        """Go from a finding to its round on the fairway, or back."""
        self.view.show_picked(as_round=not self.view.shows_round)

    def _open_lesson(self, bug: str) -> None:
        """Show the same bug in the lesson."""
        self.topic_wanted.emit("queue_lesson", bug)
        self._services.notices.confirm("Ctrl+K goes back to your program.")

    def _ask_to_trust(self) -> None:
        """Ask before a program that the guard has stopped is run without it."""
        confirm(self, TRUST, "Run it", partial(self._run_again, is_trusted=True))

    def _run_again(self, *, is_trusted: bool = False) -> None:
        """Check the same files again. Trust, once given, lasts until another program is opened."""
        if request := self.follower.request:
            self.follower.follow(request._replace(is_trusted=is_trusted or request.is_trusted))

    def _ask_for_folder(self) -> None:
        """Ask for a project's folder."""
        ask_for_folder(self, self._services.preferences, "Your project", self.take_dropped)

    def _ask_for_files(self) -> None:
        """Ask for Java files, a zip or an output."""
        preferences = self._services.preferences
        ask_for_files(self, preferences, "Your program", "All files (*)", self.take_dropped)

    def _open_sample(self) -> None:
        """Copy the sample to the user's documents, where they can edit it, and check that."""
        folder = copy_sample(documents_folder())
        self.take_dropped([folder])
        self._tell(f"The sample is yours to edit, in {folder}")

    def _close(self) -> None:
        """Stop following the program, and forget it."""
        self.follower.stop()
        self._earlier = None
        self._services.notices.withdraw(self._note)
        self._services.preferences.set(LAST_PROJECT, [])
        self.heading.say(self.title)
        self.heading.setToolTip("")
        self._show_front(*WELCOME)
