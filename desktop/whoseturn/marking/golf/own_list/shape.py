"""How a program's list is built: where it starts, how it is linked, and what else it keeps."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.marking.golf.own_list.timeline import Timeline
from whoseturn.marking.golf.witnesses.holders import NODES, Holder, HolderReader
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.programs.java.probes import condition_of
from whoseturn.programs.java.record import Act, Pointer
from whoseturn.programs.java.tree import CLASSES, LOOPS, NAMES, Node, find_in

# A doubly linked list reads as well from either end, and a broken one may read best from the wrong
# one, so the student's own names say which is the front. No mark depends on them.
HEAD = re.compile(r"(?i)head|front|first|top|start|root|dummy|sentinel")
TAIL = re.compile(r"(?i)tail|last|rear|back|end|trail")
BACK = re.compile(r"(?i)pre|prv|back|before|prior|ahead|front|left")
BRANCH = re.compile(r"(?i)left|right|child|parent")
SIZE = re.compile(r"(?i)size|count|len|num|total|^n$")
TIMES_SAMPLED = 60


class Shape(NamedTuple):
    """The names of a list's parts. Those that it lacks are ""."""

    owner: str  # the class that has the head, or "" if that is a method's variable
    head: str  # "" if the owner extends java.util.LinkedList
    link: str = ""  # "" in a java.util.LinkedList
    back: str = ""
    tail: str = ""  # the same as the head in a ring that is held by its last node
    size: str = ""
    node_type: str = ""
    is_ring: bool = False


def find_shape(watched: Watched, timeline: Timeline, queue: Holder | None) -> Shape | None:
    """Find the list that the turns come from, or were to. `queue` is the judge's, if it has one."""
    if queue and not queue.is_linked:
        return None
    files = watched.program.files
    fields = [each for declared in find_in(files, *CLASSES) for each in declared.parts("VARIABLE")]
    holder = _likeliest_holder(watched, timeline, fields, queue)
    if holder is None:
        return None
    own = [each for each in fields if each.owner == holder.owner]
    sizes = [each.name for each in own if each.type == "int" and SIZE.search(each.name)]
    shape = Shape(holder.owner, holder.name, size=sizes[0] if sizes else "")
    if holder.store != NODES:
        return shape
    declared = [each for each in fields if each.name == holder.link and each.type == each.owner]
    node_type = declared[0].owner if declared else ""
    links = [each.name for each in fields if each.owner == each.type == node_type]
    has_two_ends = len(links) == sum(each.type == node_type for each in own) == 2
    if sum(bool(BRANCH.search(name)) for name in links) > 1 and not has_two_ends:
        return None
    backs = [name for name in links if BACK.search(name) and name != holder.link]
    tails = [each.name for each in own if each.type == node_type and TAIL.search(each.name)]
    shape = shape._replace(
        link=holder.link, back="".join(backs[:1]), tail="".join(tails[:1]), node_type=node_type
    )
    shape = shape._replace(is_ring=_is_ring(shape, files, timeline))
    return shape if shape.is_ring or shape.tail != shape.head else shape._replace(tail="")


def _likeliest_holder(
    watched: Watched, timeline: Timeline, fields: list[Node], queue: Holder | None
) -> Holder | None:
    """Choose among the linked lists that were seen, and those that were declared and stay empty."""
    reader = HolderReader(watched.events, watched.round.players)
    for each in fields:
        if each.type == each.owner and not each.has_modifier("static"):
            reader.links[each.owner].add(each.name)
    changes: Counter[Holder] = Counter()
    for each in fields:
        if each.type != each.owner:
            for link in sorted(reader.links.get(each.type, ())):
                changes[Holder(each.owner, each.name, NODES, link)] = 0
    ends = [time for time, event in enumerate(timeline.events) if event.act is Act.LEAVE]
    times = [*ends[:: len(ends) // TIMES_SAMPLED + 1], len(timeline.events) - 1]
    last: dict[Holder, tuple[int, ...]] = {}
    for holders in reader.at(times).values():
        for holder, held in holders.items():
            if holder.is_linked:
                changes[holder] += last.get(holder, ()) != held.seats
                last[holder] = held.seats
    if not changes:
        return None
    best = max(changes, key=lambda each: (bool(each.owner), changes[each]))
    if queue and (queue.owner or not best.owner):
        best = queue
    if best.store != NODES:
        return best
    return max(
        (each for each in [best, *changes] if (each.owner, each.store) == (best.owner, NODES)),
        key=lambda each: (not BACK.search(each.link), not TAIL.search(each.name), _is_head(each)),
    )


def _is_head(holder: Holder) -> bool:
    """Whether a holder is named as the front of a list."""
    return HEAD.search(holder.name) is not None


def _is_ring(shape: Shape, files: Sequence[Node], timeline: Timeline) -> bool:
    """Whether the last node is meant to lead to the first.

    No loop of a ring looks for null. Its first node leads to itself, or its walks end at the head.
    """
    tests = [
        test
        for condition in filter(None, map(condition_of, find_in(files, *LOOPS)))
        for test in condition.find("EQUAL_TO", "NOT_EQUAL_TO")
        if any(side.type == shape.node_type for side in test.children)
    ]
    if any(test.parts("NULL_LITERAL") for test in tests):
        return False
    links = (
        (number, link.number)
        for event in timeline.events
        for number, thing in event.changes.items()
        if isinstance(link := thing.fields.get(shape.link), Pointer)
    )
    node, target = next(links, (0, None))
    if node == target:
        return not _has_recursive_walk(shape, files)
    stops_at_head = any(side.name == shape.head for test in tests for side in test.parts(*NAMES))
    return stops_at_head and not shape.back


def _has_recursive_walk(shape: Shape, files: Sequence[Node]) -> bool:
    """Whether a method that takes a node calls itself, which in a ring would never end."""
    return any(
        call.symbol == method.symbol
        for method in find_in(files, "METHOD")
        if shape.node_type in [each.type for each in method.parts("VARIABLE")]
        for call in method.find("METHOD_INVOCATION")
    )
