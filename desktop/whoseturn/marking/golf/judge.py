"""Golf's verdicts, from watching a program play. A fault is charged where it begins, and once."""

import re
from collections.abc import Sequence

from whoseturn.marking.golf.criteria import files, holes
from whoseturn.marking.golf.criteria.comments import judge_comments
from whoseturn.marking.golf.criteria.counting import judge_counting
from whoseturn.marking.golf.criteria.listing import judge_listing
from whoseturn.marking.golf.criteria.order import judge_order, nobody_plays
from whoseturn.marking.golf.criteria.queue import find_queue, judge_queue, uses_javas_queue
from whoseturn.marking.golf.criteria.shots import is_printed_late, judge_shots, needs_more_shots
from whoseturn.marking.golf.criteria.stops import Stop
from whoseturn.marking.golf.own_list.showing import begins_in_queue, explained, whole_round
from whoseturn.marking.golf.rounds import ALONE, LONG, PLANS
from whoseturn.marking.golf.watcher import Watcher
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program, is_its_own_fault, main_of
from whoseturn.marking.verdict import MET, SHOWN, Reason, Verdict, failed, has_fault, undecided
from whoseturn.programs.java.tree import Node, find_in

PLAYED = ("files", "queue", "shots", "listing", "strokes", "holes", "scores")
GOLF_WORDS = (r"hole|golf", r"yard|stroke|\bpar\b", r"(players|holes)\.txt")


def golf_relevance(files: Sequence[Node]) -> int:
    """Count the kinds of golf's words among some files' variables and texts."""
    words = [each.name for each in find_in(files, "VARIABLE")]
    words += [each.text for each in find_in(files, "STRING_LITERAL")]
    text = " ".join(words).lower()
    return sum(re.search(pattern, text) is not None for pattern in GOLF_WORDS)


def judge_golf(program: Program) -> dict[str, Verdict]:
    """Give a verdict on each criterion of golf."""
    main = main_of(program.files)
    if main is None:
        reason = Reason("there is no main method to run", file=program.files[0].source.name)
        verdicts = dict.fromkeys(PLAYED, undecided(reason))
    else:
        verdicts = GolfJudge(program, main).verdicts()
    return verdicts | {"comments": judge_comments(program.files)}


