"""The sounds of a round that is being played."""

from whoseturn.games.live_race.round import Round
from whoseturn_ui.games.live_race.motion import live_motion
from whoseturn_ui.games.live_race.round_timer import RoundTimer
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.kit.speaker import Cue, Speaker

A_FOOTFALL = 190  # milliseconds
AFTER_BOING = 450
AFTER_GREEN_CALL = 850


def instruction_cues() -> list[Cue]:
    """Say how to run, how to join, and how to start."""
    return [Cue(800, "say-how-to-run"), Cue(5200, "say-join"), Cue(9000, "say-start")]


class RoundSounds:
    """Follows the timer: a tone and a call for each light, footsteps, and being caught."""

    def __init__(self, timer: RoundTimer, speaker: Speaker) -> None:
        """Listen to the timer."""
        self._timer = timer
        self._speaker = speaker
        self._last_footfall = 0
        self._played: set[str] = set()  # of the sounds that come once to a light
        timer.light_changed.connect(self._call_light)
        timer.ticked.connect(self._follow_runners)
        timer.caught.connect(self._call_catch)

    def _call_light(self) -> None:
        """Play the light's tone at once, and say its name."""
        light = self._timer.light
        self._played.clear()
        self._speaker.play(f"light-{light}")
        if light != "amber":
            self._speaker.play(f"say-{light}")

    def _follow_runners(self) -> None:
        """Play the runners' feet, and tell whoever is stuck to let go, once the voice is free."""
        timer = self._timer
        footfall = timer.time // A_FOOTFALL
        if timer.round and footfall != self._last_footfall:
            self._last_footfall = footfall
            self._play_feet(timer.round)
        is_well_into_green = timer.light == "green" and timer.time > AFTER_GREEN_CALL
        if timer.stuck and (timer.time < 0 or is_well_into_green):
            self._play_once("say-let-go")

    def _play_feet(self, this_round: Round) -> None:
        """Play a footfall if anyone runs, and a whistle if anyone has begun to slide."""
        seats = set(this_round.seats) - set(self._timer.caught_at)
        motions = [live_motion(this_round, seat, self._timer.time, None) for seat in seats]
        sprays = [motion.spray for motion in motions]
        if "ice" in sprays:
            self._play_once("slide")
        if any(motion.pose is Pose.RUN for motion in motions):
            self._speaker.play("squelch" if "mud" in sprays else "step")

    def _play_once(self, name: str) -> None:
        """Play a sound, unless it has been played since the light last changed."""
        if name not in self._played:
            self._played.add(name)
            self._speaker.play(name)

    def _call_catch(self, seat: int) -> None:
        """Play the funny sound, and say where the runner goes. Several at once make one call."""
        if this_round := self._timer.round:
            dash = this_round.race.dash(seat, this_round.run_until(seat, self._timer.time))
            words = "say-oops" if dash.total else "say-back"
            self._speaker.schedule([Cue(0, "caught"), Cue(AFTER_BOING, words)])
