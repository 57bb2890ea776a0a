"""A whole output, replayed hole by hole against its two input files."""

import re
from collections.abc import Sequence

from whoseturn.errors import brief
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checker.doubts import doubt_about, without_shots
from whoseturn.marking.checker.events import EventReader
from whoseturn.marking.checker.findings import Findings, Gap
from whoseturn.marking.checker.listings import ListingFinder
from whoseturn.marking.checker.meanings import Meanings
from whoseturn.marking.checker.mentions import MentionReader, printed_names
from whoseturn.marking.checker.results import Results
from whoseturn.marking.checker.shots import ShotFinder
from whoseturn.marking.checker.tally import Tee, Turn
from whoseturn.marking.checker.variety import ENOUGH_SHOTS, check_variety
from whoseturn.marking.referee.ball import Ball, few, sums
from whoseturn.marking.referee.cadence import check_cadence
from whoseturn.marking.referee.faults import REPEATED, FaultList, Rule
from whoseturn.marking.referee.hole import AS_PLAYED, EARLY, WRONG_DISTANCE, HoleReferee
from whoseturn.names import listed

# Our largest round prints about 150,000 lines. Far more than that is a loop that never ended.
MOST_LINES = 500_000


def check_text(text: str, setup: GolfSetup) -> Findings:
    """Check one program's output."""
    lines = text.split("\n", MOST_LINES)
    is_cut = len(lines) > MOST_LINES and bool(lines[-1].strip())
    if is_cut:
        text = text[: -len(lines[-1])]
    names = printed_names(setup.players, text)
    mentions = MentionReader(names, text).read()
    crash = re.search(r"(?m)^.{0,80}(Exception|[Ee]rror)\b.*", text[-20_000:])
    cause = f' It ends with: "{brief(crash[0], 120)}"' if crash else ""
    turns = ShotFinder(mentions, names, setup.holes).turns()
    if turns:
        replay = Replay(setup, names, turns)
        findings = replay.findings(mentions[-1].line, cause, is_cut)
        if doubt := doubt_about(findings.faults, turns, replay.meanings):
            findings = doubt
    else:
        findings = without_shots(mentions, names, cause)
    if is_cut:
        cut = Gap(None, f"anything after line {MOST_LINES:,}, where the output was cut")
        findings = findings._replace(gaps=(*findings.gaps, cut))
    return findings


