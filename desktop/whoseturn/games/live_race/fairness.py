"""How the fair level fits itself to each runner. Every time is in milliseconds.

A child who is slow to let go gets a longer grace, and one who is slow to set off runs faster.
Neither is worth faking: the pace only gives back what was lost, and dawdling on red gains no steps
and costs pace. docs/benchmarks.md has the figures.
"""

from statistics import mean
from typing import NamedTuple

from whoseturn.games.live_race.numbers import GAITS, GREEN_TIMES, LEVELS, Gait, Run

SHORTEST_GRACE = 850
LONGEST_GRACE = 1_700
GRACE_TO_SPARE = 1.7  # times the slowest that a runner has been to let go
LONGEST_WAIT = 1_200  # a runner who waits for longer was not looking, and is owed no more
DAWDLING = 350  # to stop so much more slowly than one sets off is more than chance
USUAL_GREEN = mean((GREEN_TIMES[0], GREEN_TIMES[-1]))
USUAL_SPEED = 1.7  # steps a second
ANIMALS_SHARE = 0.06  # of an animal's lead in speed, since few are caught here to make up for it


class Reactions(NamedTuple):
    """What a runner has shown of themselves so far."""

    slowest_stop: int = 0  # or 0, until they have let go on red
    time_owed: int = 0  # what the last round cost them by a slow start, less any dawdling

    def after(self, run: Run) -> "Reactions":
        """Take one more round into account."""
        dawdled = max(0, run.late - run.waited - DAWDLING)
        owed = min(run.waited, LONGEST_WAIT) - dawdled // 3
        return Reactions(max(self.slowest_stop, run.late), max(0, owed))

    @property
    def grace(self) -> int:
        """The runner's own grace. It is a long one until they have been seen to stop."""
        if self.slowest_stop == 0:
            return LEVELS["fair"].grace
        return max(SHORTEST_GRACE, min(LONGEST_GRACE, round(self.slowest_stop * GRACE_TO_SPARE)))

    def fitted(self, gait: Gait) -> Gait:
        """Return the runner's own gait, which makes up the time owed in a green of usual length."""
        lead = gait.steps_a_second - GAITS["rabbit"].steps_a_second
        speed = USUAL_SPEED + ANIMALS_SHARE * lead
        return Gait(speed * USUAL_GREEN / (USUAL_GREEN - self.time_owed), gait.skid)
