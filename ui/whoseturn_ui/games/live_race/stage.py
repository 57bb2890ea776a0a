"""The live race's share of the window. It starts each round, and records how it went."""

from argparse import Namespace

from whoseturn.dice import new_seed
from whoseturn.games.live_race.lineup import at_level, first_lineup
from whoseturn.games.live_race.results import Dash, LivePosition
from whoseturn.games.live_race.round import Round
from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup
from whoseturn.match import Match
from whoseturn_ui.games.live_race.inputs import Inputs
from whoseturn_ui.games.live_race.models import (
    LiveScoreboardModel,
    LiveTurnOrderModel,
    live_race_of,
)
from whoseturn_ui.games.live_race.motion import REPLAYED_RUN
from whoseturn_ui.games.live_race.scene import LiveFrame, LiveScene
from whoseturn_ui.games.live_race.setup_dialog import LiveSetupDialog
from whoseturn_ui.games.live_race.sounds import RoundSounds, instruction_cues
from whoseturn_ui.games.stage import Stage
from whoseturn_ui.games.track.winning import CELEBRATION, winning_cues
from whoseturn_ui.kit.speaker import Cue
from whoseturn_ui.kit.theme import LIGHT
from whoseturn_ui.play.services import Services
from whoseturn_ui.play.session import Session
from whoseturn_ui.views.transport import BigButton, Controls

FIRST_WAIT = 1500  # milliseconds of red after Start, for hands to reach their keys
LATER_WAIT = 400
WAIT_FOR_PERSON = 4000  # after which the light turns green without them
AFTER_JOINING = 400
HINT_AT = 4000


