"""Watching one program play round after round."""

from collections.abc import Sequence

from whoseturn.marking.golf.playing import Starter
from whoseturn.marking.golf.rounds import COURSE_SIZE, PLANS, Plan, Round, round_of
from whoseturn.marking.golf.witnesses.distance import Distance, draws_besides_shots, find_distance
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.program import Program
from whoseturn.programs.java.record import Site
from whoseturn.programs.java.runner import Ending

FIRST = next(plan for plan in PLANS if (plan.players, len(plan.pars)) == COURSE_SIZE)
SLOW = (Ending.STALLED, Ending.LOST, Ending.MEMORY, Ending.THREADS, Ending.DISK)


class Watcher:
    """Learns a program's ways on a round of the course's own size, which is likeliest to work."""

    def __init__(self, program: Program, main: str) -> None:
        """Play the first round, and again if its draws turn out not to be just its shots."""
        self._program = program
        self._starter = Starter(program, main)
        self._played: list[Watched] = []
        self._distance: Distance | None = None
        self.first = self.play(self._round_of(FIRST))
        strokes = self.first.strokes
        way = self._starter.way._replace(
            left_to_chance=self._draws_besides_shots(),
            draws_each_shot=2 * sum(not each.draws for each in strokes) <= len(strokes),
        )
        if way != self._starter.way:
            self._starter.way = way
            self._played.clear()
            self.first = self.play(self.first.round)

    def play_all(self, plans: Sequence[Plan]) -> list[Watched]:
        """Play some rounds, up to one that ends in a way that is too slow to keep repeating."""
        rounds = []
        for plan in plans:
            given = self._round_of(plan)
            is_costly = self.first.is_endless or not self._starter.way.draws_each_shot
            is_too_large = is_costly and not given.is_small
            is_slow = any(each.outcome.ending in SLOW for each in self._played)
            if plan == FIRST:
                rounds.append(self.first)
            elif not is_slow and not is_too_large:
                rounds.append(self.play(given))
        return rounds

    def closing(self) -> Watched | None:
        """Return the run that crashed for having closed the keyboard, which later runs may not."""
        return Watched(self._program, self._starter.closing) if self._starter.closing else None

    def step_by_step(self, given: Round | None = None) -> Watched:
        """Play a round, or the first again, with every step kept."""
        return self.play(given or self.first.round, keeps_steps=True)

    def play(self, given: Round, *, keeps_steps: bool = False) -> Watched:
        """Play a round, and read its turns by the distance of the first round that had any."""
        attempt = self._starter.play(given, keeps_steps=keeps_steps)
        watched = Watched(self._program, attempt)
        self._played.append(watched)
        if not any(each.strokes for each in self._played):
            self._distance = find_distance(given, watched.changes) or self._distance
        if self._distance:
            watched.read_turns(self._distance)
        if not any(each.strokes for each in self._played[:-1]) and not watched.is_borne_out():
            watched.holes, watched.strokes = [], []
        return watched

    def _round_of(self, plan: Plan) -> Round:
        """Fit a plan to the assignment."""
        return round_of(plan, *self._program.assignment.shots)

    def _draws_besides_shots(self) -> frozenset[Site]:
        """Find the places whose draws do not settle a shot, such as those that pick a remark."""
        samples = []
        for stroke in self.first.strokes:
            draws = [self.first.events[time] for time in stroke.draws if stroke.is_measured]
            last_at_each = {each.site: each.share for each in draws if each.share is not None}
            samples += [(site, share, stroke.yards) for site, share in last_at_each.items()]
        others = draws_besides_shots(samples)
        # A first draw that is sometimes thrown away, and drawn again, still settles other shots.
        for stroke in self.first.strokes:
            sites = {self.first.events[time].site for time in stroke.draws}
            if sites and sites <= others:
                others -= sites
        return others
