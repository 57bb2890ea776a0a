"""How evenly the live race matches its three animals, and children of different speeds."""

from itertools import permutations
from statistics import quantiles

from tests.support import SimulatedChild, live_race
from whoseturn.games.live_race.numbers import LEVELS
from whoseturn.games.live_race.rules import LiveRaceSetup
from whoseturn.games.looks import ANIMALS, COLOURS, PLACES, Look

RACES = 3_600
QUICK, SLOW = SimulatedChild(450, 450), SimulatedChild(700, 700)
RIVALS = {
    "takes 450 ms too": QUICK,
    "takes 700 ms": SLOW,
    "takes 700 ms, with a spread of 250": SimulatedChild(700, 700, 250),
    "lets go after 700 ms on purpose": SimulatedChild(450, 700),
    "lets go after 1,100 ms on purpose": SimulatedChild(450, 1_100),
    "sets off after 1,100 ms on purpose": SimulatedChild(1_100, 450),
    "never lets go": SimulatedChild(450, 9_000),
}


def races(level, runners, count):
    """Race (animal, child) pairs in every seating and place. Return shares of wins, and lengths."""
    seatings = list(permutations(range(len(runners))))
    wins, lengths = [0] * len(runners), []
    for seed in range(count):
        seating = seatings[seed % len(seatings)]
        animals, children = zip(*(runners[each] for each in seating), strict=True)
        looks, keys = tuple(map(Look, animals, COLOURS)), tuple("ABC"[: len(runners)])
        place = PLACES[seed // len(seatings) % len(PLACES)]
        match = live_race(LiveRaceSetup(keys, looks, keys, level, place=place), seed, children)
        lengths.append(match.game.round)
        if len(match.winners) == 1:
            wins[seating[match.winners[0]]] += 1
    return [each / count for each in wins], lengths


def three_way_races(level, child, count):
    return races(level, [(animal, child) for animal in ANIMALS], count)


def share_against_a_quick_child(level, rival, count):
    wins, _ = races(level, [("rabbit", rival), ("rabbit", QUICK)], count)
    return wins[0]


def main():
    for level, child in (("fair", SLOW), *((level, QUICK) for level in LEVELS)):
        wins, lengths = three_way_races(level, child, RACES)
        low, *_, high = quantiles(lengths, n=10)
        shares = ", ".join(f"{each} {won:.1%}" for each, won in zip(ANIMALS, wins, strict=True))
        print(f"  {level}, {child.start} ms: {shares}; 8 in 10 take {low:g} to {high:g} rounds")
    for name, rival in RIVALS.items():
        fair, middle = (
            share_against_a_quick_child(each, rival, RACES) for each in ("fair", "middle")
        )
        print(f"  a child who {name} wins {fair:.1%} at the fair level, {middle:.1%} at the middle")
