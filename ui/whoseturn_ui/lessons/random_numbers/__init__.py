"""The window's side of the lesson on random numbers and overloading."""
