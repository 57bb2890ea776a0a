"""A `random.Random` that costs almost nothing to seed.

A seat's generator is seeded anew for every move. Seeding Python's own fills a table of 624 numbers,
which took half of a random game of Battleships. This one, SplitMix64, has a single number of state.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

_LOW_64_BITS = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15

T = TypeVar("T")
Seed = int | float | str | bytes | bytearray | None


class QuickRandom(Random):
    """Supplies the bits. `randint`, `sample` and the rest are inherited."""

    __slots__ = ("_state", "gauss_next")  # these are quicker to reach than ordinary attributes

    def __init__(self, luck: int = 0) -> None:
        """Start from a whole number."""
        self.restart(luck)

    def restart(self, luck: int) -> None:
        """Go on as a new generator made from this number would."""
        self._state = luck
        self.gauss_next: float | None = None

    def seed(self, a: Seed = 0, version: int = 2) -> None:  # type: ignore[override]
        """Start again, from anything that `random.seed` takes."""
        self._state = Random(a).getrandbits(64)

    def getrandbits(self, k: int, /) -> int:
        """Step the counter, and scramble it into k random bits."""
        if k > 64:
            return (self.getrandbits(k - 64) << 64) | self.getrandbits(64)
        self._state = (self._state + _STEP) & _LOW_64_BITS
        bits = self._state
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _LOW_64_BITS
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _LOW_64_BITS
        bits = bits ^ (bits >> 31)
        return bits >> (64 - k)

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        """Pick as Python's own `choice` does, with fewer calls. Seeded games rely on this way."""
        count = len(seq)
        if count == 0:
            raise IndexError("there is nothing to choose from")
        bits = count.bit_length()
        index = self.getrandbits(bits)
        while index >= count:
            index = self.getrandbits(bits)
        return seq[index]

    def random(self) -> float:
        """Return a fraction from 0 up to, but not including, 1."""
        return self.getrandbits(53) / 2**53

    def getstate(self) -> tuple[int, ...]:
        """Return the state."""
        return (self._state,)

    def setstate(self, state: tuple[int, ...]) -> None:
        """Go back to a state."""
        (self._state,) = state
