"""Are both files read, whole, under the assignment's names and in its layout?"""

from collections.abc import Sequence

from whoseturn.marking.assignment import Assignment
from whoseturn.marking.golf.witnesses.numbers import is_number
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.verdict import MET, Verdict, failed
from whoseturn.programs.java.record import Act

SETTINGS = {
    "players_file": "the program reads its players from {!r}, and not from {!r}",
    "holes_file": "the program reads its holes from {!r}, and not from {!r}",
    "hole_line": "the program works only if a hole is written {!r}, and the file has {!r}",
}


def unread_files(watched: Watched) -> Verdict:
    """Fault a program that draws its shots without having opened both files."""
    settings = watched.attempt.way.assignment
    names = (settings.players_file, settings.holes_file)
    unread = [name for name in names if name not in watched.outcome.opened]
    if not unread or not watched.outcome.acts(Act.DRAW):
        return MET
    message = f"the program never opens {' or '.join(unread)}, so it plays a round of its own"
    return failed(Kind.UNREAD, watched.reason(message, 1))


def other_files(watched: Watched, asked: Assignment) -> Verdict:
    """Fault each setting that had to be changed before the program would play."""
    used = watched.attempt.way.assignment
    reasons = []
    for name, message in SETTINGS.items():
        has, should = getattr(used, name), getattr(asked, name)
        if has != should:
            file = used.players_file if name == "players_file" else used.holes_file
            reason = watched.reason_at_file(message.format(has, should), file)
            reasons.append(reason._replace(differs=(name, has)))
    return failed(Kind.OTHER_FILE, *reasons)


def left_out(rounds: Sequence[Watched]) -> Verdict:
    """Fault a player who is never taken in. The rest of that round is judged without them."""
    played = [each for each in rounds if each.strokes]
    short = [each for each in played if len(each.seats) < len(each.round.players)]
    if not short:
        return MET
    watched = short[0]
    absent = next(seat for seat in range(len(watched.round.players)) if seat not in watched.seats)
    message = f"{watched.name(absent)}, on line {absent + 1} of the players' file, never plays"
    kind = Kind.LEFT_OUT if len(short) == len(played) else Kind.SOME_SIZES
    return failed(
        kind, watched.reason_at_file(message, watched.attempt.way.assignment.players_file)
    )


def is_never_read(watched: Watched, number: int) -> bool:
    """Whether a program has other holes in hand before its first shot, and not this one."""
    numbers: set[float] = set()
    for event in watched.events[: watched.strokes[0].time + 1]:
        for thing in event.changes.values():
            numbers.update(filter(is_number, (*thing.fields.values(), *thing.items)))
    held = [index for index, hole in enumerate(watched.round.holes) if hole.yards in numbers]
    return len(held) > 1 and number not in held
