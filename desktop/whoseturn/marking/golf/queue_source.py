"""Is the queue the student's own, and built on a linked list?"""

import re
from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.marking.verdict import MET, Verdict, at, failed, undecided
from whoseturn.programs.java.tree import CLASSES, NAMES, Node, find_in

FORBIDDEN = ("java.util.PriorityQueue", "java.util.concurrent.PriorityBlockingQueue")
LINKED_LIST = "java.util.LinkedList"
QUEUE_NAME = re.compile(r"(?i)que|pq|priorit")
OTHER_STORE = re.compile(r"\[\]$|^java\.util\.\w*(List|Deque|Queue|Vector|Stack|Set|Map)$")


def judge_queue_source(files: Sequence[Node]) -> Verdict:
    """Look for the forbidden class, and then for what the student's queue is made of."""
    for name in find_in(files, *NAMES):
        if name.symbol in FORBIDDEN:
            return failed(
                Kind.JAVA_QUEUE,
                at(name, f"{name.symbol} is not allowed; write a queue of your own"),
            )
    classes = {each.symbol: each for each in find_in(files, *CLASSES)}
    queues = queue_classes(files)
    linked = [each for each in queues if _is_linked(each, classes)]
    if any(_is_used(each, files) for each in linked):
        return MET
    if linked:
        return undecided(at(linked[0], f"the program does not seem to use {linked[0].name}"))
    for queue in queues:
        for field in queue.parts("VARIABLE"):
            if OTHER_STORE.search(field.type):
                store = field.type.rpartition(".")[2]
                message = f"{queue.name} keeps its players in a {store}, and not in a linked list"
                return failed(Kind.NOT_LINKED, at(field, message))
    if queues:
        return undecided(at(queues[0], f"no linked list was found in {queues[0].name}"))
    starting_class = files[0].find(*CLASSES)[0]
    for each in classes.values():
        if _is_linked(each, classes) and each is not starting_class:
            message = f"no class is called PriorityQueue; is {each.name} the queue?"
            return undecided(at(each, message))
    return failed(
        Kind.NO_QUEUE, at(starting_class, "the program has no PriorityQueue class of its own")
    )


def queue_classes(files: Sequence[Node]) -> list[Node]:
    """List the classes that are named as a queue. A `QueueNode` or a `QueueDemo` is not one."""
    named = [each for each in find_in(files, *CLASSES) if QUEUE_NAME.search(each.name)]
    exact = [each for each in named if each.name == "PriorityQueue" and each.kind == "CLASS"]
    return exact or [each for each in named if not re.search("Node|Demo|Test", each.name)]


def _is_linked(queue: Node, classes: dict[str, Node]) -> bool:
    """Whether a class holds a LinkedList or a chain of nodes, itself or through its fields."""
    held = [queue]
    for each in held:  # the list grows as it is walked
        parents = [name.symbol for name in find_in(_supertypes(each), *NAMES)]
        fields = [field.type for field in each.parts("VARIABLE")]
        if LINKED_LIST in parents + fields or _assigns_linked_list(each):
            return True
        if _links_itself(each):
            return True
        held += [classes[name] for name in {*parents, *fields} & classes.keys() - _symbols(held)]
    return False


def _is_used(queue: Node, files: Sequence[Node]) -> bool:
    """Whether the program starts in a class, or names it anywhere outside it."""
    inside = set(queue.nodes)
    if main_of(files) in inside:
        return True
    return any(name.owner == queue.symbol for name in find_in(files, *NAMES) if name not in inside)


def _symbols(nodes: list[Node]) -> set[str]:
    """Return the symbols of some nodes."""
    return {each.symbol for each in nodes}


def _supertypes(declared: Node) -> list[Node]:
    """List what a class extends or implements."""
    return declared.parts(*NAMES, "PARAMETERIZED_TYPE")


def _links_itself(declared: Node) -> bool:
    """Whether each object of a class can point to another."""
    fields = declared.parts("VARIABLE")
    return any(each.type == declared.symbol and not each.has_modifier("static") for each in fields)


def _assigns_linked_list(declared: Node) -> bool:
    """Whether a class gives a new LinkedList to a field, which may be declared as any List."""
    fields = declared.parts("VARIABLE")
    assignments = declared.find("ASSIGNMENT")
    to_fields = [each for each in assignments if each.children[0].symbol in _symbols(fields)]
    return any(made.owner == LINKED_LIST for made in find_in(fields + to_fields, "NEW_CLASS"))
