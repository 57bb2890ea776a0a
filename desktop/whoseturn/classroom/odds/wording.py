"""Chances in words."""

from collections.abc import Sequence

from whoseturn.errors import brief

EVEN_WITHIN = 0.02


def percent(chance: float) -> str:
    """Round a chance to a whole percentage, without calling an unlikely thing impossible."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def fairness(names: Sequence[str], win: Sequence[float], tie: float) -> str:
    """Say how fair a race is."""
    ties = f"The chance of a tie is {percent(tie)}."
    if max(win) - min(win) < EVEN_WITHIN:
        return f"A fair race: each runner wins {percent(max(win))} of the time. {ties}"
    shares = ", ".join(f"{brief(n, 14)} {percent(w)}" for n, w in zip(names, win, strict=True))
    return f"Not an even race. Chances of winning: {shares}. {ties}"
