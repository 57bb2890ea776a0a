"""Table models that wrap a match."""
