"""Are the strokes counted rightly on each hole, and are the final scores right?"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from whoseturn.marking.golf.criteria.final_scores import Counts, FinalScores, wrong_signs
from whoseturn.marking.golf.witnesses.printed import Token
from whoseturn.marking.golf.witnesses.turns import Stroke
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Verdict, failed
from whoseturn.names import counted
from whoseturn.programs.java.record import Site

MOST_ERROR = 2  # a number that is always farther than this from the count is something else


class Series(NamedTuple):
    """A number that each player has on finishing each hole: printed in one place, or kept."""

    values: Counts
    tokens: dict[tuple[int, int], Token]  # empty if it is only kept


def judge_counting(
    rounds: Sequence[Watched], *, may_lack_par: bool
) -> tuple[Verdict | None, Verdict | None]:
    """Judge `strokes` and `scores`. Either is None if the runs do not show it.

    If the holes' par is charged elsewhere, scores that only carry that on are not charged again.
    """
    running = _sites_before_the_end(rounds)
    played = [each for each in rounds if each.strokes and each.finishers]
    endings = [FinalScores(each, running) for each in played]
    sound = [each for each in endings if each.is_sound]
    wrong = [each for each in sound if not each.are_right]
    right = [each for each in endings if each.are_right and any(each.true_scores.values())]
    right = [each for each in right if each.is_sound or not each.without_signs()]
    sample = _best_sample([each for each in endings if each.watched.is_small], wrong)
    if sample is None:
        return None, None
    series = _series_of(sample.watched)
    is_counted = any(_is_right(each, sample) for each in series)
    miscount = MET if sample.watched.is_troubled else _printed_miscount(series, sample, is_counted)
    if wrong and may_lack_par and all(each.follow_from_another_par() for each in wrong):
        return miscount, MET
    if not wrong:
        strokes = miscount or (MET if is_counted or right else None)
        return strokes, wrong_signs(right) if right else None
    sources = [each for each in series if sample.follow_from(each.values)]
    if sources and not is_counted and sample in wrong:  # the scores only carry the count's fault on
        return miscount or _miscount(max(sources, key=lambda each: len(each.tokens)), sample), MET
    return miscount or (MET if is_counted or right else None), wrong[0].fault()


def _sites_before_the_end(rounds: Sequence[Watched]) -> set[Site]:
    """Collect the statements that print before the last turn of some round."""
    return {
        token.site
        for watched in rounds
        if watched.strokes
        for token in watched.printed.between(0, watched.strokes[-1].time)
    }


def _best_sample(endings: list[FinalScores], wrong: list[FinalScores]) -> FinalScores | None:
    """Choose the round in which to follow the counts: one of three holes, and wrong if any is."""

    def rank(ending: FinalScores) -> tuple[bool, bool, int]:
        """Put the better sample higher."""
        return not ending.watched.is_troubled, ending in wrong, min(len(ending.watched.holes), 3)

    return max(endings, key=rank, default=None)


def _series_of(watched: Watched) -> list[Series]:
    """Collect every number that all players have on finishing all holes."""
    kept: dict[object, dict[tuple[int, int], float]] = defaultdict(dict)
    printed: dict[object, dict[tuple[int, int], Token]] = defaultdict(dict)
    for at, hole in enumerate(watched.holes):
        end = hole.strokes[-1]
        at_end = watched.printed.by_player(watched.printed.between(end.time, end.end), end.seat)
        for seat, stroke in hole.last_strokes().items():
            if seat not in watched.finishers:
                continue
            for key, value in _kept_by(watched, stroke).items():
                kept[key][at, seat] = value
            tokens = watched.printed.between(stroke.time, stroke.end)
            own = watched.printed.by_player(tokens, seat)[seat] + at_end[seat] * (stroke is not end)
            for _, line in groupby(own, key=lambda token: token.line):
                for index, token in enumerate(reversed(list(line))):
                    printed[token.site, index].setdefault((at, seat), token)
    series = [Series(values, {}) for values in kept.values()]
    series += [Series({k: t.size for k, t in each.items()}, each) for each in printed.values()]
    size = len(watched.holes) * len(watched.finishers)
    return [each for each in series if len(each.values) == size]


def _kept_by(watched: Watched, stroke: Stroke) -> dict[str, float]:
    """Give a player's numbers as their last turn leaves them, before any starts again."""
    values: dict[str, float] = {}
    changed = set()
    for time, key, seat, value in watched.changes:
        if seat == stroke.seat and time <= stroke.end and key not in changed:
            values[key] = value
            if time > stroke.time:
                changed.add(key)
    return values


def _is_right(series: Series, sample: FinalScores) -> bool:
    """Whether a number is the count of strokes on the hole, or that less par."""
    watched = sample.watched
    pars = [watched.round.holes[hole.number].par for hole in watched.holes]
    counts = sample.true_counts
    scores = {(at, seat): abs(count - pars[at]) for (at, seat), count in counts.items()}
    return series.values == counts or {k: abs(v) for k, v in series.values.items()} == scores


def _printed_miscount(all_series: list[Series], sample: FinalScores, is_counted: bool) -> Verdict:
    """Fault a printed number that follows the strokes but is off. A total needs a count too."""
    counts = sample.true_counts
    totals = {(at, s): sum(counts[each, s] for each in range(at + 1)) for at, s in counts}
    printed = [each for each in all_series if each.tokens]
    is_printed = any(each.values == counts for each in printed)
    watched = sample.watched
    mid_hole = {
        token.site
        for stroke in watched.strokes
        if stroke.after > 0
        for token in watched.printed.between(stroke.time, stroke.end)
    }
    for series in printed if len(watched.holes) > 1 else ():
        errors = {value - counts[key] for key, value in series.values.items()}
        is_off = len(errors) == 1 and 0 < abs(errors.pop()) <= MOST_ERROR
        is_told_at_finish = any(token.site not in mid_hole for token in series.tokens.values())
        if is_off and (is_told_at_finish or not is_printed):
            return _miscount(series, sample)
        if series.values == totals and not is_counted:
            return _miscount(series, sample)
    return MET


def _miscount(series: Series, sample: FinalScores) -> Verdict:
    """Word the first count that is wrong."""
    watched = sample.watched
    wrong = [key for key, count in sample.true_counts.items() if series.values[key] != count]
    at, seat = min(wrong, key=lambda key: watched.holes[key[0]].last_strokes()[key[1]].time)
    message = (
        f"{watched.name(seat)} took {counted(int(sample.true_counts[at, seat]), 'stroke')} on hole "
        f"{watched.holes[at].number + 1}, and the program counts {series.values[at, seat]:g}"
    )
    if token := series.tokens.get((at, seat)):
        return failed(Kind.COUNT, watched.reason(message, token.line, token.time))
    line = watched.line_of(watched.holes[at].last_strokes()[seat])
    return failed(Kind.COUNT, watched.reason(message, line))
