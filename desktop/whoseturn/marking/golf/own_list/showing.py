"""What the judge asks for: a fault of the queue with its line and steps, and a round to play."""

from collections.abc import Sequence
from dataclasses import replace

from whoseturn.marking.golf.own_list.blame import Blame
from whoseturn.marking.golf.own_list.diagnosis import first_blame
from whoseturn.marking.golf.own_list.shape import find_shape
from whoseturn.marking.golf.own_list.steps import StepWriter
from whoseturn.marking.golf.own_list.timeline import Timeline
from whoseturn.marking.golf.own_list.watched_list import WatchedList
from whoseturn.marking.golf.rounds import Plan, Round, round_of
from whoseturn.marking.golf.watcher import SLOW, Watcher
from whoseturn.marking.golf.witnesses.holders import Holder
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.own_list import OwnList
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Reason, Verdict

TRACED = (Kind.ORDER, Kind.LOST_PLAYER, Kind.PLAYS_ON, Kind.QUEUE_STOP)
UNREAD = OwnList(
    sentence="The list could not be drawn: no chain of nodes, and no java.util.LinkedList, "
    "was seen to hold the players"
)
FEW_PLAYERS = 3
# For a fault that only a larger round has shown.
SMALL = (Plan(3, "5", (905,)), Plan(3, "4", (730,)), Plan(4, "5", (860,)))


def explained(
    verdict: Verdict, watcher: Watcher, rounds: Sequence[Watched], queue: Holder | None
) -> Verdict:
    """Give the first fault of the queue the line that it began at, and the steps around that."""
    first = verdict[0] if verdict else None
    watched = next((each for each in rounds if first and each.run is first.run), None)
    if first is None or watched is None or watched.outcome.ending in SLOW:
        return verdict
    if first.is_doubt and not any(each.strokes for each in rounds):
        return _why_nobody_hits(first, watcher, rounds[0]), *verdict[1:]
    if first.kind not in TRACED:
        return verdict
    own = list_in(watcher.step_by_step(watched.round), queue) if watched.is_small else None
    if own is None and watched.is_small:
        return first._replace(run=replace(watched.run, own_list=UNREAD)), *verdict[1:]
    found = first_blame(own) if own else None
    if len(watched.round.players) > FEW_PLAYERS:
        own, found = _in_smaller_round(watcher, watched.round, queue, found) or (own, found)
    if own is None or found is None:
        return verdict
    if own.watched.round != watched.round:
        first = first._replace(output_line=own.timeline.events[found.time].output_line)
    return _traced(first, own, found), *verdict[1:]


def whole_round(watcher: Watcher, rounds: Sequence[Watched], queue: Holder | None) -> Run:
    """Give a small round with every step of its list, and one that is played out if any is."""
    small = [each for each in rounds if len(each.round.players) == FEW_PLAYERS]
    chosen = max([*small, watcher.first], key=lambda each: each.outcome.has_ended)
    if chosen.outcome.ending in SLOW:
        return chosen.run
    own = list_in(watcher.step_by_step(chosen.round), queue)
    return replace(chosen.run, own_list=StepWriter(own).whole() if own else UNREAD)


def _why_nobody_hits(doubt: Reason, watcher: Watcher, watched: Watched) -> Reason:
    """Trace a round that ends without a shot, if that is the list's doing. It stays a doubt."""
    own = list_in(watcher.step_by_step(watched.round), None) if watched.outcome.has_ended else None
    found = first_blame(own) if own and own.adders else None
    return _traced(doubt, own, found) if own and found else doubt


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
