"""The race's share of the window."""

from whoseturn.games.looks import PLACES, Look
from whoseturn.games.race.results import RacePosition, Stride
from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match
from whoseturn.tally import stars
from whoseturn_ui.games.chance_stage import ChanceStage
from whoseturn_ui.games.race.cues import hurried_cues, red_light_cues, running_cues
from whoseturn_ui.games.race.models import RaceScoreboardModel, RaceTurnOrderModel, race_of
from whoseturn_ui.games.race.scene import (
    A_STEP,
    RaceFrame,
    RaceScene,
    light_is_red,
    running_time,
    waiting_time,
)
from whoseturn_ui.games.race.setup_dialog import USUAL_STEPS, RaceSetupDialog
from whoseturn_ui.games.track.figures import colour_of, face_icon
from whoseturn_ui.games.track.winning import winning_cues
from whoseturn_ui.kit.commands import switch
from whoseturn_ui.kit.speaker import Cue
from whoseturn_ui.kit.theme import LIGHT
from whoseturn_ui.play.services import Services
from whoseturn_ui.views.transport import BigButton, Controls

INSTRUCTIONS_AT = 800  # milliseconds


class RaceStage(ChanceStage[RacePosition, Stride]):
    """The traffic light and the track. What a child has no use for stays out of the way."""

    scene: RaceScene

    def __init__(self, services: Services) -> None:
        """Make the track, the models, and the option that shows the rest."""
        super().__init__(services)
        self.scene = RaceScene()
        self.scene.clicked.connect(services.controller.next_turn)
        self.scene.fields.changed.connect(services.session.roll_changed)
        self.scene.fields.refused.connect(services.controller.report_problem)
        self.turn_order = RaceTurnOrderModel()
        self.scoreboard = RaceScoreboardModel()
        text = "&Timeline and chances in the race"
        self._extras = switch(self.scene, text, services.preferences, "extras", False)
        self._extras.toggled.connect(services.controller.refresh)
        self.view_options.append(self._extras)

    @classmethod
    def first_match(cls, seed: int) -> Match:
        """Line up two runners of equal speed."""
        looks = (Look("rabbit", "red"), Look("child-2", "blue"))
        return Match.rolled(
            RaceSetup(("Ada", "Ben"), (USUAL_STEPS, USUAL_STEPS), looks=looks), seed
        )

    def setup_dialog(self, match: Match) -> RaceSetupDialog:
        """Ask the course's questions."""
        return RaceSetupDialog(race_of(match).setup, self.services)

    def load(self, match: Match) -> None:
        """Give the scene the new track, and say what to do at the start of a run of races."""
        seats = range(len(match.setup.players))
        self.scene.setup = race_of(match).setup
        self.scene.place = PLACES[len(match.earlier_winners) % len(PLACES)]
        self.scene.fields.show_setup(self.scene.setup)
        self.scene.earlier_stars = [stars(seat, match.earlier_winners) for seat in seats]
        if not (match.cursor or match.earlier_winners or self.scene.fields.is_changing):
            self.services.speaker.schedule([Cue(INSTRUCTIONS_AT, "say-how-to-roll")])
        super().load(match)

    def shows_chances(self) -> bool:
        """Keep the odds from children."""
        return self._extras.isChecked() and super().shows_chances()

    def controls(self, frame: RaceFrame) -> Controls:
        """Keep the timeline from children too."""
        return Controls(timeline=self._extras.isChecked())

    def big_button(self, frame: RaceFrame) -> BigButton:
        """Wear the next runner's face. At red, offer the green light; at green, call their name."""
        look = self.scene.setup.look_of(frame.to_move)
        calls = tuple(f"{name}, go!" for name in frame.names)
        button = BigButton("Green light!", icon=face_icon(look), later_texts=calls[1:])
        if light_is_red(frame):
            return button._replace(colour=LIGHT.good)
        shorter = f"{frame.short_names[frame.to_move]}, go!"
        call = calls[frame.to_move]
        return button._replace(text=call, shorter_text=shorter, colour=colour_of(look))

    def sounds(self, frame: RaceFrame) -> list[Cue]:
        """Count the steps, and then call the red light or the winner."""
        turn = frame.turn
        if turn is None:
            return []
        cues, end = hurried_cues(turn), A_STEP
        if self.scene.time_taken == self.scene.duration():
            cues, end = running_cues(turn), waiting_time(turn) + running_time(turn)
        if frame.winners:
            cues += winning_cues(end, [self.scene.setup.look_of(seat) for seat in frame.winners])
        elif turn.red_light:
            cues += red_light_cues(end)
        return cues

    def prompt(self, frame: RaceFrame) -> str:
        """Say who is next."""
        if light_is_red(frame):
            return f"{frame.names[frame.to_move]} goes first when the light turns green."
        return super().prompt(frame)

    def caption(self, frame: RaceFrame) -> str:
        """Count the rounds."""
        return f"Round {frame.position.round} · get past {self.scene.setup.finish}"
