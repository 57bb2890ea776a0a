"""How the fair level fits itself to each runner. Every time is in milliseconds.

A child who is slow to let go gets a longer grace, and one who is slow to set off gets a spurt.
Neither is worth faking: the spurt gives back about what was lost, and dawdling on red gains no
steps and shortens it. docs/benchmarks.md has the figures.
"""

from typing import NamedTuple

from whoseturn.games.live_race.numbers import GAITS, LEVELS, Gait, Run

SHORTEST_GRACE = 850
LONGEST_GRACE = 1_700
GRACE_TO_SPARE = 1.85  # times the slowest that a runner has been to let go
QUICKEST_START = 200  # only a longer wait than this is made up for
MOST_OWED = 1_200  # a runner who waits for longer was not looking
EARLIER_ROUNDS = 10_000  # about how long a runner runs for in all the rounds but the last
DAWDLING = 300  # to stop so much more slowly than one sets off is more than chance
ANIMALS_SHARE = 0.06  # of an animal's lead in speed, since few are caught here to make up for it


class Reactions(NamedTuple):
    """What a runner has shown of themselves so far."""

    slowest_stop: int = 0  # or 0, until they have let go on red
    time_owed: int = 0  # what slow starts have cost them, and no spurt has yet made up

    def after(self, run: Run) -> "Reactions":
        """Take one more round into account."""
        still_owed = max(0, self.time_owed - run.held)
        # A slow start in the last round is never made up, so each earlier one pays its share.
        lost = round((run.waited - QUICKEST_START) * (1 + run.held / EARLIER_ROUNDS))
        dawdled = max(0, run.late - run.waited - DAWDLING)
        owed = still_owed + max(0, lost - dawdled // 3)
        return Reactions(max(self.slowest_stop, run.late), min(owed, MOST_OWED))

    @property
    def grace(self) -> int:
        """The runner's own grace. It is a long one until they have been seen to stop."""
        if self.slowest_stop == 0:
            return LEVELS["fair"].grace
        return max(SHORTEST_GRACE, min(LONGEST_GRACE, round(self.slowest_stop * GRACE_TO_SPARE)))

    def fitted(self, gait: Gait) -> Gait:
        """Return the runner's own gait, which starts with a spurt that makes up the time owed."""
        usual = GAITS["rabbit"].steps_a_second
        speed = usual + ANIMALS_SHARE * (gait.steps_a_second - usual)
        return Gait(speed, gait.skid, self.time_owed)
