"""A student's own list, read from a run with every step kept, and the line that broke it."""
