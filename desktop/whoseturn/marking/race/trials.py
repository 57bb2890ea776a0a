"""Calling one PlayGame many times, and holding its winners against the exact odds."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from whoseturn.games.chances import Odds
from whoseturn.games.exact_odds import odds_of
from whoseturn.games.race.rules import REGULAR_FINISH, RaceSetup
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program, is_its_own_fault
from whoseturn.marking.race.methods import NUMBERS, TEXT, GameMethod
from whoseturn.marking.race.winner import NAMES, Announcement, read_winner
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, undecided
from whoseturn.programs.java.runner import Ending, Job, Outcome
from whoseturn.programs.java.tree import CLASSES, find_in

TOO_UNLIKELY = 1e-9
KEPT_BYTES = 400  # of each call's output, whose end names the winner
UNSEEDED = "java.util.Random#<init>()"


class Trial(NamedTuple):
    """A race, and how many times it is run."""

    most_steps: tuple[int, int]
    calls: int
    finish: int = REGULAR_FINISH

    def setup(self) -> RaceSetup:
        """Return the race."""
        return RaceSetup(NAMES, self.most_steps, self.finish)


# Each is the quickest to show some slip. The winner of an uneven race is certain, or nearly.
REGULAR_TRIALS = (
    Trial((1, 1), 5),  # no luck at all, so the turns can be counted
    Trial((1, 60), 40),
    Trial((60, 1), 40),
    Trial((1, 2), 60),  # steps that never reach the most
    Trial((2, 1), 60),
    Trial((3, 2), 200),
    Trial((60, 60), 600),  # both cross on the same turn, and the farther must win
    Trial((9, 7), 400),
    Trial((25, 40), 600),
)
FINISH_TRIALS = (
    Trial((1, 1), 5, 7),
    Trial((1, 1), 5, 100),
    Trial((2, 3), 600, 1),  # a short race is more open than one to 30
    Trial((3, 2), 600, 2),
    Trial((12, 12), 400, 5),
    Trial((50, 40), 200, 900),  # and a long one less so
)


class Tried(NamedTuple):
    """A trial as one method ran it."""

    trial: Trial
    title: str
    outcome: Outcome
    winners: list[Announcement]

    def wins(self, seat: int | None) -> int:
        """Count the calls that a seat won, or with None, that nobody did."""
        return sum(each.seat == seat for each in self.winners)

    def reason(self, message: str, call: int = 0) -> Reason:
        """Make a reason whose evidence is the end of one call's output."""
        output = self.outcome.calls[call].output
        if len(output.encode()) >= KEPT_BYTES:
            output = "…\n" + output.partition("\n")[2]
        return Reason(message, Run(self.title, output), output.rstrip().count("\n") + 1)


def try_method(program: Program, method: GameMethod, trials: Sequence[Trial]) -> list[Tried]:
    """Run the trials, up to the first that the method does not get through."""
    keeps_state = _keeps_state(program)
    tried = []
    for seed, trial in enumerate(trials):
        arguments = method.arguments(trial.setup())
        job = Job(
            method.node.symbol,
            arguments,
            seed=seed,
            calls=trial.calls,
            reloads=keeps_state,
            cpu_seconds=2 + trial.calls / 50,
            kept_bytes=KEPT_BYTES,
        )
        outcome = program.runner.run(job)
        written = ", ".join(f'"{each}"' if each in NAMES else str(each) for each in arguments)
        winners = [read_winner(call.output) for call in outcome.calls]
        tried.append(Tried(trial, f"{method.node.name}({written})", outcome, winners))
        if outcome.ending is not Ending.FINISHED:
            break
    return tried


def _keeps_state(program: Program) -> bool:
    """Whether a static field could carry one call's totals, or its fixed seed, into the next."""
    for owner in find_in(program.files, *CLASSES):
        for field in owner.parts("VARIABLE"):
            is_constant = field.has_modifier("final") and field.type in (TEXT, *NUMBERS)
            is_fair_dice = any(each.symbol == UNSEEDED for each in field.parts("NEW_CLASS"))
            is_harmless = is_constant or is_fair_dice or field.type == "java.util.Scanner"
            if field.has_modifier("static") and not is_harmless:
                return True
    return False


