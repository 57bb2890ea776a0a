"""Is this golf program right? Its output is read for names and numbers, and replayed.

Reading: `mentions` finds the names and numbers, and `wording` what the words say of them. `shots`
picks out the shots, which `tally` adds up. From those sums `turns` finds the orders of turns,
`meanings` works out what every other number is, and `events` says what the output claims.

Judging: `replay` holds the claims against the rules, with `variety`, `scorecards` and the package
`referee`.
"""
