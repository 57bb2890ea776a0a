"""Which numbers are shots.

A shot is news: a number of about the right size that the sums so far do not account for. So is an
average or a lead, but the round does not add up with one. A reading that does not add up is
tried again without each of its wordings, and the best reading is kept.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median
from typing import NamedTuple

from whoseturn.games.golf.course import SHOT_LENGTHS, Hole
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.tally import Standing, Tally, Turn
from whoseturn.marking.checker.wording import Wording

NEAR_ENOUGH = range(1, 400)  # what a program with the wrong range might hit
MOSTLY = 0.85
SAMPLE = 200
MOST_LINES_READ = 500_000  # in all the readings of one output

Candidates = dict[Wording, list[int]]
"""The slots of each wording that could hold a shot, the likeliest first."""


class Reading(NamedTuple):
    """One guess at which numbers are shots, the turns that it gives, and how well they add up."""

    candidates: Candidates
    tried: list[Wording]  # in which a number was taken for a shot, even if it was outvoted
    turns: list[Turn]
    fit: int
    misfits: int

    def is_better_than(self, other: "Reading") -> bool:
        """Whether it fits better. Where much is still wrong, a small gain is mere chance."""
        if self.fit == other.fit:
            return self.fit == len(self.turns)
        return self.fit - other.fit > self.misfits / 4


class ShotFinder:
    """Finds the shots of one output."""

    def __init__(
        self, mentions: list[Mention], names: Sequence[str], holes: Sequence[Hole]
    ) -> None:
        """List each wording's slots that could hold a shot."""
        named = {said.name for said in mentions}
        self._names = [name for name in names if name in named]
        self._mentions, self._holes = mentions if self._names else [], holes
        by_wording = defaultdict(list)
        for said in mentions:
            by_wording[said.wording].append(said)
        self._candidates = {wording: _candidates(each) for wording, each in by_wording.items()}
        self._rare = {wording for wording, each in by_wording.items() if len(each) <= 2}

    def turns(self) -> list[Turn]:
        """Return the turns of the reading that adds up best."""
        best = self._reading(self._candidates)
        tries = MOST_LINES_READ // (len(self._mentions) + 1)
        while best.fit < len(best.turns):
            others = [self._reading(each) for each in islice(_other_guesses(best), tries)]
            tries -= len(others)
            better = [other for other in others if other.turns and other.is_better_than(best)]
            if not better:
                break
            best = max(better, key=lambda other: other.fit)
        return best.turns

    def _reading(self, candidates: Candidates) -> Reading:
        """Read the output, with shots only among these candidates."""
        votes = self._vote(candidates)
        slots = {}
        for wording, each in votes.items():
            slot = max(candidates[wording], key=each.__getitem__)
            if each[slot] >= each[None]:
                slots[wording] = slot
        turns = self._add_up(slots, set())
        if untold := _untold_last_shots(turns):
            turns = self._add_up(slots, untold)
        return Reading(candidates, list(votes), turns, _fit(turns), sum(map(_is_misfit, turns)))

    def _vote(self, candidates: Candidates) -> dict[Wording, Counter[int | None]]:
        """Take each line's first news as a shot. Count the slots that held it, or None."""
        tally = Tally(self._names, self._holes)
        votes: defaultdict[Wording, Counter[int | None]] = defaultdict(Counter)
        before_shots: set[tuple[str, ...]] = set()  # words that have led up to a shot
        for said in self._mentions:
            tally.subject_of(said)
            if not candidates[said.wording] or not tally.is_named_since_shot:
                continue
            so_far = votes[said.wording]
            for slot in candidates[said.wording]:
                yards = abs(said.figures[slot].value)
                start = tally.before_shot(said, yards)
                lead_up = said.wording.lead_ups[slot]
                is_like_shot = said.wording in self._rare and lead_up in before_shots
                is_likely = is_like_shot or so_far[slot] > so_far[None]
                if start.lie > 0 and (is_likely or _is_news(said, yards, start)):
                    so_far[slot] += 1
                    if lead_up:
                        before_shots.add(lead_up)
                    tally.add_shot(said, slot, yards)
                    break
            else:  # a wrong program may let a player hit after finishing, so that does not count
                so_far[None] += start.lie > 0
        return {wording: each for wording, each in votes.items() if set(each) != {None}}

    def _add_up(self, slots: dict[Wording, int], untold: set[Wording]) -> list[Turn]:
        """Follow the output, with shots in these slots, and last shots in these wordings."""
        tally = Tally(self._names, self._holes)
        for said in self._mentions:
            tally.subject_of(said)
            if said.wording in slots and tally.is_named_since_shot:
                yards = abs(said.figures[slots[said.wording]].value)
                if _may_hit(tally.before_shot(said, yards), yards):
                    tally.add_shot(said, slots[said.wording], yards)
                    continue
            elif said.wording in untold and (lie := tally.before_shot(said, 0).lie) > 0:
                yards = max(SHOT_LENGTHS[0], min(lie + 1, SHOT_LENGTHS[-1]))
                tally.add_shot(said, None, yards)
                continue
            tally.add_remark(said)
        return tally.turns


