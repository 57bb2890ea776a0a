"""The page of the lesson on random numbers and overloading."""

from collections.abc import Hashable
from functools import partial

from whoseturn.games.race.rules import FINISH_LINES, RaceSetup
from whoseturn.lessons.random_numbers.lesson import DiceLesson
from whoseturn.lessons.random_numbers.overloading import Version
from whoseturn.match import Match
from whoseturn_ui.kit.dialog import number_field
from whoseturn_ui.kit.widgets import button, label
from whoseturn_ui.kit.words import short_names
from whoseturn_ui.lessons.controls import drop_down
from whoseturn_ui.lessons.page import LessonPage, PartView
from whoseturn_ui.lessons.random_numbers.overloading_picture import OverloadingPicture
from whoseturn_ui.play.services import Services


class DicePage(LessonPage[DiceLesson]):
    """Starts from the race in progress: its runners, its distance and its seed."""

    def __init__(self, services: Services) -> None:
        """Make the two controls that depend on the race."""
        super().__init__("Random numbers and overloading", services)
        self.distance = number_field("The distance", FINISH_LINES, FINISH_LINES[0])
        self.slips = drop_down("Compare with a slip", [], self._show_slip)
        self.slips.setPlaceholderText("Compare with a slip…")
        self.slips.setSizeAdjustPolicy(self.slips.SizeAdjustPolicy.AdjustToContents)

    @property
    def race(self) -> Match:
        """The race in progress."""
        return self.services.session.match_of(RaceSetup.game)

    def source(self) -> Hashable:
        """Return the race."""
        return self.race

    def make_lesson(self) -> DiceLesson:
        """Make the lesson, and fill the controls in from it."""
        lesson = DiceLesson(self.race, short_names(self.race.setup.players))
        self.distance.setValue(lesson.overloading.distance)
        self.slips.clear()
        self.slips.addItems([slip.wrong.java for slip in lesson.histograms.slips])
        return lesson

    def make_view(self) -> PartView:
        """Make the picture and the controls of the part on show."""
        if self.lesson.part is self.lesson.histograms:
            from whoseturn_ui.lessons.random_numbers import histogram_picture  # and pyqtgraph

            return PartView(histogram_picture.HistogramPicture(), [self.slips])
        regular = button("Regular game", partial(self._choose, Version.REGULAR))
        other = button("A distance:", partial(self._choose, Version.DISTANCE))
        return PartView(
            OverloadingPicture(), [label("Choose", "muted"), regular, other, self.distance]
        )

    def follow_slide(self) -> None:
        """Name the slip that is on show, if one is."""
        if self.lesson.part is self.lesson.histograms:
            wrong = self.lesson.histograms.slide.shown.wrong
            self.slips.setCurrentIndex(self.slips.findText(wrong.expression.java) if wrong else -1)

    def _choose(self, version: Version) -> None:
        """Make the user's choice in `main`."""
        self.distance.interpretText()
        self.change(partial(self.lesson.overloading.choose, version, self.distance.value()))

    def _show_slip(self, number: int) -> None:
        """Go to the slip that was picked."""
        histograms = self.lesson.histograms
        self.change(partial(histograms.show_slip, histograms.slips[number]))