class Replay:
    """Follows the turns of one output. It changes holes when the program does."""

    def __init__(self, setup: GolfSetup, names: list[str], turns: Sequence[Turn]) -> None:
        """Work out what the turns claim, and check all but the end of the round."""
        self._holes, self._names, self._turns = setup.holes, names, turns
        self._faults = FaultList()
        self._facts_seen: set[str] = set()
        self._miscount = 0  # by how much the program's hole numbers are out
        self._referees: list[HoleReferee] = []
        self._pars: list[set[int]] = []  # of each hole played: the file's, and any printed
        self._earlier_pars = {0}
        self._has_cards = False
        self._balls = self._field()
        listings = ListingFinder(turns, names).listings()
        self.meanings = Meanings(turns, listings, setup.holes)
        reader = EventReader(turns, self.meanings, listings)
        for index, turn in enumerate(turns):
            if turn.tee:
                line = min(
                    (told.line for told in turn.tee.heading.values()), default=turn.said.line
                )
                if index:
                    self._close_hole(line)
                self._tee_off(turn.tee, line)
            for event in reader.events(index):
                self._referees[-1].take(event)

    def findings(self, last_line: int, cause: str, is_cut: bool) -> Findings:
        """Finish the checks that need the whole round."""
        shots = [shot for referee in self._referees for shot in referee.shots]
        gaps = []
        if is_cut:
            message = f"the output goes on past {MOST_LINES:,} lines; does a loop never end?"
            self._faults.add(MOST_LINES + 1, Rule.INCOMPLETE, message, "cut")
        elif stop := self._early_stop():
            self._faults.add_for_round(
                last_line, Rule.INCOMPLETE, f"the output stops {stop}.{cause}"
            )
            gaps.append(Gap(Rule.SCORE, "the final scores, since the round is not played out"))
        elif len(self._referees) < len(self._holes):
            gaps.append(Gap(Rule.SCORE, "the final scores, since a hole was skipped"))
        else:
            self._close_hole(last_line)
            results = Results(self._turns, self._balls, self._pars, self._par_so_far())
            results.check(self._faults, last_line, cause)
            self._has_cards = results.has_cards
        regular = [referee.cadence for referee in self._referees if not referee.has_unseen_shot]
        for line, rule, message, *_ in check_cadence(regular, len(self._balls)):
            self._faults.add(line, rule, message)
        untold = {turn.said.line for turn in self._turns if turn.slot is None}
        if sameness := check_variety([shot for shot in shots if shot.line not in untold]):
            self._faults.add_for_round(sameness.line, sameness.rule, sameness.message)
        gaps += self._drop_consequences()
        return Findings(self._faults.gathered(), (*self._gaps(), *gaps), tuple(shots))

    def _drop_consequences(self) -> list[Gap]:
        """Charge one mistake to one rule. Return what a mistake leaves impossible to judge."""
        faults = self._faults
        if faults.count(Rule.ORDER):
            faults.drop(Rule.LISTING, AS_PLAYED)
        if not self._are_sums_wrong():
            return []
        faults.drop(Rule.FINISH, EARLY)
        if self.meanings.gives_rests:
            faults.drop(Rule.LISTING, WRONG_DISTANCE)
        is_often = 10 * faults.count(Rule.ORDER) > len(self._turns)
        is_order_wrong = self.meanings.gives_rests and is_often
        if is_order_wrong or not faults.count(Rule.ORDER):
            return []
        faults.drop(Rule.ORDER, "")
        return [Gap(Rule.ORDER, "the order of turns, since the distances are wrong")]

    def _are_sums_wrong(self) -> bool:
        """Whether the distances are wrong so often that nobody's lie is known."""
        wrong = self._faults.count(Rule.SUBTRACTION)
        if not self.meanings.gives_rests:
            wrong += len(self._balls) * self._faults.count(Rule.LISTING, WRONG_DISTANCE)
        return wrong >= max(REPEATED, len(self._turns) / 4)

    def _field(self) -> list[Ball]:
        """Give each player a ball. One who never plays is a single fault, and is then left out."""
        names, turns = self._names, self._turns
        hitters = {turn.standing.name for turn in turns}
        absent = [name for name in names if name not in hitters]
        is_short = len(turns) < 2 * len(names) and all(turn.standing.lie > 0 for turn in turns)
        if not absent or (is_short and turns[-1].standing.hole == 0):  # it only stopped early
            return [Ball(seat, name) for seat, name in enumerate(names)]
        message = f"no shot is by {listed(absent[:5])}; read every line of the players file"
        self._faults.add(turns[0].said.line, Rule.PLAYERS, message)
        return [Ball(seat, name) for seat, name in enumerate(names) if name in hitters]

    def _tee_off(self, tee: Tee, line: int) -> None:
        """Check a hole's heading, and give the hole a referee."""
        number, hole = tee.hole, self._holes[tee.hole]
        expected = self._referees[-1].number + 1 if self._referees else 0
        if number > expected:
            self._faults.add(line, Rule.INCOMPLETE, f"hole {expected + 1} is never played")
        right = {"number": number + 1 + self._miscount, "par": hole.par, "length": hole.yards}
        used = {fact: {value} for fact, value in right.items()}
        for fact, told in tee.heading.items():
            used[fact].add(told.value)
            if told.value != right[fact] and not (fact == "number" and told.value == number + 1):
                message = f"hole {number + 1}'s {fact} is given as {told.value}, not {right[fact]}"
                self._faults.add(told.line, Rule.HOLE, message, fact)
                if fact == "number" and not self._referees:
                    self._miscount = told.value - right[fact]
        if not tee.heading and (self._facts_seen or not self._referees):
            message = f"hole {number + 1} starts without its number, par and length being shown"
            self._faults.add(line, Rule.HOLE, message)
        self._facts_seen.update(tee.heading)
        pars = (used["par"], self._earlier_pars)
        self._referees.append(HoleReferee(number, used["length"], pars, self._balls, self._faults))
        self._pars.append(used["par"])
        self._earlier_pars = few(sums(*pars), self._par_so_far())

    def _par_so_far(self) -> int:
        """Return the file's par for the holes that have been started."""
        return sum(self._holes[referee.number].par for referee in self._referees)

    def _close_hole(self, line: int) -> None:
        """Add a hole's strokes to the cards, and report anyone who was left on it."""
        referee = self._referees[-1]
        if stranded := referee.stranded:
            message = f"hole {referee.number + 1} ends, but {_short(stranded[0])}"
            self._faults.add(line, Rule.FINISH, message, EARLY)
        for ball in referee.unfinished:
            ball.allow_unseen_shot()
        for ball in self._balls:
            ball.sign_card()

    def _early_stop(self) -> str:
        """Say where the play stops, if that is before the end."""
        referee = self._referees[-1]
        if (left := referee.stranded) and not self._are_sums_wrong():
            return f"on hole {referee.number + 1}, where {_short(left[0])}"
        if referee.number + 1 < len(self._holes):
            return f"after hole {referee.number + 1} of {len(self._holes)}"
        return ""

    def _gaps(self) -> list[Gap]:
        """List what this output leaves out."""
        gaps = [
            Gap(Rule.HOLE, f"each hole's {fact}, which is not printed")
            for fact in ("par", "length")
            if fact not in self._facts_seen
        ]
        if not self.meanings.distances:
            gaps.append(Gap(Rule.SUBTRACTION, "the subtraction, since no distance is printed"))
        if not self.meanings.gives_strokes and not self._has_cards:
            gaps.append(Gap(Rule.STROKES, "the strokes on each hole, which are not printed"))
        if any(turn.slot is None for turn in self._turns):
            gaps.append(Gap(Rule.SHOT, "the shots that finish a hole, which are not printed"))
        if len(self._turns) < ENOUGH_SHOTS:
            gaps.append(Gap(Rule.RANDOM, "whether the shots vary, since there are so few"))
        return gaps


def _short(ball: Ball) -> str:
    """Say how far an unfinished ball has to go."""
    return f"{ball.name} has {min(ball.lies)} yards to go"
