"""The live race's picture: the lobby, a round as it happens or as it was, and the podium."""

from collections.abc import Sequence

from PySide6.QtCore import Property, QRectF, Qt

from whoseturn.games.live_race import cup
from whoseturn.games.live_race.numbers import LEVELS
from whoseturn.games.live_race.results import Dash, LivePosition
from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup
from whoseturn.games.looks import PLACES
from whoseturn.names import listed
from whoseturn.tally import stars
from whoseturn_ui.games.live_race import props, twists
from whoseturn_ui.games.live_race.keeper import HOP, draw_keeper, keeper_box, keeper_pose
from whoseturn_ui.games.live_race.keyboard import Keyboard
from whoseturn_ui.games.live_race.lobby import FOOTER, Lobby, lanes_for
from whoseturn_ui.games.live_race.motion import REPLAYED_RUN, Motion, live_motion, replayed_motion
from whoseturn_ui.games.live_race.podium import CEREMONY, draw_podium, draw_podium_ground
from whoseturn_ui.games.live_race.round_timer import GOING_BACK, RoundTimer
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.scene import Scene
from whoseturn_ui.games.scenery import draw_confetti
from whoseturn_ui.games.track.figures import colour_of
from whoseturn_ui.games.track.light import LAMP_COLOURS, draw_traffic_light
from whoseturn_ui.games.track.track import NAME_WIDTH, Track
from whoseturn_ui.games.track.winning import CELEBRATION
from whoseturn_ui.kit.canvas import LEFT, Canvas, size_to_fit
from whoseturn_ui.kit.theme import WHITE
from whoseturn_ui.play.frame import Frame

DEMONSTRATION = 6000  # milliseconds, in which each of its halves is acted out twice
PRIZE_GIVING = 3000  # of the ceremony, after which a child may go on
TRACK_TO_FINISH = 1.3  # which leaves room for the keeper

LiveFrame = Frame[LivePosition, Dash]


