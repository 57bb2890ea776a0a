"""Does the order of turns come every N shots? The assignment allows that more than one meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from whoseturn.marking.referee.faults import Fault, Rule
from whoseturn.names import counted

FIXED_N = 4  # the assignment says "every N turns" in one place, and "every 4 turns" in another


@dataclass(slots=True)
class ShotInHole:
    """One shot: its line, how many players it may have left in play, and any listing after it."""

    line: int
    in_play: range
    listing: int | None = None


class Habit(NamedTuple):
    """One way of counting to N."""

    # N is those in play when "listed" last, "now" or "before" the shot, the "field", or "fixed".
    size: str
    is_remainder: bool  # whether it asks for turns % N == 0, or counts again after each listing
    runs_on: bool  # whether the count goes on from one hole to the next
    start: int = 0


HABITS = [
    Habit(size, is_remainder, runs_on)
    for is_remainder, runs_on in product((False, True), repeat=2)
    for size in ("listed", "field", "now", "before", "fixed")
] + [
    Habit(size, True, runs_on, start=-1) for size in ("field", "fixed") for runs_on in (False, True)
]

State = tuple[int, int]
"""The program's count, and how many were in play at its last listing."""


def check_cadence(holes: Sequence[Sequence[ShotInHole]], players: int) -> list[Fault]:
    """Judge by the habit that fits best, and report the first slip of each hole."""
    verdicts = []
    for habit in HABITS:
        slips = _slips(holes, players, habit)
        if not slips:
            return []
        verdicts.append(slips)
    if not any(shot.listing for shots in holes for shot in shots):
        message = f"the order of turns is never listed; list it every {players} shots"
        return [Fault(verdicts[0][0].line, Rule.LISTING, message)]
    return min(verdicts, key=lambda found: (len(found), [-fault.line for fault in found]))


def _slips(holes: Sequence[Sequence[ShotInHole]], players: int, habit: Habit) -> list[Fault]:
    """Follow one habit through the round."""
    slips = []
    counts = {habit.start}
    played = habit.start
    for shots in holes:
        states = {(count, players) for count in counts}
        before = range(players, players + 1)
        for index, shot in enumerate(shots):
            is_last = index + 1 == len(shots)
            states = _next_states(states, habit, shot, before, players, is_last)
            if not states:
                slips.append(_slip(shots, index))
                break
            before = shot.in_play
        played += len(shots)
        if habit.runs_on and habit.is_remainder:
            counts = {played}
        elif habit.runs_on:
            counts = {count for count, _ in states} or {0}
    return slips


def _next_states(
    states: set[State], habit: Habit, shot: ShotInHole, before: range, players: int, is_last: bool
) -> set[State]:
    """Return the states that agree with whether a listing follows this shot."""
    following: set[State] = set()
    is_listed = shot.listing is not None
    may_skip = is_last or shot.in_play[0] <= 1  # a list of one, or of nobody, may be left out
    for count, listed in states:
        # Past the largest N, all counts since a listing are alike.
        count = count + 1 if habit.is_remainder else min(count + 1, max(players, FIXED_N))
        sizes = {
            "listed": [listed],
            "field": [players],
            "fixed": [FIXED_N],
            "now": shot.in_play,
            "before": before,
        }
        for size in sizes[habit.size]:
            is_due = count % max(1, size) == 0 if habit.is_remainder else count >= size
            if is_due and (is_listed or may_skip):
                following.update((count if habit.is_remainder else 0, n) for n in shot.in_play)
            if not is_listed and (not is_due or may_skip):
                following.add((count, listed))
    return following


def _slip(shots: Sequence[ShotInHole], index: int) -> Fault:
    """Word a listing that is early, or one that is missing."""
    last = max((at for at in range(index) if shots[at].listing), default=-1)
    since = counted(index - last, "shot")
    if line := shots[index].listing:
        message = f"the order is listed after {since}; list it every N, for N players"
        return Fault(line, Rule.LISTING, message)
    message = f"after {since}, the order should be listed before this one"
    return Fault(shots[index + 1].line, Rule.LISTING, message)