def _candidates(mentions: list[Mention]) -> list[int]:
    """List the slots of one wording whose numbers are of a shot's size, the likeliest first."""
    sample = mentions[:: 1 + len(mentions) // SAMPLE]
    in_range = {}
    for slot in range(len(sample[0].figures)):
        sizes = [abs(said.figures[slot].value) for said in sample]
        is_near = sum(size in NEAR_ENOUGH for size in sizes) > MOSTLY * len(sizes)
        if is_near and median(sizes) >= SHOT_LENGTHS[0] / 2:
            in_range[slot] = sum(size in SHOT_LENGTHS for size in sizes)
    return sorted(in_range, key=in_range.__getitem__, reverse=True)


def _other_guesses(reading: Reading) -> Iterator[Candidates]:
    """Change one thing at a time: a wording tells no shot, or tells it in another slot."""
    for wording in reversed(reading.tried):  # of two alike, the later is likelier the extra
        # A prompt with no line break after it makes a second wording of the next line.
        yield reading.candidates | {
            each: [] for each in reading.tried if each.words.endswith(wording.words)
        }
        if len(reading.candidates[wording]) > 1:
            for slot in reading.candidates[wording]:
                yield reading.candidates | {wording: [slot]}


def _is_news(said: Mention, yards: int, start: Standing) -> bool:
    """Whether a number tells of a shot that has not been counted."""
    rest = start.lie - yards
    if rest >= 0 and rest != yards and said.holds(rest):
        return True
    return yards not in (start.lie, start.length, start.length - start.lie)


def _may_hit(start: Standing, yards: int) -> bool:
    """Whether a line in a shot's wording is one. A row of the scores may have that wording too."""
    total = sum(start.card) + start.strokes
    return start.lie > 0 or (yards in SHOT_LENGTHS and yards != total)


def _untold_last_shots(turns: list[Turn]) -> set[Wording]:
    """If the shots leave everyone short, find wordings such as "Ada finishes" that end a hole."""
    lies = [turn.standing.lie for turn in turns if turn.is_players_last]
    if sum(lie > 0 for lie in lies) < MOSTLY * len(lies):
        return set()
    standings = [turn.standing for turn in turns]
    played_from = {(at.name, at.hole, at.lie + at.yards) for at in standings}
    named: set[Wording] = set()
    not_last: set[Wording] = set()
    for turn in turns:
        for said, at in turn.later:
            if said.name:
                named.add(said.wording)
            if not 0 < at.lie <= SHOT_LENGTHS[-1] or (at.name, at.hole, at.lie) in played_from:
                not_last.add(said.wording)
    return named - not_last


def _fit(turns: list[Turn]) -> int:
    """Count the turns whose sums the output bears out, less those that cannot be right."""
    in_play = [turn for turn in turns if turn.standing.lie > 0]
    unseen = {id(turn.standing) for turn in in_play if not _holds_sum(turn.said, turn.standing)}
    for turn in turns:
        for said, at in turn.later:
            if id(at) in unseen and _holds_sum(said, at):
                unseen.remove(id(at))
    fit = 0
    for turn in turns:
        if _is_misfit(turn):
            fit -= 1
        elif turn.slot is not None and id(turn.standing) not in unseen:
            fit += 1
        if turn.standing.yards not in SHOT_LENGTHS:
            fit -= 1
    return fit


def _is_misfit(turn: Turn) -> bool:
    """Whether a shot is played from past the marker, or leaves a player on the hole for good."""
    at = turn.standing
    return at.lie + at.yards < 0 or (turn.is_players_last and at.lie > 0)


def _holds_sum(said: Mention, at: Standing) -> bool:
    """Whether a line gives a distance that takes the shots to work out."""
    if at.strokes == 1:
        return said.holds(at.lie)
    return said.holds(at.lie, at.length - at.lie) or (at.lie > 0 and said.holds(at.lie + at.yards))
