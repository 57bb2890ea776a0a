"""The live race's set-up: who runs, on which key, as what, and at which level."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from whoseturn.dice import new_seed
from whoseturn.games.live_race.lineup import CHILDREN_NAMES, COMPUTER_NAME, USUAL_KEYS
from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup
from whoseturn.games.looks import PLACES, Look, in_free_colour
from whoseturn.match import Match
from whoseturn_ui.games.seat_rows import SeatRows, name_field
from whoseturn_ui.games.setup_dialog import SetupDialog
from whoseturn_ui.games.track.fields import DistanceField, LookField, keep_colours_apart
from whoseturn_ui.kit.widgets import label, row
from whoseturn_ui.play.services import Services

KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
ANIMALS_ABOUT = {
    "tortoise": "slowest, and stops dead",
    "rabbit": "in between",
    "cheetah": "fastest, but skids",
}
LEVELS_ABOUT = {
    "fair": "Fair: the time to let go, and the pace, fit each child",
    "gentle": "Gentle: an amber warning, and being caught costs only that round",
    "middle": "Middle: no warning, and being caught sends you to the start",
    "hard": "Hard: the same, with less time to let go",
}


class LiveRunnerRow(QWidget):
    """A runner's name, key and look."""

    def __init__(self, seat: int, name: str, key: str, look: Look) -> None:
        """Fill the row in."""
        super().__init__()
        self._childs_name = CHILDREN_NAMES[seat]
        self.name = name_field(f"Name of runner {seat + 1}", name)
        self.key = QComboBox()
        self.key.setAccessibleName(f"Key of runner {seat + 1}")
        self.key.addItem("Computer", COMPUTER)
        for each in sorted({*KEYS, key} - {COMPUTER}, key=lambda each: (each.isdigit(), each)):
            self.key.addItem(f"{each} key", each)
        self.key.setCurrentIndex(self.key.findData(key))
        self.key.activated.connect(self._rename)
        self.looks = LookField(seat, look, lambda animal: ANIMALS_ABOUT[animal])
        self.setLayout(row(self.name, self.key, self.looks, grow=self.name))

    def _rename(self) -> None:
        """Keep a name that nobody typed in step with who runs."""
        is_computer = self.key.currentData() == COMPUTER
        if self.name.text() in (COMPUTER_NAME, self._childs_name):
            self.name.setText(COMPUTER_NAME if is_computer else self._childs_name)


class LiveSetupDialog(SetupDialog):
    """Starts from the present race."""

    def __init__(self, last: LiveRaceSetup, services: Services) -> None:
        """Make a row for each runner, and the fields for the level and the distance."""
        super().__init__("New live race", services)
        self._last = last
        self.runners = SeatRows(self._make_row, len(last.players), LiveRaceSetup.field_sizes)
        self.level = QComboBox()
        self.level.setAccessibleName("Level")
        for level, about in LEVELS_ABOUT.items():
            self.level.addItem(about, level)
        self.level.setCurrentIndex(self.level.findData(last.level))
        self.light = QCheckBox("A &person is the light, with Backspace or a click on the bear")
        self.light.setChecked(last.person_is_light)
        self.distance = DistanceField(last.finish)
        self.ask(
            label("Who is racing? The cheetah is fastest, but skids after you let go.", "muted"),
            self.runners,
            row(label("Level"), self.level, grow=self.level),
            self.light,
            self.distance,
        )
        self.runners.rows[0].name.setFocus()
        self.size_to(580)

    def start_game(self) -> None:
        """Line the runners up for a new cup."""
        rows = self.runners.rows
        setup = LiveRaceSetup(
            tuple(runner.name.text() for runner in rows),
            tuple(runner.looks.look for runner in rows),
            tuple(runner.key.currentData() for runner in rows),
            self.level.currentData(),
            self.distance.finish,
            PLACES[0],
            self.light.isChecked(),
        )
        self.session.start_next(Match(setup, new_seed()))

    def _make_row(self, seat: int, earlier: list[LiveRunnerRow]) -> LiveRunnerRow:
        """Make the row of the last race's runner, or of a new child."""
        last = self._last
        if seat < len(last.players):
            name, key, look = last.players[seat], last.keys[seat], last.looks[seat]
        else:
            taken = [each.key.currentData() for each in earlier]
            key = next(each for each in USUAL_KEYS if each not in taken)
            name, look = CHILDREN_NAMES[seat], Look("rabbit", "red")
        look = in_free_colour(look, [each.looks.look for each in earlier])
        runner = LiveRunnerRow(seat, name, key, look)
        keep_colours_apart(runner.looks, lambda: [each.looks for each in self.runners.rows])
        return runner
