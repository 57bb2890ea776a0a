"""Is the queue the program's own, a linked list, and really used?"""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from whoseturn.marking.golf.witnesses.holders import Holder, HolderReader
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, undecided
from whoseturn.programs.java.record import ARRAY, MAP
from whoseturn.programs.java.tree import CLASSES, NAMES, Node, find_in

ENOUGH_TURNS = 30
FORBIDDEN = ("java.util.PriorityQueue", "java.util.concurrent.PriorityBlockingQueue")
CLASS_NAME = re.compile(r"(?i)que|pq|priorit")  # the assignment asks for a class PriorityQueue


def find_queue(rounds: Sequence[Watched]) -> Holder | None:
    """Find the holder that changes from turn to turn, and best fits those still on the hole."""
    fit: Counter[Holder] = Counter()
    changes: Counter[Holder] = Counter()
    turns = 0
    for watched in rounds:
        if turns >= ENOUGH_TURNS or not watched.is_small:
            break
        for hole in watched.holes:
            last: dict[Holder, tuple[int, ...]] = {}
            for index, stroke in enumerate(hole.strokes):
                turns += 1
                to_hit = {each.seat for each in hole.strokes[index:]}
                for holder, (seats, _) in watched.holders[stroke.time].items():
                    changes[holder] += last.get(holder, seats) != seats
                    last[holder] = seats
                    held = {*seats, stroke.seat}
                    fit[holder] += len(held & to_hit) * 100 // len(held | to_hit)
    used = [each for each in fit if 10 * changes[each] >= turns and fit[each] >= 40 * turns]
    return max(used, key=lambda each: (each.is_linked, fit[each], bool(each.owner)), default=None)


def uses_javas_queue(files: Sequence[Node]) -> Verdict:
    """Fault a program that names the class that it may not use."""
    for name in find_in(files, *NAMES):
        if name.symbol in FORBIDDEN:
            message = f"{name.symbol} is not allowed; write a queue of your own"
            return failed(Kind.JAVA_QUEUE, at(name, message))
    return MET


def judge_queue(
    files: Sequence[Node], queue: Holder | None, step_by_step: Callable[[], Watched]
) -> Verdict:
    """Judge what the turns come from. `step_by_step` plays a round with every step kept."""
    main = main_of(files)
    assert main is not None
    classes = {each.symbol: each for each in find_in(files, *CLASSES)}
    named = [each for each in classes.values() if CLASS_NAME.search(each.name)]
    is_apart = queue is not None and queue.owner not in ("", main.owner)
    if queue and queue.is_linked:
        if is_apart or named:
            return MET
        message = f"the queue is only `{queue.name}`; it needs a PriorityQueue class of its own"
        return failed(Kind.NO_QUEUE, _at_holder(queue, files, message))
    if _fills_a_list_in_passing(step_by_step()):
        return undecided(
            at(main, "a linked list is filled and dropped; do the turns come from it?")
        )
    if queue is None:
        if named and not any(_has_link(each) for each in classes.values()):
            return undecided(at(named[0], f"what {named[0].name} holds could not be read"))
        message = "no queue changes from turn to turn, so the order does not come from one"
        return failed(Kind.NO_QUEUE, at(named[0] if named else main, message))
    store = {ARRAY: "an array", MAP: "a map"}.get(queue.store, f"a {queue.store}")
    if is_apart and (classes.get(queue.owner) in named or not named):
        message = f"{queue.owner} keeps its players in {store}, and not in a linked list"
        return failed(Kind.NOT_LINKED, _at_holder(queue, files, message))
    message = f"the turns come from `{queue.name}`, {store}, and not from a PriorityQueue class"
    return failed(Kind.NO_QUEUE, _at_holder(queue, files, message))


def queue_classes(files: Sequence[Node], queue: Holder | None) -> set[str]:
    """Name the classes that are the queue's, as seen or else as named."""
    names = {each.symbol for each in find_in(files, *CLASSES) if CLASS_NAME.search(each.name)}
    return names | ({queue.owner} if queue and queue.owner else set())


def _has_link(declared: Node) -> bool:
    """Whether each object of a class can point to another, or holds a list that could be read."""
    types = [field.type for field in declared.parts("VARIABLE")]
    return declared.symbol in types or any(each.endswith("List") for each in types)


def _fills_a_list_in_passing(watched: Watched) -> bool:
    """Whether several players are ever in a linked list that is not there at the draws."""
    reader = HolderReader(watched.events, watched.round.players)
    moments = reader.at(time for time, event in enumerate(watched.events) if event.changes)
    ever = {
        (holder.owner, holder.name)
        for holders in moments.values()
        for holder, held in holders.items()
        if holder.is_linked and holder.owner and len(held.seats) > 1
    }
    at_draws = {holder[:2] for holders in watched.holders.values() for holder in holders}
    return bool(ever - at_draws)


def _at_holder(queue: Holder, files: Sequence[Node], message: str) -> Reason:
    """Make a reason at a holder's declaration."""
    variables = [each for each in find_in(files, "VARIABLE") if each.name == queue.name]
    declared = [each for each in variables if each.owner == queue.owner]
    return at((declared or variables or list(files))[0], message)
