"""The race's verdicts, from calling the two methods and from reading main."""

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import Program
from whoseturn.marking.race.methods import GameMethod, game_methods, others_so_named
from whoseturn.marking.race.questions import judge_questions
from whoseturn.marking.race.trials import (
    FINISH_TRIALS,
    REGULAR_TRIALS,
    Tried,
    judge_trials,
    try_method,
)
from whoseturn.marking.verdict import Reason, Verdict, at, failed, has_fault, undecided
from whoseturn.programs.java.tree import NAMES


def judge_race(program: Program) -> dict[str, Verdict]:
    """Give a verdict on each criterion of the race."""
    regular, longer = game_methods(program.files)
    tried: list[Tried] = []
    if regular is None:
        play_game = _missing(program, "four")
    else:
        tried = try_method(program, regular, REGULAR_TRIALS)
        play_game = judge_trials(program, regular, tried)
    if longer is None:
        overload = _missing(program, "five")
    elif regular and regular.node.name != longer.node.name:
        message = (
            f"an overload has the same name, but {longer.node.name} is not {regular.node.name}"
        )
        overload = failed(Kind.OVERLOAD, at(longer.node, message))
    else:
        overload = _judge_overload(program, longer, play_game, tried)
    questions = judge_questions(program.files, regular, longer)
    return {"play-game": play_game, "overload": overload, "questions": questions}


def _missing(program: Program, count: str) -> Verdict:
    """Fail a method that is not there, unless one of that name has parameters of its own kind."""
    others = others_so_named(program.files, game_methods(program.files))
    if others:
        message = f"{others[0].name} could not be called: it does not take the {count} parameters"
        return undecided(at(others[0], message))
    message = f"there is no PlayGame method with {count} parameters"
    return failed(
        Kind.PLAY_GAME if count == "four" else Kind.OVERLOAD,
        Reason(message, file=program.files[0].source.name, source_line=1),
    )


def _judge_overload(
    program: Program, longer: GameMethod, play_game: Verdict, regular_trials: list[Tried]
) -> Verdict:
    """Judge the five-parameter method. A slip that was copied into it is not charged twice."""
    tried = try_method(program, longer, FINISH_TRIALS + REGULAR_TRIALS)
    verdict = judge_trials(program, longer, tried)
    if has_fault(verdict):
        verdict = failed(Kind.OVERLOAD, *verdict)
    if has_fault(verdict) and longer.is_guess:
        doubt = at(longer.node, "it is not clear which parameter is the finish line")
        return undecided(doubt, *verdict)
    if not has_fault(verdict) or not has_fault(play_game) or not regular_trials:
        return verdict
    again = try_method(program, longer, REGULAR_TRIALS)  # with the same seeds as the other had
    if _results(again) != _results(regular_trials) or not _uses_finish(longer):
        return verdict
    message = "this has the same slip as the method with four parameters, where it is charged"
    if _turns_follow_finish(tried):
        return (at(longer.node, message),)
    return undecided(at(longer.node, f"{message}; does it follow its finish line?"))


def _results(tried: list[Tried]) -> list[object]:
    """Reduce trials to what two copies of one method would share."""
    return [(each.outcome.ending, [winner.seat for winner in each.winners]) for each in tried]


def _uses_finish(longer: GameMethod) -> bool:
    """Whether a method's body names its fifth parameter at all."""
    assert longer.finish_at is not None
    name = longer.node.parts("VARIABLE")[longer.finish_at].name
    return any(each.name == name for each in longer.node.find(*NAMES))


def _turns_follow_finish(tried: list[Tried]) -> bool:
    """Whether the race to 100 draws many more random steps than the race to 7."""
    if len(tried) < 2:
        return False
    short, long = (each.outcome.calls[0].draws for each in tried[:2])
    return long > 4 * short
