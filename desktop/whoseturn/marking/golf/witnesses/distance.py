"""Which of a player's numbers is the distance, and which of a program's draws are the shots."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import linear_regression
from typing import NamedTuple

from whoseturn.marking.golf.witnesses.numbers import Change
from whoseturn.programs.java.record import Site

FEWEST_SAMPLES = 3
ROUNDING = 1.5  # yards


class Distance(NamedTuple):
    """The key of the number that moves by the shot. It counts the yards to go, or those covered."""

    key: str
    counts_up: bool


def find_distance(rounds: Iterable[Sequence[Change]], longest_shot: int) -> Distance | None:
    """Find the number that moves one way most often, among those that get beyond any one shot."""
    falls: Counter[str] = Counter()
    rises: Counter[str] = Counter()
    large = set()
    for changes in rounds:
        last: dict[tuple[str, int], float] = {}
        for _, key, seat, value in changes:
            if (key, seat) in last:
                (falls if value < last[key, seat] else rises)[key] += 1
            last[key, seat] = value
            if value > 2 * longest_shot:
                large.add(key)
    keys = sorted(key for key in large if falls[key] + rises[key])
    # A number that never starts again only adds up all of a player's shots.
    keys = [key for key in keys if falls[key]] or keys
    best = max(keys, key=lambda key: (max(falls[key], rises[key]), falls[key]), default=None)
    return None if best is None else Distance(best, rises[best] > falls[best])


def draws_besides_shots(samples: Iterable[tuple[Site, float, float]]) -> frozenset[Site]:
    """Take each draw's site and share with the shot that followed, and find those that settle none.

    If no site settles the shots alone, as when two draws are added, then none is set aside.
    """
    by_site: dict[Site, list[tuple[float, float]]] = defaultdict(list)
    for site, share, yards in samples:
        by_site[site].append((share, yards))
    shots = {site for site, pairs in by_site.items() if _lie_on_a_slope(pairs)}
    return frozenset(by_site.keys() - shots if shots else ())


def _lie_on_a_slope(pairs: list[tuple[float, float]]) -> bool:
    """Whether shots are in proportion to their shares."""
    shares, shots = zip(*pairs, strict=True)
    if len(set(shares)) < FEWEST_SAMPLES or len(set(shots)) < FEWEST_SAMPLES:
        return False
    slope, start = linear_regression(shares, shots)
    return all(abs(start + slope * share - yards) <= ROUNDING for share, yards in pairs)
