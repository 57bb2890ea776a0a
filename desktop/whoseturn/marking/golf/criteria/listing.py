"""Is the order of turns printed every N turns, rightly, and followed by a waitkey?"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from whoseturn.marking.golf.criteria.order import refereed
from whoseturn.marking.golf.witnesses.holders import Holder, HolderReader
from whoseturn.marking.golf.witnesses.printed import Token
from whoseturn.marking.golf.witnesses.turns import Stroke
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.referee.cadence import check_cadence
from whoseturn.marking.referee.claims import Lie, Listing
from whoseturn.marking.referee.faults import Rule
from whoseturn.marking.verdict import MET, Verdict, failed
from whoseturn.programs.java.record import Act, Site

FEWEST_LISTED = 3  # a statement that names only two players may just be comparing them


class Pause(NamedTuple):
    """The time between two turns of a hole."""

    watched: Watched
    stroke: Stroke
    next_seat: int
    in_play: set[int]
    names: list[Token]  # that are printed, of those in play

    @property
    def has_wait(self) -> bool:
        """Whether the program reads the keyboard in it."""
        events = self.watched.events[self.stroke.time : self.stroke.end]
        return any(event.act is Act.WAIT for event in events)

    def listed_by(self, sites: Collection[Site]) -> list[Token]:
        """List the names that some statements print, with those beside them that they leave out."""
        own = [index for index, token in enumerate(self.names) if token.site in sites]
        if not own:
            return []
        names = [self.names[index] for index in own]
        missing = self.in_play - {token.seat for token in names}
        before = [each for each in self.names[: own[0]][-1:] if each.seat in missing]
        after = [each for each in self.names[own[-1] + 1 :][:1] if each.seat in missing]
        before = [each for each in before if each.seat == self.next_seat]
        after = [each for each in after if each.seat != self.next_seat]
        return list({each.seat: each for each in before + names + after}.values())


def judge_listing(rounds: Sequence[Watched], queue: Holder | None) -> Verdict | None:
    """Judge the statements that list players, or return None if too little was played."""
    pauses = [pause for each in rounds if each.is_small for pause in _pauses_of(each)]
    sites = _listing_sites(pauses)
    if not sites:
        return _without_listing(pauses)
    # What else names everyone, such as a leaderboard, is an extra.
    choices = [set(sites), *({site} for site in sites if len(sites) > 1)]
    if len(sites) > 2:
        choices.append({site for site in sites if not _wrong_names(pauses, {site}, queue)})
    judged = []
    for chosen in filter(None, choices):
        names, times = _wrong_names(pauses, chosen, queue), _wrong_times(pauses, chosen)
        judged.append((names, times, chosen))
        if not names and not times:
            break
    names, times, chosen = min(judged, key=lambda each: (len(each[0] + each[1]), len(each[0])))
    listings = [pause for pause in pauses if pause.listed_by(chosen)]
    return (names or times) + _no_waitkey(listings, chosen)


def _pauses_of(watched: Watched) -> Iterator[Pause]:
    """Yield the pauses of a round. Those in play are those who are still to hit on the hole."""
    for hole in watched.holes:
        last = hole.last_strokes()
        for stroke, following in zip(hole.strokes, hole.strokes[1:], strict=False):
            done = {seat for seat, each in last.items() if each.time <= stroke.time}
            in_play = set(watched.seats) - {seat for seat in done if last[seat].after <= 0}
            tokens = watched.printed.between(stroke.time, stroke.end)
            names = [token for token in tokens if token.seat in in_play]
            yield Pause(watched, stroke, following.seat, in_play, names)


def _listing_sites(pauses: list[Pause]) -> list[Site]:
    """Find the statements that ever name several players in one pause."""
    sites = []
    for pause in pauses:
        seats: dict[Site, set[int | None]] = defaultdict(set)
        for token in pause.names:
            seats[token.site].add(token.seat)
        sites += [site for site, named in seats.items() if len(named) >= FEWEST_LISTED]
    return list(dict.fromkeys(sites))


def _without_listing(pauses: list[Pause]) -> Verdict | None:
    """Fault a program that lists nobody. If its queue fails, one player's listing must do."""
    for pause in pauses:
        watched = pause.watched
        players = len(watched.seats)
        is_due = pause.stroke is watched.strokes[players - 1] if len(watched.strokes) > 8 else False
        if is_due and players > FEWEST_LISTED and not watched.is_troubled:
            message = f"the order of turns is not listed; list it every {players} turns"
            line = watched.line_of(pause.stroke)
            return failed(
                Kind.NO_LISTING, watched.reason_in_loop(message, line, is_outermost=False)
            )
    is_listed = any(each.has_wait and len({t.site for t in each.names}) > 1 for each in pauses)
    return MET if is_listed else None


