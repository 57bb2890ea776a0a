"""What a course does by hand: checking output, working out odds, and running tournaments."""
