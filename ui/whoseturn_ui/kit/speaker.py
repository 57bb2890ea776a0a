"""What the games play their sounds through. Without a device or its libraries, it is silent."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from whoseturn_ui.kit.preferences import Preferences

if TYPE_CHECKING:
    from whoseturn_ui.kit.sound_output import SoundOutput

OPENING_DELAY = 700  # milliseconds, so that the window is up before the libraries load
SHORTEST_WAIT = 70  # longer than a held key's repeat, so that one plays no burst of sounds
NO_DEVICE = "No loudspeaker or headphones were found."


class Cue(NamedTuple):
    """A sound's name, and the milliseconds from now at which it is due."""

    at: int
    name: str


def open_output(parent: QObject) -> "SoundOutput":
    """Load Qt's sound libraries. This raises ImportError if the system lacks what they need."""
    from whoseturn_ui.kit.sound_output import SoundOutput

    return SoundOutput(parent)


class Speaker(QObject):
    """Plays sounds now or on a schedule. A name that starts with "say-" is the one voice."""

    changed = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        """Remember whether sound is muted. The output is opened a moment later."""
        super().__init__(parent)
        self._preferences = preferences
        self.is_muted = preferences.get("muted", False)
        self.why_silent = ""  # what keeps sound from being played, if anything does
        self._output: SoundOutput | None = None
        self._has_tried = False
        self._started: set[str] = set()
        self._cues: list[Cue] = []
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._play_due)
        QTimer.singleShot(OPENING_DELAY, self, self._open)

    def set_muted(self, is_muted: bool) -> None:
        """Switch sound off or on, and remember that."""
        self.is_muted = is_muted
        self._preferences.set("muted", is_muted)
        self.stop()
        self._open()
        self.changed.emit()

    def play(self, name: str) -> None:
        """Play a sound now. The voice breaks off what it was saying."""
        self._open()
        if self._output is None or self.is_muted or self.why_silent:
            return
        if name.startswith("say-"):
            self._stop_sounds([each for each in self._started if each.startswith("say-")])
        self._started.add(name)
        self._output.play(name)

    def schedule(self, cues: Iterable[Cue]) -> None:
        """Play these sounds when each is due, in place of any that were still to come."""
        self._cues = sorted(Cue(max(SHORTEST_WAIT, at), name) for at, name in cues)
        self._clock.start()
        self._play_due()

    def stop(self) -> None:
        """Fall silent, and forget what was to come."""
        self.schedule([])
        self._stop_sounds(list(self._started))

    def close(self) -> None:
        """Fall silent for good. An output that has not been opened yet never will be."""
        self.stop()
        self._has_tried = True

    def _stop_sounds(self, names: list[str]) -> None:
        """Stop some of the sounds that were started."""
        for name in names:
            self._started.remove(name)
            if self._output:
                self._output.stop(name)

    def _play_due(self) -> None:
        """Play the cues whose time has come, and wait for the next."""
        self._timer.stop()
        while self._cues and self._cues[0].at <= self._clock.elapsed():
            self.play(self._cues.pop(0).name)
        if self._cues:
            self._timer.start(max(0, self._cues[0].at - self._clock.elapsed()))

    def _open(self) -> None:
        """Open the output, once, unless sound is muted."""
        if self._has_tried or self.is_muted:
            return
        self._has_tried = True
        try:
            self._output = open_output(self)
        except ImportError as error:
            self.why_silent = f"A system library for sound is missing ({error})."
            self.changed.emit()
            return
        self._output.devices_changed.connect(self._check_device)
        self._check_device()

    def _check_device(self) -> None:
        """See whether there is anything to play on."""
        self.why_silent = "" if self._output and self._output.has_device() else NO_DEVICE
        self.changed.emit()
