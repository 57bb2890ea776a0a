"""Which criterion a crash or an endless loop belongs to: that of the part that was at work."""

from collections.abc import Sequence

from whoseturn.marking.golf.criteria.queue import queue_classes
from whoseturn.marking.golf.rounds import COURSE_SIZE
from whoseturn.marking.golf.witnesses.holders import Holder
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.programs.java.probes import line_at
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.runner import Ending
from whoseturn.programs.java.tree import CLASSES, LOOPS, Node, calls_any, find_in

ENDLESS = (Ending.TIME, Ending.OUTPUT, Ending.DRAWS, Ending.MEMORY)


def kind_of_stop(watched: Watched, rounds: Sequence[Watched], queue: Holder | None) -> Kind:
    """Tell the kind of a stop that is the program's own doing, and follows from no other fault."""
    outcome = watched.outcome
    has_drawn = bool(outcome.acts(Act.DRAW))
    if has_drawn and ("Scanner closed" in outcome.error or _stops_at_a_wait(watched)):
        return Kind.WAITKEY
    usual = [each.outcome.has_ended for each in rounds if each.round.size == COURSE_SIZE]
    in_queue = _stops_in_queue(watched, queue)
    if all(usual) and ("IndexOutOfBounds" in outcome.error or not (has_drawn or in_queue)):
        return Kind.SOME_SIZES
    if in_queue:
        return Kind.LISTING if _only_fails_to_print(watched, queue) else Kind.QUEUE_STOP
    if not has_drawn:
        return Kind.FILES_STOP
    if not watched.strokes:
        return Kind.SUBTRACTION if outcome.ending in ENDLESS else Kind.HOLES_STOP
    last = watched.holes[-1].last_strokes()
    is_hole_over = all(seat in last and last[seat].after <= 0 for seat in watched.seats)
    if is_hole_over and outcome.ending in ENDLESS and _still_in_queue(watched, queue):
        return Kind.PLAYS_ON
    is_round_over = is_hole_over and len(watched.holes) == len(watched.round.holes)
    return Kind.NO_SCORES if is_round_over and not _stops_in_play(watched) else Kind.HOLES_STOP


def _stack_of(watched: Watched) -> list[tuple[Node, int]]:
    """Give the file and line of each call that was under way at the stop, the innermost first."""
    files = watched.program.files
    homes = {each.symbol: file for file in files for each in file.parts(*CLASSES)}
    places = [(homes.get(owner.partition("$")[0]), line) for owner, line in watched.outcome.stack]
    return [(file, line) for file, line in places if file is not None]


def _stops_at_a_wait(watched: Watched) -> bool:
    """Whether a program crashes on the line that has just read the keyboard."""
    last = [event for event in watched.events if event.act is not Act.LEAVE][-1]
    stack = _stack_of(watched)
    if last.act is not Act.WAIT or not last.site or not stack:
        return False
    return line_at(watched.program.files, last.site[0]) == (stack[0][0].source.name, stack[0][1])


def _stops_in_queue(watched: Watched, queue: Holder | None) -> bool:
    """Whether a run stopped within the queue's own class, or with a list that loops."""
    files = watched.program.files
    main = main_of(files)
    classes = queue_classes(files, queue) - {main.owner if main else ""}
    owners = [place.owner for place in watched.outcome.stack]
    is_within = any(each in classes or each.rpartition("$")[0] in classes for each in owners)
    return is_within or (_has_loop(watched) and not watched.holes)


def _has_loop(watched: Watched) -> bool:
    """Whether some players' nodes come round again at the stop."""
    holders = watched.holders.get(len(watched.events) - 1, {})
    return any(held.has_loop and held.seats for held in holders.values())


def _only_fails_to_print(watched: Watched, queue: Holder | None) -> bool:
    """Whether a run stops in a method that writes out a list that is sound."""
    file, line = _stack_of(watched)[0]
    methods = [each for each in file.find("METHOD") if each.line <= line <= each.last_line]
    writes = calls_any(methods[-1:], ("java.io.PrintStream#", "java.lang.StringBuilder#"))
    writes = writes or any(each.name == "toString" for each in methods[-1:])
    draws = {place for event in watched.outcome.acts(Act.DRAW) for place in event.site}
    lines = [line_at(watched.program.files, place) for place in draws]
    is_playing = any(_holds(each, *at) for each in methods[-1:] for at in lines)
    return writes and not is_playing and not _has_loop(watched)


def _still_in_queue(watched: Watched, queue: Holder | None) -> bool:
    """Whether the queue is not empty at the stop."""
    held = watched.holders[len(watched.events) - 1].get(queue) if queue else None
    return held is not None and bool(held.seats)


def _stops_in_play(watched: Watched) -> bool:
    """Whether a run stops within a loop in which shots are drawn."""
    files = watched.program.files
    draws = [line_at(files, place) for place in watched.events[watched.strokes[-1].time].site]
    loops = [loop for loop in find_in(files, *LOOPS) if any(_holds(loop, *at) for at in draws)]
    stack = _stack_of(watched)
    return any(_holds(loop, file.source.name, line) for loop in loops for file, line in stack)


def _holds(node: Node, file: str, line: int) -> bool:
    """Whether a line is part of a method or a statement."""
    return node.source.name == file and node.line <= line <= node.last_line
