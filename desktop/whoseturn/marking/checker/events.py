"""What an output claims, in the order that it does so, whatever its wording."""

from collections.abc import Iterator, Sequence

from whoseturn.marking.checker.meanings import Distance, Meanings
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.tally import Remark, Standing, Turn
from whoseturn.marking.checker.turns import Roll, ends_hole
from whoseturn.marking.checker.wording import Role
from whoseturn.marking.referee.claims import Counted, Event, Hit, Lie, Listing, Told

BEFORE = (Distance.TO_GO_BEFORE, Distance.TRAVELLED_BEFORE)


class EventReader:
    """Puts the meanings to the numbers."""

    def __init__(
        self, turns: Sequence[Turn], meanings: Meanings, listings: dict[int, Roll]
    ) -> None:
        """Note whether this program lists only those who wait behind the next to hit."""
        self._turns, self._meanings, self._listings = turns, meanings, listings
        self._lists_only_waiting = all(
            turns[index + 1].standing.name not in roll.names for index, roll in listings.items()
        )

    def events(self, index: int) -> Iterator[Event]:
        """Yield what one turn claims. What follows a hole's last shot is left for its scorecard."""
        turn = self._turns[index]
        yield from self._shot(turn)
        if not turn.later or ends_hole(self._turns, index):
            return
        roll = self._listings.get(index)
        listed = set()
        if roll:
            yield self._listing(roll, self._turns[index + 1].standing.name)
            listed = {said.line for entry in roll.entries for said, _ in entry}
        for said, standing in turn.later:
            if standing and said.figures:
                if said.line not in listed and (to_go := self._to_go(said, standing)) is not None:
                    yield Lie(said.line, standing.name, to_go)
                if said.wording in self._meanings.counts:
                    yield from self._counts(said, standing)

    def _shot(self, turn: Turn) -> list[Event]:
        """List a shot between what is said of the ball before it and after it."""
        at, meanings = turn.standing, self._meanings
        before: list[Event] = []
        after: list[Event] = []
        to_go = finish = None
        remarks: list[Remark] = [(turn.said, at), *turn.follow_ups]
        for said, _ in remarks:
            for slot, way in meanings.distances.get(said.wording, ()):
                value = way.to_go(said.figures[slot].value, at)
                if way in BEFORE:
                    before.append(Lie(said.line, at.name, value))
                elif to_go:
                    after.append(Lie(said.line, at.name, value))
                elif turn.slot is not None:
                    to_go = Told(said.line, value)
            if finish is None and said.wording in meanings.finishes:
                finish = said.line
            if said.wording in meanings.counts:
                after += self._counts(said, at)
        if to_go and to_go.value > 0:
            finish = finish if at.lie <= 0 or finish != turn.said.line else None
        return [*before, Hit(turn.said.line, at.name, at.yards, to_go, finish), *after]

    def _listing(self, roll: Roll, next_to_hit: str) -> Listing:
        """Read an order of turns. A player who is shown as finished is not in it."""
        entries = [Lie(roll.line, next_to_hit, None)] if self._lists_only_waiting else []
        usual = roll.entries[0][0][0].wording
        for entry in roll.entries:
            first, standing = entry[0]
            if standing.lie <= 0 and _is_set_apart(first, usual.family, roll):
                continue
            to_go = None
            for said, _ in entry:
                if to_go is None:
                    to_go = self._to_go(said, standing)
            entries.append(Lie(first.line, first.name, to_go))
        return Listing(roll.line, entries, next_to_hit)

    def _to_go(self, said: Mention, standing: Standing) -> int | None:
        """Return the yards that a player is said to have to go now."""
        for slot, way in self._meanings.distances.get(said.wording, ()):
            if way not in BEFORE:
                return way.to_go(said.figures[slot].value, standing)
        return None

    def _counts(self, said: Mention, standing: Standing) -> Iterator[Counted]:
        """Yield the counts of a line, unless it is about an earlier hole."""
        if all(number > standing.hole - 1 for number in said.values(Role.HOLE)):
            for slot, ways in self._meanings.counts[said.wording]:
                yield Counted(said.line, standing.name, said.figures[slot].value, ways)


def _is_set_apart(said: Mention, usual_family: str, roll: Roll) -> bool:
    """Whether an entry is worded otherwise than those of the players who are still to hit."""
    if said.wording.says_finished or said.wording.says(r"\b(in|out)\b\W*$"):
        return True
    return said.wording.family != usual_family and said.line != roll.entries[0][0][0].line
