"""Golf, ordered by a linked-list priority queue."""
