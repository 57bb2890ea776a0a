"""Finding the two runners' totals among a program's variables, by how they move with the dice."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from whoseturn.programs.java.record import CALL, Act, Event

FEWEST_MOVES = 3  # in a race, on average; a variable that holds one step seldom rises so often
NEARLY_AS_GOOD = 0.3  # of a step

Variable = tuple[str, object, object]
"""A kind of store, the place of a method or an object's number or class, and a name or an index."""


class Move(NamedTuple):
    """A rise in a number. All its rises between one draw and the next are one move."""

    total: float
    step: float
    draws: int  # how many have been made
    moment: int  # the index of the event at which it was seen


Moves = dict[Variable, list[Move]]


def moves_in(events: Sequence[Event]) -> Moves:
    """Follow every number in a game from 0, for as long as it never falls."""
    moves: Moves = {}
    fallen: set[Variable] = set()
    methods: dict[int, int] = {}
    draws = 0
    for index, event in enumerate(events):
        if event.act is Act.ENTER:
            methods[-event.depth] = event.site[0]
        for number, thing in event.changes.items():
            # A total may be in one object, or in a new one of its class on each turn.
            owners = [methods.get(number, number)] if thing.store == CALL else [number, thing.type]
            numbers = [*thing.fields.items(), *enumerate(thing.items)]
            for owner, (name, value) in product(owners, numbers):
                variable = (thing.store, owner, name)
                if isinstance(value, int | float) and variable not in fallen:
                    own = moves.setdefault(variable, [])
                    if own and value < own[-1].total:
                        fallen.add(variable)
                    else:
                        _rise(own, Move(value, 0, draws, index))
        draws += event.act is Act.DRAW
    return moves


def find_totals(races: Sequence[tuple[tuple[int, ...], Moves]]) -> list[Variable]:
    """Pick each runner's total, from races with different most steps. Without both, pick none.

    It is the number whose average step follows that runner's most steps. A copy of it may be as
    good, but moves no more often.
    """
    counts = {}
    for variable in dict.fromkeys(variable for _, moves in races for variable in moves):
        steps = [move.step for _, moves in races for move in moves.get(variable, [])]
        if len(steps) >= FEWEST_MOVES * len(races) and len(set(steps)) > 1:
            counts[variable] = len(steps)
    # A class's field stands for the totals only if no two objects or variables do.
    single = {each: count for each, count in counts.items() if not isinstance(each[1], str)}
    counts = single if len(single) >= 2 else counts
    if len(counts) < 2:
        return []
    totals: list[Variable] = []
    for seat in (0, 1):
        errors = {each: _error(each, seat, races) for each in counts if each not in totals}
        good = [each for each in errors if errors[each] <= min(errors.values()) + NEARLY_AS_GOOD]
        totals.append(max(good, key=lambda each: counts[each]))
    return totals


def _rise(moves: list[Move], move: Move) -> None:
    """Add a move, if the number has risen."""
    if move.total > (moves[-1].total if moves else 0):
        if moves and moves[-1].draws == move.draws:
            moves.pop()
        moves.append(move._replace(step=move.total - (moves[-1].total if moves else 0)))


def _error(variable: Variable, seat: int, races: Sequence[tuple[tuple[int, ...], Moves]]) -> float:
    """Say how far a number's average step is from what a runner's should be."""
    steps: dict[int, list[float]] = {}
    for most_steps, moves in races:
        steps.setdefault(most_steps[seat], []).extend(each.step for each in moves.get(variable, []))
    return fmean(abs(fmean(own or [0]) - (1 + most) / 2) for most, own in steps.items())
