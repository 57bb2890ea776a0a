"""Does the farthest player hit, until all have finished? The referee of `check` says."""

from collections.abc import Mapping, Sequence
from math import ceil

from whoseturn.marking.golf.witnesses.turns import PlayedHole
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.referee.ball import Ball
from whoseturn.marking.referee.claims import Hit, Listing, Told
from whoseturn.marking.referee.faults import Fault, FaultList, Rule
from whoseturn.marking.referee.hole import HoleReferee
from whoseturn.marking.verdict import MET, Verdict, failed
from whoseturn.names import counted


def refereed(
    watched: Watched, listings: Mapping[int, Listing]
) -> tuple[list[HoleReferee], tuple[Fault, ...]]:
    """Referee a round, with the listing that follows the turn at each of some times."""
    faults = FaultList()
    referees = []
    for hole in watched.holes:
        balls = [Ball(seat, watched.name(seat)) for seat in watched.seats]
        tees = {ceil(each.before) for each in hole.first_strokes().values()}
        referee = HoleReferee(hole.number, tees, ({0}, {0}), balls, faults, watched.round.lengths)
        for stroke in hole.strokes:
            line = watched.line_of(stroke)
            yards, to_go = watched.whole_yards(stroke)
            referee.take(Hit(line, watched.name(stroke.seat), yards, Told(line, to_go), None))
            if stroke.time in listings:
                referee.take(listings[stroke.time])
        referees.append(referee)
    return referees, faults.gathered()


def judge_order(rounds: Sequence[Watched]) -> Verdict:
    """Charge the first fault of the smallest round. The others may all be of the same bug."""
    verdicts = []
    for watched in rounds:
        if not watched.is_troubled and (verdict := _first_fault(watched)):
            watched.is_troubled = True
            verdicts.append(verdict)
    return verdicts[0] if verdicts else MET


def nobody_plays(rounds: Sequence[Watched]) -> Verdict:
    """Fault a program that always puts its players on the tee, and ends without a draw."""
    if not all(
        each.is_teed_on(0) and each.outcome.has_ended and not each.attempt.draws for each in rounds
    ):
        return MET
    if any(each.strokes for each in rounds):
        return MET
    for watched in rounds:
        watched.is_troubled = True
    message = "the players go to the tee, but none of them ever gets a turn"
    return failed(Kind.LOST_PLAYER, rounds[0].reason(message, 1))


def _first_fault(watched: Watched) -> Verdict:
    """Find a round's first fault. A player who is passed over for good is lost."""
    referees, faults = refereed(watched, {})
    first = next((each for each in faults if each.rule in (Rule.ORDER, Rule.FINISH)), None)
    for hole, referee in zip(watched.holes, referees, strict=True):
        last_line = watched.line_of(hole.strokes[-1])
        is_over = hole is not watched.holes[-1] or watched.outcome.has_ended
        if is_over and referee.unfinished:
            return _lost(watched, hole, referee.unfinished[0])
        if first and first.line <= last_line:
            kind = Kind.ORDER if first.rule is Rule.ORDER else Kind.PLAYS_ON
            return failed(kind, watched.reason(first.message, first.line))
    return MET


def _lost(watched: Watched, hole: PlayedHole, ball: Ball) -> Verdict:
    """Fault a player who never finishes, at their last shot."""
    last = hole.last_strokes().get(ball.seat)
    message = (
        f"{ball.name} still has {counted(min(ball.lies), 'yard')} to go on hole "
        f"{hole.number + 1}, and never gets {'another' if last else 'a'} turn"
    )
    return failed(
        Kind.LOST_PLAYER, watched.reason(message, watched.line_of(last or hole.strokes[0]))
    )
