"""Judging a take in Chips: did it turn a won game into a lost one?"""

from collections.abc import Sequence

from whoseturn.games.chips.rules import ChipsView
from whoseturn.games.chips.strategies import zeckendorf
from whoseturn.games.judge import Fault, Judge


def winning_take(pile: int, most: int) -> int | None:
    """Return a take that wins against any defence, or None if the player to move has none."""
    if pile == 0:
        return None
    if pile <= most:
        return pile
    smallest_part = zeckendorf(pile)[-1]
    return smallest_part if smallest_part <= most else None


class ChipsJudge(Judge[ChipsView]):
    """Chips is solved, so every take is known to win or to lose."""

    def fault(self, view: ChipsView, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Blame a take that leaves the opponent a sure win, where another left them none."""
        pile = view.pile
        left = pile - move
        better = winning_take(pile, max(legal_moves))
        reply = winning_take(left, 2 * move)
        if better is None or reply is None:
            return None
        cost = len(view.moves)  # the later the slip, the fewer the chances to recover
        if better == pile:
            reason = f"Taking all {pile} would have won at once. Taking {move} gave the win away."
            return Fault(better, "Missed the last chip", reason, cost)
        if reply == left:
            wrong = f"Taking {move} of {pile} let the opponent take all the rest."
        else:
            wrong = f"Taking {move} of {pile} let the opponent take {reply} and force a win."
        parts = " + ".join(str(part) for part in zeckendorf(pile))
        right = f"In Fibonacci numbers {pile} is {parts}, and taking the smallest, {better}, wins."
        return Fault(better, "Gave a won game away", f"{wrong} {right}", cost)

    def excuse(self, first_view: ChipsView, is_draw: bool) -> str:
        """Say that the pile was against this seat."""
        pile = first_view.pile
        if first_view.me == 0:
            why = f"{pile} is a Fibonacci number, so the second player could force a win"
        else:
            why = f"{pile} is not a Fibonacci number, so the first player could force a win"
        return f"The game was lost from the start: {why}, and did."
