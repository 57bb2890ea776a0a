"""A program's round on the fairway, with its own list and its own output."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScrollBar, QWidget

from whoseturn.marking.referee.printed_round import printed_match
from whoseturn.marking.results import Run
from whoseturn.match import Match
from whoseturn_ui.games.golf.scene import GolfScene
from whoseturn_ui.kit.announcer import speak
from whoseturn_ui.kit.canvas import LEFT, Canvas
from whoseturn_ui.kit.clicks import count_every_click
from whoseturn_ui.kit.commands import command
from whoseturn_ui.kit.source_view import SourceView
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import Card, button, column, row
from whoseturn_ui.my_program.own_list_picture import OwnListPicture
from whoseturn_ui.play.frame import frame_of
from whoseturn_ui.views.list_drawing import ListDrawing
from whoseturn_ui.views.list_layout import ABOVE_ROW, NODE_HEIGHT, ListLayout
from whoseturn_ui.views.step_slider import StepSlider, step_for_key

MILLISECONDS_A_TURN = 1400
ROW_HEIGHT = ABOVE_ROW + NODE_HEIGHT + 26  # in units, with room for a link that loops back
LOWEST_ROW = 80
TALL_FROM = 0.9  # of the width
WAITS = "waits for a key"


class OwnFairway(GolfScene):
    """Golf's picture without our list, and without our scores."""

    title = "The golf hole"
    list_height = 0

    def __init__(self) -> None:
        """Leave the scorecard's name to golf's own."""
        super().__init__()
        self.card.setObjectName("")
        self.setMinimumSize(200, 120)


