"""The lesson on golf's priority queue."""