def judge_trials(program: Program, method: GameMethod, tried: Sequence[Tried]) -> Verdict:
    """Give the verdict of the first trial that shows something wrong."""
    last = tried[-1]
    if last.outcome.ending is Ending.EXITED:
        return undecided(at(method.node, "the method ends the program, so it cannot be repeated"))
    if last.outcome.ending is not Ending.FINISHED:
        run = last.reason("", call=-1).run
        assert run is not None
        reason = program.why_stopped(last.outcome, run)
        is_its_own = is_its_own_fault(last.outcome) and not _needs_main(last.outcome)
        return failed(Kind.PLAY_GAME, reason) if is_its_own else undecided(reason)
    fewest_draws = min(call.draws for each in tried for call in each.outcome.calls)
    for each in tried:
        # A race of one turn shows whether the steps are all that the method draws.
        verdict = _judge_turns(each, draws_two_a_turn=fewest_draws == 2)
        if verdict is MET:
            verdict = _judge_odds(each)
        if verdict is not MET:
            return tuple(_in_loop(why, method) for why in verdict)
    return MET


def _in_loop(reason: Reason, method: GameMethod) -> Reason:
    """Add to a reason the place where the race is run: the method's loop, or else the method."""
    place = next(iter(method.node.find("WHILE_LOOP", "DO_WHILE_LOOP", "FOR_LOOP")), method.node)
    return reason._replace(file=place.source.name, source_line=place.line)


def _needs_main(outcome: Outcome) -> bool:
    """Whether a stop may come of skipping main, which could have set a field or fed a question."""
    return "NullPointerException" in outcome.error or bool(outcome.waits)


def _judge_turns(tried: Tried, draws_two_a_turn: bool) -> Verdict:
    """Count turns by the random numbers drawn. That shows what hardly moves the odds."""
    trial = tried.trial
    draws = [call.draws for call in tried.outcome.calls]
    turns = trial.finish + 1
    if trial.most_steps == (1, 1) and 0 < max(draws) < 2 * turns:
        message = (
            f"the race stops too soon. At 1 step a turn, both runners need {turns} turns to be "
            f"over {trial.finish}: that is {2 * turns} random steps, and this takes {max(draws)}"
        )
        return failed(Kind.PLAY_GAME, tried.reason(message))
    if draws_two_a_turn and trial.most_steps == (1, 1) and min(draws) // 2 > turns:
        message = (
            f"the race does not end at its finish line. At 1 step a turn, getting over "
            f"{trial.finish} takes {turns} turns, and this takes {draws[0] // 2}"
        )
        return failed(Kind.PLAY_GAME, tried.reason(message))
    if draws_two_a_turn and trial.most_steps == (1, 60) and min(draws) >= 2 * turns:
        message = f"the race takes {turns} turns, though the faster runner should end it in a few"
        return failed(Kind.PLAY_GAME, tried.reason(message))
    return MET


def _judge_odds(tried: Tried) -> Verdict:
    """Fault a count of wins that fair dice would give once in a billion times."""
    odds, calls = _odds(tried.trial), len(tried.winners)
    unread = [n for n, each in enumerate(tried.winners) if each == Announcement(None, False)]
    if _is_too_many(len(unread), calls, odds.tie):
        return undecided(tried.reason("no winner's name could be read here", unread[0]))
    for seat, name in enumerate(NAMES):
        wins, chance = tried.wins(seat), odds.win[seat]
        is_too_few = _is_too_many(calls - wins, calls, 1 - chance)
        if is_too_few or _is_too_many(wins, calls, chance + odds.tie):
            message = (
                f"{name} is named the winner in {wins} of {calls} calls, but the exact chance "
                f"is {chance:.1%}, and that of a tie {odds.tie:.1%}"
            )
            odd = [n for n, each in enumerate(tried.winners) if (each.seat == seat) != is_too_few]
            reason = tried.reason(message, odd[0])
            return (
                failed(Kind.PLAY_GAME, reason)
                if tried.winners[odd[0]].is_plain
                else undecided(reason)
            )
    return MET


def _is_too_many(count: int, calls: int, chance: float) -> bool:
    """Whether something happened far more often than its chance allows, by Chernoff's bound."""
    share = count / calls
    if share <= chance + TOO_UNLIKELY:
        return False
    if chance <= 0:
        return True
    surprise = share * math.log(share / chance)
    if share < 1:
        surprise += (1 - share) * math.log((1 - share) / (1 - chance))
    return calls * surprise > -math.log(TOO_UNLIKELY)


@cache
def _odds(trial: Trial) -> Odds:
    """Return a trial's exact odds, which are the same for every student."""
    return odds_of(trial.setup())
