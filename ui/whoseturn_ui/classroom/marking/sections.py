"""The Marking page's three sections: the whole class, its students, and the assignment."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabBar, QWidget

from whoseturn.errors import WhoseTurnError
from whoseturn.marking.work.marking import Marking
from whoseturn_ui.classroom.marking.assignment_editor import AssignmentEditor
from whoseturn_ui.classroom.marking.class_view import ClassView
from whoseturn_ui.classroom.marking.drop_zone import DropZone
from whoseturn_ui.classroom.marking.markings_list import MarkingsList
from whoseturn_ui.classroom.marking.overview import Overview
from whoseturn_ui.kit.problem_line import ProblemLine
from whoseturn_ui.kit.widgets import column, holder, row
from whoseturn_ui.play.services import Services

WHOLE_CLASS, STUDENTS, ASSIGNMENT = range(3)


class Sections(QWidget):
    """Shows the section whose tab is picked. Without a class, the first is the list of markings."""

    changed = Signal()

    def __init__(self, services: Services, problem: ProblemLine) -> None:
        """Make the sections, and their tabs, which the page lays out."""
        super().__init__()
        self._problem = problem
        self.markings = MarkingsList(services.preferences, problem)
        self._front = holder(row(self.markings, DropZone(), grow=self.markings))
        self.overview = Overview(problem)
        self.view = ClassView(problem)
        self.editor = AssignmentEditor(services, problem)
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Section")
        for title in ("", "&Students", ""):
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.overview.student_wanted.connect(self._go_to_student)
        self.overview.changed.connect(self.view.refresh)
        self.view.students.picked.connect(lambda: self.tabs.setCurrentIndex(STUDENTS))
        self.view.changed.connect(self._show_section)
        self.editor.changed.connect(self._show_tabs)
        self.setLayout(column(self._front, self.overview, self.view, self.editor))

    def show_marking(self, marking: Marking | None) -> None:
        """Open on a class as a whole or on its only student, or else show the list."""
        self.save()
        if marking is None:
            self.markings.refresh()
        self.view.show_marking(marking)
        self.editor.undo()
        self.tabs.setCurrentIndex(STUDENTS if len(self.view.standings) == 1 else WHOLE_CLASS)

    def save(self) -> bool:
        """Save whatever has been typed for a class, and return whether that worked."""
        try:
            self.overview.save()
        except WhoseTurnError as error:
            self._problem.say(str(error))
            return False
        return self.view.one.save()

    def take_keys(self) -> None:
        """Give the keys to the students or the markings, if those are on show, or to the tabs."""
        if self.view.isVisible():
            self.view.take_keys()
        else:
            (self.markings.table if self.markings.isVisible() else self.tabs).setFocus()

    def go_to_next(self) -> None:
        """Go to the next student who needs a look. Only one who is on show counts as looked at."""
        is_seen = self.tabs.currentIndex() == STUDENTS
        self.tabs.setCurrentIndex(STUDENTS)
        self.view.go_to_next(is_seen=is_seen)

    def _go_to_student(self, key: str, criterion: str) -> None:
        """Show a student, at a criterion if one is named."""
        self.tabs.setCurrentIndex(STUDENTS)
        self.view.go_to_student(key, criterion)

    def _follow_tab(self) -> None:
        """Save any typing, and show another section."""
        self.save()
        self._show_section()

    def _show_section(self) -> None:
        """Bring the section on show up to date, and hide the others."""
        marking, tab = self.view.marking, self.tabs.currentIndex()
        self.editor.follow(marking.rubric if marking else None)
        if marking and tab == WHOLE_CLASS:
            self.overview.show_class(marking, self.view.standings)
        class_parts = (self.overview, self.view) if marking else (self._front, self._front)
        shown = (*class_parts, self.editor)[tab]
        for part in (self._front, self.overview, self.view, self.editor):
            if part is not shown:
                part.hide()
        shown.show()
        self._show_tabs()

    def _show_tabs(self) -> None:
        """Name the tabs for what they hold now."""
        has_class = self.view.marking is not None
        self.tabs.setTabText(WHOLE_CLASS, "&Whole class" if has_class else "Markings")
        self.tabs.setTabVisible(STUDENTS, has_class)
        unused = ", not in use yet" if self.editor.is_changed else ""
        self.tabs.setTabText(ASSIGNMENT, f"Ass&ignment{unused}")
        self.changed.emit()
