"""Children joining a live race, leaving it, and choosing their animals, the level and the light."""

from dataclasses import replace

from whoseturn.games.live_race.rules import COMPUTER, LiveRaceSetup
from whoseturn.games.looks import ANIMALS, PLACES, Look, in_free_colour
from whoseturn.games.table import changed

MOST_RUNNERS = LiveRaceSetup.field_sizes[-1]
USUAL_KEYS = ("A", "L", "C", "N")  # far apart, so that four hands fit on one keyboard
CHILDREN_NAMES = ("Ada", "Ben", "Cleo", "Dev")
COMPUTER_NAME = "Computer"


def first_lineup() -> LiveRaceSetup:
    """Return Ada, on the key A, against one computer runner: a plain race at the middle level."""
    looks = (Look("rabbit", "red"), Look("tortoise", "blue"))
    return LiveRaceSetup((CHILDREN_NAMES[0], COMPUTER_NAME), looks, (USUAL_KEYS[0], COMPUTER))


def at_level(setup: LiveRaceSetup, level: str) -> LiveRaceSetup:
    """Choose a level. A plain race becomes the first of a cup."""
    return replace(setup, level=level, place=setup.place or PLACES[0])


def with_other_light(setup: LiveRaceSetup) -> LiveRaceSetup:
    """Hand the light to a person or, if somebody is left to play, back to the computer."""
    return replace(setup, person_is_light=not (setup.person_is_light and setup.children))


def has_room(setup: LiveRaceSetup) -> bool:
    """Whether another child can join: in a lane of their own, or in a computer runner's."""
    return len(setup.keys) < MOST_RUNNERS or COMPUTER in setup.keys


def spare_key(setup: LiveRaceSetup) -> str:
    """Return the key to offer to the next child."""
    return next(key for key in USUAL_KEYS if key not in setup.keys)


def with_child(setup: LiveRaceSetup, key: str) -> LiveRaceSetup:
    """Add a child with this key. In a full race, they take over from a computer runner."""
    name = next(name for name in CHILDREN_NAMES if name not in setup.players)
    if len(setup.keys) < MOST_RUNNERS:
        look = in_free_colour(Look("rabbit", "red"), setup.looks)
        return replace(
            setup,
            players=(*setup.players, name),
            looks=(*setup.looks, look),
            keys=(*setup.keys, key),
        )
    seat = setup.keys.index(COMPUTER)
    players = changed(setup.players, seat, name)
    return replace(setup, players=players, keys=changed(setup.keys, seat, key))


def can_leave(setup: LiveRaceSetup, seat: int) -> bool:
    """Whether there would still be a race without this runner: two runners, and a child."""
    others = setup.keys[:seat] + setup.keys[seat + 1 :]
    has_child = setup.person_is_light or any(key != COMPUTER for key in others)
    return len(others) >= LiveRaceSetup.field_sizes[0] and has_child


def without_runner(setup: LiveRaceSetup, seat: int) -> LiveRaceSetup:
    """Take a runner out."""
    staying = [other for other in range(len(setup.keys)) if other != seat]
    return replace(
        setup,
        players=tuple(setup.players[other] for other in staying),
        looks=tuple(setup.looks[other] for other in staying),
        keys=tuple(setup.keys[other] for other in staying),
    )


def with_figure(setup: LiveRaceSetup, seat: int, figure: str) -> LiveRaceSetup:
    """Give a runner another figure."""
    look = setup.looks[seat]._replace(figure=figure)
    return replace(setup, looks=changed(setup.looks, seat, look))


def with_next_animal(setup: LiveRaceSetup, seat: int) -> LiveRaceSetup:
    """Make a runner the next animal along. One who runs as a child stays so."""
    figure = setup.looks[seat].figure
    if figure not in ANIMALS:
        return setup
    return with_figure(setup, seat, ANIMALS[(ANIMALS.index(figure) + 1) % len(ANIMALS)])
