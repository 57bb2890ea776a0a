"""The live race's small pictures: keys and signs, the computer, the balloon, the demonstration."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from whoseturn.games.looks import PLACES, Look
from whoseturn_ui.games.runners.poses import Pose
from whoseturn_ui.games.track.figures import draw_figure, draw_portrait
from whoseturn_ui.games.track.light import LAMP_COLOURS, draw_lamp
from whoseturn_ui.games.track.places import BY_DAY
from whoseturn_ui.kit.art import draw_art
from whoseturn_ui.kit.canvas import Canvas, Point, faded
from whoseturn_ui.kit.theme import GOLD, NIGHT, WHITE

KEY_SIDE, KEY_TOP = "#8793a6", "#f7f9fc"
LIGHT_KEY = "Backspace"  # its cap shows the long arrow that the real one has
A_BOUNCE = 600  # milliseconds


def square(centre: Point, size: float) -> QRectF:
    """Return the square around a point."""
    return QRectF(centre[0] - size / 2, centre[1] - size / 2, size, size)


def draw_key_cap(
    canvas: Canvas, base: QRectF, cap: str, *, is_down: bool = False, is_lit: bool = False
) -> None:
    """Paint a key of the keyboard. One that is held sinks, and lights up if that counts."""
    size = base.height()
    sunk = size * 0.13 if is_down else 0
    canvas.box(base.adjusted(0, sunk, 0, 0), KEY_SIDE, size / 5, NIGHT, 1.2)
    top = base.adjusted(size * 0.08, size * 0.04, -size * 0.08, -size * 0.2).translated(0, sunk)
    canvas.box(top, GOLD if is_lit else KEY_TOP, size / 6)
    if cap == LIGHT_KEY:
        tip, y = top.left() + size * 0.25, top.center().y()
        canvas.line((tip + 3, y), (top.right() - size * 0.25, y), NIGHT, size * 0.08)
        barb = size * 0.17
        canvas.shape([(tip, y), (tip + 2 * barb, y - barb), (tip + 2 * barb, y + barb)], NIGHT)
    else:
        canvas.text(top, cap, size * 0.55, NIGHT, bold=True)


def light_key_box(keeper: QRectF) -> QRectF:
    """Place the light's key, under the keeper."""
    size = max(22.0, 0.25 * keeper.height())
    return QRectF(keeper.center().x() - 0.9 * size, keeper.bottom() + 3, 1.8 * size, size)


def draw_light_key(canvas: Canvas, keeper: QRectF, milliseconds: int) -> None:
    """Paint the key of the person who is the light, dipping to show that it may be pressed."""
    is_down = milliseconds % (2 * A_BOUNCE) > 1.5 * A_BOUNCE
    draw_key_cap(canvas, light_key_box(keeper), LIGHT_KEY, is_down=is_down, is_lit=True)


def draw_space_bar(canvas: Canvas, box: QRectF) -> None:
    """Paint the space bar, with the green light's arrow on it."""
    draw_key_cap(canvas, box, "")
    draw_lamp(canvas, (box.center().x(), box.top() + 0.42 * box.height()), 14, "green")


def draw_let_go(canvas: Canvas, nose: Point, size: float, cap: str, milliseconds: int) -> None:
    """Paint a runner's speech bubble, in which their key springs up again and again."""
    x, y = nose
    bubble = QRectF(x + 16, y - size / 2, 1.45 * size, size)
    tail = [(x + 5, y), (bubble.left() + 2, y - 8), (bubble.left() + 2, y + 8)]
    canvas.shape(tail, LAMP_COLOURS["red"])
    canvas.box(bubble, canvas.theme.panel, size / 4, LAMP_COLOURS["red"], 3)
    risen = math.sin(math.pi / 2 * (milliseconds % A_BOUNCE) / A_BOUNCE)
    key = square((bubble.left() + 0.47 * size, y), 0.62 * size)
    draw_key_cap(canvas, key, cap, is_down=risen < 0.5)
    arrow = (bubble.left() + 1.08 * size, y + size * (0.15 - 0.3 * risen))
    _draw_arrow(canvas, arrow, 0.42 * size, points_down=False)


