"""Judging the steps of a race: each is drawn afresh, from 1 to the runner's most."""

from collections.abc import Sequence

from whoseturn.marking.kinds import Kind
from whoseturn.marking.race.races import FAST, LOWEST, Race
from whoseturn.marking.race.sessions import NAMES, Sessions
from whoseturn.marking.verdict import MET, Verdict, failed, undecided
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import find_in


def judge_draws(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Count the draws: too few for each step to have its own, or enough for steps of 1."""
    if all(len(race.draws) // 2 - race.plan.finish in (0, 1) for race in races):
        message = "every step is 1, whatever is drawn; a step goes from 1 to the runner's most"
        reason = sessions.reason(message, races[0].session, races[0].first_draw(0))
        return failed(Kind.STEP_RANGE, reason)
    for race in races:
        is_too_few = all(len(each.draws) <= 2 for each in races) and race.plan.finish > FAST
        moves = sum(move.draws > 0 for own in race.moves for move in own)
        if is_too_few or moves > len(race.draws):
            message = (
                f"the whole race draws {len(race.draws)} random numbers; each runner needs a new "
                f"one on every turn, until one of them is over {race.plan.finish}"
            )
            return failed(
                Kind.STEP_DRAW, sessions.reason(message, race.session, race.first_draw(0))
            )
    return MET


def judge_seed(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault dice that always get the same seed, which is written in the source."""
    seeds = [race.session.outcome.acts(Act.SEED) for race in races]
    texts = {event.text for own in seeds for event in own}
    literals = find_in(sessions.program.files, "INT_LITERAL", "LONG_LITERAL")
    written = {each.text.rstrip("lL").replace("_", ""): each for each in literals}
    if not all(seeds) or not texts <= set(written):
        return MET
    message = f"the dice always get the seed {seeds[0][0].text}, so every run has the same steps"
    reason = sessions.reason(message, races[0].session, seeds[0][0])
    if not seeds[0][0].site:  # a field is given its value outside any method
        literal = written[seeds[0][0].text]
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
                reason = sessions.reason(message, race.session, race.first_draw(seat))
                return failed(Kind.STEP_RANGE, reason)
    for race in races:
        if race.has_ended and _is_out_of_step(race):
            message = "the runners do not both move on every turn; is that as it should be?"
            return undecided(sessions.reason(message, race.session, race.first_draw(0)))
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