class LiveScene(Scene[LivePosition, Dash]):
    """Paints the race. Its `Inputs` take the keys and the mouse."""

    title = "The live race"
    paints_everywhere = True
    setup: LiveRaceSetup
    earlier_winners: Sequence[cup.Winners]

    def __init__(self) -> None:
        """Make the timer that runs the rounds."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.keyboard = Keyboard()
        self.timer = RoundTimer(self)
        self.timer.ticked.connect(self.update)
        self.timer.light_changed.connect(self.repaint)
        self.is_racing = False  # from Start until a pause or the end
        self.is_replaying = False  # whether the last turn is being shown again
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

    @property
    def has_choices(self) -> bool:
        """Whether the line-up can be changed. On a full screen, no stray key changes a cup's."""
        return self.is_lobby and not (self.is_alone and self.setup.races_before)

    @property
    def prizes(self) -> list[cup.Prize]:
        """Everyone's prize, if this frame ends a cup."""
        races = cup.earlier_in_cup(self.setup, self.earlier_winners)
        winners = self.frame.winners
        return cup.podium(len(self.setup.players), [*races, winners]) if winners else []

    @property
    def shows_podium(self) -> bool:
        """Whether the podium has taken the track's place."""
        return bool(self.prizes) and self._time_since_end() >= CELEBRATION

    @property
    def offers_to_go(self) -> bool:
        """Whether the space bar is on show. It waits until a win has been celebrated."""
        if self.frame.winners:
            celebrating = CELEBRATION + (PRIZE_GIVING if self.prizes else 0)
            return self.is_alone and self._time_since_end() >= celebrating
        return self.is_lobby or (self.is_alone and not self.is_racing)

    def track(self) -> Track:
        """Lay the track out."""
        setup = self.setup
        lanes = lanes_for(setup) if self.has_choices else len(setup.players)
        last_step = int(setup.finish * TRACK_TO_FINISH) + 1
        place, footer = PLACES[setup.races_before], FOOTER if self.is_lobby else 0
        return Track(self.area, lanes, setup.finish, last_step, place, footer)

    def lobby(self) -> Lobby:
        """Lay the choices out."""
        return Lobby(self.setup, self.track(), self.keyboard.cap)

    def space_bar_box(self) -> QRectF:
        """Place the space bar, at the bottom right."""
        width = min(190.0, 0.2 * self.area.width())
        return QRectF(self.area.right() - width - 12, self.area.bottom() - FOOTER + 6, width, 42)

    def hold(self, seat: int, timestamp: int, *, is_down: bool) -> None:
        """Take a runner's key or button going down or coming up."""
        self.timer.note_key(seat, timestamp, is_down=is_down)
        if is_down and self.is_lobby and self._may_animate:
            self.animate(DEMONSTRATION)
        self.update()

    def show_frame(self, frame: LiveFrame, stepped: bool, time_allowed: int) -> None:
        """Show a frame. A round that has just been played live is not shown again."""
        self._may_animate = time_allowed > 0
        self.is_replaying = stepped and self.timer.round is None
        self.frame = frame
        super().show_frame(frame, stepped or self.is_lobby, time_allowed)

    def duration(self) -> int:
        """Leave time for the demonstration, or for a replay, a celebration and the podium."""
        if self.is_lobby:
            return DEMONSTRATION
        ending = (CELEBRATION if self.frame.winners else 0) + (CEREMONY if self.prizes else 0)
        return self.replay_time() + ending

    def replay_time(self) -> int:
        """Return the milliseconds that showing the last turn again takes, if it is being shown."""
        if not (self.is_replaying and self.frame.turn):
            return 0
        return REPLAYED_RUN + (GOING_BACK if self.frame.turn.was_caught else 0)

    def cup_verdict(self) -> str:
        """Say who has won the cup."""
        best = [self.frame.short_names[prize.seat] for prize in self.prizes if prize.step == 1]
        return f"{listed(best)} {'wins' if len(best) == 1 else 'share'} the cup!"

    def message(self) -> str:
        """Say what is happening."""
        frame, timer = self.frame, self.timer
        if self._has_ended():
            return frame.verdict if len(frame.winners) == 1 else "It's a tie!"
        if timer.caught_at:
            return f"Oops! Back you go, {listed(frame.short_names[s] for s in timer.caught_at)}!"
        if timer.stuck:
            return f"Let go of your key, {listed(frame.short_names[s] for s in timer.stuck)}!"
        if self.lit_lamp() != "red":
            return "Green light! Run!" if self.lit_lamp() == "green" else "Get ready to stop…"
        if not self.is_racing:
            return "Paused" if frame.at_end else f"Round {frame.position.round}"
        return "Ready, steady…" if timer.time < 0 else "Red light! Freeze!"

    def draw(self, canvas: Canvas) -> None:
        """Paint the track or the podium, and what to press next."""
        if self.shows_podium:
            self._draw_podium(canvas)
        else:
            self._draw_race(canvas)
        if self.offers_to_go:
            props.draw_space_bar(canvas, self.space_bar_box())
        if self.is_lobby:
            races = cup.earlier_in_cup(self.setup, self.earlier_winners)
            winners = [[self.setup.looks[seat] for seat in race] for race in races]
            props.draw_cup_so_far(canvas, self.space_bar_box(), winners)
        if self.is_alone and not (self.is_racing or self.frame.winners):
            below = (0.45 * self.area.width(), self.space_bar_box().center().y())
            canvas.pill(below, "Hold Esc to leave", 10, canvas.theme.panel)

    def _milliseconds(self) -> float:
        """Return how far the scene's own animation has come."""
        return self.progress * self.duration()

    def _time_since_end(self) -> float:
        """Return for how long the last turn has been over."""
        return self._milliseconds() - self.replay_time()

    def _has_ended(self) -> bool:
        """Whether the winners are to be shown yet."""
        return bool(self.frame.winners) and self._time_since_end() >= 0

    def _motion_of(self, seat: int) -> Motion:
        """Say where a runner is now, and what they are doing."""
        frame, timer = self.frame, self.timer
        total = frame.position.totals[seat]
        if timer.round:
            return live_motion(timer.round, seat, timer.time, timer.caught_at.get(seat))
        if self.is_lobby:  # a child can try their key out
            return Motion(0, Pose.RUN if seat in timer.keys_down else Pose.STAND)
        if self._has_ended() and seat in frame.winners:
            return Motion(total, Pose.CHEER)
        if self.is_replaying and frame.turn and frame.turn.seat == seat:
            return replayed_motion(frame.turn, self._milliseconds())
        return Motion(total)

    def _draw_podium(self, canvas: Canvas) -> None:
        """Paint the end of a cup."""
        area, time = self.area, self._time_since_end() - CELEBRATION
        place = self.setup.place
        self.draw_backdrop(
            canvas, "podium", lambda ground: draw_podium_ground(ground, place, area), area.height()
        )
        words, line = self.cup_verdict(), QRectF(20, 26, area.width() - 40, 44)
        canvas.text(line, words, size_to_fit(words, line.width(), 32, 13), bold=True)
        draw_podium(canvas, area, self.prizes, self.setup.looks, self.frame.short_names, time)
        draw_confetti(canvas, area, time / CEREMONY)

    def _draw_race(self, canvas: Canvas) -> None:
        """Paint the track, the light, the words or the demonstration, and the runners."""
        setup, track = self.setup, self.track()
        key = (setup, self.is_lobby, self.has_choices)
        self.draw_backdrop(canvas, key, self._draw_ground, self.area.height())
        lamps = ("red", "amber", "green") if LEVELS[setup.level].amber else ("red", "green")
        light = draw_traffic_light(canvas, lamps, self.lit_lamp(), track.box)
        room = QRectF(light.right() + 14, light.top(), 0, light.height())
        room.setRight(self.area.right() - 12)
        if not self.is_lobby:
            words = self.message()
            size = size_to_fit(words, 0.85 * room.width(), 32, 13)
            canvas.text(room.adjusted(0, 0, 0, -26), words, size, align=LEFT, bold=True)
        elif setup.children:
            self._draw_demonstration(canvas, room, setup.children[0])
        self._draw_keeper(canvas, keeper_box(track))
        for seat in range(len(setup.players)):
            self._draw_label(canvas, track, seat)
            self._draw_runner(canvas, track, seat)
        if self.has_choices:
            self.lobby().draw(canvas)
        if self.is_racing:  # the light's colour all round, for eyes that are on the runners
            canvas.box(self.area, "", 10, LAMP_COLOURS[self.timer.light], 10)
        if self._has_ended():
            draw_confetti(canvas, self.area, self._time_since_end() / CELEBRATION)

    def _draw_ground(self, canvas: Canvas) -> None:
        """Paint all that stays still."""
        track = self.track()
        track.draw_ground(canvas)
        twists.draw_patches(canvas, track, self.setup.course)

    def _draw_demonstration(self, canvas: Canvas, room: QRectF, seat: int) -> None:
        """Act out what to do, with a child's own key and look."""
        look, cap = self.setup.looks[seat], self.keyboard.cap(self.setup.keys[seat])
        props.draw_demonstration(canvas, room, look, cap, self._acted_out(), self._milliseconds())

    def _acted_out(self) -> str:
        """Return the light that the lobby's demonstration is acting out, or "" once it is over."""
        return "" if self.progress == 1 else ("green", "red")[int(self.progress * 4) % 2]

    def _draw_keeper(self, canvas: Canvas, box: QRectF) -> None:
        """Paint the keeper and, if a person is the light, their key."""
        if self._has_ended():
            draw_keeper(canvas, box, "cheer", self._time_since_end() % 700)
        elif self.timer.round:
            draw_keeper(canvas, box, *keeper_pose(self.timer))
        else:
            light = self._acted_out() if self.is_lobby else self.lit_lamp()
            draw_keeper(canvas, box, "away" if light == "green" else "watch", HOP)
        if self.setup.person_is_light and (self.is_lobby or self.timer.can_be_called):
            props.draw_light_key(canvas, box, self.timer.clock.now() if self.is_racing else 0)

    def _draw_label(self, canvas: Canvas, track: Track, seat: int) -> None:
        """Paint a runner's key, name and stars at the start of their lane."""
        look, key, lane = self.setup.looks[seat], self.setup.keys[seat], track.lane(seat)
        has_won = self._has_ended() and seat in self.frame.winners
        won = stars(seat, self.earlier_winners) + (1 if has_won else 0)
        size = max(18.0, min(46.0, lane.height() - 46))
        centre = (NAME_WIDTH / 2, lane.center().y() - min(17.0, 0.24 * lane.height()))
        if key == COMPUTER:
            props.draw_robot(canvas, centre, size)
        else:
            is_down, is_stuck = seat in self.timer.keys_down, seat in self.timer.stuck
            box, cap = props.square(centre, size), self.keyboard.cap(key)
            props.draw_key_cap(canvas, box, cap, is_down=is_down, is_lit=is_down and not is_stuck)
        track.draw_name(canvas, centre[1] + size / 2 + 12, self.frame.short_names[seat], look, won)

    def _draw_runner(self, canvas: Canvas, track: Track, seat: int) -> None:
        """Paint a runner, with their sandcastle, balloon or spray, and any sign to let go."""
        look, motion, height = self.setup.looks[seat], self._motion_of(seat), track.runner_height
        time = self.timer.time if self.timer.round else self._milliseconds()
        x, y = track.feet(seat, look, motion.steps)
        if castle := self.setup.course.castle:
            flag = colour_of(look) if motion.steps >= castle - 0.5 else WHITE
            twists.draw_castle(canvas, track, seat, castle, flag)
        canvas.painter.save()
        canvas.painter.translate(0, -0.3 * height * motion.lift)
        if motion.lift:
            radius = height * 0.26 * min(1.0, 3 * motion.lift)
            props.draw_balloon(canvas, (x, y - height / 2), radius, colour_of(look))
        track.draw_runner(canvas, seat, look, motion.steps, motion.pose, time)
        canvas.painter.restore()
        if motion.spray:
            twists.draw_spray(canvas, (x, y), height, motion.spray, time)
        if seat in self.timer.stuck and not motion.lift:
            nose = (track.x(motion.steps), track.lane(seat).center().y())
            cap = self.keyboard.cap(self.setup.keys[seat])
            props.draw_let_go(canvas, nose, min(64.0, 0.85 * height), cap, self.timer.clock.now())
