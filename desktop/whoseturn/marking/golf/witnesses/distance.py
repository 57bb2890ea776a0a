"""Which of a player's numbers is the distance, and which of a program's draws are the shots."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import linear_regression
from typing import NamedTuple

from whoseturn.marking.golf.rounds import Round
from whoseturn.marking.golf.witnesses.numbers import Change
from whoseturn.programs.java.record import Site

FEWEST_SAMPLES = 4
ROUNDING = 2  # yards

Pair = tuple[float, float]


class Distance(NamedTuple):
    """The key of the number that moves by the shot. It counts the yards to go, or those covered."""

    key: str
    counts_up: bool


def find_distance(given: Round, changes: Sequence[Change]) -> Distance | None:
    """Find the number that moves one way most often, among those that get beyond any one shot."""
    lengths = {hole.yards for hole in given.holes}
    tees: Counter[str] = Counter()
    falls: Counter[str] = Counter()
    rises: Counter[str] = Counter()
    large = set()
    last: dict[tuple[str, int], float] = {}
    for _, key, seat, value in changes:
        old = last.get((key, seat), value)
        last[key, seat] = value
        if value in lengths:
            tees[key] += 1
        elif abs(value - old) > 1:  # a count goes up by one
            (falls if value < old else rises)[key] += 1
        if value > 2 * given.lengths[-1]:
            large.add(key)
    teed = {key for key in large if tees[key] > 1}
    # A number that never starts again only adds up all of a player's shots.
    keys = sorted(key for key in large if falls[key] or key in teed) or sorted(large)
    best = max(keys, key=lambda key: (max(falls[key], rises[key]), key in teed), default=None)
    return None if best is None else Distance(best, best not in teed and rises[best] > falls[best])


def draws_besides_shots(samples: Iterable[tuple[Site, float, float]]) -> frozenset[Site]:
    """Take each draw's site and share with the shot that followed, and find those that settle none.

    If no site settles the shots alone, as when two draws are added, then none is set aside.
    """
    by_site: dict[Site, list[Pair]] = defaultdict(list)
    for site, share, yards in samples:
        by_site[site].append((share, yards))
    # A site that is seldom reached, as deep in a recursion, is held against the others' lines.
    lines = [line for pairs in by_site.values() if (line := _line_through(pairs))]
    shots = {site for site, pairs in by_site.items() if any(_lie_on(each, pairs) for each in lines)}
    return frozenset(by_site.keys() - shots if shots else ())


def _line_through(pairs: Sequence[Pair]) -> Pair | None:
    """Give the slope and the start of the line on which some shares and their shots all lie."""
    shares, shots = zip(*pairs, strict=True)
    if len(set(shares)) < FEWEST_SAMPLES or len(set(shots)) < FEWEST_SAMPLES:
        return None
    line = linear_regression(shares, shots)
    return line if _lie_on(line, pairs) else None


def _lie_on(line: Pair, pairs: Sequence[Pair]) -> bool:
    """Whether a slope and a start give each shot from its share."""
    slope, start = line
    return all(abs(start + slope * share - yards) <= ROUNDING for share, yards in pairs)
