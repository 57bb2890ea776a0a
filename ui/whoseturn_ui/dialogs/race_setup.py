"""The race's set-up, which asks what the course's `main()` asks."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QRadioButton, QToolButton, QWidget

from whoseturn.games.race.rules import FINISH_LINES, MOST_STEPS, REGULAR_FINISH, RaceSetup
from whoseturn.match import Match
from whoseturn_ui.dialogs.dialog import number_field
from whoseturn_ui.dialogs.seat_rows import SeatBadge, SeatRows, name_field
from whoseturn_ui.dialogs.setup import SetupDialog
from whoseturn_ui.theme import scaled
from whoseturn_ui.views.art import icon
from whoseturn_ui.views.widgets import label, row

ANIMALS = {"tortoise": 3, "rabbit": 6, "cheetah": 10}
USUAL_STEPS = ANIMALS["rabbit"]
SPARE_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Elif", "Finn", "Gita", "Hugo")


class RunnerRow(QWidget):
    """A runner's name, and their most steps as a number or as an animal."""

    def __init__(self, seat: int, name: str, most_steps: int) -> None:
        """Fill the row in."""
        super().__init__()
        self.name = name_field(f"Name of runner {seat + 1}", name)
        self.steps = number_field(f"Most steps of runner {seat + 1}", MOST_STEPS, most_steps)
        self.animals = {steps: self._animal(animal, steps) for animal, steps in ANIMALS.items()}
        parts = (SeatBadge(seat), self.name, self.steps, *self.animals.values())
        self.setLayout(row(*parts, grow=self.name))
        self.steps.valueChanged.connect(self._choose)
        self._choose(most_steps)

    def _animal(self, animal: str, steps: int) -> QToolButton:
        """Make a button that sets an animal's speed."""
        button = QToolButton()
        button.setCheckable(True)
        button.setIcon(icon(animal))
        button.setIconSize(QSize(scaled(26), scaled(26)))
        button.setAccessibleName(f"{animal.capitalize()}: up to {steps} steps")
        button.setToolTip(button.accessibleName())
        button.clicked.connect(partial(self._choose, steps))
        return button

    def _choose(self, most_steps: int, _checked: bool = False) -> None:
        """Set the speed, and light the animal that has it."""
        self.steps.setValue(most_steps)
        for steps, button in self.animals.items():
            button.setChecked(steps == most_steps)


class RaceSetupDialog(SetupDialog):
    """Asks for each runner, and then for the distance."""

    def __init__(self, match: Match, parent: QWidget) -> None:
        """Start from the runners of the present race."""
        super().__init__("New race", parent)
        assert isinstance(match.setup, RaceSetup)
        self._last = last = match.setup
        self.runners = SeatRows(self._make_row, len(last.players), RaceSetup.field_sizes)
        self.regular = QRadioButton(f"&Regular {REGULAR_FINISH}-step game")
        self.other = QRadioButton("A &different number of steps:")
        is_regular = last.finish == REGULAR_FINISH
        self.distance = number_field(
            "Steps to the finish", FINISH_LINES, 50 if is_regular else last.finish
        )
        self.distance.setEnabled(not is_regular)
        self.other.toggled.connect(self.distance.setEnabled)
        self.ask(
            label("Who is racing, and how many steps might each take in a turn?", "muted"),
            self.runners,
            row(self.regular, self.other, self.distance, None),
        )
        (self.regular if is_regular else self.other).setChecked(True)
        self.runners.rows[0].name.setFocus()
        self.size_to(520)

    def make_match(self) -> Match:
        """Roll the race."""
        rows = self.runners.rows
        return Match.rolled(
            RaceSetup(
                tuple(runner.name.text() for runner in rows),
                tuple(runner.steps.value() for runner in rows),
                REGULAR_FINISH if self.regular.isChecked() else self.distance.value(),
            )
        )

    def _make_row(self, seat: int) -> RunnerRow:
        """Make the row of the last race's runner, or of a new one."""
        last = self._last
        if seat < len(last.players):
            return RunnerRow(seat, last.players[seat], last.most_steps[seat])
        return RunnerRow(seat, SPARE_NAMES[seat], last.most_steps[0])
