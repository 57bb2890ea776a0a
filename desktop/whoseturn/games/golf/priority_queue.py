"""The priority queue that decides whose turn it is, written by hand as a linked list.

    head -> [Cleo 421] -> [Dev 394] -> [Ben 375] -> None

The list is always in order, farthest from the hole first. Taking the next golfer is therefore one
step, and putting one back is a walk along the list to the right place.
"""

from collections.abc import Callable, Iterator

from whoseturn.games.golf.golfer import Golfer


class Node:
    """One link of the list: a golfer, and the node behind it."""

    def __init__(self, golfer: Golfer, next_node: "Node | None" = None) -> None:
        """Hold the golfer in front of `next_node`."""
        self.golfer = golfer
        self.next = next_node


class PriorityQueue:
    """Golfers in the order in which they will hit."""

    def __init__(self) -> None:
        """Start empty."""
        self.head: Node | None = None
        self._size = 0

    def enqueue(self, golfer: Golfer) -> int:
        """Link the golfer in behind everyone who is at least as far from the hole.

        Returns the number of nodes that it walked past, for the picture of the list.
        """
        before = None
        after = self.head
        passed = 0
        while after is not None and after.golfer.yards_to_go >= golfer.yards_to_go:
            before = after
            after = after.next
            passed += 1

        # The new node takes hold of the rest of the list first, or the rest would be lost.
        node = Node(golfer)
        if before is None:
            node.next = self.head
            self.head = node
        else:
            node.next = before.next
            before.next = node
        self._size += 1
        return passed

    def peek(self) -> Golfer:
        """Return the golfer who is farthest from the hole."""
        return self._first().golfer

    def dequeue(self) -> Golfer:
        """Unlink and return the golfer who is farthest from the hole."""
        node = self._first()
        self.head = node.next
        self._size -= 1
        return node.golfer

    def copy(self, twin_of: Callable[[Golfer], Golfer]) -> "PriorityQueue":
        """Return a queue in the same order. `twin_of` gives the copy of each golfer."""
        copy = PriorityQueue()
        for golfer in reversed(list(self)):
            copy.head = Node(twin_of(golfer), copy.head)
        copy._size = self._size
        return copy

    def __iter__(self) -> Iterator[Golfer]:
        """Visit the golfers from the head to the tail."""
        node = self.head
        while node is not None:
            yield node.golfer
            node = node.next

    def __len__(self) -> int:
        """Count the golfers."""
        return self._size

    def _first(self) -> Node:
        """Return the head, or raise IndexError if the queue is empty."""
        if self.head is None:
            raise IndexError("the queue is empty")
        return self.head