def draw_cup_so_far(canvas: Canvas, space_bar: QRectF, winners: Sequence[Sequence[Look]]) -> None:
    """Paint the way to the cup beside the space bar: each race's winner, or else its place."""
    pitch = space_bar.width() / 5 + 5
    left, y = space_bar.left() - 4 * pitch + 6, space_bar.center().y()
    canvas.line((left, y), (left + 3 * pitch, y), canvas.theme.ink, 2)
    for race, place in enumerate(PLACES):
        centre, radius = (left + race * pitch, y), 0.42 * pitch
        if race == len(winners):
            canvas.disc(centre, radius + 3, GOLD, NIGHT, 1.5)
        if race < len(winners) and winners[race]:
            draw_portrait(canvas, centre, radius, winners[race][0])
        else:
            canvas.disc(centre, radius, BY_DAY[place].verge, NIGHT)
            draw_art(canvas, f"track/{place}-trinket", square(centre, 1.4 * radius))
    draw_art(canvas, "track/cup", square((left + 3 * pitch, y), pitch))


def draw_robot(canvas: Canvas, centre: Point, size: float) -> None:
    """Paint a robot's head, which marks a computer runner."""
    x, y = centre
    canvas.line((x, y - size * 0.46), (x, y), NIGHT, 1.5)
    canvas.disc((x, y - size * 0.46), size * 0.08, LAMP_COLOURS["red"], NIGHT)
    canvas.box(
        QRectF(x - size * 0.42, y - size * 0.24, size * 0.84, size * 0.66), "#c3ccda", 6, NIGHT
    )
    for side in (-1, 1):
        canvas.disc((x + side * size * 0.18, y), size * 0.1, "#1f66cc", WHITE)
    canvas.line((x - size * 0.16, y + size * 0.24), (x + size * 0.16, y + size * 0.24), NIGHT, 1.5)


def draw_balloon(canvas: Canvas, tied_at: Point, radius: float, colour: str) -> None:
    """Paint a balloon on a string."""
    x, y = tied_at[0] - radius * 0.5, tied_at[1] - radius * 2.6
    canvas.curve(tied_at, (x + radius * 0.7, y + radius * 1.8), (x, y + radius), NIGHT, 1.2)
    canvas.oval((x, y), radius * 0.92, radius * 1.12, colour)
    canvas.oval(
        (x - radius * 0.34, y - radius * 0.42), radius * 0.2, radius * 0.3, faded(WHITE, 0.6)
    )


def draw_demonstration(
    canvas: Canvas, room: QRectF, look: Look, key: str, lit: str, milliseconds: float
) -> None:
    """Show, without words, that green means hold and run, and red means let go and stand.

    `lit` is the half that is being acted out, or "" to show both at rest.
    """
    width = min(215.0, (room.width() - 8) / 2)
    for number, lamp in enumerate(("green", "red")):
        card = QRectF(room.left() + number * (width + 8), room.top(), width, room.height())
        outline = LAMP_COLOURS[lamp] if lamp == lit else canvas.theme.line
        canvas.box(card, canvas.theme.panel, 14, outline, 4 if lamp == lit else 1)
        size = min(card.height() * 0.5, width * 0.22)
        middle = card.center().y()
        is_down = lamp == "green"
        draw_lamp(canvas, (card.left() + width * 0.17, middle), size * 0.56, lamp)
        cap = (card.left() + width * 0.44, middle + size * 0.34)
        draw_key_cap(canvas, square(cap, size * 0.9), key, is_down=is_down, is_lit=is_down)
        _draw_arrow(canvas, (cap[0], cap[1] - size * 0.78), size * 0.5, points_down=is_down)
        feet = (card.left() + width * 0.78, middle + size * 0.8)
        pose = Pose.RUN if is_down else Pose.STAND
        draw_figure(canvas, feet, size * 1.55, look, pose, milliseconds if lamp == lit else 0)


def _draw_arrow(canvas: Canvas, centre: Point, size: float, *, points_down: bool) -> None:
    """Paint the arrow that says to press a key, or to lift one's finger from it."""
    way = 1 if points_down else -1
    outline = ((-2, -5), (2, -5), (2, 0), (5, 0), (0, 5), (-5, 0), (-2, 0))
    corners = [(centre[0] + x * size / 10, centre[1] + way * y * size / 10) for x, y in outline]
    canvas.shape(corners, canvas.theme.ink, canvas.theme.ink, 1.5)
