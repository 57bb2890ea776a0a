"""Is the queue the program's own, a linked list, and really used?"""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from whoseturn.marking.golf.witnesses.holders import Holder, HolderReader
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, undecided
from whoseturn.programs.java.record import ARRAY, LINKED_LIST, MAP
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
    if _changes_links(step_by_step()):
        message = "a linked list changes from turn to turn, but its players could not be read"
        return undecided(at(named[0] if named else main, message))
    if queue is None:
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


def _changes_links(watched: Watched) -> bool:
    """Whether most turns change some linked list, though it is not seen to be the queue.

    It may be of a shape that cannot be read, or be filled for each turn and dropped.
    """
    links = HolderReader(watched.events, watched.round.players).links
    last: dict[int, object] = {}
    times = []
    for time, event in enumerate(watched.events):
        for number, thing in event.changes.items():
            if thing.store == LINKED_LIST or thing.type in links:
                now = (thing.items, [thing.fields.get(name) for name in links.get(thing.type, ())])
                times += [time] if last.get(number) != now else []
                last[number] = now
    changed = [each for each in watched.strokes if any(each.time < t <= each.end for t in times)]
    return 2 * len(changed) > len(watched.strokes)


def _at_holder(queue: Holder, files: Sequence[Node], message: str) -> Reason:
    """Make a reason at a holder's declaration."""
    variables = [each for each in find_in(files, "VARIABLE") if each.name == queue.name]
    declared = [each for each in variables if each.owner == queue.owner]
    return at((declared or variables or list(files))[0], message)