class ListRow(OwnListPicture):
    """Only the row of the program's nodes, which is all that there is between two turns."""

    def __init__(self) -> None:
        """Be low enough to leave the fairway its room."""
        super().__init__()
        self.setMinimumHeight(LOWEST_ROW)

    @property
    def unit(self) -> float:
        """The pixels in a unit."""
        return min(self._unit_for(self.width()), self.height() / ROW_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        """Paint the row, or say why there is none."""
        if self.step is None:
            super().draw(canvas)
            return
        title = QRectF(GAP, 4, 200, 24)
        canvas.text(title, self.title, 15, canvas.theme.muted, LEFT, bold=True)
        room = self.area.adjusted(GAP, (self.area.height() - ROW_HEIGHT) / 2, -GAP, 0)
        state = replace(self.step.state, pointers={})
        layout = ListLayout(state, room, self._slots)
        if self.progress < 1 and self._before:
            layout.move_from(ListLayout(self._before.state, room, self._slots), self.progress)
        ListDrawing(canvas, state, layout, self._names, "null").draw()


class RoundView(QWidget):
    """Steps from shot to shot. Its pauses are the program's own waitkeys."""

    def __init__(self) -> None:
        """Lay the parts out. `show_run` must be called before it is shown."""
        super().__init__()
        self.run = Run("", "")
        self.match: Match
        self.may_move = True
        self._lines: list[str] = []
        self._pauses: set[int] = set()  # the numbers of shots after which it waits for a key
        self.scene = OwnFairway()
        self.own_list = ListRow()
        self.output = SourceView("Your output")
        self.output.setObjectName("evidence")
        self._card = Card("Your output", self.output)
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS_A_TURN)
        self._timer.timeout.connect(self.forward)
        self.back_button = button("Back", self.back, "previous_step")
        self.next_button = button("Next turn", self.forward, "next_step")
        self.pause_button = button("Next waitkey", self.to_next_pause)
        self.auto_play = button("Auto-play", self._switch_auto_play)
        self.auto_play.setCheckable(True)
        self.addAction(command(self, "", self.auto_play.click, "Ctrl+R"))
        self.steps = StepSlider(self.go_to)
        buttons = (self.back_button, self.next_button, self.pause_button, self.auto_play)
        for each, key in zip(buttons, ("Left", "Right", "Enter", "Ctrl+R"), strict=True):
            each.setToolTip(key)
            count_every_click(each, each is not self.auto_play)
        self._top = row(self.scene, self._card)
        self._top.setStretch(0, 4)
        self._top.setStretch(1, 3)
        layout = column(self._top, self.own_list, row(*buttons, self.steps, grow=self.steps))
        layout.setStretch(0, 7)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def show_run(self, run: Run, line: int | None = None) -> None:
        """Show a run at a line of its output, or else as far on as the last run was."""
        shots = self.match.cursor if self.run.title == run.title else 0
        self.run, self._lines = run, run.output.split("\n")
        self.match = printed_match(run.shots, run.title, run.setup(), line or 0)
        self.scene.setup = run.setup()
        self._pauses = {sum(shot.line < wait for shot in run.shots) for wait in run.waits}
        self.pause_button.setVisible(bool(self._pauses))
        self.own_list.setVisible(run.own_list is not None)
        if run.own_list:
            self.own_list.show_list(run.own_list, run.players)
        self.go_to(shots if line is None else self.match.cursor)

    def go_to(self, shots: int, *, is_step: bool = False) -> None:
        """Show the round after so many shots, with all that is printed before the next."""
        run, match = self.run, self.match
        shots = max(0, min(shots, len(run.shots)))
        is_animated = is_step and self.may_move and shots != match.cursor
        match.seek(shots)
        self.scene.show_frame(frame_of(match, match.audience), is_animated, MILLISECONDS_A_TURN)
        if run.own_list:
            step = len(run.own_list.steps) - 1 if match.at_end else run.own_list.step_after(shots)
            self.own_list.show_step(step, is_animated=is_animated)
        line = run.shots[shots - 1].line if shots else 0
        end = len(self._lines) if match.at_end else max(line, run.shots[shots].line - 1)
        self.output.show_source("\n".join(self._lines[:end]), line=line)
        self.output.verticalScrollBar().triggerAction(QScrollBar.SliderAction.SliderToMaximum)
        is_waiting = shots in self._pauses and not match.at_end
        self._card.remark.say(WAITS if is_waiting else "")
        self.steps.show_step(shots, len(run.shots) + 1)
        self.back_button.setEnabled(shots > 0)
        for each in (self.next_button, self.pause_button, self.auto_play):
            each.setEnabled(not match.at_end)
        speak(self.scene, "\n".join(self._lines[max(0, line - 1) : end][:20]))
        self._timer.stop()
        if match.at_end or not is_step:
            self.auto_play.setChecked(False)
        elif self.auto_play.isChecked() and not is_waiting:
            self._timer.start()

    def forward(self) -> None:
        """Play the next shot."""
        self.go_to(self.match.cursor + 1, is_step=True)

    def back(self) -> None:
        """Take the last shot back."""
        self.go_to(self.match.cursor - 1)

    def to_next_pause(self) -> None:
        """Go to where the program next waits for a key, or else to the end."""
        later = [shots for shots in self._pauses if shots > self.match.cursor]
        self.go_to(min(later, default=len(self.run.shots)), is_step=True)

    def take_key(self, event: QKeyEvent) -> bool:
        """Step, if this is one of the keys that do. Say whether it was."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.to_next_pause()
            return True
        shots = step_for_key(event.key(), self.match.cursor, len(self.run.shots))
        if shots is not None:
            self.go_to(shots, is_step=shots == self.match.cursor + 1)
        return shots is not None

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the output under the fairway in a tall window."""
        is_tall = self.height() > TALL_FROM * self.width()
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.TopToBottom if is_tall else ways.LeftToRight)

    def hideEvent(self, event: QHideEvent) -> None:
        """Stop playing out of sight."""
        self._timer.stop()
        self.auto_play.setChecked(False)

    def _switch_auto_play(self) -> None:
        """Start with a shot at once, or stop."""
        self._timer.stop()
        if self.auto_play.isChecked():
            self.forward()
