"""Reading what happened in a round from its record: the dice, the objects and the output."""
