"""Is this golf program right? Its output is read for names and numbers, and replayed.

Reading: `mentions` finds the names and numbers, and `wording` groups the lines of each print
statement. `shots` picks out the shots, which `tally` adds up, hole by hole as `headings` announce
them. From those sums `listings` finds the orders of turns, `columns` and `meanings` work out what
the other numbers are, and `events` says what the output claims.

Judging: `replay` holds the claims against the rules, with `variety`, `results` and the package
`referee`. `doubts` says when an output was not understood.
"""
