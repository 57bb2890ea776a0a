"""The picture of the race."""
