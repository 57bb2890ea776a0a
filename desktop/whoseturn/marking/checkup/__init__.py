"""A student checking their own program, again and again while they write it."""
