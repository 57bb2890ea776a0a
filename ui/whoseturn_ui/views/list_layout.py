"""Where the nodes of a list stand: a row of them, and below it the hitter's and any lost."""

from PySide6.QtCore import QRectF

from whoseturn.games.golf.list_state import ListState
from whoseturn_ui.kit.canvas import between, ease

HEIGHT = 186
ABOVE_ROW = 42  # for the walking pointers
NODE_HEIGHT = 54
BELOW_ROW = 34
DRIFT = 5  # how much lower a lost node hangs
HEAD_WIDTH = 56
NULL_WIDTH = 52
ARROW = 28
WIDEST_PITCH = 190
MOST_SLOTS = 8


class ListLayout:
    """A long row shows the stretch around the hitter, and counts the nodes on either side."""

    def __init__(self, state: ListState, room: QRectF, nodes: int = 0) -> None:
        """Fit the list across the top of the room, with places for a number of nodes if given."""
        slots = max(2, min(MOST_SLOTS, nodes or len(state.to_go)))
        ends = HEAD_WIDTH + ARROW + NULL_WIDTH
        self.pitch = min(WIDEST_PITCH, (room.width() - ends) / slots)
        self._left = room.center().x() - (slots * self.pitch + ends) / 2
        self.room = room
        self._top = room.top() + ABOVE_ROW
        self.boxes: dict[int, QRectF] = {}  # of the nodes in sight
        self.skipped: list[tuple[QRectF, tuple[int, ...]]] = []  # each box that stands for many
        self._slots_used = 0

        first, last = _stretch_in_sight(state)
        self._skip(state.row[:first])
        gap = self._slots_used + state.hover - first
        for seat in state.row[first:last]:
            self.boxes[seat] = self._next_slot()
        self._skip(state.row[last:])
        lower_half = QRectF(0, self._top + NODE_HEIGHT / 2 - 2, HEAD_WIDTH, NODE_HEIGHT / 2 + 2)
        self.head = lower_half.translated(self._left, 0)
        self.null = QRectF(lower_half)
        self.null.setWidth(NULL_WIDTH)
        self.null.moveLeft(self.slot_left(self._slots_used))
        if state.held is not None:
            held = QRectF(0, self._top + NODE_HEIGHT + BELOW_ROW, self.pitch - ARROW, NODE_HEIGHT)
            held.moveLeft(max(room.left(), self.gap_x(gap) - held.width() / 2))
            self.boxes[state.held] = held
        is_shared = state.held is not None
        for number, node in enumerate(state.adrift):
            left = self.slot_left(self._slots_used + number) + self.pitch * (
                0.7 if is_shared else 0.3
            )
            top = self._top + NODE_HEIGHT + BELOW_ROW + DRIFT * (1 + number % 2)
            left = min(left, room.right() - (len(state.adrift) - number) * self.pitch + ARROW)
            self.boxes[node] = QRectF(left, top, self.pitch - ARROW, NODE_HEIGHT)

    def gap_x(self, gap: int) -> float:
        """Return the middle of the gap in front of a slot."""
        return self.slot_left(gap) - ARROW / 2

    def box_of(self, seat: int | None) -> QRectF:
        """Return what an arrow to a node should point at."""
        if seat is None:
            return self.null
        if seat in self.boxes:
            return self.boxes[seat]
        return next(box for box, seats in self.skipped if seat in seats)

    def move_from(self, earlier: "ListLayout", progress: float) -> None:
        """Put each node a part of the way from where it stood in an earlier layout."""
        share = ease(progress)
        for seat, box in self.boxes.items():
            if seat in earlier.boxes:
                was = earlier.boxes[seat]
                box.moveTo(between(was.x(), box.x(), share), between(was.y(), box.y(), share))
        self.null.moveLeft(between(earlier.null.left(), self.null.left(), share))

    def slot_left(self, slot: int) -> float:
        """Return a slot's left edge."""
        return self._left + HEAD_WIDTH + ARROW + slot * self.pitch

    def _next_slot(self) -> QRectF:
        """Take the next place in the row."""
        left = self.slot_left(self._slots_used)
        self._slots_used += 1
        return QRectF(left, self._top, self.pitch - ARROW, NODE_HEIGHT)

    def _skip(self, seats: tuple[int, ...]) -> None:
        """Let one place stand for nodes that are out of sight."""
        if seats:
            self.skipped.append((self._next_slot(), seats))


def _stretch_in_sight(state: ListState) -> tuple[int, int]:
    """Return where the part of the row that is drawn node by node starts and stops."""
    count = len(state.row)
    focus = state.hover
    if state.held is None and state.lit in state.row:
        focus = state.row.index(state.lit)
    if count <= MOST_SLOTS:
        return 0, count
    if focus <= MOST_SLOTS - 3:
        return 0, MOST_SLOTS - 1
    if focus >= count - 3:
        return count - MOST_SLOTS + 1, count
    return focus - 4, focus + MOST_SLOTS - 6