def _by_round(
    pauses: list[Pause], sites: Collection[Site]
) -> dict[Watched, list[tuple[Pause, list[Token]]]]:
    """Give each round its listings. Where the turns go wrong, a listing may only show that."""
    sound = [pause for pause in pauses if not pause.watched.is_troubled]
    rounds: dict[Watched, list[tuple[Pause, list[Token]]]] = {each.watched: [] for each in sound}
    for pause in sound:
        if names := pause.listed_by(sites):
            rounds[pause.watched].append((pause, names))
    return rounds


def _claim(pause: Pause, names: list[Token], is_next_out: bool) -> Listing:
    """Put a listing as the referee takes it. Whoever is out of the queue to hit is counted in."""
    name = pause.watched.name
    entries = [Lie(each.line, name(each.seat), None) for each in names if each.seat is not None]
    if is_next_out and all(each.seat != pause.next_seat for each in names):
        entries.insert(0, Lie(names[0].line, name(pause.next_seat), None))
    return Listing(names[0].line, entries, name(pause.next_seat))


def _wrong_names(pauses: list[Pause], sites: Collection[Site], queue: Holder | None) -> Verdict:
    """Fault a listing that leaves someone out, or is out of order, while the turns are right."""
    for watched, listings in _by_round(pauses, sites).items():
        short = [n[0].time for p, n in listings if all(each.seat != p.next_seat for each in n)]
        holders = HolderReader(watched.events, watched.round.players).at(short) if short else {}
        claims = {}
        for pause, names in listings:
            held = holders.get(names[0].time, {}).get(queue) if queue else None
            is_next_out = held is None or pause.next_seat not in held.seats
            claims[pause.stroke.time] = _claim(pause, names, is_next_out)
        for fault in refereed(watched, claims)[1]:
            if fault.rule is Rule.LISTING:
                return failed(Kind.LISTING, watched.reason_at_line(fault.message, fault.line))
    return MET


def _wrong_times(pauses: list[Pause], sites: Collection[Site]) -> Verdict:
    """Fault listings that no way of counting to N explains, while the turns are right."""
    for watched, listings in _by_round(pauses, sites).items():
        claims = {pause.stroke.time: _claim(pause, names, True) for pause, names in listings}
        referees = refereed(watched, claims)[0]
        if slips := check_cadence([each.cadence for each in referees], len(watched.seats)):
            line = listings[0][1][0].time if listings else None
            return failed(Kind.LISTING_TIME, watched.reason(slips[0].message, slips[0].line, line))
    return MET


def _no_waitkey(listings: list[Pause], sites: Collection[Site]) -> Verdict:
    """Fault a program that goes straight on after most of its listings."""
    hurried = [pause for pause in listings if not pause.has_wait]
    if 2 * len(hurried) <= len(listings):
        return MET
    last = hurried[0].listed_by(sites)[-1]
    message = "the program goes on without waiting for a key after the order of turns"
    return failed(Kind.WAITKEY, hurried[0].watched.reason(message, last.line, last.time))