class LiveRaceStage(Stage[LivePosition, Dash]):
    """The big button starts the race and pauses it. The rounds follow each other by themselves."""

    scene: LiveScene
    side_width = 250
    fills_screen = True

    def __init__(self, services: Services) -> None:
        """Make the track and the models."""
        super().__init__(services)
        self.scene = LiveScene()
        self.turn_order = LiveTurnOrderModel(self.scene.keyboard.cap)
        self.scoreboard = LiveScoreboardModel()
        self._sounds = RoundSounds(self.scene.timer, services.speaker)
        self.scene.timer.ended.connect(self._finish_round)
        inputs = Inputs(self.scene)
        inputs.pause_wanted.connect(self.pause)
        inputs.go_wanted.connect(self._go_on)
        inputs.lineup_chosen.connect(self._change_lineup)

    @classmethod
    def first_match(cls, seed: int) -> Match:
        """Line up one child against the computer, for a fair cup."""
        return Match(at_level(first_lineup(), "fair"), seed)

    @classmethod
    def begin(cls, session: Session, game: str, options: Namespace) -> None:
        """Start with those two at the middle level, whatever the last race was."""
        session.start(Match(first_lineup(), new_seed() if options.seed is None else options.seed))

    def setup_dialog(self, match: Match) -> LiveSetupDialog:
        """Ask for the runners and the level."""
        return LiveSetupDialog(live_race_of(match).setup, self.services)

    def load(self, match: Match) -> None:
        """Give the scene the new runners, and say how to play at the start of a run of races."""
        self._match = match
        self.scene.setup = live_race_of(match).setup
        self.scene.earlier_winners = match.earlier_winners
        if not match.turns and not match.earlier_winners:
            self.services.speaker.schedule(instruction_cues())
        elif not match.turns:
            self.services.speaker.schedule([Cue(HINT_AT, "say-start")])
        super().load(match)

    def step(self, time_allowed: int) -> None:
        """Show the next recorded move or, with none left, start or pause the race."""
        if not self._match.at_end:
            super().step(time_allowed)
        elif self.scene.is_racing:
            self.pause()
        elif not self._match.is_over:
            self.services.speaker.stop()
            self.scene.is_racing = True
            self.scene.setFocus()
            self._start_round(FIRST_WAIT)
            self.services.controller.refresh()

    def stop(self) -> None:
        """Drop the round that is being played. The race goes on from the start of that round."""
        was_racing = self.scene.is_racing
        self.scene.is_racing = False
        self.scene.timer.stop()
        if was_racing and self._match is self.services.controller.match:
            self.services.controller.refresh()

    def sounds(self, frame: LiveFrame) -> list[Cue]:
        """Sound a replayed catch, and the end of the race. A live round makes its own sounds."""
        cues = []
        if self.scene.is_replaying and frame.turn:
            cues = [Cue(REPLAYED_RUN, "caught") if frame.turn.was_caught else Cue(0, "step")]
        if frame.winners:
            winners = [self.scene.setup.looks[seat] for seat in frame.winners]
            cues += winning_cues(self.scene.replay_time(), winners)
        if self.scene.prizes:
            cues.append(Cue(self.scene.replay_time() + CELEBRATION, "say-prizes"))
        return cues

    def controls(self, frame: LiveFrame) -> Controls:
        """Keep the timeline, for watching the race again."""
        return Controls(next_pause="", has_pauses=False, auto_play=False, seed=False)

    def big_button(self, frame: LiveFrame) -> BigButton:
        """Offer to replay, to start, to pause or to go on."""
        if not frame.at_end:
            return BigButton("Next turn")
        if self.scene.is_racing:
            return BigButton("Pause", repeats=False)
        return BigButton("Go on!" if frame.cursor else "Start!", repeats=False, colour=LIGHT.good)

    def prompt(self, frame: LiveFrame) -> str:
        """Say how to play, or what the race is waiting for."""
        if not frame.at_end:
            return "This is a replay. Press End to return to the race."
        if self.scene.is_racing and self.scene.setup.person_is_light:
            return "Backspace, or a click on the bear, changes the light."
        if self.scene.is_racing:
            return "Hold your key on green, and let go on red."
        if frame.cursor:
            return "The race is paused. Press Space to go on."
        return "Press a key to join, and tap it for another animal. Space starts."

    def verdict(self, frame: LiveFrame) -> str:
        """Name the cup's winner too, after its last race."""
        return f"{frame.verdict} {self.scene.cup_verdict()}" if self.scene.prizes else frame.verdict

    def verdict_tone(self, frame: LiveFrame) -> str:
        """Keep green for a race that a child has won."""
        child_won = any(self.scene.setup.keys[seat] != COMPUTER for seat in frame.winners)
        return "victory" if child_won else "soft"

    def caption(self, frame: LiveFrame) -> str:
        """Give the level and the seed."""
        return f"{self.scene.setup.level.capitalize()} · seed {self._match.seed}"

    def _start_round(self, wait: int) -> None:
        """Run the next round, after so many milliseconds of red."""
        if self.scene.setup.person_is_light:
            wait = WAIT_FOR_PERSON
        self.scene.timer.start(Round(live_race_of(self._match), self._match.seed), wait)

    def _go_on(self) -> None:
        """Do what the big button would, for the space bar in the picture."""
        if self._match.is_over:
            self.services.session.play_again()
        else:
            self.step(0)

    def _finish_round(self) -> None:
        """Record the round, and start the next unless the race is over."""
        self._record_round()
        if self._match.is_over:
            self.scene.is_racing = False
        else:
            self._start_round(FIRST_WAIT if self.scene.timer.keys_down else LATER_WAIT)

    def pause(self) -> None:
        """Stop the race. Everyone keeps the steps that they have run, and nobody more is caught."""
        if self.scene.is_racing:
            self.scene.is_racing = False
            self.services.speaker.stop()
            self._record_round()

    def _record_round(self) -> None:
        """Record the round as far as it has come, and put its timer away."""
        controller = self.services.controller
        moves = self.scene.timer.moves()
        if moves:
            controller.record(moves[self._match.game.turn :])
        self.scene.timer.stop()
        if not moves:
            controller.refresh()

    def _change_lineup(self, setup: LiveRaceSetup) -> None:
        """Line other runners up. The stars stay as long as everyone keeps their lane."""
        match = Match(setup, self._match.seed)
        before = self._match.setup.players
        if setup.players[: len(before)] == before:
            match.earlier_winners = self._match.earlier_winners
        if len(setup.players) < len(before):  # the seats have moved up
            self.scene.timer.keys_down.clear()
        cues = [Cue(0, "join"), Cue(HINT_AT, "say-start")]
        if setup.person_is_light and not self.scene.setup.person_is_light:
            cues.append(Cue(AFTER_JOINING, "say-be-light"))
        self.services.session.start(match)
        self.services.speaker.schedule(cues)
