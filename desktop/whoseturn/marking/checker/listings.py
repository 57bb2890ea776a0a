"""Which of the lists between two shots is the order of turns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.tally import Remark, Turn
from whoseturn.marking.checker.wording import Shape

NEARLY_ALWAYS = 0.95


@dataclass
class NameList:
    """Players named one after another, each with the lines that are about them."""

    line: int
    is_called_order: bool
    entries: list[list[Remark]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)

    @property
    def is_sorted(self) -> bool:
        """Whether the players still on the hole go from the farthest to the nearest."""
        lies = [entry[0].at.lie for entry in self.entries if entry[0].at.lie > 0]
        return lies == sorted(lies, reverse=True)

    @property
    def kind(self) -> Shape:
        """What is the same in all the lists that one piece of a program prints."""
        return () if self.is_called_order else self.entries[0][0].said.wording.shape

    def mentions(self) -> list[Mention]:
        """List all that is said in it."""
        return [said for entry in self.entries for said, _ in entry]


def shot_lines(turn: Turn, listing: NameList | None) -> list[Mention]:
    """Return a shot's line, and those that go on about it, such as "Ada finishes the hole"."""
    lines = [turn.said]
    for said, at in turn.later:
        if at is not turn.standing or (listing and said.line >= listing.line):
            break
        lines.append(said)
    return lines


class ListingFinder:
    """Learns how a program prints a list, and tells its lists from its other lines."""

    def __init__(self, turns: Sequence[Turn], names: Sequence[str]) -> None:
        """Find the shapes of lists, and of the lines that come after or before every shot."""
        self._turns = turns
        self._namesakes = {name for name, count in Counter(names).items() if count > 1}
        self._of_lists: set[Shape] = set()
        after: Counter[Shape] = Counter()
        before: Counter[Shape] = Counter()
        for turn, following in pairwise(turns):
            named = [said for said, _ in turn.later if said.name]
            if turn.ends_hole or not named:
                continue
            self._of_lists.update(a.wording.shape for a, b in pairwise(named) if self._lists(a, b))
            if turn.standing.lie > 0 and named[0].name == turn.standing.name:
                after[named[0].wording.shape] += 1
            if named[-1].name == following.standing.name:
                before[named[-1].wording.shape] += 1
        in_play = sum(turn.standing.lie > 0 and not turn.ends_hole for turn in turns)
        off_tee = sum(not turn.tee for turn in turns)
        self._after_shots = {shape for shape, n in after.items() if n > NEARLY_ALWAYS * in_play}
        self._before_shots = {shape for shape, n in before.items() if n > NEARLY_ALWAYS * off_tee}

    def listings(self) -> dict[int, NameList]:
        """Return the orders of turns, each by the index of the turn that it follows."""
        kinds: defaultdict[Shape, dict[int, NameList]] = defaultdict(dict)
        for index, turn in enumerate(self._turns):
            if turn.later and not turn.ends_hole:
                for each in self._lists_after(turn):
                    kinds[each.kind].setdefault(index, each)
        full = [lists for lists in kinds.values() if self._names_the_field(lists)]
        full.sort(key=_merit, reverse=True)
        return full[0] if full else {}

    def _lists(self, first: Mention, second: Mention) -> bool:
        """Whether two mentions in a row look like entries of one list."""
        if first.name == second.name and first.name not in self._namesakes:
            return False
        return first.line == second.line or first.wording.shape == second.wording.shape

    def _lists_after(self, turn: Turn) -> Iterator[NameList]:
        """Part what is said after a turn into runs of names."""
        found: NameList | None = None
        titles: list[Mention] = []
        on_line = Counter(said.line for said, _ in turn.later)
        for said, standing in self._between_shots(turn):
            if not said.name:
                if found and said.figures and not titles and not said.wording.says_order:
                    found.entries[-1].append(Remark(said, standing))
                else:
                    titles.append(said)
                continue
            if found is None or titles or self._starts_list(said, found, on_line):
                if found:
                    yield found
                orders = [each.line for each in [*titles, said] if each.wording.says_order]
                found = NameList(orders[-1] if orders else said.line, bool(orders))
                titles = []
                if not orders and said.wording.shape not in self._of_lists:
                    found = None
                    continue
            found.entries.append([Remark(said, standing)])
            found.names.add(said.name)
        if found:
            yield found

    def _between_shots(self, turn: Turn) -> list[Remark]:
        """Leave out the lines that go with every shot, which may be worded like a list's."""
        named = [index for index, (said, _) in enumerate(turn.later) if said.name]
        start, end = 0, len(turn.later)
        if named:
            first, last = turn.later[named[0]].said, turn.later[named[-1]].said
            if first.wording.shape in self._after_shots and first.name == turn.standing.name:
                start = named[0] + 1
            if last.wording.shape in self._before_shots:
                end = named[-1]
        return turn.later[start:end]

    def _starts_list(self, said: Mention, found: NameList, on_line: Counter[int]) -> bool:
        """Whether a name begins another list, rather than going on with this one."""
        last = found.entries[-1][0].said
        if said.line == last.line:
            return False
        if on_line[said.line] > 1 or on_line[last.line] > 1:
            return True
        if said.wording.shape == last.wording.shape:
            return False
        return said.name in found.names and said.name not in self._namesakes

    def _names_the_field(self, lists: dict[int, NameList]) -> bool:
        """Whether one kind of list names the players on the hole, and not just a few."""
        sizes = [(len(each.entries), self._turns[index].in_play) for index, each in lists.items()]
        full = sum(size >= max(2, in_play - 1) for size, in_play in sizes)
        if any(each.is_called_order for each in lists.values()):
            return True
        return 2 * full > sum(in_play > 1 for _, in_play in sizes)


def _merit(lists: dict[int, NameList]) -> tuple[bool, bool, float, int]:
    """Rate one kind of list: is it called the order, how often is it sorted, and is it rare?"""
    each = list(lists.values())
    is_long = any(len(one.entries) > 1 for one in each)
    share_sorted = sum(one.is_sorted for one in each) / len(each)
    return is_long, each[0].is_called_order, share_sorted, -len(each)
