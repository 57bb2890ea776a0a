"""What the judge asks for: a fault of the queue with its steps, and a whole round to play."""

from collections.abc import Sequence
from dataclasses import replace

from whoseturn.games.golf.list_state import tidy_state
from whoseturn.marking.golf.criteria.queue import find_queue
from whoseturn.marking.golf.watcher import Watcher
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.own_list import ListStep, OwnList
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Verdict


def explained(verdict: Verdict, watcher: Watcher, rounds: Sequence[Watched]) -> Verdict:
    """Give the first fault of the queue the steps of its run."""
    for watched in rounds:
        if verdict and verdict[0].kind and verdict[0].run is watched.run:
            own = _turn_by_turn(watched, rounds)
            fault = len(own.steps) - 1 if own.steps else None
            own = replace(own, fault=fault, sentence=verdict[0].message)
            return verdict[0]._replace(run=replace(watched.run, own_list=own)), *verdict[1:]
    return verdict


def whole_round(watcher: Watcher, rounds: Sequence[Watched]) -> Run:
    """Give a small round, with the steps of its list."""
    watched = next((each for each in rounds if len(each.round.players) == 3), watcher.first)
    return replace(watched.run, own_list=_turn_by_turn(watched, rounds))


def _turn_by_turn(watched: Watched, rounds: Sequence[Watched]) -> OwnList:
    """Read the list at each draw."""
    queue = find_queue(rounds)
    steps = []
    to_go: dict[int, int] = {}
    for turn, stroke in enumerate(watched.strokes):
        if queue and (held := watched.holders[stroke.time].get(queue)):
            order = tuple((seat, to_go.get(seat, round(stroke.before))) for seat in held.seats)
            at = watched.reason("", watched.line_of(stroke), stroke.time)
            place = (at.file or "", at.source_line or 0)
            steps.append(
                ListStep(*place, "", "", tidy_state(order), order, turn, at.output_line or 1)
            )
        to_go[stroke.seat] = round(stroke.after)
    return OwnList(tuple(steps))
