"""Judging how a race is run: the steps that are taken, and where it ends."""

from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.race.races import LOWEST, Race
from whoseturn.marking.race.sessions import NAMES, Sessions
from whoseturn.marking.race.totals import Move
from whoseturn.marking.verdict import MET, Reason, Verdict, failed, undecided
from whoseturn.programs.java.probes import line_at
from whoseturn.programs.java.record import Act, Event
from whoseturn.programs.java.tree import LOOPS, find_in


def judge_draws(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault a race with too few draws for each step to have had its own."""
    for race in races:
        fewest = 2 * (race.plan.finish // max(race.plan.most_steps))
        # A race to another line has other numbers of draws, so only the very fewest prove it.
        is_too_few = all(len(each.draws) <= 2 for each in races) and fewest > 2
        moves = sum(move.draws > 0 for own in race.moves for move in own)
        if is_too_few or moves > len(race.draws):
            message = (
                f"the whole race draws {len(race.draws)} random numbers; each runner needs a new "
                f"one on every turn, until one of them is over {race.plan.finish}"
            )
            event = [*race.draws, race.events[0]][0]
            return failed(Kind.STEP_DRAW, sessions.reason(message, race.session, event))
    return MET


def judge_seed(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault dice that always get the same seed, which is written in the source."""
    seeds = [race.session.outcome.acts(Act.SEED) for race in races]
    texts = {event.text for own in seeds for event in own}
    literals = find_in(sessions.program.files, "INT_LITERAL", "LONG_LITERAL")
    written = {each.text.rstrip("lL").replace("_", "") for each in literals}
    if not all(seeds) or not texts <= written:
        return MET
    message = f"the dice always get the seed {seeds[0][0].text}, so every run has the same steps"
    reason = sessions.reason(message, races[0].session, seeds[0][0])
    if reason.file is None:  # a field is given its value outside any method
        literal = next(each for each in literals if each.text.startswith(seeds[0][0].text[:1]))
        reason = reason._replace(file=literal.source.name, source_line=literal.line)
    return failed(Kind.SAME_RACE, reason)


def judge_steps(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Hold each runner's steps to the range from 1 to their most."""
    for seat, name in enumerate(NAMES):
        for most in sorted({race.plan.most_steps[seat] for race in races}, reverse=True):
            own = [race for race in races if race.plan.most_steps[seat] == most]
            steps = [(move.step, race) for race in own for move in race.moves[seat] if move.draws]
            steps += [(0, race) for race in races if _stands_still(race, seat, races)]
            if not steps:
                continue
            low, low_race = min(steps, key=lambda each: each[0])
            high, high_race = max(steps, key=lambda each: each[0])
            if (low, high) != (1, most):
                race = high_race if low == 1 or high > most else low_race
                race = race if race.has_ended and race in own else own[0]
                message = f"{name}'s steps go from {low:g} to {high:g}, and not from 1 to {most}"
                reason = sessions.reason(message, race.session, _draw_for(race, seat))
                return failed(Kind.STEP_RANGE, reason)
    for race in races:
        if race.has_ended and _is_out_of_step(race):
            message = "the runners do not both move on every turn; is that as it should be?"
            return undecided(sessions.reason(message, race.session, _draw_for(race, 0)))
    return MET


def judge_finish(sessions: Sessions, races: Sequence[Race], has_line: bool) -> Verdict:
    """Hold the end of each race to the rule: after the first turn that leaves a runner over."""
    early = [race for race in races if max(race.totals) <= race.plan.finish]
    late = [race for race in races if _went_on_from(race) > race.plan.finish]
    if not early and not late:
        return MET
    if not late and all(max(race.totals) == race.plan.finish for race in early):
        race = early[0]
        message = (
            f"the race stops with {race.standing}; it goes on until one is over {race.plan.finish}"
        )
        return failed(Kind.ON_THE_LINE, _at_loop(sessions, race, message))
    race = (late or [each for each in early if max(each.totals) < each.plan.finish])[0]
    shortest = min(max(each.totals) for each in races)
    if max(map(_went_on_from, races)) < shortest:
        line = _as_written(sessions, int(shortest))
        message = f"the race is run to {line}, and not to {race.plan.finish}"
        reason = _at_loop(sessions, race, message)
        return failed(
            Kind.OTHER_LINE, reason._replace(differs=None if has_line else ("finish", line))
        )
    if late:
        message = f"the race goes on with a runner on {_went_on_from(race):g}, which is over"
    else:
        message = f"the race stops with {race.standing}, though neither is over"
    return failed(Kind.RACE_END, _at_loop(sessions, race, f"{message} {race.plan.finish}"))


def judge_turns(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault a head start, and a last turn that only one of the two takes."""
    for race in races:
        for seat, own in enumerate(race.moves):
            if own and not own[0].draws:
                message = f"{NAMES[seat]} starts on {own[0].total:g}, and not on 0"
                reason = sessions.reason(message, race.session, _statement_of(race, own[0]))
                return failed(Kind.RACE_END, reason)
            if len(own) < len(race.moves[1 - seat]) and not race.is_tied:
                message = (
                    f"the race stops with {race.standing}, before {NAMES[seat]} has had the last "
                    "turn; both move on every turn, and then the farther wins"
                )
                return failed(Kind.RACE_END, _at_loop(sessions, race, message))
    return MET


def _stands_still(race: Race, seat: int, races: Sequence[Race]) -> bool:
    """Whether the lowest draw is a step of 0, and not one that the program draws again."""
    is_stuck = race.plan.script == LOWEST and not race.moves[seat]
    return is_stuck and any(_is_out_of_step(each) for each in races if each.has_ended)


def _is_out_of_step(race: Race) -> bool:
    """Whether one runner was ever two moves ahead of the other."""
    order = sorted((move.moment, seat) for seat, own in enumerate(race.moves) for move in own)
    ahead = 0
    for _, seat in order:
        ahead += 1 if seat else -1
        if abs(ahead) > 1:
            return True
    return False


def _went_on_from(race: Race) -> float:
    """Find the highest total from which a runner moved again, other than to settle a tie."""
    level = {one.total for one, other in zip(*race.moves, strict=False) if one.total == other.total}
    totals = [move.total for own in race.moves for move in own[:-1]]
    return max((total for total in totals if total not in level), default=0)


def _as_written(sessions: Sessions, shortest: int) -> int:
    """Name the line of races that end from some total on: `< 50` and `<= 49` are run alike."""
    written = {each.text for each in find_in(sessions.program.files, "INT_LITERAL")}
    return (
        shortest if str(shortest) in written and str(shortest - 1) not in written else shortest - 1
    )


def _statement_of(race: Race, move: Move) -> Event:
    """Find the event just before a move was seen."""
    return race.events[max(0, move.moment - 1)]


def _draw_for(race: Race, seat: int) -> Event:
    """Find a runner's first draw: the last before they move, or theirs of two in a row."""
    if not all(race.moves):
        return [*race.draws[seat:], race.events[0]][0]
    own, other = race.moves[seat][0], race.moves[1 - seat][0]
    is_first_of_two = own.draws == other.draws and own.moment < other.moment
    return race.draws[max(0, own.draws - 1 - is_first_of_two)]


def _at_loop(sessions: Sessions, race: Race, message: str) -> Reason:
    """Make a reason at the end of a race's output, and at the loop in which it draws."""
    reason = sessions.reason(message, race.session, race.events[race.last_moment])
    files = sessions.program.files
    for place in _draw_for(race, 0).site:
        file, line = line_at(files, place)
        for loop in find_in(files, *LOOPS):
            if loop.source.name == file and loop.line <= line <= loop.last_line:
                line = loop.last_line if loop.kind == "DO_WHILE_LOOP" else loop.line
                return reason._replace(file=file, source_line=line)
    return reason
