"""What a judge says of one criterion, before the rubric turns that into points."""

from typing import NamedTuple

from whoseturn.marking.assignment import Setting
from whoseturn.marking.kinds import Kind
from whoseturn.marking.results import Run
from whoseturn.programs.java.tree import Node


class Reason(NamedTuple):
    """A `Finding` that holds its run itself."""

    message: str
    run: Run | None = None
    output_line: int | None = None
    file: str | None = None
    source_line: int | None = None
    kind: Kind | None = None
    weight: float = 1
    is_doubt: bool = False
    differs: tuple[str, Setting] | None = None


Verdict = tuple[Reason, ...]
"""Faults, doubts and remarks. With none, a criterion is met."""

MET: Verdict = ()
SHOWN = "shown"
"""Among a judge's verdicts, the key of a remark whose run is `Marks.shown`."""


def failed(kind: Kind, *reasons: Reason) -> Verdict:
    """Charge a kind of fault."""
    return tuple(reason._replace(kind=kind) for reason in reasons)


def undecided(*reasons: Reason) -> Verdict:
    """Leave the points to a person."""
    return tuple(reason._replace(kind=None, is_doubt=True) for reason in reasons)


def has_fault(verdict: Verdict) -> bool:
    """Whether anything is charged."""
    return any(reason.kind for reason in verdict)


def at(node: Node, message: str) -> Reason:
    """Make a reason whose evidence is a place in the source."""
    return Reason(message, file=node.source.name, source_line=node.line)
