"""What the judge asks for: a fault of the queue with its line and steps, and a round to play."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from whoseturn.marking.golf.own_list.blame import Blame
from whoseturn.marking.golf.own_list.diagnosis import first_blame
from whoseturn.marking.golf.own_list.shape import find_shape
from whoseturn.marking.golf.own_list.steps import StepWriter
from whoseturn.marking.golf.own_list.timeline import Timeline, contains
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.marking.golf.rounds import Plan, Round, round_of
from whoseturn.marking.golf.watcher import SLOW, Watcher
from whoseturn.marking.golf.witnesses.holders import Holder
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.own_list import OwnList
from whoseturn.marking.program import is_its_own_fault
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Reason, Verdict
from whoseturn.programs.java.probes import holds_any
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import find_in

TRACED = (Kind.ORDER, Kind.LOST_PLAYER, Kind.PLAYS_ON, Kind.QUEUE_STOP)
UNREAD = OwnList(
    sentence="This list cannot be drawn: the players were not seen in one chain of nodes, "
    "or in a java.util.LinkedList"
)
# A program may be built in any way at all, and failing to explain it must not cost it its marks.
UNFORESEEN = (LookupError, ValueError, TypeError, RecursionError)
FEW_PLAYERS = 3
# For a fault that only a larger round has shown.
SMALL = (Plan(3, "5", (905,)), Plan(3, "4", (730,)), Plan(4, "5", (860,)))


def explained(
    verdicts: dict[str, Verdict], watcher: Watcher, rounds: Sequence[Watched], queue: Holder | None
) -> dict[str, Verdict]:
    """Give the first fault of the queue the line that it began at, and the steps around that."""
    verdict = verdicts["queue"]
    watched = next((each for each in rounds if verdict and each.run is verdict[0].run), None)
    if watched is None or watched.outcome.ending in SLOW:
        return verdicts
    old = new = verdict[0]
    try:
        if old.kind in TRACED:
            new = _why_charged(old, watcher, watched, queue)
        elif old.is_doubt:
            new = _why_unchecked(old, watcher, watched, queue)
    except UNFORESEEN:
        logging.getLogger(__name__).exception("A fault of the queue could not be traced")

    def retold(reason: Reason) -> Reason:
        """Keep a doubt in step with the fault that it only repeats."""
        if not (old.kind and reason.is_doubt and reason.message.endswith(old.message)):
            return reason
        return reason._replace(message=reason.message.removesuffix(old.message) + new.message)

    verdicts = {criterion: tuple(map(retold, each)) for criterion, each in verdicts.items()}
    return verdicts | {"queue": (new, *verdict[1:])}


def begins_in_queue(watcher: Watcher, watched: Watched, queue: Holder | None) -> bool:
    """Whether a stop is traced to a method of the queue's that had ended before it."""
    if not watched.is_small or watched.outcome.ending in SLOW:
        return False
    try:
        own = list_in(watcher.step_by_step(watched.round), queue)
        found = first_blame(own) if own and own.adders else None
    except UNFORESEEN:
        logging.getLogger(__name__).exception("A stop could not be traced")
        return False
    if own is None or found is None:
        return False
    methods = [
        each for each in find_in(watched.program.files, "METHOD") if contains(each, found.node)
    ]
    stack = watched.program.lines_of(watched.outcome)
    return _is_in_queue(own, found) and not holds_any(methods[-1], stack)


def whole_round(watcher: Watcher, rounds: Sequence[Watched], queue: Holder | None) -> Run:
    """Give a small round with every step of its list, and one that is played out if any is."""
    small = [each for each in rounds if len(each.round.players) == FEW_PLAYERS]
    chosen = max([*small, watcher.first], key=lambda each: each.outcome.has_ended)
    if chosen.outcome.ending in SLOW:
        return chosen.run
    try:
        own = list_in(watcher.step_by_step(chosen.round), queue)
        return replace(chosen.run, own_list=StepWriter(own).whole() if own else UNREAD)
    except UNFORESEEN:
        logging.getLogger(__name__).exception("A list could not be read")
        return replace(chosen.run, own_list=UNREAD)


def _why_charged(fault: Reason, watcher: Watcher, watched: Watched, queue: Holder | None) -> Reason:
    """Trace a fault in the round that showed it, or in a smaller one."""
    own = list_in(watcher.step_by_step(watched.round), queue) if watched.is_small else None
    if own is None and watched.is_small:
        return fault._replace(run=replace(watched.run, own_list=UNREAD))
    found = first_blame(own) if own else None
    if smaller := _in_smaller_round(watcher, watched.round, queue, found):
        own, found = smaller
        fault = fault._replace(output_line=own.timeline.events[found.time].output_line)
    return _traced(fault, own, found) if own and found else fault


def _why_unchecked(
    doubt: Reason, watcher: Watcher, watched: Watched, queue: Holder | None
) -> Reason:
    """Trace a round that stops, or ends with no shot, if the queue is why. It stays a doubt."""
    outcome = watched.outcome
    if not watched.is_small or not is_its_own_fault(outcome):
        return doubt
    if outcome.has_ended and outcome.acts(Act.DRAW):
        return doubt
    own = list_in(watcher.step_by_step(watched.round), queue)
    found = first_blame(own) if own and own.adders else None
    if own is None or found is None:
        return doubt
    return _traced(doubt, own, found) if _is_in_queue(own, found) or outcome.has_ended else doubt


def _is_in_queue(own: WatchedList, found: Blame) -> bool:
    """Whether a line is in one of the methods that work on the list."""
    methods = {call.method for call in own.timeline.calls if own.queue_call(call)}
    return any(contains(method, found.node) for method in methods)


def _traced(reason: Reason, own: WatchedList, found: Blame) -> Reason:
    """Give a reason the line, the sentence and the run of what was found."""
    return reason._replace(
        message=found.sentence[0].lower() + found.sentence[1:],
        run=replace(own.watched.run, own_list=StepWriter(own).around(found)),
        file=found.node.source.name,
        source_line=found.node.line,
    )


def list_in(watched: Watched, queue: Holder | None) -> WatchedList | None:
    """Read the list of a run with every step kept, if it has a shape that can be read."""
    timeline = Timeline(watched.program.files, watched.events)
    shape = find_shape(watched, timeline, queue) if timeline.steps else None
    return WatchedList(watched, timeline, shape) if shape else None


def _in_smaller_round(
    watcher: Watcher, given: Round, queue: Holder | None, known: Blame | None
) -> tuple[WatchedList, Blame] | None:
    """Look for the same fault among fewer players."""
    for plan in SMALL:
        if plan.players < len(given.players):
            small = round_of(plan, given.lengths[0], given.lengths[-1])
            own = list_in(watcher.step_by_step(small), queue)
            found = first_blame(own) if own else None
            if own and found and (known is None or found.node is known.node):
                return own, found
    return None
