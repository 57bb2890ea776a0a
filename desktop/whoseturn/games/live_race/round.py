"""One round as it happens: presses and releases go in, and each runner's move comes out.

Times are milliseconds since the light turned green, so one before that is negative. Nothing here
reads a clock, so the same presses give the same moves however fast or slow the picture is.
"""

from bisect import bisect_left
from dataclasses import dataclass

from whoseturn.dice import Dice
from whoseturn.games.live_race.numbers import CALLED_GREEN_TIMES, GREEN_TIMES, RED_TIME, Run
from whoseturn.games.live_race.rules import COMPUTER, LiveRace
from whoseturn.match import derive_seed

STARTING_TIMES = range(300, 751)  # how long a computer runner takes to notice the green light
DAYDREAM_CHANCE = 12  # in 100 rounds, it notices the red light too late so many times
BOUNCE = 30  # no finger lifts and comes down again as quickly as this
TEASE_GAPS = range(700, 2_600)  # from the green light, or the end of a tease, to the next
TEASE_TIME = 600


@dataclass
class Hold:
    """A key that went down at one time, and came up at another or has not yet."""

    down: int
    up: int | None = None

    def until(self, time: int) -> int:
        """Return when the key came up, or this time if it was still down."""
        return time if self.up is None else min(self.up, time)


class Round:
    """Follows everyone's keys through one green light and the red that ends it."""

    def __init__(self, race: LiveRace, seed: int) -> None:
        """Draw the next round's green time, and what the computer will do, from the seed."""
        self.race = race.copy()  # as it stands before the round
        self.seats = range(len(race.totals))
        dice = Dice(derive_seed(seed, "round", race.round))
        self.red_at = _draw(dice, GREEN_TIMES)
        if race.setup.person_is_light:
            self.red_at = CALLED_GREEN_TIMES[-1]
        self._holds: list[list[Hold]] = [[] for _ in self.seats]
        self._computers_late: dict[int, int] = {}  # by seat
        for seat in self.seats:
            if race.setup.keys[seat] == COMPUTER:
                self._holds[seat].append(Hold(_draw(dice, STARTING_TIMES)))
                self._computers_late[seat] = self._draw_lateness(seat, dice)
        self._stop_computers()
        self.teases = {} if race.setup.person_is_light else self._draw_teases(dice)

    @property
    def ends_at(self) -> int:
        """When the red light stops watching."""
        return self.red_at + RED_TIME

    def grace_ends(self, seat: int) -> int:
        """Return the last moment at which a runner may be moving."""
        return self.red_at + self.race.grace(seat)

    def call_red(self, time: int) -> None:
        """End the green for the person who is the light, after the level's amber if it has one."""
        if time in CALLED_GREEN_TIMES:
            self.red_at = min(self.red_at, time + self.race.level.amber)
            self._stop_computers()

    def press(self, seat: int, time: int) -> None:
        """Note a key going down.

        One that goes down before the green light, or within the grace, counts for nothing until it
        has been let go. After the grace it is a move on red, and is caught.
        """
        is_too_early = time < 0
        is_in_grace = self.red_at <= time <= self.grace_ends(seat)
        holds = self._holds[seat]
        is_down = bool(holds) and holds[-1].up is None
        if not is_down and self.is_holding(seat, time - BOUNCE):
            holds[-1].up = None
        elif not (is_too_early or is_in_grace or is_down) and time < self.ends_at:
            holds.append(Hold(time))

    def release(self, seat: int, time: int) -> None:
        """Note a key coming up."""
        holds = self._holds[seat]
        if holds and holds[-1].up is None:
            holds[-1].up = max(time, holds[-1].down)

    def run_until(self, seat: int, time: int) -> Run:
        """Return what a runner has done by this time. Nobody gains a step after their grace."""
        time = min(time, self.ends_at)
        gains_until = min(time, self.grace_ends(seat), self.red_at + self.race.level.run_on)
        holds = [hold for hold in self._holds[seat] if hold.down <= time]
        held = sum(max(0, hold.until(gains_until) - hold.down) for hold in holds)
        late = max(0, holds[-1].until(time) - self.red_at) if holds else 0
        waited = min(holds[0].down, self.red_at) if holds and self.race.is_fair else 0
        return Run(held, late, waited)

    def caught_at(self, seat: int, time: int) -> int | None:
        """Return when a runner was caught, if that has happened by this time."""
        grace_ends = self.grace_ends(seat)
        if time <= grace_ends:
            return None
        for hold in self._holds[seat]:
            if hold.down <= time and self.race.is_caught(seat, hold.until(time) - self.red_at):
                return max(grace_ends, hold.down)
        return None

    def is_holding(self, seat: int, time: int) -> bool:
        """Whether a runner's key is down, and counts, at this time."""
        return any(hold.down <= time < hold.until(time + 1) for hold in self._holds[seat])

    def is_won(self, time: int) -> bool:
        """Whether anybody is over the line by this time."""
        dashes = (self.race.dash(seat, self.run_until(seat, time)) for seat in self.seats)
        return any(dash.reached > self.race.setup.finish for dash in dashes)

    def moves(self, time: int) -> list[int]:
        """Return everyone's move, up to this time or to the moment at which the race was won.

        If the round is cut short, nobody more is caught by that.
        """
        if self.is_won(time):
            time = bisect_left(range(time), True, key=self.is_won)
        moves = []
        for seat in self.seats:
            run = self.run_until(seat, time)
            if self.race.is_caught(seat, run.late) and self.caught_at(seat, time) is None:
                run = run._replace(late=0)
            moves.append(run.joined)
        return moves

    def _draw_lateness(self, seat: int, dice: Dice) -> int:
        """Draw how long after red a computer runner lets go. Now and then that is too late."""
        latest_safe = self.race.grace(seat) - self.race.gait(seat).skid
        if dice.next_int(100) < DAYDREAM_CHANCE:
            return latest_safe + 100 + dice.next_int(200)
        return min(latest_safe, 200 + dice.next_int(300))

    def _stop_computers(self) -> None:
        """Have each computer runner let go after the red light, as that is now due."""
        for seat, late in self._computers_late.items():
            self._holds[seat][0].up = self.red_at + late

    def _draw_teases(self, dice: Dice) -> dict[int, str]:
        """Draw when the light's keeper will "peek" or "feint". Each is over before green is."""
        teases = {}
        time = _draw(dice, TEASE_GAPS)
        while time + TEASE_TIME < self.red_at - self.race.level.amber:
            teases[time] = ("peek", "feint")[dice.next_int(2)]
            time += TEASE_TIME + _draw(dice, TEASE_GAPS)
        return teases


def _draw(dice: Dice, times: range) -> int:
    """Draw one of these times."""
    return times[dice.next_int(len(times))]
