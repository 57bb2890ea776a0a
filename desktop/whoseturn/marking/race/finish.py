"""Judging where a race starts and ends: from 0, until a turn leaves a runner over the line."""

from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.race.races import Race
from whoseturn.marking.race.sessions import NAMES, Session, Sessions
from whoseturn.marking.verdict import MET, Reason, Verdict, failed
from whoseturn.programs.java.probes import line_at
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import LOOPS, find_in


def judge_line(sessions: Sessions, races: Sequence[Race], *, is_regular: bool) -> Verdict:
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
            Kind.OTHER_LINE, reason._replace(differs=("finish", line) if is_regular else None)
        )
    if late:
        message = f"the race goes on with a runner on {_went_on_from(race):g}, which is over"
    else:
        message = f"the race stops with {race.standing}, though neither is over"
    return failed(Kind.RACE_END, _at_loop(sessions, race, f"{message} {race.plan.finish}"))


def judge_turns(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault a head start, and a last turn that only one of the two takes."""
    for race in races:
        for name, own in zip(NAMES, race.moves, strict=True):
            if own and not own[0].draws:
                message = f"{name} starts on {own[0].total:g}, and not on 0"
                event = race.events[max(0, own[0].moment - 1)]
                return failed(Kind.RACE_END, sessions.reason(message, race.session, event))
        counts = [len(own) for own in race.moves]
        if counts[0] != counts[1] and not race.is_tied:
            message = (
                f"the race stops with {race.standing}, before {NAMES[counts.index(min(counts))]} "
                "has had the last turn; both move on every turn, and then the farther wins"
            )
            return failed(Kind.RACE_END, _at_loop(sessions, race, message))
    return MET


def judge_second_game(sessions: Sessions, session: Session) -> Verdict:
    """Fault a game that is over at once when main plays it again."""
    events = session.outcome.events[: session.end]
    second = session.calls[1].start
    draws = [index for index, event in enumerate(events) if event.act is Act.DRAW]
    again = sum(index > second for index in draws)
    if again > 2 or len(draws) - again <= 4:
        return MET
    message = "the second game is over at once; each game must start both totals at 0"
    return failed(Kind.RACE_END, sessions.reason(message, session, events[second]))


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


def _at_loop(sessions: Sessions, race: Race, message: str) -> Reason:
    """Make a reason at the end of a race's output, and at the loop in which it draws."""
    reason = sessions.reason(message, race.session, race.events[race.last_moment])
    files = sessions.program.files
    for place in race.first_draw(0).site:
        file, line = line_at(files, place)
        for loop in find_in(files, *LOOPS):
            if loop.source.name == file and loop.line <= line <= loop.last_line:
                line = loop.last_line if loop.kind == "DO_WHILE_LOOP" else loop.line
                return reason._replace(file=file, source_line=line)
    return reason
