"""Running one round against the clock."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from whoseturn.games.live_race.round import Round
from whoseturn_ui.games.live_race.clock import InputClock

FRAME_MILLISECONDS = 16
GOING_BACK = 1500  # milliseconds that a caught runner takes to wobble and be carried back


class RoundTimer(QObject):
    """Changes the light, and gives the round each key's time.

    A slow frame must change no result. So each light counts from when it was really shown, a key
    counts from its event's own time, and a runner is judged only up to the tick before this one,
    since keys pressed after that may still be on their way.
    """

    ticked = Signal()
    light_changed = Signal()  # whoever paints the light must do so before this returns
    caught = Signal(int)  # a seat
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        """Start with no round."""
        super().__init__(parent)
        self.round: Round | None = None
        self.light = "red"
        self.clock = InputClock()
        self.caught_at: dict[int, int] = {}  # by seat, in the round's time
        self.keys_down: set[int] = set()  # the seats
        self._green_due = 0
        self._green_shown: int | None = None
        self._red_shown: int | None = None
        self._last_tick = 0
        self._heard_until = 0  # every key up to this time has arrived
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def time(self) -> int:
        """The round's time now. It is -1 until the light has turned green."""
        return self._round_time(self.clock.now())

    @property
    def stuck(self) -> list[int]:
        """The seats whose keys are down but count for nothing until they have been let go."""
        if self.round is None:
            return []
        return [
            seat
            for seat in self.round.seats
            if seat in self.keys_down
            and (seat in self.caught_at or not self.round.is_holding(seat, self.time))
        ]

    @property
    def can_be_called(self) -> bool:
        """Whether a person is the light, and may change it now. A red light watches to its end."""
        is_person = self.round is not None and self.round.race.setup.person_is_light
        return is_person and (self.time < 0 or self.light == "green")

    def start(self, new_round: Round, wait: int) -> None:
        """Show red for so many milliseconds, and then play the round."""
        self.stop()
        self.round = new_round
        self._last_tick = self.clock.now()
        self._heard_until = self._last_tick
        self._green_due = self._last_tick + wait
        self._timer.start()

    def stop(self) -> None:
        """Forget the round."""
        self._timer.stop()
        self.round = None
        self.caught_at = {}
        self._green_shown = None
        self._red_shown = None
        self.light = "red"

    def moves(self) -> list[int]:
        """Return everyone's move as far as it is known, or none before the first green."""
        time = self._round_time(self._heard_until)
        return self.round.moves(time) if self.round and time > 0 else []

    def note_key(self, seat: int, timestamp: int, *, is_down: bool) -> None:
        """Give the round a runner's key going down or coming up."""
        if is_down:
            self.keys_down.add(seat)
        else:
            self.keys_down.discard(seat)
        when = max(self.clock.time_of(timestamp), self._heard_until)
        if self.round and is_down:
            self.round.press(seat, self._round_time(when))
        elif self.round:
            self.round.release(seat, self._round_time(when))

    def call_light(self) -> None:
        """Change the light for the person who works it."""
        if self.round and self.can_be_called:
            self._green_due = self.clock.now()
            self.round.call_red(self.time)

    def _round_time(self, when: int) -> int:
        """Turn the clock's time into the round's. Green lasts until red has really been shown."""
        if self.round is None or self._green_shown is None or when < self._green_shown:
            return -1
        if self._red_shown is None or when < self._red_shown:
            return min(when - self._green_shown, self.round.red_at - 1)
        return self.round.red_at + when - self._red_shown

    def _tick(self) -> None:
        """Change the light if it is due, see who has been caught, and end the round in time."""
        assert self.round is not None
        self._heard_until = self._last_tick
        self._last_tick = self.clock.now()
        self._change_light(self.round, self._last_tick)
        judged = self._round_time(self._heard_until)
        for seat in self.round.seats:
            time = self.round.caught_at(seat, judged)
            if time is not None and seat not in self.caught_at and not self.round.is_won(time):
                self.caught_at[seat] = time
                self.caught.emit(seat)
        self.ticked.emit()
        last_one_back = max(self.caught_at.values(), default=0) + GOING_BACK
        is_won = judged > 0 and self.round.is_won(judged)
        if is_won or judged >= max(self.round.ends_at, last_one_back):
            self.ended.emit()

    def _change_light(self, this_round: Round, now: int) -> None:
        """Go from red to green, perhaps to amber, and to red again."""
        if self._green_shown is None:
            if now >= self._green_due:
                self._show("green")
                self._green_shown = self.clock.now()
        elif self._red_shown is None:
            left = self._green_shown + this_round.red_at - now
            if left <= 0:
                self._show("red")
                self._red_shown = self.clock.now()
            elif left <= this_round.race.level.amber and self.light == "green":
                self._show("amber")

    def _show(self, light: str) -> None:
        """Have a light painted."""
        self.light = light
        self.light_changed.emit()
