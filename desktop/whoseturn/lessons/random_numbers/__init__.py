"""The lesson on random numbers and overloaded methods."""
