"""Is each hole played once, in order, from its own tee, and announced?"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from whoseturn.marking.golf.criteria.files import is_never_read
from whoseturn.marking.golf.witnesses.printed import Token
from whoseturn.marking.golf.witnesses.turns import PlayedHole
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Verdict, failed


def wrong_tees(rounds: Sequence[Watched]) -> Verdict:
    """Fault a player who starts a hole at another distance than its length."""
    verdicts = []
    for watched in rounds:
        for hole in watched.holes:
            length = watched.round.holes[hole.number].yards
            wrong = [stroke for stroke in hole.first_strokes().values() if stroke.before != length]
            if wrong:
                stroke = min(wrong, key=lambda each: each.time)
                message = (
                    f"{watched.name(stroke.seat)} starts hole {hole.number + 1} with "
                    f"{stroke.before:g} yards to go, and its length is {length}"
                )
                reason = watched.reason_in_loop(message, watched.line_of(stroke), is_outermost=True)
                verdicts.append(failed(Kind.TEE, reason))
                watched.is_troubled = True
            # After a hole that went wrong, the distances prove nothing.
            if wrong or not _is_played_out(watched, hole):
                break
    return verdicts[0] if verdicts else MET


def _is_played_out(watched: Watched, hole: PlayedHole) -> bool:
    """Whether everyone finishes a hole, and then hits no more."""
    finished = {seat for seat, stroke in hole.last_strokes().items() if stroke.after <= 0}
    return len(finished) == len(watched.seats) and all(each.before >= 0 for each in hole.strokes)


def wrong_holes(rounds: Sequence[Watched], *, drops_lines: bool) -> Verdict:
    """Fault a hole that is skipped or played again.

    It is the files' fault if the hole was never read, or the program `drops_lines` of players too.
    """
    verdicts = []
    for watched in rounds:
        if (
            watched.holes
            and not watched.is_troubled
            and (verdict := _wrong_hole(watched, drops_lines))
        ):
            verdicts.append(verdict)
    return min(verdicts, key=lambda each: each[0].kind is not Kind.LEFT_OUT, default=MET)


def _wrong_hole(watched: Watched, drops_lines: bool) -> Verdict:
    """Find the first hole of a round that is not the one that is due."""
    numbers = [hole.number for hole in watched.holes]
    due = next((index for index, number in enumerate(numbers) if number != index), len(numbers))
    if due < len(numbers) and numbers[due] < due:
        watched.is_troubled = True
        line = watched.line_of(watched.holes[due].strokes[0])
        message = f"hole {numbers[due] + 1} is played again"
        return failed(Kind.HOLE_SKIPPED, watched.reason_in_loop(message, line, is_outermost=True))
    if due == len(watched.round.holes) or (due == len(numbers) and not watched.outcome.has_ended):
        return MET
    return _unplayed(watched, due, drops_lines)


def _unplayed(watched: Watched, hole: int, drops_lines: bool) -> Verdict:
    """Fault a hole that has no turns, at its heading if it has one."""
    yards = watched.round.holes[hole].yards
    start = watched.holes[hole - 1].strokes[-1].time if hole else 0
    later = watched.printed.between(start, len(watched.events))
    line = next((token.line for token in later if token.shows(yards)), None)
    if watched.is_teed_on(hole):
        watched.is_troubled = True
        message = f"the players go to the tee of hole {hole + 1}, but none of them gets a turn"
        return failed(Kind.LOST_PLAYER, watched.reason_in_loop(message, line, is_outermost=False))
    if drops_lines or is_never_read(watched, hole):
        message = f"hole {hole + 1}, on line {hole + 1} of the holes' file, is never taken in"
        name = watched.attempt.way.assignment.holes_file
        return failed(Kind.LEFT_OUT, watched.reason_at_file(message, name))
    message = f"hole {hole + 1} of {len(watched.round.holes)} is never played"
    return failed(Kind.HOLE_SKIPPED, watched.reason_in_loop(message, line, is_outermost=True))


def wrong_headings(rounds: Sequence[Watched]) -> Verdict:
    """Fault a hole whose par or length is not printed before it, or whose number is out."""
    rounds = [each for each in rounds if not each.is_troubled]
    for watched in rounds:
        for hole in watched.holes:
            tokens = _before(watched, hole)
            par, yards = watched.round.holes[hole.number]
            for fact, value in (("length", yards), ("par", par)):
                if not any(token.shows(value) for token in tokens):
                    message = f"hole {hole.number + 1}'s {fact}, {value}, is not shown before it"
                    shown = [each for each in tokens if each.shows(yards) or each.shows(par)]
                    line = shown[-1].line if shown else watched.line_of(hole.strokes[0])
                    return failed(Kind.HEADING, watched.reason_at_line(message, line))
    longest = max(rounds, key=lambda each: len(each.holes), default=None)
    return _wrong_numbers(longest) if longest and len(longest.holes) > 2 else MET


def _before(watched: Watched, hole: PlayedHole) -> list[Token]:
    """List what is printed between the last hole's last draw and this hole's first."""
    return watched.printed.between(hole.start, hole.strokes[0].time)


def _wrong_numbers(watched: Watched) -> Verdict:
    """Fault a number that counts the holes, but not from 1, if none counts them rightly."""
    series: dict[object, list[tuple[Token, int]]] = defaultdict(list)
    for order, hole in enumerate(watched.holes):
        numbers = [token for token in _before(watched, hole) if token.seat is None]
        for _, line in groupby(numbers, key=lambda token: token.line):
            for index, token in enumerate(line):
                # If a hole is skipped, either way of numbering the rest will do.
                number = order + 1 if token.size == order + 1 else hole.number + 1
                series[token.site, index].append((token, number))
    counters = {}
    for pairs in series.values():
        errors = {token.size - number for token, number in pairs}
        if len(pairs) >= len(watched.holes) and len(errors) == 1:
            counters[errors.pop()] = pairs[0]
    if not counters or 0 in counters:
        return MET
    token, number = next(iter(counters.values()))
    message = f"hole {number} is given the number {token.size:g}"
    return failed(Kind.HEADING, watched.reason(message, token.line, token.time))
