"""What an output claims, in the order that it does so, whatever its wording."""

from collections.abc import Iterator, Sequence

from whoseturn.marking.checker.columns import COUNTS, SCORES
from whoseturn.marking.checker.listings import NameList, shot_lines
from whoseturn.marking.checker.meanings import Meanings
from whoseturn.marking.checker.mentions import Mention
from whoseturn.marking.checker.tally import Remark, Standing, Turn
from whoseturn.marking.referee.claims import Counted, Event, Hit, Lie, Listing, Told


class EventReader:
    """Puts the meanings to the numbers."""

    def __init__(
        self, turns: Sequence[Turn], meanings: Meanings, listings: dict[int, NameList]
    ) -> None:
        """Note whether this program lists only those who wait, and how it words one in play."""
        self._turns, self._meanings, self._listings = turns, meanings, listings
        self._lists_only_waiting = all(
            turns[index + 1].standing.name not in each.names for index, each in listings.items()
        )
        entries = [entry[0] for each in listings.values() for entry in each.entries]
        self._in_play = {said.wording.shape for said, at in entries if at.lie > 0}

    def events(self, index: int) -> Iterator[Event]:
        """Yield what one turn claims."""
        turn, listing = self._turns[index], self._listings.get(index)
        lines = shot_lines(turn, listing)
        yield from self._shot(turn, lines)
        if listing:
            yield self._listing(listing, self._turns[index + 1].standing.name)
        for said, at in turn.later[len(lines) - 1 :]:
            if said.wording in self._meanings.counts:
                yield from self._counts(said, at, turn.ends_hole)

    def _shot(self, turn: Turn, lines: list[Mention]) -> Iterator[Event]:
        """Yield a shot, between what is said of the ball before it and of its strokes after."""
        at = turn.standing
        to_go = None
        for said in lines[:1] if turn.ends_hole else lines:  # a table of scores may come next
            for slot, way in self._meanings.distances.get(said.wording, {}).items():
                value = way.to_go(said.figures[slot].value, at)
                if way.is_before:
                    yield Lie(said.line, at.name, value)
                elif not to_go and turn.slot is not None:
                    to_go = Told(said.line, value)
        finishes = [said.line for said in lines if said.wording in self._meanings.finishes]
        yield Hit(turn.said.line, at.name, at.yards, to_go, min(finishes, default=None))
        for said in lines:
            yield from self._counts(said, at, turn.ends_hole and said.line not in finishes[:1])

    def _listing(self, listing: NameList, next_to_hit: str) -> Listing:
        """Read an order of turns. A finished player who is worded as no other is not in it."""
        entries = [Lie(listing.line, next_to_hit, None)] if self._lists_only_waiting else []
        for entry in listing.entries:
            said = entry[0].said
            if said.wording.shape in self._in_play:
                entries.append(Lie(said.line, said.name, self._to_go(entry)))
        return Listing(listing.line, entries, next_to_hit)

    def _to_go(self, remarks: list[Remark]) -> int | None:
        """Return the yards that a player is said to have to go now."""
        for said, at in remarks:
            for slot, way in self._meanings.distances.get(said.wording, {}).items():
                if not way.is_before:
                    return way.to_go(said.figures[slot].value, at)
        return None

    def _counts(self, said: Mention, at: Standing, is_in_table: bool) -> Iterator[Counted]:
        """Yield the counts of a line. One wording of a table may serve for any hole, or for all."""
        for slot, way in self._meanings.counts.get(said.wording, {}).items():
            value = said.figures[slot].value
            if not is_in_table or said.wording in self._meanings.miscounts:
                # A total may take in this hole as soon as the player has finished it.
                yield Counted(said.line, at.name, value, [way, way._replace(has_this_hole=True)])
            elif value not in at.card:
                yield Counted(said.line, at.name, value, [way, *COUNTS, *SCORES])
