"""Red Light, Green Light in the window."""

from PySide6.QtWidgets import QWidget

from whoseturn.games.race.rules import RaceSetup
from whoseturn.match import Match
from whoseturn_ui.dialogs.race_setup import USUAL_STEPS, RaceSetupDialog
from whoseturn_ui.frame import Frame
from whoseturn_ui.models.sheet import PLACE, PLAYER, WIN_CHANCE, Column, Row, Sheet, by_place
from whoseturn_ui.preferences import Preferences
from whoseturn_ui.stages.stage import Stage
from whoseturn_ui.views.race.scene import RaceScene


class RaceStage(Stage):
    """The traffic light and the track."""

    for_children = True

    def first_match(self, seed: int) -> Match:
        """Line up two runners of equal speed."""
        return Match.rolled(RaceSetup(("Ada", "Ben"), (USUAL_STEPS, USUAL_STEPS)), seed)

    def make_scene(self) -> RaceScene:
        """Make the track."""
        return RaceScene()

    def make_dialog(
        self, match: Match, preferences: Preferences, parent: QWidget
    ) -> RaceSetupDialog:
        """Ask the course's questions."""
        return RaceSetupDialog(match, parent)

    def turn_order(self, frame: Frame) -> Sheet:
        """List the runners, next one first."""
        most = frame.setup.most_steps
        rows = [
            Row(seat, (frame.names[seat], str(most[seat])), seat == frame.to_move)
            for seat in frame.position.waiting
        ]
        return Sheet((PLAYER, Column("Most steps", 88)), rows)

    def scoreboard(self, frame: Frame) -> Sheet:
        """List the runners, farthest first."""
        places, totals, names = frame.position.places, frame.position.totals, frame.names
        rows = [
            Row(
                s,
                (str(places[s]), names[s], str(totals[s]), *frame.chances[s : s + 1]),
                s in frame.winners,
            )
            for s in by_place(places)
        ]
        chance = [WIN_CHANCE._replace(width=84)] * bool(frame.chances)
        return Sheet((PLACE, PLAYER, Column("Steps", 50), *chance), rows)

    def button_text(self, frame: Frame) -> str:
        """Call the child by name."""
        return "Finished!" if frame.winners else f"{frame.names[frame.to_move]}, go!"

    def caption(self, frame: Frame) -> str:
        """Count the rounds."""
        return f"Round {frame.position.round} · get past {frame.setup.finish}"
