"""The race's verdicts, from watching main and the two methods. A fault is charged once."""

from collections.abc import Sequence
from functools import partial

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program, is_its_own_fault, main_of
from whoseturn.marking.race import finish, steps, winner
from whoseturn.marking.race.methods import game_method, named_rightly
from whoseturn.marking.race.questions import MainJudge
from whoseturn.marking.race.races import Race, Track
from whoseturn.marking.race.routes import Explorer
from whoseturn.marking.race.sessions import Session, Sessions
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, has_fault, undecided
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import Node

COPIED = "this has the same slip as the method with four parameters, where it is charged"


def judge_race(program: Program) -> dict[str, Verdict]:
    """Give a verdict on each criterion of the race."""
    regular, longer = (game_method(program.files, size) for size in (4, 5))
    games = [method for method in (regular, longer) if method]
    sessions = Sessions(program, games)
    main = main_of(program.files)
    explorer = Explorer(sessions, main, games) if main else None
    tracks, verdicts = {}, {}
    for method in games:
        tracks[method], verdicts[method] = _judge_method(sessions, method, explorer)
    play_game = verdicts[regular] if regular else _missing(program, games, "four")
    overload = verdicts[longer] if longer else _missing(program, games, "five")
    overload = _as_overload(overload, play_game if regular else MET)
    if regular and longer and regular.name != longer.name:
        message = f"an overload has the same name, but {longer.name} is not {regular.name}"
        overload += failed(Kind.OTHER_NAME_5, at(longer, message))
    if explorer:
        questions = MainJudge(sessions, explorer, tracks).verdict()
    else:
        questions = failed(Kind.NO_QUESTIONS, at(program.files[0], "there is no main method"))
    return {"play-game": play_game, "overload": overload, "questions": questions}


def _missing(program: Program, games: Sequence[Node], count: str) -> Verdict:
    """Fail a method that is not there, unless one of that name has parameters of its own kind."""
    others = [each for each in named_rightly(program.files) if each not in games]
    if others:
        message = f"{others[0].name} could not be called: it does not take the {count} parameters"
        return undecided(at(others[0], message))
    message = f"there is no PlayGame method with {count} parameters"
    return failed(Kind.NO_GAME, at(program.files[0], message))


def _as_overload(verdict: Verdict, play_game: Verdict) -> Verdict:
    """Give the second method's faults its own kinds. One that was copied costs nothing more."""
    charged = {reason.kind for reason in play_game} - {Kind.OTHER_LINE}
    reasons = []
    for reason in verdict:
        copied = Reason(COPIED, file=reason.file, source_line=reason.source_line)
        if reason.kind is None:
            reasons.append(reason)
        elif reason.kind not in charged:
            reasons.append(reason._replace(kind=Kind[f"{reason.kind.name}_5"]))
        elif reason.kind is Kind.NO_RACE:
            reasons += undecided(copied._replace(message=f"not checked, since {COPIED}"))
        else:
            reasons.append(copied)
    return tuple(reasons)


def _judge_method(
    sessions: Sessions, method: Node, explorer: Explorer | None
) -> tuple[Track, Verdict]:
    """Judge a method alone, and as main calls it if it may need main to set it up or to print."""
    line = sessions.program.assignment.finish
    track = Track(method, partial(sessions.call, method), line)
    races = track.run_races()
    verdict = _judge_races(sessions, track, races)
    if explorer is None or method not in explorer.routes:
        lacks_setup = races and "NullPointerException" in races[0].session.outcome.error
        return track, undecided(*verdict) if lacks_setup else verdict
    route = explorer.routes[method]

    def by_main(arguments: Sequence[object], script: Sequence[float]) -> Session:
        """Type the arguments at main's prompts."""
        return sessions.answer(explorer.main, route.answers_for(arguments), script)

    returns = any(not e.site for race in races for e in race.session.outcome.acts(Act.PRINT))
    if verdict or returns:
        other = Track(method, by_main, line)
        races = other.run_races()
        if races and (verdict or not races[0].session.stopped_outside_games):
            second = _judge_races(sessions, other, races)
            if returns or [each.kind for each in second] != [each.kind for each in verdict]:
                track, verdict = other, second
    if not has_fault(verdict) and (twice := explorer.played_twice(route)):
        verdict += finish.judge_second_game(sessions, twice)
    return track, verdict


def _judge_races(sessions: Sessions, track: Track, races: Sequence[Race]) -> Verdict:
    """Judge a method by its races. What may only follow from an earlier fault is not judged."""
    ended = [race for race in races if race.has_ended]
    if all(race.plan.is_extreme for race in ended):
        unseen = undecided(at(track.method, f"{track.method.name} could not be called"))
        return _judge_stops(sessions, races, Kind.NO_RACE) or unseen
    verdict = _judge_stops(sessions, races, Kind.GAME_STOP) + steps.judge_seed(sessions, ended)
    if draws := steps.judge_draws(sessions, ended):
        return verdict + draws
    if not ended[0].moves:
        message = "no two variables were seen to add up the runners' steps"
        unseen = undecided(at(track.method, message)._replace(run=ended[0].session.run))
        return verdict + (winner.judge_uneven_races(sessions, ended) or unseen)
    wrong_steps = steps.judge_steps(sessions, races)
    wrong_end = finish.judge_line(sessions, ended, is_regular=track.finish_at is None)
    if any(reason.kind is Kind.RACE_END for reason in wrong_end):
        if not any(race.session.outcome.error for race in races):  # it explains an endless loop
            verdict = tuple(reason for reason in verdict if reason.kind is not Kind.GAME_STOP)
    elif not wrong_steps:
        wrong_end += finish.judge_turns(sessions, ended)
    return verdict + wrong_steps + wrong_end + winner.judge_winner(sessions, ended)


def _judge_stops(sessions: Sessions, races: Sequence[Race], kind: Kind) -> Verdict:
    """Charge the first crash or endless loop, unless dice that never vary may be its cause."""
    for race in races:
        outcome = race.session.outcome
        is_endless = not outcome.error or "StackOverflowError" in outcome.error
        if not race.has_ended and not (is_endless and race.plan.is_extreme):
            reason = sessions.program.why_stopped(outcome, race.session.run)
            return failed(kind, reason) if is_its_own_fault(outcome) else undecided(reason)
    return MET
