"""Is this golf program right? Its output is read for names and numbers, and replayed.

`lines` finds the names and numbers, `events` says what each line tells, and `replay` holds that
against the rules, with the help of `cadence`, `variety` and `finals`.
"""
