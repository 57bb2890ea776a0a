"""Seeing whether the winner is named, by which name moves with the result. No word is read.

Each place where a name is printed after a race is a blank in a sentence. Over many races, a blank
may always hold the winner, or always the loser, or neither.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.marking.kinds import Kind
from whoseturn.marking.race.races import Race
from whoseturn.marking.race.sessions import NAMES, Sessions
from whoseturn.marking.verdict import MET, Verdict, failed, undecided
from whoseturn.programs.java.record import Act, Event, Site

NAME = re.compile("|".join(NAMES), re.IGNORECASE)
MOST_ALIKE = 2  # lines; more are the turns, printed late

Blank = tuple[str, int, int]
"""A line without its names and numbers, how many like it came before, and which name in it."""


class Mention(NamedTuple):
    """A runner's name, as printed after a race."""

    blank: Blank
    seat: int
    event: Event


def judge_winner(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Check that each race ends with a blank that only ever holds the winner."""
    races = [race for race in races if not race.is_tied]
    commentary = {
        event.site
        for race in races
        for event in race.events[: race.last_moment]
        if event.act is Act.PRINT
    }
    endings = [(race, _mentions(race, commentary)) for race in races]
    seats: dict[Blank, set[int]] = {}
    wins: Counter[Blank] = Counter()
    losses: Counter[Blank] = Counter()
    for race, mentions in endings:
        for blank, seat, _ in mentions:
            seats.setdefault(blank, set()).add(seat)
            (wins if seat == race.winner else losses)[blank] += 1
    unnamed = [(race, own) for race, own in endings if all(losses[each.blank] for each in own)]
    if unnamed:
        return _not_named(sessions, unnamed, {blank for blank in seats if len(seats[blank]) > 1})
    losers = {blank for blank in losses if not wins[blank]}
    if not all(any(each.blank in losers for each in own) for _, own in endings):
        return MET  # what is said of the loser only now and then is no announcement
    for race, mentions in endings:
        first = next(each for each in mentions if each.blank in losers or not losses[each.blank])
        if first.seat != race.winner:
            message = (
                f"with {race.standing}, {NAMES[first.seat]} is named first; "
                f"do the words say that {NAMES[race.winner]} wins?"
            )
            return undecided(sessions.reason(message, race.session, first.event))
    return MET


def judge_uneven_races(sessions: Sessions, races: Sequence[Race]) -> Verdict:
    """Fault an ending that is the same whoever is far the faster. This needs no totals."""
    uneven = [race for race in races if len(set(race.plan.most_steps)) > 1]
    endings = {tuple(each[:2] for each in _mentions(race, set())) for race in uneven}
    if len(endings) > 1 or len({race.plan.most_steps for race in uneven}) < 2:
        return MET
    message = "the same names are printed after the race, whichever runner is much the faster"
    event = [uneven[0].events[0], *(each.event for each in _mentions(uneven[0], set()))][-1]
    return failed(Kind.WINNER, sessions.reason(message, uneven[0].session, event))


def _not_named(
    sessions: Sessions, endings: Sequence[tuple[Race, list[Mention]]], moving: set[Blank]
) -> Verdict:
    """Show a race whose winner is not singled out, if possible one in which the loser is."""
    for race, mentions in endings:
        chosen = [each for each in mentions if each.blank in moving] or mentions
        is_singled_out = chosen and (chosen[-1].blank in moving or len(mentions) == 1)
        if is_singled_out and chosen[-1].seat != race.winner:
            message = (
                f"the race ends with {race.standing}, so {NAMES[race.winner]} wins, "
                f"but this names {NAMES[1 - race.winner]}"
            )
            return failed(Kind.WINNER, sessions.reason(message, race.session, chosen[-1].event))
    race, mentions = endings[0]
    prints = [event for event in race.events[race.last_moment :] if event.act is Act.PRINT]
    message = (
        f"the race ends with {race.standing}, but nothing that is printed after it singles out "
        f"{NAMES[race.winner]} by name as the winner"
    )
    event = prints[-1] if prints else race.events[race.last_moment]
    return failed(Kind.WINNER, sessions.reason(message, race.session, event))


def _mentions(race: Race, commentary: set[Site]) -> list[Mention]:
    """List the names that are printed after the last move, but not by the code of every turn."""
    lines: dict[int, list[tuple[str, Event]]] = {}
    for event in race.events[race.last_moment :]:
        if event.act is Act.PRINT and event.site not in commentary:
            for offset, part in enumerate(event.text.split("\n")):
                number = event.output_line + offset
                lines.setdefault(number, []).append((part, event._replace(output_line=number)))
    alike: Counter[str] = Counter()
    mentions = []
    for parts in lines.values():
        line = "".join(part for part, _ in parts)
        sentence = re.sub(r"(.)\1+", r"\1", re.sub(r"[\d\s]", "", NAME.sub("_", line)))
        event = next((event for part, event in parts if NAME.search(part)), parts[0][1])
        for number, name in enumerate(NAME.findall(line)):
            blank = (sentence, alike[sentence], number)
            mentions.append(Mention(blank, NAMES.index(name.title()), event))
        alike[sentence] += 1
    return [each for each in mentions if alike[each.blank[0]] <= MOST_ALIKE]
