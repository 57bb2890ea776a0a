"""The rules of one hole, held against what a program printed."""

from collections.abc import Sequence

from whoseturn.games.golf.course import SHOT_LENGTHS, signed
from whoseturn.marking.referee.ball import DONE, Ball, few, lies_after
from whoseturn.marking.referee.cadence import ShotInHole
from whoseturn.marking.referee.claims import Counted, Event, Hit, Lie, Listing
from whoseturn.marking.referee.faults import FaultList, PrintedShot, Rule
from whoseturn.names import counted

MISORDERED = "order"  # the kind of a listing that is out of order
AS_PLAYED = "as played"  # the kind of a wrong listing that the next shot follows
EARLY = "early"  # the kind of a finish that the sums do not reach
WRONG_DISTANCE = "distance"


class HoleReferee:
    """Follows one hole from the tee, and adds what is wrong to a list of faults."""

    def __init__(
        self,
        number: int,
        lengths: set[int],
        pars: tuple[set[int], set[int]],
        balls: Sequence[Ball],
        faults: FaultList,
        shot_lengths: range = SHOT_LENGTHS,
    ) -> None:
        """Tee everyone up. Each set holds the file's value and any that was printed.

        `pars` are those of this hole, and of all the earlier ones together.
        """
        self.number, self._balls, self._faults = number, balls, faults
        self._pars, self._earlier_pars = pars
        self._shot_lengths = shot_lengths
        self.cadence: list[ShotInHole] = []
        self.shots: list[PrintedShot] = []
        self.has_unseen_shot = False
        self._named: dict[str, list[Ball]] = {}
        # These three spare each shot a look at every ball. `_note` keeps them true.
        self._in_play: set[Ball] = set()
        self._maybe_in_play: set[Ball] = set()
        self._claims_to_hit: dict[Ball, int] = {}
        for ball in balls:
            ball.tee_up(lengths)
            self._named.setdefault(ball.name, []).append(ball)
            self._note(ball)

    @property
    def unfinished(self) -> list[Ball]:
        """The balls that are certainly still in play."""
        return [ball for ball in self._balls if not ball.may_be_done]

    @property
    def stranded(self) -> list[Ball]:
        """The balls still in play that have not already been reported as passed over."""
        return [ball for ball in self.unfinished if not ball.is_passed_over]

    def take(self, event: Event) -> None:
        """Check one claim."""
        if isinstance(event, Hit):
            self._take_hit(event)
        elif isinstance(event, Listing):
            self._take_listing(event)
        elif event.name not in self._named:
            return
        elif isinstance(event, Lie):
            self._take_lie(event)
        else:
            self._take_count(event)

    def _take_hit(self, hit: Hit) -> None:
        """Check who hit, how far, what that left, and whether it finished the hole."""
        ball = self._hitter(hit)
        if ball.is_done:
            message = f"{ball.name} has finished this hole, and must not go back into the queue"
            if not ball.is_passed_over:
                self._faults.add(hit.line, Rule.FINISH, message)
            ball.is_passed_over = True
            ball.allow_unseen_shot()
            self.has_unseen_shot = True
        else:
            stops_at_marker = hit.yards < SHOT_LENGTHS[0] and hit.yards in ball.lies
            if hit.yards not in self._shot_lengths and not stops_at_marker:
                message = f"{ball.name} hit {hit.yards} yards, but a shot goes 50 to 200"
                self._faults.add(hit.line, Rule.SHOT, message)
            self._check_order(hit, ball)
            self._move(hit, ball)
        self._note(ball)
        printed = hit.to_go.value if hit.to_go else min(ball.lies)
        self.shots.append(PrintedShot(hit.line, self.number, ball.seat, hit.yards, max(0, printed)))
        in_play = range(len(self._in_play), len(self._maybe_in_play) + 1)
        self.cadence.append(ShotInHole(hit.line, in_play))

    def _hitter(self, hit: Hit) -> Ball:
        """Find whose shot this is. If the numbers are plainly another's, the name is the slip."""
        namesakes = self._named[hit.name]
        named = namesakes[0]
        if len(namesakes) > 1:
            named = max(namesakes, key=lambda ball: (_adds_up(hit, ball), max(ball.lies)))
            for other in namesakes:
                if other is not named and other.lies & named.lies:
                    named.mistake_for(other)
        if hit.to_go and hit.to_go.value > 0 and not _adds_up(hit, named):
            start = hit.to_go.value + hit.yards
            is_farthest = start == max(self._claims_to_hit.values()) > max(named.lies)
            if is_farthest and not self._faults.count(Rule.SUBTRACTION):
                farthest = max(self._claims_to_hit, key=self._claims_to_hit.__getitem__)
                self._faults.add(hit.line, Rule.ORDER, _out_of_turn(named, farthest))
                # Either it was the other's shot under the wrong name, or the sum is wrong too.
                named.lies.add(hit.to_go.value)
                named.allow_unseen_shot()
                self._note(named)
                return farthest
        return named

    def _check_order(self, hit: Hit, ball: Ball) -> None:
        """The farthest hits, and at equal distance either may."""
        if len(ball.lies) > 1 and hit.to_go and hit.to_go.value > 0 and _adds_up(hit, ball):
            ball.lies = {hit.to_go.value + hit.yards}
        self._claims_to_hit[ball] = DONE
        lie = max(ball.lies)
        if max(self._claims_to_hit.values()) > lie:
            farther = [each for each, claim in self._claims_to_hit.items() if claim > lie]
            farthest = max(farther, key=self._claims_to_hit.__getitem__)
            self._faults.add(hit.line, Rule.ORDER, _out_of_turn(ball, farthest))
            for each in farther:
                self._pass_over(each)

    def _move(self, hit: Hit, ball: Ball) -> None:
        """Check the subtraction, and move the ball."""
        right: set[int] = set()
        for lie in ball.lies:
            right |= lies_after(lie - hit.yards) if lie != DONE else set()
        if hit.to_go and _adds_up(hit, ball):
            right &= {hit.to_go.value} if hit.to_go.value > 0 else {0, DONE}
        elif hit.to_go:
            line, printed = hit.to_go
            before = max(ball.lies)
            is_explained = self._allow_for_gap(ball, before - hit.yards - printed)
            if hit.yards in SHOT_LENGTHS and not is_explained:
                working = f"{before} - {hit.yards} leaves {before - hit.yards}"
                self._faults.add(
                    line, Rule.SUBTRACTION, f"for {ball.name}, {working}, not {printed}"
                )
            right = lies_after(printed) | (set() if is_explained else few(right))
            if not self.shots and printed + hit.yards > 0:  # perhaps all start from this length
                for other in self._balls:
                    other.lies.add(printed + hit.yards)
                    self._note(other)
        ball.lies = right
        ball.count_stroke()
        if hit.finish:
            self._finish(hit, hit.finish, ball)
        ball.is_passed_over = False

    def _allow_for_gap(self, ball: Ball, gap: int) -> bool:
        """Allow that a ball which is a shot ahead of its sums had one that was not printed.

        Returns whether that was reported already, when the others hit before it.
        """
        if gap not in SHOT_LENGTHS:
            return False
        ball.allow_unseen_shot()
        self.has_unseen_shot = True
        return ball.is_passed_over

    def _finish(self, hit: Hit, line: int, ball: Ball) -> None:
        """Check a claim to have finished."""
        if ball.may_be_done:
            ball.lies = {DONE}
            return
        short = min(ball.lies)
        is_explained = not hit.to_go and self._allow_for_gap(ball, max(short, SHOT_LENGTHS[0]))
        if hit.yards in SHOT_LENGTHS and not is_explained:
            message = f"{ball.name} is said to finish, but has {short} yards to go"
            self._faults.add(line if hit.to_go else hit.line, Rule.FINISH, message, EARLY)
        ball.lies.add(DONE)

    def _take_lie(self, said: Lie) -> None:
        """Check a distance that is given outside a listing."""
        ball = _ball_at(said, self._named[said.name])
        if said.to_go is None or ball.may_be_done or said.to_go in ball.lies:
            return
        lie = max(ball.lies)
        if not self._allow_for_gap(ball, lie - said.to_go):
            message = f"{ball.name} has {lie} yards to go, not {said.to_go}"
            self._faults.add(said.line, Rule.SUBTRACTION, message)
        ball.lies = few(ball.lies) | lies_after(said.to_go)
        self._note(ball)

    def _take_count(self, said: Counted) -> None:
        """Check a count of strokes, or a score."""
        balls = self._named[said.name]
        if any(self._is_right(said, ball, 0) for ball in balls):
            return
        ball, way = balls[0], said.ways[0]
        if ball.is_passed_over and self._is_right(said, ball, 1):
            self._allow_for_gap(ball, SHOT_LENGTHS[0])
            return
        right = way.of(ball.hits, sum(ball.true_card), min(self._pars), min(self._earlier_pars))
        where = "so far" if way.has_earlier_holes else "here"
        if way.is_score:
            message = f"{ball.name} is {signed(right)} {where}, not {signed(said.value)}"
            self._faults.add(said.line, Rule.SCORE, message, "in play")
        elif way.ahead:
            message = f"{ball.name}'s count of strokes should be {right}, not {said.value}"
            self._faults.add(said.line, Rule.STROKES, message)
        else:
            message = f"{ball.name} took {counted(right, 'stroke')} {where}, not {said.value}"
            self._faults.add(said.line, Rule.STROKES, message)
        for each in balls:
            each.strokes = few(each.strokes, each.hits) | {ball.hits + said.value - right}

    def _is_right(self, said: Counted, ball: Ball, unseen: int) -> bool:
        """Whether a count follows from anything that the program may be working with."""
        for way in said.ways:
            totals = ball.totals if way.has_earlier_holes else [0]
            earlier_pars = self._earlier_pars if way.has_earlier_holes and way.is_score else [0]
            if any(
                way.of(strokes + unseen, total, par, earlier_par) == said.value
                for strokes in ball.strokes
                for total in totals
                for par in self._pars
                for earlier_par in earlier_pars
            ):
                return True
        return False

    def _take_listing(self, listing: Listing) -> None:
        """Check an order of turns: who is in it, their distances, and their order."""
        shot = self.cadence[-1]
        shot.listing = listing.line
        listed: dict[Ball, int] = {}
        slips = []  # of which only the first is reported
        for entry in listing.entries:
            unlisted = [ball for ball in self._named.get(entry.name, ()) if ball not in listed]
            if unlisted:
                ball = _ball_at(entry, unlisted)
                listed[ball] = entry.line
                if len(ball.lies) > 1 or entry.to_go not in ball.lies or ball.may_be_done:
                    slips += self._check_entry(entry, ball)
            elif entry.name in self._named:
                slips.append((entry.line, Rule.LISTING, f"{entry.name} is listed twice", "twice"))
        for ball in sorted(self._in_play.difference(listed), key=lambda each: each.seat):
            if not ball.is_passed_over:
                message = (
                    f"{ball.name} is missing from the order, with {max(ball.lies)} yards to go"
                )
                slips.append((listing.line, Rule.LISTING, message, "missing"))
                self._pass_over(ball)
        if misplaced := self._first_misplaced(list(listed)):
            ball, farther = misplaced
            message = f"{ball.name} is listed before {farther.name}, who is farther: "
            kind = AS_PLAYED if listing.entries[0].name == listing.next_to_hit else MISORDERED
            slips.append((listed[ball], Rule.LISTING, message + _against(farther, ball), kind))
        if slips:
            self._faults.add(*slips[0])
        sizes = (len(listing.entries), shot.in_play[0], shot.in_play[-1])
        shot.in_play = range(min(sizes), max(sizes) + 1)

    def _check_entry(self, entry: Lie, ball: Ball) -> list[tuple[int, Rule, str, str]]:
        """Check one player of a listing."""
        if ball.is_done:
            message = f"{ball.name} has finished this hole, but is still in the order of turns"
            slips = [] if ball.is_passed_over else [(entry.line, Rule.FINISH, message, "")]
            self._pass_over(ball)
            return slips
        ball.lies.discard(DONE)
        lie, slips = max(ball.lies), []
        if entry.to_go is not None and entry.to_go not in ball.lies:
            ball.lies = few(ball.lies) | {abs(entry.to_go)}
            if not self._allow_for_gap(ball, lie - entry.to_go):
                message = f"{ball.name} is listed at {entry.to_go} yards, but has {lie} to go"
                slips = [(entry.line, Rule.LISTING, message, WRONG_DISTANCE)]
        self._note(ball)
        return slips

    def _first_misplaced(self, listed: list[Ball]) -> tuple[Ball, Ball] | None:
        """Find the first ball that is listed before a farther one, and the farthest such."""
        found = farthest = None
        claim = DONE
        for ball in reversed(listed):
            if farthest and claim > max(ball.lies) and not ball.is_done:
                found = (ball, farthest)
            if self._claims_to_hit[ball] > claim:
                farthest, claim = ball, self._claims_to_hit[ball]
        return found

    def _pass_over(self, ball: Ball) -> None:
        """Report nothing more about where a ball is in the queue, until it hits again."""
        ball.is_passed_over = True
        self._claims_to_hit[ball] = DONE

    def _note(self, ball: Ball) -> None:
        """Take note of a ball whose lies have changed."""
        if ball.may_be_done:
            self._in_play.discard(ball)
        else:
            self._in_play.add(ball)
        if ball.is_done:
            self._maybe_in_play.discard(ball)
        else:
            self._maybe_in_play.add(ball)
        self._claims_to_hit[ball] = DONE if ball.is_passed_over else min(ball.lies)


def _ball_at(said: Lie, namesakes: list[Ball]) -> Ball:
    """Find the ball that is meant. Of namesakes, it is the one at that distance."""
    if len(namesakes) == 1:
        return namesakes[0]
    return max(namesakes, key=lambda ball: (said.to_go in ball.lies, max(ball.lies)))


def _adds_up(hit: Hit, ball: Ball) -> bool:
    """Whether the printed rest follows from this ball's lie. Past the marker, 0 will do."""
    if hit.to_go is None:
        return False
    if hit.to_go.value == 0:
        return any(0 <= lie <= hit.yards for lie in ball.lies)
    start = hit.to_go.value + hit.yards
    return start >= 0 and start in ball.lies


def _out_of_turn(hitter: Ball, farther: Ball) -> str:
    """Word a shot by the wrong player."""
    return f"{hitter.name} hit, but {farther.name} was farther: {_against(farther, hitter)}"


def _against(farther: Ball, nearer: Ball) -> str:
    """Set two distances side by side."""
    return f"{min(farther.lies)} against {max(0, *nearer.lies)}"
