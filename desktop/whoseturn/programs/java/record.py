"""A run of a program as data: its draws, prints, waits and steps, and its objects at each."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple


class Pointer(NamedTuple):
    """A reference to the object of this number."""

    number: int


class Unread(NamedTuple):
    """An object of the JDK's that is not looked into, such as a Scanner."""


Value = Pointer | Unread | int | float | str | bool | None
Site = tuple[int, ...]
"""The places of probes.py at which the innermost few calls are, the innermost first."""

CALL, STATIC, ARRAY, MAP = "call", "static", "array", "map"
LINKED_LIST = "java.util.LinkedList"


class Thing(NamedTuple):
    """An object at one moment, or the variables of a call, or the static fields of a class.

    `store` is one of the words above, a collection of the JDK's that the object is or extends, or
    else "". A map's items are each key and then its value.
    """

    type: str
    store: str
    fields: dict[str, Value]
    items: Sequence[Value]


Things = dict[int, Thing]
"""By their numbers. The outermost call is -1, the one that it makes is -2, and so on."""


class Act(StrEnum):
    """What a program can be seen to do. The last three are kept only if the job asks."""

    DRAW = "draw"
    SEED = "seed"  # it gives its dice a seed
    PRINT = "print"
    WAIT = "wait"  # it reads the keyboard
    ENTER = "enter"  # a method starts
    STEP = "step"  # a statement, or a loop's condition, is about to run; also kept at a stop
    LEAVE = "leave"  # a method ends, perhaps by a crash; the outermost one's is always kept


class Event(NamedTuple):
    """One act, with the objects that have changed since the event before."""

    act: Act
    site: Site
    depth: int  # how many calls are under way
    changes: Things
    output_line: int  # the line on which the next letter would be printed
    text: str = ""  # that is printed or typed, or the seed
    bound: int = 0  # how many whole numbers a draw is among, or 0 for a fraction
    share: float | None = None  # where a scripted draw lies, between 0 and 1


def replayed(events: Sequence[Event]) -> Iterator[tuple[Event, Things]]:
    """Yield each event with all the objects as they then are, in one dict that keeps changing.

    An object that nothing leads to any more stays as it was last seen.
    """
    things: Things = {}
    for event in events:
        things.update(event.changes)
        yield event, things


def events_of(rows: Sequence[Any]) -> list[Event]:
    """Read the events of Recorder.java. Other data raises ValueError or TypeError."""
    events = []
    line = 1
    for act, value, site, depth, changes in rows:
        things = {int(number): _thing_of(*facts) for number, *facts in changes}
        event = Event(Act(act), tuple(map(int, site)), int(depth), things, line)
        if event.act is Act.DRAW:
            bound, share = value
            event = event._replace(bound=int(bound), share=None if share is None else float(share))
        elif value is not None:
            event = event._replace(text=str(value).replace("\r", ""))
        if event.act is Act.PRINT:
            line += event.text.count("\n")
        events.append(event)
    return events


def _thing_of(kind: str, store: str, names: list[str], written: list[Any]) -> Thing:
    """Read one object of Heap.java, whose fields come before its items."""
    values = [Pointer(*each) if isinstance(each, list) else each for each in written]
    if {} in values:
        values = [Unread() if each == {} else each for each in values]
    return Thing(kind, store, dict(zip(names, values, strict=False)), values[len(names) :])
