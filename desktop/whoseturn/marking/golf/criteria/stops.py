"""Which criterion a crash or an endless loop belongs to: that of the part that was at work."""

from collections.abc import Sequence

from whoseturn.marking.golf.criteria.queue import queue_classes
from whoseturn.marking.golf.rounds import COURSE_SIZE
from whoseturn.marking.golf.witnesses.holders import Holder
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import main_of
from whoseturn.programs.java.probes import holds_any, line_at
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.tree import CLASSES, LOOPS, NAMES, calls_any, find_in

WRITES = ("java.io.PrintStream#", "java.lang.StringBuilder#")


class Stop:
    """A run that did not end. It is the program's own doing, and follows from no other fault."""

    def __init__(self, watched: Watched, queue: Holder | None) -> None:
        """Find the lines at which the run stopped, and those by which it drew."""
        self._watched, self._queue = watched, queue
        self._files = watched.program.files
        self._stack = watched.program.lines_of(watched.outcome)
        draws = {place for event in watched.outcome.acts(Act.DRAW) for place in event.site}
        self._draws = [line_at(self._files, place) for place in draws]
        # The innermost method, unless it is one that plays the turns.
        methods = [
            each for each in find_in(self._files, "METHOD") if holds_any(each, self._stack[:1])
        ]
        self._helper = [each for each in methods[-1:] if not holds_any(each, self._draws)]

    def kind(self, rounds: Sequence[Watched]) -> Kind:
        """Tell the kind of fault, given how the other rounds ended."""
        watched, error = self._watched, self._watched.outcome.error
        if self._draws and ("Scanner closed" in error or self._is_at_a_wait()):
            return Kind.WAITKEY
        is_in_queue = self._is_in_queue()
        has_begun = bool(self._draws) or watched.is_teed_on(0) or is_in_queue
        usual = [each.outcome.has_ended for each in rounds if each.round.size == COURSE_SIZE]
        if all(usual) and ("IndexOutOfBounds" in error or not has_begun):
            return Kind.SOME_SIZES
        if is_in_queue:
            return Kind.LISTING if self._is_listing() else Kind.QUEUE_STOP
        if not has_begun:
            return Kind.FILES_STOP
        if not watched.strokes:
            return Kind.SUBTRACTION if self._draws and watched.is_endless else Kind.HOLES_STOP
        return self._kind_in_play()

    def _kind_in_play(self) -> Kind:
        """Tell the kind of a stop that comes after some turns, and outside the queue."""
        watched, last = self._watched, self._watched.strokes[-1]
        is_hole_over = watched.finishers == watched.seats
        is_in_play = any(
            holds_any(loop, self._draws) and holds_any(loop, self._stack)
            for loop in find_in(self._files, *LOOPS)
        )
        if is_hole_over and watched.is_endless and self._in_queue_at(len(watched.events) - 1):
            return Kind.PLAYS_ON
        is_empty = self._queue and not self._in_queue_at(last.time) - {last.seat}
        if is_empty and is_in_play and "NullPointer" in watched.outcome.error:
            return Kind.QUEUE_STOP  # it said that it had someone, and gave out null
        if is_hole_over and len(watched.holes) == len(watched.round.holes) and not is_in_play:
            return Kind.NO_SCORES
        return Kind.HOLES_STOP

    def _is_at_a_wait(self) -> bool:
        """Whether the program crashes on the line that has just read the keyboard."""
        last = [event for event in self._watched.events if event.act is not Act.LEAVE][-1]
        lines = [line_at(self._files, place) for place in last.site[:1]]
        return last.act is Act.WAIT and lines == self._stack[:1]

    def _is_in_queue(self) -> bool:
        """Whether the run stopped in the queue's class, or in a method that follows its links."""
        main = main_of(self._files)
        classes = queue_classes(self._files, self._queue) - {main.owner if main else ""}
        owners = [place.owner for place in self._watched.outcome.stack]
        if any(each in classes or each.rpartition("$")[0] in classes for each in owners):
            return True
        own = {each.symbol for each in find_in(self._files, *CLASSES)}
        names = find_in([each for each in self._helper if each is not main], *NAMES)
        return any(name.member and name.type == name.owner and name.type in own for name in names)

    def _is_listing(self) -> bool:
        """Whether the run stopped in a method that writes out a list which does not loop."""
        holders = self._watched.holders.get(len(self._watched.events) - 1, {})
        has_loop = any(held.has_loop and held.seats for held in holders.values())
        is_text = any(each.name == "toString" for each in self._helper)
        return (is_text or calls_any(self._helper, WRITES)) and not has_loop

    def _in_queue_at(self, time: int) -> set[int]:
        """Give the seats in the queue at a turn, or at the stop."""
        held = self._watched.holders[time].get(self._queue) if self._queue else None
        return set(held.seats if held else ())
