"""The race's verdicts, from watching main and the two methods. A fault is charged once."""

from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program, is_its_own_fault, main_of
from whoseturn.marking.race import running
from whoseturn.marking.race.methods import game_method, named_rightly
from whoseturn.marking.race.questions import MainJudge
from whoseturn.marking.race.races import Race, Track
from whoseturn.marking.race.routes import Explorer, Route
from whoseturn.marking.race.sessions import Session, Sessions
from whoseturn.marking.race.winner import judge_winner
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, has_fault, undecided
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
        route = explorer.routes.get(method) if explorer else None
        tracks[method], verdicts[method] = _judge_method(sessions, method, main, route)
    play_game = verdicts[regular] if regular else _missing(program, games, "four")
    overload = verdicts[longer] if longer else _missing(program, games, "five")
    overload = _as_overload(overload, play_game if regular else MET)
    if regular and longer and regular.name != longer.name:
        message = f"an overload has the same name, but {longer.name} is not {regular.name}"
        overload += failed(Kind.OTHER_NAME_5, at(longer, message))
    if main and explorer:
        questions = MainJudge(sessions, main, explorer, tracks).verdict()
    else:
        reason = Reason("there is no main method", file=program.files[0].source.name, source_line=1)
        questions = failed(Kind.NO_QUESTIONS, reason)
    return {"play-game": play_game, "overload": overload, "questions": questions}


def _missing(program: Program, games: Sequence[Node], count: str) -> Verdict:
    """Fail a method that is not there, unless one of that name has parameters of its own kind."""
    others = [each for each in named_rightly(program.files) if each not in games]
    if others:
        message = f"{others[0].name} could not be called: it does not take the {count} parameters"
        return undecided(at(others[0], message))
    message = f"there is no PlayGame method with {count} parameters"
    return failed(Kind.NO_GAME, Reason(message, file=program.files[0].source.name, source_line=1))


def _as_overload(verdict: Verdict, play_game: Verdict) -> Verdict:
    """Give the second method's faults its own kinds. One that was copied costs nothing more."""
    charged = {reason.kind for reason in play_game} - {Kind.OTHER_LINE}
    reasons = []
    for reason in verdict:
        if reason.kind is None:
            reasons.append(reason)
        elif reason.kind not in charged:
            reasons.append(reason._replace(kind=Kind[f"{reason.kind.name}_5"]))
        else:
            reasons.append(Reason(COPIED, file=reason.file, source_line=reason.source_line))
    return tuple(reasons)


def _judge_method(
    sessions: Sessions, method: Node, main: Node | None, route: Route | None
) -> tuple[Track, Verdict]:
    """Judge a method alone, and as main calls it if it may need main to set it up or to print."""

    def alone(arguments: Sequence[object], script: Sequence[float]) -> Session:
        """Call the method."""
        return sessions.call(method, arguments, script)

    def by_main(arguments: Sequence[object], script: Sequence[float]) -> Session:
        """Type the arguments at main's prompts."""
        assert main and route
        return sessions.answer(main, route.answers_for(arguments), script)

    finish = sessions.program.assignment.finish
    track = Track(method, alone, finish)
    races = track.run_races()
    verdict = _judge_races(sessions, track, races)
    returns = any(each.kind != "MODIFIERS" and each.text != "void" for each in method.children[:2])
    if route and (verdict or returns):
        other = Track(method, by_main, finish)
        if other_races := other.run_races():
            other_verdict = _judge_races(sessions, other, other_races)
            if [each.kind for each in other_verdict] != [each.kind for each in verdict]:
                return other, other_verdict
            return track, verdict
    if has_fault(verdict) and "NullPointer" in races[0].session.outcome.error:
        return track, undecided(*verdict)  # it may lack only what main would have set up
    return track, verdict


def _judge_races(sessions: Sessions, track: Track, races: Sequence[Race]) -> Verdict:
    """Judge a method by its races. What may only follow from an earlier fault is not judged."""
    ended = [race for race in races if race.has_ended]
    verdict = _judge_stops(sessions, races)
    if not any(not race.plan.is_extreme for race in ended):
        return verdict + undecided(at(track.method, "not checked, since no race came to an end"))
    verdict += running.judge_seed(sessions, ended)
    if draws := running.judge_draws(sessions, ended):
        return verdict + draws
    if not ended[0].moves:
        message = "no two variables were seen to add up the runners' steps"
        return verdict + undecided(at(track.method, message)._replace(run=ended[0].session.run))
    steps = running.judge_steps(sessions, races)
    finish = running.judge_finish(sessions, ended, track.finish_at is not None)
    if not steps and not finish:
        finish = running.judge_turns(sessions, ended)
    return verdict + steps + finish + judge_winner(sessions, ended)


def _judge_stops(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Charge the first crash or endless loop."""
    for race in races:
        outcome = race.session.outcome
        if not race.has_ended and (outcome.error or not race.plan.is_extreme):
            reason = sessions.program.why_stopped(outcome, race.session.run)
            return (
                failed(Kind.GAME_STOP, reason) if is_its_own_fault(outcome) else undecided(reason)
            )
    return MET
