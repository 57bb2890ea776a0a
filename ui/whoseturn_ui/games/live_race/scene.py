"""The live race's picture. It also takes the children's keys, and the mouse."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import Property, QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from whoseturn.games.live_race import lineup
from whoseturn.games.live_race.numbers import LEVELS
from whoseturn.games.live_race.results import Dash, LivePosition
from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup, is_key
from whoseturn.names import listed
from whoseturn_ui.games.live_race import props
from whoseturn_ui.games.live_race.lobby import Lobby, lanes_for
from whoseturn_ui.games.live_race.motion import REPLAYED_RUN, Motion, live_motion, replayed_motion
from whoseturn_ui.games.live_race.round_timer import GOING_BACK, RoundTimer
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.scenery import draw_confetti
from whoseturn_ui.games.track.figures import colour_of
from whoseturn_ui.games.track.light import LAMP_COLOURS, draw_traffic_light
from whoseturn_ui.games.track.track import NAME_WIDTH, Track
from whoseturn_ui.games.track.winning import CELEBRATION
from whoseturn_ui.kit.canvas import LEFT, Canvas, size_to_fit
from whoseturn_ui.play.frame import Frame

DEMONSTRATION = 6000  # milliseconds, in which each of its halves is acted out twice
STEPS_PAST_FINISH = 8
STRAY_KEYS = range(Qt.Key.Key_Home.value, Qt.Key.Key_PageDown.value + 1)  # with End and the arrows

LiveFrame = Frame[LivePosition, Dash]


class LiveScene(Scene[LivePosition, Dash]):
    """Shows the lobby, a round as it happens, or a recorded one."""

    lineup_chosen = Signal(object)
    pause_wanted = Signal()

    title = "The live race"
    paints_everywhere = True
    setup: LiveRaceSetup
    earlier_stars: Sequence[int]

    def __init__(self) -> None:
        """Make the timer that runs the rounds."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.timer = RoundTimer(self)
        self.timer.ticked.connect(self.update)
        self.timer.light_changed.connect(self.repaint)
        self.is_racing = False  # from Start until a pause or the end
        self.is_replaying = False  # whether the last turn is being shown again
        self.keys_down: set[int] = set()  # the seats
        self._mouse_seat: int | None = None
        self._may_animate = True

    def lit_lamp(self) -> str:
        """Return the lamp that is lit: "green", "amber" or "red"."""
        if self.is_replaying and self._milliseconds() < REPLAYED_RUN:
            return "green"
        return self.timer.light

    light = Property(str, lit_lamp)

    @property
    def is_lobby(self) -> bool:
        """Whether the race has yet to start."""
        return self.frame.cursor == 0 and self.frame.at_end and not self.is_racing

    def track(self) -> Track:
        """Lay the track out."""
        setup = self.setup
        lanes = lanes_for(setup) if self.is_lobby else len(setup.players)
        return Track(self.area, lanes, setup.finish, setup.finish + STEPS_PAST_FINISH)

    def show_frame(self, frame: LiveFrame, stepped: bool, time_allowed: int) -> None:
        """Show a frame. A round that has just been played live is not shown again."""
        self._may_animate = time_allowed > 0
        self.is_replaying = stepped and self.timer.round is None
        self.frame = frame
        super().show_frame(frame, stepped or self.is_lobby, time_allowed)

    def duration(self) -> int:
        """Leave time for the demonstration, or for a replay and a celebration."""
        if self.is_lobby:
            return DEMONSTRATION
        return self.replay_time() + (CELEBRATION if self.frame.winners else 0)

    def replay_time(self) -> int:
        """Return the milliseconds that showing the last turn again takes, if it is being shown."""
        if not (self.is_replaying and self.frame.turn):
            return 0
        return REPLAYED_RUN + (GOING_BACK if self.frame.turn.was_caught else 0)

    def message(self) -> str:
        """Say what is happening."""
        frame, timer = self.frame, self.timer
        if self._has_ended():
            return frame.verdict if len(frame.winners) == 1 else "It's a tie!"
        if timer.caught_at:
            return f"Oops! Back you go, {listed(frame.short_names[s] for s in timer.caught_at)}!"
        if self.lit_lamp() != "red":
            return "Green light! Run!" if self.lit_lamp() == "green" else "Get ready to stop…"
        if not self.is_racing:
            return "Paused" if frame.at_end else f"Round {frame.position.round}"
        return "Ready, steady…" if timer.time < 0 else "Red light! Freeze!"

    def draw(self, canvas: Canvas) -> None:
        """Paint the track, the light, the words or the demonstration, and the runners."""
        setup, track = self.setup, self.track()
        self.draw_backdrop(canvas, (setup, self.is_lobby), track.draw_ground, self.area.height())
        lamps = ("red", "amber", "green") if LEVELS[setup.level].amber else ("red", "green")
        light = draw_traffic_light(canvas, lamps, self.lit_lamp())
        room = QRectF(light.right() + 14, light.top(), 0, light.height())
        room.setRight(self.area.right() - 12)
        if self.is_lobby:
            self._draw_demonstration(canvas, room)
            Lobby(setup, track).draw(canvas)
        else:
            words = self.message()
            size = size_to_fit(words, room.width(), 32, 13)
            canvas.text(room.adjusted(0, 0, 0, -10), words, size, align=LEFT, bold=True)
        for seat in range(len(setup.players)):
            self._draw_lane(canvas, track, seat)
        if self.is_racing:  # the light's colour all round, for eyes that are on the runners
            canvas.box(self.area, "", 10, LAMP_COLOURS[self.timer.light], 10)
        if self._has_ended():
            draw_confetti(
                canvas, self.area, (self._milliseconds() - self.replay_time()) / CELEBRATION
            )

    def _milliseconds(self) -> float:
        """Return how far the scene's own animation has come."""
        return self.progress * self.duration()

    def _has_ended(self) -> bool:
        """Whether the winners are to be shown yet."""
        return bool(self.frame.winners) and self._milliseconds() >= self.replay_time()

    def _motion_of(self, seat: int) -> Motion:
        """Say where a runner is now, and what they are doing."""
        frame, timer = self.frame, self.timer
        total = frame.position.totals[seat]
        if timer.round:
            return live_motion(timer.round, seat, total, timer.time, timer.caught_at.get(seat))
        if self.is_lobby:  # a child can try their key out
            return Motion(0, Pose.RUN if seat in self.keys_down else Pose.STAND)
        if self._has_ended() and seat in frame.winners:
            return Motion(total, Pose.CHEER)
        if self.is_replaying and frame.turn and frame.turn.seat == seat:
            return replayed_motion(frame.turn, self._milliseconds())
        return Motion(total)

    def _draw_demonstration(self, canvas: Canvas, room: QRectF) -> None:
        """Act out what to do, with the first child's own key and look."""
        seat = next(seat for seat, key in enumerate(self.setup.keys) if key != COMPUTER)
        lit = "" if self.progress == 1 else ("green", "red")[int(self.progress * 4) % 2]
        look, key = self.setup.looks[seat], self.setup.keys[seat]
        props.draw_demonstration(canvas, room, look, key, lit, self._milliseconds())

    def _draw_lane(self, canvas: Canvas, track: Track, seat: int) -> None:
        """Paint a runner, with their key, name and stars at the start of the lane."""
        look, key, lane = self.setup.looks[seat], self.setup.keys[seat], track.lane(seat)
        has_won = self._has_ended() and seat in self.frame.winners
        stars = self.earlier_stars[seat] + (1 if has_won else 0)
        size = max(18.0, min(46.0, lane.height() - 46))
        cap = (NAME_WIDTH / 2, lane.center().y() - 17)
        if key == COMPUTER:
            props.draw_robot(canvas, cap, size)
        else:
            props.draw_key_cap(canvas, cap, size, key, is_down=seat in self.keys_down)
        track.draw_name(canvas, cap[1] + size / 2 + 12, self.frame.short_names[seat], look, stars)
        motion = self._motion_of(seat)
        canvas.painter.save()
        canvas.painter.translate(0, -0.3 * track.runner_height * motion.lift)
        if motion.lift:
            x, y = track.feet(seat, look, motion.steps)
            radius = track.runner_height * 0.26 * min(1.0, 3 * motion.lift)
            props.draw_balloon(canvas, (x, y - track.runner_height / 2), radius, colour_of(look))
        milliseconds = self.timer.time if self.timer.round else self._milliseconds()
        track.draw_runner(canvas, seat, look, motion.steps, motion.pose, milliseconds)
        canvas.painter.restore()

    def event(self, event: QEvent) -> bool:
        """While a race is on, keep a stray arrow or page key from winding the game back."""
        is_offer = event.type() == QEvent.Type.ShortcutOverride and self.is_racing
        if is_offer and isinstance(event, QKeyEvent) and event.key() in STRAY_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Start a runner, or let a new child join. The keyboard's own repeats count for nothing."""
        key = _letter_of(event)
        if event.key() == Qt.Key.Key_Escape and self.is_racing:
            self.pause_wanted.emit()
        elif key is None:
            event.ignore()
        elif event.isAutoRepeat():
            pass
        elif key in self.setup.keys:
            self._hold(self.setup.keys.index(key), event.timestamp(), is_down=True)
        elif self.is_lobby and lineup.has_room(self.setup):
            self.lineup_chosen.emit(lineup.with_child(self.setup, key))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Stop a runner."""
        key = _letter_of(event)
        if key in self.setup.keys and not event.isAutoRepeat():
            self._hold(self.setup.keys.index(key), event.timestamp(), is_down=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose something in the lobby, or run: in one's own lane or, if alone, anywhere."""
        point, track = event.position() / self.unit, self.track()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        chosen = Lobby(self.setup, track).lineup_after_click(point) if self.is_lobby else None
        if chosen:
            if event.type() != QEvent.Type.MouseButtonDblClick:
                self.lineup_chosen.emit(chosen)
            return
        children = [seat for seat, key in enumerate(self.setup.keys) if key != COMPUTER]
        for seat in children:
            if len(children) == 1 or track.lane(seat).contains(point):
                self._mouse_seat = seat
                self._hold(seat, event.timestamp(), is_down=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Stop the runner that the mouse was holding."""
        if event.button() == Qt.MouseButton.LeftButton and self._mouse_seat is not None:
            self._hold(self._mouse_seat, event.timestamp(), is_down=False)
            self._mouse_seat = None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Pause, since the keys' releases will now go elsewhere."""
        self.keys_down.clear()
        self.update()
        self.pause_wanted.emit()

    def _hold(self, seat: int, timestamp: int, *, is_down: bool) -> None:
        """Pass on a runner's key or button going down or coming up."""
        self.timer.note_key(seat, timestamp, is_down=is_down)
        if is_down:
            self.keys_down.add(seat)
        else:
            self.keys_down.discard(seat)
        if is_down and self.is_lobby and self._may_animate:
            self.animate(DEMONSTRATION)
        self.update()


def _letter_of(event: QKeyEvent) -> str | None:
    """Return the letter or digit on an event's key, whatever Shift and Caps Lock make of it."""
    letter = chr(event.key()) if 0 < event.key() <= sys.maxunicode else ""
    return letter if is_key(letter) else None
