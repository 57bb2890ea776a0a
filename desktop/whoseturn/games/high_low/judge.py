"""Judging a guess in High-Low: was it outside the known range, or far from its middle?"""

from collections.abc import Sequence
from functools import cache

from whoseturn.games.high_low.results import HighLowView
from whoseturn.games.judge import Fault, Judge

LEAST_COST = 0.25  # in guesses, on average; a guess that costs less is near enough to the middle


@cache
def guesses_to_find_each(count: int) -> int:
    """Add up the guesses that halving needs for each of so many possible secrets."""
    if count == 0:
        return 0
    below = (count - 1) // 2
    above = count - 1 - below
    return count + guesses_to_find_each(below) + guesses_to_find_each(above)


def extra_guesses(below: int, above: int) -> float:
    """Return how many more guesses than halving it takes, on average, to split a range so."""
    count = below + 1 + above
    total = count + guesses_to_find_each(below) + guesses_to_find_each(above)
    return (total - guesses_to_find_each(count)) / count


class HighLowJudge(Judge[HighLowView]):
    """Compares a guess with the middle of the range. Where the secret lay plays no part."""

    judges_draws = False  # all who tie have found the secret

    def fault(self, view: HighLowView, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Blame a guess that could not be right, or that was likely to rule out very little."""
        low, high = view.low, view.high
        middle = (low + high) // 2
        if not low <= move <= high:
            known = f"from {low} to {high}" if low < high else str(low)
            reason = f"The answers had shown that it was {known}, so {move} could not be right."
            return Fault(middle, "Guessed outside the range", reason, 1, subject=known)
        cost = extra_guesses(move - low, high - move)
        if cost < LEAST_COST:
            return None
        reason = (
            f"It was from {low} to {high}. Guessing {move} could leave "
            f"{max(move - low, high - move)} numbers, and {middle} at most {high - middle}."
        )
        return Fault(middle, "Guessed far from the middle", reason, cost)

    def excuse(self, first_view: HighLowView, is_draw: bool) -> str:
        """Put it down to luck."""
        return "It was bad luck: every guess was sound, and somebody else hit on the number first."
