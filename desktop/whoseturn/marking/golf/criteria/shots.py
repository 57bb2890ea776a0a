"""Are the shots drawn afresh, in their range, taken off the distance, and shown?"""

from collections import Counter
from collections.abc import Sequence

from whoseturn.marking.golf.rounds import HIGHEST_SHARE, LOWEST_SHARE
from whoseturn.marking.golf.witnesses.turns import Stroke
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Reason, Verdict, failed, undecided
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import calls_any

ENOUGH_SHOTS = 8  # with fewer, finding no fault proves too little
ENOUGH_BY_CHANCE = 1_500  # to have seen both ends of the range without a script
REAL_CLOCKS = ("java.util.Date#", "java.util.Calendar#", "java.time.")  # which have no stand-ins

Shot = tuple[Watched, Stroke]


def judge_shots(rounds: Sequence[Watched]) -> Verdict | None:
    """Judge the shots that were measured, or return None if they are too few."""
    shots = _measured(rounds)
    if moves := _wrong_moves(shots):
        for watched in rounds:
            watched.is_troubled = watched.is_troubled or not watched.outcome.has_ended
        return moves
    if len(shots) < ENOUGH_SHOTS:
        return None
    return _stale_draws(rounds) or _fixed_seed(rounds) + _range(shots) + _unshown(shots)


def needs_more_shots(rounds: Sequence[Watched]) -> bool:
    """Whether an end of the range has not come up, and the script could not have made it."""
    shots = _measured(rounds)
    if not shots or _has_both_ends(shots):
        return False
    lengths = rounds[0].round.lengths
    yards = [round(stroke.yards) for _, stroke in shots]
    return lengths[0] < min(yards) or max(yards) < lengths[-1]


def _measured(rounds: Sequence[Watched]) -> list[Shot]:
    """List the turns whose whole shot was seen, each with its round."""
    return [(each, stroke) for each in rounds for stroke in each.strokes if stroke.is_measured]


def _reason(shot: Shot, message: str) -> Reason:
    """Make a reason at a shot's line of output, and at the statement that drew it."""
    watched, stroke = shot
    return watched.reason(message, watched.line_of(stroke), stroke.time)


def _wrong_moves(shots: list[Shot]) -> Verdict:
    """Fault a program that prints the shot that was drawn, and moves the ball by something else."""
    wrong = [
        (watched, stroke)
        for watched, stroke in shots
        if stroke.yards != watched.drawn(stroke)
        and watched.shows(stroke, watched.drawn(stroke))
        and not (stroke.yards > 0 and watched.shows(stroke, stroke.yards))
    ]
    if len(wrong) < 2:  # one may be a coincidence
        return MET
    watched, stroke = wrong[0]
    drawn = watched.drawn(stroke) or 0
    message = (
        f"{watched.name(stroke.seat)} hits {drawn} yards from {stroke.before:g}, which leaves "
        f"{stroke.before - drawn:g}, but the program keeps {stroke.after:g}"
    )
    return failed(Kind.SUBTRACTION, _reason(wrong[0], message))


def _stale_draws(rounds: Sequence[Watched]) -> Verdict:
    """Fault shots that come with no draw of their own, and nearly all repeat an earlier one."""
    shots = [(watched, each) for watched, each in _measured(rounds) if watched.is_small]
    drawless = [shot for shot in shots if not shot[1].draws]
    times = Counter((watched, stroke.yards) for watched, stroke in shots)
    repeated = [shot for shot in drawless if times[shot[0], shot[1].yards] > 1]
    if len(drawless) < ENOUGH_SHOTS or len(repeated) < 0.8 * len(drawless):
        return MET
    watched, stroke = repeated[0]
    message = f"{stroke.yards:g} yards is hit again and again; each shot needs a new random number"
    draws = [time for time in range(stroke.time) if watched.events[time].act is Act.DRAW]
    reason = watched.reason(message, watched.line_of(stroke), (draws or [stroke.time])[-1])
    return failed(Kind.NOT_RANDOM, reason)


