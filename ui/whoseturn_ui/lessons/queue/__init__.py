"""The window's side of the lesson on the priority queue."""
