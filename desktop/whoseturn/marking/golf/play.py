"""Judging the criteria that show in the runs. One slip costs one criterion."""

from collections.abc import Sequence

from whoseturn.marking.checker.findings import RULES
from whoseturn.marking.golf.queue_source import queue_classes
from whoseturn.marking.golf.rounds import COURSE_SIZE, HOLES_FILE, PLAYERS_FILE, Played
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program, is_its_own_fault
from whoseturn.marking.referee.faults import Fault, Rule
from whoseturn.marking.referee.hole import AS_PLAYED, MISORDERED
from whoseturn.marking.verdict import MET, Reason, Verdict, failed, undecided
from whoseturn.programs.java.runner import Ending
from whoseturn.programs.java.tree import calls_any

SEEDS = ("java.util.Random#<init>(long", "java.util.Random#setSeed")
CLOCKS = (
    "java.lang.System#currentTimeMillis",
    "java.util.Date#",
    "java.util.Calendar#",
    "java.time.",
)
ENOUGH_SHOTS = 40  # with fewer in all the runs together, finding no fault proves too little
LINES_OF_A_ROUND = 10  # a shorter output is a complaint or a question, and not a round


class PlayJudge:
    """Works out each criterion's verdict from a program's rounds, which come smallest first."""

    def __init__(self, program: Program, rounds: Sequence[Played]) -> None:
        """Take the rounds. `verdicts` does the judging."""
        self._program = program
        self._rounds = list(rounds)
        self._faults: dict[str, dict[object, Reason]] = {criterion: {} for criterion in RULES}
        self._doubts: dict[str, Reason] = {}

    def verdicts(self) -> dict[str, Verdict]:
        """Judge every criterion of `RULES`."""
        if not self._never_opens_files():
            self._judge_sizes()
            for played in self._rounds:
                self._judge_round(played)
            self._judge_dice()
            self._judge_waiting()
            self._doubt_the_unseen()
        verdicts = {}
        for criterion, faults in self._faults.items():
            if faults:
                verdicts[criterion] = failed(
                    next(kind for kind in Kind if kind.criterion == criterion), *faults.values()
                )
            elif criterion in self._doubts:
                verdicts[criterion] = undecided(self._doubts[criterion])
            else:
                verdicts[criterion] = MET
        return verdicts

    def _fault(self, criterion: str, kind: object, reason: Reason) -> None:
        """Record a fault, unless a smaller run has shown one of its kind."""
        if kind is Rule.RANDOM and self._reads_clock():
            message = f"{reason.message}. If the seed is the time, quick keys may be the only cause"
            self._doubt(reason._replace(message=message), criterion)
        else:
            self._faults[criterion].setdefault(kind, reason)

    def _reads_clock(self) -> bool:
        """Whether the program may take a seed from the clock, which hardly moves during a run."""
        return calls_any(self._program.files, SEEDS) and calls_any(self._program.files, CLOCKS)

    def _doubt(self, reason: Reason, *criteria: str) -> None:
        """Leave some criteria to a person, unless they turn out to have a fault."""
        for criterion in criteria:
            self._doubts.setdefault(criterion, reason)

    def _never_opens_files(self) -> bool:
        """Fault a program that plays a round of its own. Nothing else can then be checked."""
        first = self._rounds[0]
        opened = {name for played in self._rounds for name in played.outcome.opened}
        unread = " or ".join(name for name in (PLAYERS_FILE, HOLES_FILE) if name not in opened)
        is_whole = first.outcome.has_ended and first.run.output.count("\n") >= LINES_OF_A_ROUND
        is_other_round = first.breaks(Rule.NO_SHOTS, Rule.NOT_UNDERSTOOD, Rule.PLAYERS, Rule.HOLE)
        if not (unread and is_whole and is_other_round):
            return False
        message = f"the program never opens {unread}, so it plays a round of its own"
        self._fault("files", "unread", Reason(message, first.run, 1))
        self._doubt(Reason(f"not checked, since it never opens {unread}", first.run, 1), *RULES)
        return True

    def _judge_sizes(self) -> None:
        """Fault a program that fits only some sizes of file, and judge the rest on the course's."""
        usual = [each for each in self._rounds if each.size == COURSE_SIZE]
        if not usual or not all(each.outcome.has_ended and each.findings.shots for each in usual):
            return
        for played in self._rounds:
            if played.breaks(Rule.PLAYERS):
                self._take_faults(played, [Rule.PLAYERS])
            elif self._crashes_on_its_size(played):
                self._fault("files", "stop", self._why_stopped(played))
        if self._faults["files"]:
            self._rounds = usual

    def _crashes_on_its_size(self, played: Played) -> bool:
        """Whether a run crashes before its first shot, or by running off the end of a list."""
        if played.outcome.ending is not Ending.CRASHED or not is_its_own_fault(played.outcome):
            return False
        if not played.findings.shots:
            return played.breaks(Rule.NO_SHOTS)
        return "IndexOutOfBounds" in played.outcome.error and not self._stops_in_queue(played)

    def _judge_round(self, played: Played) -> None:
        """Take one round's faults, or the reason why it shows none."""
        if played.findings.shots and not played.breaks(Rule.NOT_UNDERSTOOD):
            rules = [rule for rules in RULES.values() for rule in rules]
            if not played.outcome.has_ended:  # the stop itself is the reason for these
                rules = [rule for rule in rules if rule not in (Rule.INCOMPLETE, Rule.SCORE)]
                self._judge_stop(played)
            self._take_faults(played, rules)
        elif not played.outcome.has_ended:
            if self._stops_in_queue(played) and is_its_own_fault(played.outcome):
                self._fault("queue", "stop", self._why_stopped(played))
            self._doubt(self._why_stopped(played), *self._unproven_by(played))
        else:
            fault = played.findings.faults[0]
            self._doubt(_reason(fault, played), *self._unproven_by(played))

    def _unproven_by(self, played: Played) -> list[str]:
        """List the criteria that cannot pass, given that a round could not be followed."""
        followed = [each for each in self._rounds if each.findings.shots]
        if played.outcome.has_ended and followed and played.size[1] == 1:
            # A round of one hole may be too short to follow, or its hole may be the skipped one.
            is_skipped = any(each.breaks(Rule.INCOMPLETE) for each in followed)
            return [] if is_skipped or played.breaks(Rule.NOT_UNDERSTOOD) else ["files"]
        return list(RULES)

    def _take_faults(self, played: Played, rules: Sequence[Rule]) -> None:
        """Record a round's faults of some rules, each under its criterion."""
        for fault in played.findings.faults:
            if fault.rule in rules and not self._only_shows_wrong_queue(fault):
                criterion = next(name for name, own in RULES.items() if fault.rule in own)
                self._fault(criterion, fault.rule, _reason(fault, played))

    def _only_shows_wrong_queue(self, fault: Fault) -> bool:
        """Whether a listing is out of order because the queue that it prints is."""
        is_misordered = fault.rule is Rule.LISTING and fault.kind in (MISORDERED, AS_PLAYED)
        return is_misordered and any(each.breaks(Rule.ORDER) for each in self._rounds)

    def _judge_stop(self, played: Played) -> None:
        """Charge a crash or an endless loop to the one criterion that it belongs to."""
        reason = self._why_stopped(played)
        outcome = played.outcome
        may_be_wordy = outcome.ending is Ending.OUTPUT and played.size[0] == 100
        if may_be_wordy or not is_its_own_fault(outcome):
            self._doubt(reason, "files", "holes", "scores")
        elif self._stops_in_queue(played) or played.breaks(Rule.FINISH):
            self._fault("queue", "stop", reason)
        elif outcome.ending is not Ending.CRASHED and played.breaks(*RULES["shots"]):
            self._fault("shots", "stop", reason)
        elif "No line found" in outcome.error or "Stream closed" in outcome.error:
            self._fault("listing", "stop", reason)  # it has closed the keyboard at a waitkey
        elif played.breaks(Rule.INCOMPLETE):
            self._fault("holes", "stop", reason)
        elif played.breaks(Rule.SCORE):
            self._fault("scores", "stop", reason)
        else:
            self._doubt(reason, "scores")

    def _stops_in_queue(self, played: Played) -> bool:
        """Whether a run was inside the student's queue when it stopped."""
        queues = {each.symbol for each in queue_classes(self._program.files)}
        inner_places = played.outcome.stack[:-1]  # the last is main, which may be in that class
        return any(place.owner.partition("$")[0] in queues for place in inner_places)

    def _why_stopped(self, played: Played) -> Reason:
        """Name a round's crash or endless loop."""
        return self._program.why_stopped(played.outcome, played.run)

    def _judge_dice(self) -> None:
        """Fault two runs that open with the same shots, as fair dice do once in 10¹³ times."""
        openings = set()
        for played in self._rounds:
            opening = tuple(shot.yards for shot in played.findings.shots[:6])
            if len(opening) == 6 and opening in openings:
                message = "another run starts with the very same shots; give Random no fixed seed"
                line = played.findings.shots[0].line
                self._fault("shots", Rule.RANDOM, Reason(message, played.run, line))
            openings.add(opening)

    def _judge_waiting(self) -> None:
        """Fault a program that never reads the keyboard in the middle of a hole."""
        long_holes = []
        for played in self._rounds:
            lines = [shot.line for shot in played.findings.shots if shot.hole == 0]
            if len(lines) > 2 * played.size[0]:
                if any(lines[0] <= wait < lines[-1] for wait in played.outcome.waits):
                    return
                long_holes.append((played.run, lines[played.size[0]]))
        if long_holes and not self._faults["listing"]:
            message = "the program goes on without waiting for a key after the order of turns"
            self._fault("listing", "wait", Reason(message, *long_holes[0]))

    def _doubt_the_unseen(self) -> None:
        """Let no criterion pass that the runs did not show."""
        followed = [each for each in self._rounds if each.findings.shots]
        stopped = [each for each in self._rounds if not each.outcome.has_ended]
        if stopped:
            stop = self._why_stopped(stopped[0])
            cause = stop._replace(message=f"not checked in full, because of this: {stop.message}")
        else:
            cause = Reason("not checked, since no round is played out", self._rounds[-1].run, 1)
        if sum(len(each.findings.shots) for each in followed) < ENOUGH_SHOTS:
            self._doubt(cause, *RULES)
        if not any(each.size[1] > 1 and not each.breaks(Rule.INCOMPLETE) for each in followed):
            self._doubt(cause, "holes", "scores")
        for criterion, rules in RULES.items():
            for rule in rules:
                self._doubt_gap(criterion, rule, followed)

    def _doubt_gap(self, criterion: str, rule: Rule, followed: list[Played]) -> None:
        """Leave a criterion to a person if every run leaves out what one of its rules needs."""
        gaps = [
            [gap for gap in each.findings.gaps if gap.rule in (rule, None)] for each in followed
        ]
        if not gaps or not all(gaps):
            return
        # Right final scores need right strokes, and a right order needs right subtraction.
        proof = {Rule.STROKES: "scores", Rule.SUBTRACTION: "queue"}.get(rule)
        if proof is None or self._faults[proof] or proof in self._doubts:
            message = f"the output does not let this be checked: {gaps[0][0].message}"
            self._doubt(Reason(message, followed[0].run, 1), criterion)


def _reason(fault: Fault, played: Played) -> Reason:
    """Turn one of the checker's faults into a reason."""
    times = f" ({fault.count:,} times in this run)" if fault.count > 1 else ""
    return Reason(fault.message + times, played.run, fault.line)