def _fixed_seed(rounds: Sequence[Watched]) -> Verdict:
    """Fault a seed that is the same in two runs, whose clocks differ, unless we typed it."""
    first = rounds[0]
    seeds = [{event.text for event in each.outcome.acts(Act.SEED)} for each in rounds[:2]]
    typed = {event.text for event in first.outcome.acts(Act.WAIT)}
    times = [time for time, event in enumerate(first.events) if event.act is Act.SEED]
    fixed = [time for time in times if first.events[time].text in seeds[-1] - typed]
    if fixed and not calls_any(first.program.files, REAL_CLOCKS):
        message = (
            f"the seed is always {first.events[fixed[0]].text}, so every run has the same shots"
        )
        return failed(Kind.FIXED_SEED, first.reason(message, time=fixed[0]))
    if 2 * len(times) > len(first.strokes):
        message = "the dice get a new seed for each shot; do quick shots come out the same?"
        return undecided(first.reason(message, time=times[0]))
    return MET


def _has_both_ends(shots: list[Shot]) -> bool:
    """Whether the lowest draw and the highest have each settled a shot alone."""
    alone = [
        watched.events[stroke.time].share for watched, stroke in shots if len(stroke.draws) == 1
    ]
    return len(alone) > 0.9 * len(shots) and {LOWEST_SHARE, HIGHEST_SHARE} <= set(alone)


def _range(shots: list[Shot]) -> Verdict:
    """Hold the shortest shot and the longest against the assignment's."""
    lengths = shots[0][0].round.lengths
    shortest = min(shots, key=lambda shot: round(shot[1].yards))
    longest = max(shots, key=lambda shot: round(shot[1].yards))
    low, high = round(shortest[1].yards), round(longest[1].yards)
    if (low, high) == (lengths[0], lengths[-1]):
        return MET
    shot, end = (shortest, "shortest") if low != lengths[0] else (longest, "longest")
    message = (
        f"shots go from {low} to {high} yards, and should go from {lengths[0]} to {lengths[-1]}; "
        f"this is the {end}"
    )
    reason = _reason(shot, message)._replace(differs=("shots", (low, high)))
    is_by_one_draw = sum(len(stroke.draws) for _, stroke in shots) < 1.1 * len(shots)
    is_proven = _has_both_ends(shots) or (is_by_one_draw and len(shots) >= ENOUGH_BY_CHANCE)
    if low in lengths and high in lengths and not is_proven:
        message = f"no shot was outside {low} to {high} yards; can both ends of the range come up?"
        return undecided(_reason(shot, message))
    is_by_a_yard = abs(low - lengths[0]) <= 1 and abs(high - lengths[-1]) <= 1
    return failed(Kind.RANGE_END if is_by_a_yard else Kind.RANGE, reason)


def _unshown(shots: list[Shot]) -> Verdict:
    """Fault a program that mostly does not print the yards by which the ball moves."""
    small = [(watched, stroke) for watched, stroke in shots if watched.is_small]
    unshown = [shot for shot in small if not shot[0].shows(shot[1], shot[1].yards)]
    if 2 * len(unshown) <= len(small):
        return MET
    watched, stroke = unshown[0]
    name = watched.name(stroke.seat)
    if is_printed_late(watched):
        return undecided(_reason(unshown[0], "the shots are not printed as they are played"))
    message = f"{name}'s ball moves {stroke.yards:g} yards here, and that is not what is printed"
    return failed(Kind.SHOT_UNSHOWN, _reason(unshown[0], message))


def is_printed_late(watched: Watched) -> bool:
    """Whether a program saves up its output, so that the moment of a print says nothing."""
    silent = [each for each in watched.strokes if not watched.printed.between(each.time, each.end)]
    measured = [each for each in watched.strokes if each.is_measured]
    sizes = {token.size for token in watched.printed.tokens}
    return 3 * len(silent) > len(watched.strokes) and all(each.yards in sizes for each in measured)
