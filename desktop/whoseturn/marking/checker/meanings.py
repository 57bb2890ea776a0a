"""Which columns of an output are its distances, and which are its counts of strokes.

A column that agrees with no sum is only held to be wrong where the right one is missing.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from whoseturn.games.golf.course import Hole
from whoseturn.marking.checker.columns import STROKES, TOTAL, Column, Distance, columns_of
from whoseturn.marking.checker.listings import NameList, shot_lines
from whoseturn.marking.checker.tally import Remark, Turn
from whoseturn.marking.checker.wording import Label, Wording
from whoseturn.marking.referee.claims import Count

SO_FAR = "total|so far|overall|running|round|game|all"


class Meanings:
    """The distances and the counts in each wording of one output, each by its slot."""

    def __init__(
        self, turns: Sequence[Turn], listings: dict[int, NameList], holes: Sequence[Hole]
    ) -> None:
        """Gather the columns, and work each one out."""
        self.distances: defaultdict[Wording, dict[int, Distance]] = defaultdict(dict)
        self.counts: defaultdict[Wording, dict[int, Count]] = defaultdict(dict)
        self.miscounts: set[Wording] = set()  # whose counts are all wrong
        self._shot_slots = {turn.said.wording: turn.slot for turn in turns}
        in_play: list[Remark] = []
        after_holes: list[Remark] = []
        turns_with: defaultdict[Wording, list[Turn]] = defaultdict(list)
        for index, turn in enumerate(turns):
            in_play.append(Remark(turn.said, turn.standing))
            (after_holes if turn.ends_hole else in_play).extend(turn.later)
            for said in shot_lines(turn, listings.get(index)):
                turns_with[said.wording].append(turn)
        self.finishes = {wording for wording, each in turns_with.items() if _are_finishes(each)}
        self._of_shots = {
            wording for wording, each in turns_with.items() if len(each) > len(turns) / 4
        }
        self._of_shots.update(self._shot_slots)
        in_listings = Counter(
            said.wording for each in listings.values() for said in each.mentions()
        )
        of_listings = {wording for wording, uses in in_listings.items() if uses > len(listings)}
        self._find_distances(self._unknown(in_play), of_listings)
        self._find_counts(self._unknown(in_play + after_holes), holes)

    @property
    def gives_rests(self) -> bool:
        """Whether a shot comes with where it left the ball."""
        ways = [way for each in self._of_shots for way in self.distances.get(each, {}).values()]
        return any(not way.is_before for way in ways)

    @property
    def gives_strokes(self) -> bool:
        """Whether the strokes on each hole can be told from what is printed."""
        ways = [way for each in self.counts.values() for way in each.values()]
        return STROKES in ways or not self.finishes.isdisjoint(self.counts)

    def _unknown(self, remarks: list[Remark]) -> list[Column]:
        """Return the columns that are neither shots nor distances."""
        return [
            column
            for column in columns_of(remarks)
            if column.slot != self._shot_slots.get(column.wording)
            and column.slot not in self.distances.get(column.wording, ())
        ]

    def _find_distances(self, columns: list[Column], of_listings: set[Wording]) -> None:
        """Find the right distances. Where shots or listings have none, look for wrong ones."""
        misnamed = []
        for column in columns:
            way = column.distance()
            if way and way is not Distance.TO_GO and self._is_called_rest(column):
                misnamed.append((column, way))
            elif way:
                self.distances[column.wording][column.slot] = way
        gives_rests = self.gives_rests
        for column, way in misnamed:
            self.distances[column.wording][column.slot] = way if gives_rests else Distance.TO_GO
        suspects = set() if self.distances else set(self._of_shots)
        if self._of_shots.difference(self._shot_slots).isdisjoint(self.distances):
            suspects.update(self._shot_slots)
        if of_listings.isdisjoint(self.distances):
            suspects.update(of_listings)
        suspects.difference_update(self.distances)
        for column in columns:
            if column.wording in suspects and (way := column.wrong_distance()):
                self.distances[column.wording][column.slot] = way

    def _is_called_rest(self, column: Column) -> bool:
        """Whether a column says what a shot has left, as in "hits it 75 yards (700 to go)"."""
        shot = self._shot_slots.get(column.wording)
        is_after_shot = shot is not None and shot < column.slot
        is_start = column.wording.says("(with|from) 9")
        return is_after_shot and column.label is Label.TO_GO and not is_start

    def _find_counts(self, columns: list[Column], holes: Sequence[Hole]) -> None:
        """Find the right counts. If none is a finished hole's strokes, look for wrong ones."""
        ways = [(column, column.count(holes)) for column in columns]
        are_strokes_right = any(way == STROKES and each.is_of_finished for each, way in ways)
        for column, way in ways:
            if not are_strokes_right and self._is_miscount(column, way):
                self.counts[column.wording][column.slot] = STROKES
                self.miscounts.add(column.wording)
            elif way:
                self.counts[column.wording][column.slot] = way

    def _is_miscount(self, column: Column, way: Count | None) -> bool:
        """Whether a column follows each hole's strokes, but is never reset or is out by one."""
        is_only_at_end = all(at.hole > 0 for _, at in column.cells)
        if is_only_at_end or not column.is_of_finished:
            return False
        if way == TOTAL:
            is_of_hole = column.wording in self.finishes and not column.wording.says(SO_FAR)
            return is_of_hole and column.label is Label.STROKES
        shot = self._shot_slots.get(column.wording)
        is_before_shot = shot is not None and column.slot < shot  # which it need not count yet
        return column.is_out_by_one() and not is_before_shot


def _are_finishes(turns: list[Turn]) -> bool:
    """Whether the wording that these turns share says, in any words, that a player is finished."""
    reached = sum(turn.standing.lie <= 0 for turn in turns)
    return (
        len(turns) > 1 and reached > len(turns) / 3 and all(turn.is_players_last for turn in turns)
    )