class GolfJudge:
    """Judges one program. The order matters: a round that has gone wrong proves nothing more."""

    def __init__(self, program: Program, main: Node) -> None:
        """Watch the program play the usual rounds."""
        self._program = program
        self._watcher = Watcher(program, main.symbol)
        self._rounds = self._watcher.play_all(PLANS)
        self._queue = find_queue(self._rounds)
        self._reasons: dict[str, Verdict] = dict.fromkeys(PLAYED, MET)
        self._seen: set[str] = set()  # the criteria that the runs have shown

    def verdicts(self) -> dict[str, Verdict]:
        """Judge every criterion that shows in a run. What did not show is left to a person."""
        self._add(uses_javas_queue(self._program.files))
        unread = files.unread_files(self._watcher.first)
        self._add(unread)
        if not unread:
            self._judge_play()
            self._judge_output()
        why = unread[0] if unread else self._why_unseen()
        doubt = undecided(why._replace(message=f"not checked, since {why.message}"))
        for criterion in PLAYED:
            if criterion not in self._seen and not self._reasons[criterion]:
                self._reasons[criterion] = doubt
        seen = (self._watcher, self._rounds, self._queue)
        self._reasons = explained(self._reasons, *seen)
        if self._program.shows and not has_fault(self._reasons["queue"]):
            self._reasons[SHOWN] = (Reason("", whole_round(*seen)),)
        return self._reasons

    def _add(self, verdict: Verdict | None, criterion: str = "") -> None:
        """Take a verdict. Each fault goes to its kind's criterion, and a doubt to the one named."""
        if verdict is not None:
            self._seen.add(criterion)
            for reason in verdict:
                self._reasons[reason.kind.criterion if reason.kind else criterion] += (reason,)

    def _judge_play(self) -> None:
        """Judge what the objects show: who played, from where, how far, and in what order."""
        rounds = self._rounds
        self._add(files.other_files(self._watcher.first, self._program.assignment))
        left_out = files.left_out(rounds)
        self._add(left_out)
        shots = judge_shots(rounds)
        tees = holes.wrong_tees(rounds)
        if not any(each.kind in (Kind.SUBTRACTION, Kind.NOT_RANDOM) for each in shots or ()):
            self._add(tees)
        order = judge_order(rounds) or nobody_plays(rounds)
        self._add(order)
        self._add(holes.wrong_holes(rounds, drops_lines=bool(left_out)))
        is_explained = any(self._reasons[each] for each in ("queue", "holes", "files"))
        self._judge_stops(is_explained or any(each.is_troubled for each in rounds))
        if has_fault(self._reasons["queue"]) and any(each.is_troubled for each in rounds):
            rounds += self._watcher.play_all(ALONE)
            judge_order(rounds)
            shots = judge_shots(rounds)
        if needs_more_shots(rounds):
            shots = judge_shots(rounds + self._watcher.play_all([LONG]))
        self._add(shots, "shots")
        self._judge_queue()
        if any(each.strokes for each in rounds):
            self._seen.add("files")
        whole = [r for r in rounds if r.outcome.has_ended or len(r.holes) == len(r.round.holes)]
        if any(len(each.holes) > 1 for each in whole):
            self._seen.add("holes")

    def _judge_stops(self, is_explained: bool) -> None:
        """Charge the first crash or endless loop, unless a known fault may be its cause."""
        if closing := self._watcher.closing():
            why = self._program.why_stopped(closing.outcome, closing.run)
            message = f"{why.message}, since it has closed System.in before this"
            self._add(failed(Kind.WAITKEY, why._replace(message=message)))
        for watched in self._rounds:
            if watched.outcome.has_ended:
                continue
            why = self._program.why_stopped(watched.outcome, watched.run)
            if not is_its_own_fault(watched.outcome):
                self._add(undecided(why), "holes" if watched.strokes else "files")
                return
            if not is_explained:
                self._add(failed(self._kind_of_stop(watched), why))
                is_explained = True
            watched.is_troubled = watched.is_troubled or has_fault(self._reasons["queue"])

    def _kind_of_stop(self, watched: Watched) -> Kind:
        """Tell a stop's kind by the part that was at work, unless the queue had led it astray."""
        kind = Stop(watched, self._queue).kind(self._rounds)
        may_follow = kind in (Kind.HOLES_STOP, Kind.LISTING)
        if may_follow and begins_in_queue(self._watcher, watched, self._queue):
            return Kind.QUEUE_STOP
        return kind

    def _judge_queue(self) -> None:
        """Judge what the queue is made of, if several players were seen to take their turns."""
        rounds = [each for each in self._rounds if self._queue or not each.is_troubled]
        is_played = any(len(each.strokes) > 2 * len(each.seats) > 2 for each in rounds)
        if self._reasons["queue"] and self._queue is None:
            return
        if is_played and not uses_javas_queue(self._program.files):
            files = self._program.files
            self._add(judge_queue(files, self._queue, self._watcher.step_by_step), "queue")

    def _judge_output(self) -> None:
        """Judge what must be shown: headings, listings, counts and scores."""
        rounds = self._rounds
        if any(each.strokes for each in rounds) and not self._is_output_readable():
            self._seen.discard("holes")
            return
        headings = holes.wrong_headings(rounds)
        self._add(headings)
        self._add(judge_listing(rounds, self._queue), "listing")
        strokes, scores = judge_counting(rounds, may_lack_par=bool(headings))
        self._add(strokes, "strokes")
        self._add(scores, "scores")

    def _is_output_readable(self) -> bool:
        """Whether the program prints the players' names, and prints as it goes."""
        tokens = [token for each in self._rounds for token in each.printed.tokens]
        has_names = any(token.seat is not None for token in tokens)
        return has_names and not is_printed_late(self._watcher.first)

    def _why_unseen(self) -> Reason:
        """Say why the runs did not show all that they should have."""
        stopped = [each for each in self._rounds if not each.outcome.has_ended]
        first = self._watcher.first
        if stopped:
            return self._program.why_stopped(stopped[0].outcome, stopped[0].run)
        if not first.strokes:
            return first.reason("no player's distance was seen to move with the shots", 1)
        if not self._is_output_readable():
            return first.reason("the output does not name the players as they play", 1)
        return first.reason("the rounds that were played do not show it", 1)
