"""What the three lessons' pages share: tabs for the parts, a picture, and a bar that steps."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from whoseturn.lessons.slides import LETTERS, Lesson
from whoseturn_ui.games.exporting import ask_to_export_picture
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.appearance import prefers_stillness
from whoseturn_ui.kit.clicks import count_every_click
from whoseturn_ui.kit.commands import command
from whoseturn_ui.kit.page import Page
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import (
    Part,
    ShortLabel,
    button,
    column,
    holder,
    menu_button,
    order_tabs,
    row,
)
from whoseturn_ui.lessons.slide_picture import AnySlidePicture
from whoseturn_ui.play.services import Services
from whoseturn_ui.views.step_slider import ARROWS, BACK_KEYS, FORWARD_KEYS, StepSlider

LessonT = TypeVar("LessonT", bound=Lesson)


class PartView(NamedTuple):
    """A part's picture, and its own controls for the bottom bar."""

    picture: AnySlidePicture
    controls: Sequence[Part] = ()


class LessonPage(Page, Generic[LessonT]):
    """Page Down and Page Up take a lesson from its first slide to its last, and back.

    A subclass makes the lesson, and a view for each of its parts when that is first shown.
    """

    lesson: LessonT

    def __init__(
        self,
        title: str,
        services: Services,
        options: Sequence[QWidget] = (),
        exports: Sequence[QAction] = (),
    ) -> None:
        """Lay the page out, with a lesson's own options and exports beside the tabs."""
        super().__init__(title)
        self.services = services
        self._source: Hashable = None
        self._views: dict[int, tuple[AnySlidePicture, QWidget]] = {}
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setObjectName("parts")
        self.tabs.setAccessibleName("Parts of the lesson")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(self._open_part)
        self._pictures = QStackedWidget()
        self._page_down = command(self, "", self.forward, "PgDown")
        page_up = command(self, "", self.back, "PgUp")
        page_up.setAutoRepeat(True)
        self.addActions([self._page_down, page_up])
        export = menu_button("Export", [*self._picture_exports(), *exports])
        top = row(self.tabs, *options, export, grow=self.tabs)
        layout = column(top, self._pictures, self.problem, self._make_bar(), grow=self._pictures)
        layout.setContentsMargins(GAP // 2, 0, 0, 0)
        self.setLayout(layout)

    def source(self) -> Hashable:
        """Return something that changes whenever the lesson should start afresh."""
        raise NotImplementedError

    def make_lesson(self) -> LessonT:
        """Make the lesson, from the round or the race on show."""
        raise NotImplementedError

    def make_view(self) -> PartView:
        """Make the view of the part on show."""
        raise NotImplementedError

    def prepare_picture(self) -> None:
        """Give the picture whatever it needs besides its slide."""

    def follow_slide(self) -> None:
        """Bring a lesson's own controls, and the words of Back and Next, to the slide on show."""

    @property
    def picture(self) -> AnySlidePicture:
        """The picture of the part on show."""
        return self._views[self.lesson.number][0]

    def opened(self) -> None:
        """Start afresh if the game has moved on since, and otherwise stay at the same slide."""
        if self._source == self.source():
            return
        self._source = self.source()
        self.lesson = self.make_lesson()
        with QSignalBlocker(self.tabs):
            for part in self.lesson.parts[self.tabs.count() :]:
                self.tabs.addTab(part.title)
        self.show_slide(is_animated=False)

    def change(self, run: Callable[[], object]) -> None:
        """Change the lesson, and show the result. If the change is refused, say why."""
        self.problem.attempt(run)
        self.show_slide(is_animated=True)
        self.keep_keys()

    def keep_keys(self) -> None:
        """Empty the fields, and give the picture the keys unless Tab has taken them elsewhere."""
        for field in self.findChildren(QLineEdit):
            if field.placeholderText() and self.problem.isHidden():
                field.setText("")
        has_tabbed = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        focus = self.window().focusWidget()
        is_usable = focus is not None and focus.isVisible() and focus.isEnabled()
        if not (has_tabbed and is_usable) and self.problem.isHidden():
            self.picture.setFocus()

    def forward(self) -> None:
        """Take a step forward or, if something has been typed and not entered, enter that."""
        focus = self.window().focusWidget()
        if isinstance(focus, QLineEdit) and focus.isModified():
            focus.returnPressed.emit()
        else:
            self.change(self.lesson.forward)

    def back(self) -> None:
        """Take a step back."""
        self.change(self.lesson.back)

    def answer(self, choice: int) -> None:
        """Give the class's answer to the question on show."""
        self.change(partial(self.lesson.part.answer, choice))

    def show_slide(self, *, is_animated: bool) -> None:
        """Bring the tabs, the picture and the bar to the slide on show."""
        lesson, part = self.lesson, self.lesson.part
        is_same_part = self._show_view()
        self.prepare_picture()
        may_move = self.services.preferences.get("animation", not prefers_stillness())
        self.picture.show_slide(part, is_animated=is_animated and is_same_part and may_move)
        choices = part.slide.question.choices if part.slide.question else ()
        for number, letter in enumerate(self._letters):
            # The slider would change its length under the mouse, if the letters came mid-drag.
            letter.setVisible(number < len(choices) and not self.steps.isSliderDown())
        lettered = [f"{letter}: {words}" for letter, words in zip(LETTERS, choices, strict=False)]
        for letter, words in zip(self._letters, lettered, strict=False):
            letter.setAccessibleName(words)
        self.back_button.setText("Back")
        self.back_button.setEnabled(not lesson.is_at_start)
        self.next_button.setText("Answer" if choices else "Next")
        self.next_button.setEnabled(not lesson.is_at_end)
        self.let_next_repeat(not choices and not part.is_at_end)
        self.follow_slide()
        self._show_progress()
        speak(self.picture, "\n".join([part.words, *lettered]))

    def let_next_repeat(self, may_repeat: bool) -> None:
        """Let a held key and fast clicks go on, or make them stop here, as at a question."""
        self._page_down.setAutoRepeat(may_repeat)
        count_every_click(self.next_button, may_repeat)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step with the keys that no control wanted, and answer with a letter."""
        key, letter = event.key(), event.text().upper()
        may_go_on = self._page_down.autoRepeat() or not event.isAutoRepeat()
        if key in FORWARD_KEYS:
            if may_go_on:
                self.forward()
        elif key in BACK_KEYS:
            self.back()
        elif key == Qt.Key.Key_Home:
            self.change(partial(self.lesson.part.go_to, 0))
        elif key == Qt.Key.Key_End:
            self.change(self.lesson.part.go_to_end)
        elif len(letter) == 1 and letter in LETTERS and not event.isAutoRepeat():
            self.answer(LETTERS.index(letter))
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the arrows step from a button or the slider too, where Qt has other uses for them."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in ARROWS:
            self.keyPressEvent(event)
            return True
        return False

    def _make_bar(self) -> QWidget:
        """Make the bottom bar. Each part's controls are added at its right."""
        self.back_button = button("Back", self.back, "previous_step")
        self.back_button.setToolTip("Page Up")
        count_every_click(self.back_button)
        self.next_button = button("Next", self.forward, "next_step")
        self.next_button.setToolTip("Page Down")
        self._letters = [
            button(letter, partial(self.answer, number)) for number, letter in enumerate(LETTERS)
        ]
        self.place = ShortLabel("muted")
        self.steps = StepSlider(self._skip_to)
        self.steps.sliderReleased.connect(lambda: self.show_slide(is_animated=False))
        self._bar = row(self.back_button, self.next_button, self.steps, self.place, *self._letters)
        self._bar.setStretchFactor(self.steps, 4)
        self._bar.setStretchFactor(self.place, 5)
        bar = holder(self._bar)
        bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return bar

    def _show_progress(self) -> None:
        """Move the slider, and count the steps. An aside is left out if it would cut that short."""
        part = self.lesson.part
        self.steps.show_step(part.number, part.length)
        self._bar.activate()  # the letters may have just taken some of the room
        words = f"{part.progress} · {part.aside}"
        fits = self.place.fontMetrics().horizontalAdvance(words) <= self.place.width()
        self.place.say(words if part.aside and fits else part.progress)

    def _picture_exports(self) -> list[QAction]:
        """Make a command for each format of picture."""
        return [
            command(self, f"This picture as {kind.upper()}…", partial(self._export, kind))
            for kind in ("png", "svg")
        ]

    def _export(self, kind: str) -> None:
        """Export the picture on show."""
        ask_to_export_picture(self.services, self.picture, kind)

    def _show_view(self) -> bool:
        """Show the view of the part on show, making it if need be. Say if it was there already."""
        number = self.lesson.number
        if number not in self._views:
            view = self.make_view()
            view.picture.answered.connect(self.answer)
            self._views[number] = (view.picture, holder(row(*view.controls)))
            self._pictures.addWidget(view.picture)
            self._bar.addWidget(self._views[number][1])
            order_tabs(self)
            for control in (self.steps, *self.findChildren(QPushButton)):
                control.installEventFilter(self)
        was_there = self._pictures.currentWidget() is self.picture
        self._pictures.setCurrentWidget(self.picture)
        self.setFocusProxy(self.picture)
        for each, (_, controls) in self._views.items():
            controls.setVisible(each == number)
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(number)
        return was_there

    def _open_part(self, number: int) -> None:
        """Show a part, where it was left."""
        self.lesson.number = number
        self.change(lambda: None)

    def _skip_to(self, number: int) -> None:
        """Show the step that the slider has been moved to."""
        self.change(partial(self.lesson.part.go_to, number))
