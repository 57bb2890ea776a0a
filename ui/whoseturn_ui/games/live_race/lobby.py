"""What can be chosen before a live race: an animal, a lane to join, the level, and the light."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from whoseturn.games.live_race import lineup
from whoseturn.games.live_race.numbers import LEVELS
from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup
from whoseturn.games.looks import ANIMALS, Look
from whoseturn_ui.games.live_race.keeper import keeper_box
from whoseturn_ui.games.live_race.props import LIGHT_KEY, draw_key_cap, light_key_box, square
from whoseturn_ui.games.track.figures import draw_portrait
from whoseturn_ui.games.track.track import NAME_WIDTH, Track
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, Point
from whoseturn_ui.kit.theme import GOLD, NIGHT

FOOTER = 56  # the height of the strip below the track, which holds the levels
LEVEL_WIDTH = 52


class Choice(NamedTuple):
    """Something to click: where it is, the line-up that it asks for, and how it is painted."""

    box: QRectF
    setup: LiveRaceSetup
    draw: Callable[[Canvas, QRectF], None]


def lanes_for(setup: LiveRaceSetup) -> int:
    """Count the lanes before the race: one more than the runners, while there is room."""
    return min(len(setup.players) + 1, lineup.MOST_RUNNERS)


class Lobby:
    """Lays out and paints the choices, and says what a click on one means."""

    def __init__(self, setup: LiveRaceSetup, track: Track, cap: Callable[[str], str]) -> None:
        """List the choices, each by a name such as "gentle". `cap` says what a key prints."""
        self._setup = setup
        self._track = track
        self._cap = cap
        self.choices: dict[str, Choice] = {}
        for seat in range(len(setup.players)):
            self._offer_animals(seat)
        for number, level in enumerate(LEVELS):
            left, top = 10 + (LEVEL_WIDTH + 4) * number, track.area.bottom() - FOOTER
            box = QRectF(left, top, LEVEL_WIDTH, FOOTER - 6)
            draw = partial(self._draw_level, level)
            self.choices[level] = Choice(box, lineup.at_level(setup, level), draw)
        keeper = keeper_box(track)
        box = keeper.united(light_key_box(keeper))
        self.choices["light"] = Choice(box, lineup.with_other_light(setup), self._invite_light)
        if lineup.has_room(setup):
            self._offer_lane()

    def lineup_after_click(self, point: QPointF) -> LiveRaceSetup | None:
        """Return the line-up that a click here asks for, if it asks for one."""
        clicked = (choice for choice in self.choices.values() if choice.box.contains(point))
        return next((choice.setup for choice in clicked), None)

    def draw(self, canvas: Canvas) -> None:
        """Paint the choices."""
        for choice in self.choices.values():
            choice.draw(canvas, choice.box)

    def _spot(self, seat: int, number: int) -> QRectF:
        """Place one of the things that lie in a row in a runner's lane."""
        lane = self._track.lane(seat)
        size = min(50.0, lane.height() * 0.74, self._track.area.width() / 15)
        return square(
            (self._track.x(0) + 12 + size * (0.6 + 1.15 * number), lane.center().y()), size
        )

    def _offer_animals(self, seat: int) -> None:
        """Put three animals, and perhaps a cross, into a runner's lane."""
        setup = self._setup
        for number, animal in enumerate(ANIMALS):
            chosen = lineup.with_figure(setup, seat, animal)
            draw = partial(_draw_animal, chosen.looks[seat], chosen == setup)
            self.choices[f"{animal} {seat}"] = Choice(self._spot(seat, number), chosen, draw)
        if lineup.can_leave(setup, seat):
            box = square(
                (self._track.beyond_finish.left() - 26, self._spot(seat, 0).center().y()), 26
            )
            self.choices[f"out {seat}"] = Choice(
                box, lineup.without_runner(setup, seat), _draw_cross
            )

    def _offer_lane(self) -> None:
        """Offer the free lane or, in a full race, a computer runner's."""
        setup = self._setup
        joined = lineup.with_child(setup, lineup.spare_key(setup))
        if len(setup.players) < lineup.MOST_RUNNERS:
            box, draw = self._track.lane(len(setup.players)), self._invite_to_free_lane
        else:
            box, draw = self._spot(setup.keys.index(COMPUTER), len(ANIMALS)), self._invite_runner
        self.choices["join"] = Choice(box, joined, draw)

    def _invite_to_free_lane(self, canvas: Canvas, box: QRectF) -> None:
        """Show a spare key where its runner's would be, and say what it is for."""
        y = box.center().y()
        self._invite_runner(canvas, square((NAME_WIDTH / 2, y), min(50.0, box.height() * 0.74)))
        canvas.pill((self._track.x(0) + 100, y), "Press a key to join", 15, canvas.theme.panel)

    def _invite_runner(self, canvas: Canvas, box: QRectF) -> None:
        """Show a spare key, with a plus."""
        cap = square((box.center().x(), box.center().y()), 0.85 * box.width())
        draw_key_cap(canvas, cap, self._cap(lineup.spare_key(self._setup)))
        _draw_plus(canvas, (cap.right(), cap.top() + 3))

    def _invite_light(self, canvas: Canvas, box: QRectF) -> None:
        """Show the keeper's key with a plus, until somebody has taken it."""
        if not self._setup.person_is_light:
            cap = light_key_box(keeper_box(self._track))
            draw_key_cap(canvas, cap, LIGHT_KEY)
            _draw_plus(canvas, (cap.right(), cap.top() + 3))

    def _draw_level(self, level: str, canvas: Canvas, box: QRectF) -> None:
        """Paint a level's picture on a card, which is gold and ringed if it is the chosen one."""
        theme = canvas.theme
        if level == self._setup.level:
            canvas.box(box, GOLD, 9, theme.ink, 2.5)
        else:
            canvas.box(box, theme.panel, 9, theme.edge)
        draw_art(canvas, f"track/level-{level}", square((box.center().x(), box.top() + 20), 34))
        ink = NIGHT if level == self._setup.level else theme.ink
        canvas.label((box.center().x(), box.bottom() - 8), level.capitalize(), 10, ink, bold=True)


def _draw_animal(look: Look, is_chosen: bool, canvas: Canvas, box: QRectF) -> None:
    """Paint an animal's face, larger and ringed with gold if it is the chosen one."""
    centre, radius = (box.center().x(), box.center().y()), box.width() / 2
    if is_chosen:
        canvas.disc(centre, radius + 4, GOLD, NIGHT)
    draw_portrait(canvas, centre, radius if is_chosen else 0.8 * radius, look)


def _draw_cross(canvas: Canvas, box: QRectF) -> None:
    """Paint the cross that takes a runner out."""
    x, y = box.center().x(), box.center().y()
    canvas.disc((x, y), box.width() / 2, canvas.theme.panel, canvas.theme.edge)
    canvas.line((x - 4, y - 4), (x + 4, y + 4), canvas.theme.ink, 2)
    canvas.line((x - 4, y + 4), (x + 4, y - 4), canvas.theme.ink, 2)


def _draw_plus(canvas: Canvas, centre: Point) -> None:
    """Paint the badge of a key that is free to take."""
    canvas.disc(centre, 9, GOLD, NIGHT)
    canvas.label((centre[0], centre[1] - 1), "+", 15, NIGHT, bold=True)
