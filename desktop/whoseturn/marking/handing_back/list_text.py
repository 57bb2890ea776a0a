"""A step of a student's own list, drawn in a few lines of plain text."""

from collections.abc import Sequence

from whoseturn.games.golf.list_state import ListState
from whoseturn.marking.own_list import ListStep
from whoseturn.marking.results import Run


def fault_lines(run: Run) -> list[str]:
    """Draw a run's list as it is at its fault, if it has one."""
    own = run.own_list
    if own is None or own.fault is None:
        return []
    return step_lines(own.steps[own.fault], run.players, is_sorted=own.is_sorted)


def step_lines(step: ListStep, names: Sequence[str], *, is_sorted: bool = True) -> list[str]:
    """Draw the list, whatever is beside it, and what it should be.

    your list:  head -> [Ada 505] -> [Cleo 430] -> null
    lost:       [Ben 355]
    should be:  [Ada 505] -> [Cleo 430] -> [Ben 355]
    """
    state = step.state
    beside = [node for node in state.seats if node not in (*state.order, *state.adrift)]
    pointers = {**state.fields, **state.pointers}
    facts = [f"{name} -> {_name_of(state, node, names)}" for name, node in pointers.items()]
    facts += [f"{name} = {count}" for name, count in state.counts.items()]
    back = [
        f"{_name_of(state, node, names)} -> {_name_of(state, target, names)}"
        for node, target in state.back_links.items()
    ]
    right = [f"[{names[seat]} {to_go}]" for seat, to_go in step.should_be]
    rows = {
        "your list": _chain(state, names),
        state.back_name: ", ".join(back),
        "variables": ", ".join(facts),
        "not in it": " ".join(_box(state, node, names) for node in beside),
        "lost": " ".join(_box(state, node, names) for node in state.adrift),
        "should be" if is_sorted else "should hold": (
            (" -> " if is_sorted else " ").join(right) or "nobody"
        ),
    }
    return [f"{title + ':':13}{text}" for title, text in rows.items() if text]


def _chain(state: ListState, names: Sequence[str]) -> str:
    """Draw the nodes that the head leads to, and where the last one points."""
    order = state.order
    end = state.links[order[-1]] if order else None
    last = "null" if end is None else f"back to {_name_of(state, end, names)}"
    return " -> ".join([state.head_name, *(_box(state, node, names) for node in order), last])


def _box(state: ListState, node: int, names: Sequence[str]) -> str:
    """Draw one node."""
    name = _name_of(state, node, names)
    return f"[{name} {state.to_go[node]}]" if node in state.to_go else f"[{name}]"


def _name_of(state: ListState, node: int | None, names: Sequence[str]) -> str:
    """Name what a pointer leads to."""
    if node is None:
        return "null"
    seat = state.seat_of(node)
    return "dummy" if seat is None else names[seat]
