"""Judging a shot in Battleships: was another square far likelier to hold a ship?"""

from collections.abc import Sequence

from whoseturn.games.battleships.fleet import SIDE
from whoseturn.games.battleships.rules import BattleshipsView
from whoseturn.games.battleships.strategies import are_neighbours, hits_to_follow
from whoseturn.games.grid import square_name
from whoseturn.games.judge import Fault, Judge

FAR_LIKELIER = 4  # times as many placements
HIT_IGNORED, NO_ROOM, WRONG_SIDE, LONG_SHOT = 4, 3, 2, 1  # the costs, worst first


class BattleshipsJudge(Judge[BattleshipsView]):
    """Counts placements as the expert does. Whether the shot happened to hit plays no part."""

    def fault(self, view: BattleshipsView, legal_moves: Sequence[int], move: int) -> Fault | None:
        """Blame a shot at a square that far fewer placements cross than the best one."""
        from whoseturn.games.battleships.placement_count import count_placements  # NumPy

        hits = hits_to_follow(view)
        counts = count_placements(view, hits)
        better = max(legal_moves, key=lambda square: counts[square])
        if FAR_LIKELIER * counts[move] >= counts[better]:
            return None
        shot, best = square_name(move, SIDE), square_name(better, SIDE)
        leads = [hit for hit in sorted(hits) if are_neighbours(hit, better)]
        is_by_a_hit = any(are_neighbours(hit, move) for hit in hits)
        if leads and not is_by_a_hit:
            hit = square_name(leads[0], SIDE)
            reason = (
                f"The ship that was hit on {hit} was still afloat, but the shot went to {shot}. "
                f"{best}, next to the hit, was far likelier."
            )
            return Fault(better, "Did not follow up a hit", reason, HIT_IGNORED, subject=hit)
        if counts[move] == 0:
            reason = f"None of the ships afloat could fit on {shot}. {best} was the likeliest."
            return Fault(better, "Fired where no ship fits", reason, NO_ROOM)
        if hits:
            reason = f"A ship through the hits was far likelier to lie on {best} than on {shot}."
            return Fault(better, "Followed a hit the wrong way", reason, WRONG_SIDE)
        reason = (
            f"The ships afloat could lie on {best} in {counts[better]} ways, "
            f"and on {shot} in only {counts[move]}."
        )
        return Fault(better, "Fired at an unlikely square", reason, LONG_SHOT)

    def excuse(self, first_view: BattleshipsView, is_draw: bool) -> str:
        """Put it down to luck."""
        return "No shot was wasted: the other side aimed a little better, or was luckier."
