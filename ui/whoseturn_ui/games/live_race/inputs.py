"""What the keys and the mouse do to a live race."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from whoseturn.games.live_race import lineup
from whoseturn_ui.games.live_race.scene import LiveScene
from whoseturn_ui.kit.clicks import PRESSES
from whoseturn_ui.kit.keys import ENTER_KEYS

STRAY_KEYS = range(Qt.Key.Key_Home.value, Qt.Key.Key_PageDown.value + 1)  # with End and the arrows
LONGEST_TAP = 250  # milliseconds
HELD_TO_LEAVE = 1000  # for which Escape must be held, to leave a child's full screen


class Inputs(QObject):
    """An event filter for the scene. On a child's full screen, it keeps stray keys to itself."""

    lineup_chosen = Signal(object)
    pause_wanted = Signal()
    go_wanted = Signal()

    def __init__(self, scene: LiveScene) -> None:
        """Listen to the scene's events."""
        super().__init__(scene)
        self._scene = scene
        self._mouse_seat: int | None = None
        self._pressed_at: dict[str, int] = {}  # in the lobby, by the name of a runner's key
        self._escape_pressed_at = 0
        self._last_release = (0, 0)  # a key, and its event's time
        scene.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Return True for an event that is the race's alone."""
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.ShortcutOverride:
            event.setAccepted(self._claims(event))
            return event.isAccepted()
        if isinstance(event, QKeyEvent):
            return self._press(event) if kind == QEvent.Type.KeyPress else self._release(event)
        if isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            if kind in PRESSES:
                self._click(event)
            elif self._mouse_seat is not None:
                self._scene.hold(self._mouse_seat, event.timestamp(), is_down=False)
                self._mouse_seat = None
        elif kind == QEvent.Type.FocusOut:  # the keys' releases will now go elsewhere
            self._scene.timer.keys_down.clear()
            self._scene.update()
            self.pause_wanted.emit()
        return False

    def _claims(self, event: QKeyEvent) -> bool:
        """Whether a key is to be kept from the window's shortcuts."""
        scene = self._scene
        if scene.is_racing and self._name_of(event) in scene.setup.keys:
            return True  # even if somebody is leaning on Ctrl
        if not scene.is_alone:
            return scene.is_racing and event.key() in STRAY_KEYS
        if event.key() == Qt.Key.Key_F11:
            return scene.is_racing
        has_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        return not (has_control and event.key() == Qt.Key.Key_M)

    def _press(self, event: QKeyEvent) -> bool:
        """Act on a key that has gone down. The keyboard's own repeats count for nothing."""
        scene, key, name = self._scene, event.key(), self._name_of(event)
        # X11 sometimes reports a repeat as a real release and a real press, at the same instant.
        is_undoing = event.timestamp() > 0 and (key, event.timestamp()) == self._last_release
        if key == Qt.Key.Key_Escape:
            return self._press_escape(is_repeat=event.isAutoRepeat() or is_undoing)
        if is_undoing and name in scene.setup.keys:
            scene.hold(scene.setup.keys.index(name), event.timestamp(), is_down=True)
        elif event.isAutoRepeat() or is_undoing:
            pass
        elif name is not None:
            self._press_letter(name, event.timestamp())
        elif key == Qt.Key.Key_Backspace and scene.has_choices:
            self.lineup_chosen.emit(lineup.with_other_light(scene.setup))
        elif key == Qt.Key.Key_Backspace:
            scene.timer.call_light()
        elif key == Qt.Key.Key_F11:
            self.pause_wanted.emit()
        elif key in (Qt.Key.Key_Space, *ENTER_KEYS) and scene.offers_to_go:
            self.go_wanted.emit()
        return scene.is_alone or name is not None

    def _press_escape(self, *, is_repeat: bool) -> bool:
        """Pause. On a child's full screen, the window hears of Escape only once it is held."""
        was_racing = self._scene.is_racing
        now = self._scene.timer.clock.now()
        if not is_repeat:
            self._escape_pressed_at = now
        self.pause_wanted.emit()
        if self._scene.is_alone:
            return now - self._escape_pressed_at < HELD_TO_LEAVE
        return was_racing

    def _press_letter(self, name: str, timestamp: int) -> None:
        """Start a runner, or let a new child join."""
        scene, setup = self._scene, self._scene.setup
        if name in setup.keys:
            self._pressed_at[name] = scene.timer.clock.now()
            scene.hold(setup.keys.index(name), timestamp, is_down=True)
        elif scene.has_choices and lineup.has_room(setup):
            self.lineup_chosen.emit(lineup.with_child(setup, name))

    def _release(self, event: QKeyEvent) -> bool:
        """Stop a runner. In the lobby, a quick tap of their key picks the next animal."""
        scene, name = self._scene, self._name_of(event)
        if event.isAutoRepeat():
            return scene.is_alone
        self._last_release = (event.key(), event.timestamp())
        if name in scene.setup.keys:
            seat = scene.setup.keys.index(name)
            scene.hold(seat, event.timestamp(), is_down=False)
            pressed_at = self._pressed_at.pop(name, None)
            is_tap = pressed_at is not None and scene.timer.clock.now() - pressed_at < LONGEST_TAP
            if is_tap and scene.has_choices:
                self.lineup_chosen.emit(lineup.with_next_animal(scene.setup, seat))
        return scene.is_alone

    def _click(self, event: QMouseEvent) -> None:
        """Choose something, go on, work the light, or run."""
        scene = self._scene
        point = event.position() / scene.unit
        chosen = scene.lobby().lineup_after_click(point) if scene.has_choices else None
        is_first_click = event.type() == QEvent.Type.MouseButtonPress
        if chosen:
            if is_first_click:
                self.lineup_chosen.emit(chosen)
        elif scene.offers_to_go and scene.space_bar_box().contains(point):
            if is_first_click:
                self.go_wanted.emit()
        elif (seat := self._seat_at(point)) is not None:
            self._mouse_seat = seat
            scene.hold(seat, event.timestamp(), is_down=True)
        else:
            scene.timer.call_light()

    def _seat_at(self, point: QPointF) -> int | None:
        """Return whom a click here runs: the child of that lane, or one who plays alone."""
        setup, track = self._scene.setup, self._scene.track()
        if setup.person_is_light and track.beyond_finish.contains(point):
            return None
        if len(setup.children) == 1 and not setup.person_is_light:
            return setup.children[0]
        return next((seat for seat in setup.children if track.lane(seat).contains(point)), None)

    def _name_of(self, event: QKeyEvent) -> str | None:
        """Return the name of an event's key, if it can be a runner's."""
        return self._scene.keyboard.name_of(event, self._scene.setup.keys)
