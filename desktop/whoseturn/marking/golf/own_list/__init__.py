"""A student's own list, read from a run with every step kept, and the line that broke it.

In the order of reading: `timeline` has the calls and statements that ran, and `effects` what each
read and gave. `shape` finds how the list is built, `chains` reads it at any time, and
`watched_list` adds the calls that work on it. `diagnosis` finds the first harm to the round, and
follows it back to a line through `links`, `order`, `callers`, `slips` or `stops`. `steps` makes the
picture's data, and `showing` is what the judge calls.
"""
