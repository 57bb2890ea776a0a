"""The rules of golf, held against what a program claims. Nothing here reads its words.

`hole` checks each of the `claims` with a `ball` for each player, and `cadence` checks when the
order of turns is listed. They collect `faults`. `printed_round` puts the shots on the timeline.
"""
