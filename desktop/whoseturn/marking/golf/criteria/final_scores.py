"""What a round shows of each player after its last shot, held against their true score."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from whoseturn.games.golf.course import signed
from whoseturn.marking.golf.witnesses.printed import Token
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Verdict, failed
from whoseturn.programs.java.record import Site

Counts = Mapping[tuple[int, int], float]
"""A number for each hole that was played, by its place in the round, and each seat."""


class FinalScores:
    """The end of one round."""

    def __init__(self, watched: Watched, running: set[Site]) -> None:
        """Take a round, and the statements that also print before a round's end."""
        self.watched = watched
        self.seats = watched.finishers  # a score means nothing if a hole was left unfinished
        last = watched.strokes[-1]
        self._tail = watched.printed.between(last.time, last.end)
        self._numbers = watched.printed.by_player(self._tail, last.seat)
        # A running scoreboard may stand for the final scores, unless there are others after it.
        final = {
            seat: [token for token in self._numbers[seat] if token.site not in running]
            for seat in self.seats
        }
        has_signs = any(token.sign for tokens in final.values() for token in tokens)
        if all(final.values()) and (has_signs or self._are_shown(self.true_scores, final)):
            self._numbers = final

    @property
    def is_sound(self) -> bool:
        """Whether the round was played rightly to its end, so that its scores can be blamed."""
        watched = self.watched
        return watched.outcome.has_ended and not watched.is_troubled and self.seats == watched.seats

    @cached_property
    def true_counts(self) -> Counts:
        """The strokes that each player took on each hole."""
        holes = enumerate(self.watched.holes)
        return {(at, seat): hole.count(seat) for at, hole in holes for seat in self.seats}

    @cached_property
    def true_scores(self) -> dict[int, float]:
        """Each player's score on the holes that were played."""
        return self._scores_from(self.true_counts)

    @property
    def are_right(self) -> bool:
        """Whether each true score is shown, its sign aside. A skipped hole's par may be in it."""
        pars = [hole.par for hole in self.watched.round.holes]
        unplayed = sum(pars) - sum(pars[hole.number] for hole in self.watched.holes)
        with_unplayed = {seat: score - unplayed for seat, score in self.true_scores.items()}
        return any(
            self._are_shown(each, self._numbers) for each in (self.true_scores, with_unplayed)
        )

    def follow_from(self, counts: Counts) -> bool:
        """Whether the scores are those that some counts of strokes would give."""
        return self._are_shown(self._scores_from(counts), self._numbers)

    def follow_from_another_par(self) -> bool:
        """Whether the scores are all out by the same number."""
        most = 2 * sum(hole.par for hole in self.watched.round.holes)
        scores = self.true_scores
        others = ({seat: scores[seat] + error for seat in scores} for error in range(-most, most))
        return any(self._are_shown(each, self._numbers) for each in others)

    def fault(self) -> Verdict:
        """Word the first score that is missing or wrong."""
        watched = self.watched
        scores = {seat: score for seat, score in self.true_scores.items() if score}
        wrong = [seat for seat in scores if not _showing(self._numbers[seat], scores[seat])]
        seat = min(wrong, key=lambda each: not self._numbers[each])
        strokes = sum(hole.count(seat) for hole in watched.holes)
        wanted = (
            f"{watched.name(seat)} took {strokes} strokes against a par of "
            f"{strokes - scores[seat]:g}, so the final score is {signed(int(scores[seat]))}"
        )
        if 2 * sum(bool(self._numbers[each]) for each in self.seats) <= len(self.seats):
            line = watched.outcome.output.rstrip().count("\n") + 1
            return failed(Kind.NO_SCORES, watched.reason(f"{wanted}, but it is not shown", line))
        tokens = self._numbers[seat] or self._tail
        shown = ([each for each in tokens if each.sign] or tokens)[-1]
        printed = f"{shown.sign}{shown.size:g}" if self._numbers[seat] else "nothing"
        message = f"{wanted}, but {printed.removeprefix('- ')} is printed"
        return failed(Kind.SCORE, watched.reason(message, shown.line, shown.time))

    def without_signs(self) -> list[tuple[int, Token]]:
        """List the scores that are not shown with just their own sign."""
        found = []
        for seat, score in self.true_scores.items():
            tokens = _showing(self._numbers[seat], score) if score else []
            if tokens and not any(_has_sign_of(token, score) for token in tokens):
                found.append((seat, tokens[-1]))
        return found

    def words_of(self, is_over: bool) -> list[set[str]]:
        """List the words on the line of each score that is over par, or under it."""
        names = {name.casefold() for name in self.watched.round.players}
        return [
            {word.casefold() for word in self.watched.printed.words_around(tokens[-1])} - names
            for seat, score in self.true_scores.items()
            if score and (score > 0) == is_over and (tokens := _showing(self._numbers[seat], score))
        ]

    def _scores_from(self, counts: Counts) -> dict[int, float]:
        """Add up each player's strokes less par."""
        pars = [self.watched.round.holes[hole.number].par for hole in self.watched.holes]
        return {
            seat: sum(counts[at, seat] - par for at, par in enumerate(pars)) for seat in self.seats
        }

    @staticmethod
    def _are_shown(scores: Mapping[int, float], numbers: Mapping[int, list[Token]]) -> bool:
        """Whether each score is among its player's numbers. Par may be put in any words."""
        return all(_showing(numbers[seat], score) for seat, score in scores.items() if score)


def wrong_signs(endings: Sequence[FinalScores]) -> Verdict:
    """Fault a score without its sign, unless other words tell over par from under it."""
    over, under = ([w for each in endings for w in each.words_of(side)] for side in (True, False))
    words_differ = bool(over and under) and set.intersection(*over) != set.intersection(*under)
    for ending in endings:
        for seat, token in ending.without_signs():
            if token.sign not in ("", "- ") or not words_differ:
                score = signed(int(ending.true_scores[seat]))
                message = (
                    f"{ending.watched.name(seat)}'s final score is printed as "
                    f"{token.sign.removeprefix('- ')}{token.size:g}, and should be {score}"
                )
                return failed(Kind.SIGN, ending.watched.reason(message, token.line, token.time))
    return MET


def _showing(tokens: Sequence[Token], score: float) -> list[Token]:
    """List the tokens that show a score, and do not have just the opposite sign."""
    opposite = "-" if score > 0 else "+"
    return [token for token in tokens if token.shows(score) and token.sign != opposite]


def _has_sign_of(token: Token, score: float) -> bool:
    """Whether a token has a score's sign. A row of dashes may lead up to it."""
    sign = "+" if score > 0 else "-"
    return token.sign.strip() == sign or (len(token.sign) > 2 and token.sign.endswith(sign))
