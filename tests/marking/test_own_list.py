import json

import pytest

from tests.marking.own_list_cases import STYLES, Case, watched_lists
from tests.programs.kit import jdk_or_skip
from whoseturn.lessons.queue.bugs import Bug
from whoseturn.marking.golf.own_list.diagnosis import first_blame
from whoseturn.marking.golf.own_list.steps import StepWriter
from whoseturn.marking.handing_back.list_text import fault_lines, step_lines
from whoseturn.marking.results import Marks
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.student import Marker

LINK_IN = "node.next = cur.next;\n        cur.next = node;"
LOST_TAIL = Case("plain", "node.next = cur.next;", "", "cur.next = node", 1)
SWAPPED = Case("plain", LINK_IN, "cur.next = node;\nnode.next = cur.next;", "node.next = cur.next")
NO_HEAD_CASE = Case("plain", " || p.yards > head.player.yards) {", ") {", "if (head == null) {")
STALE_TAIL = Case("tail", "  rear = fresh;", "", "rear.setAfter(fresh)")
TREE = Case("plain", "Node next;", "Node next, left, right;")
SLIPS = [
    LOST_TAIL,
    SWAPPED,
    NO_HEAD_CASE,
    STALE_TAIL,
    Case("plain", "p.yards > head", "p.yards < head"),
    Case("plain", "player.yards >= p.yards", "player.yards <= p.yards", plan=1),
    Case("plain", "node.next = head;", "node.next = null;"),
    Case("plain", "head = node;", "", "node.next = head"),
    Case("plain", "cur.next = node;", "cur = node;"),
    Case("plain", "cur.next != null\n", "true\n", "&& cur.next.player"),
    Case("plain", "return first;", "return head == null ? first : head.player;"),
    Case("plain", "return head == null;", "return head == null || head.next == null;"),
    Case("plain", "Player first =", "if (head.next == null)\nreturn null; Player first =", "if (h"),
    Case("plain", "n = n.next)", "head = n = n.next)"),
    Case("plain", "queue.enqueue(up);", "if (up.yards > 50) queue.enqueue(up);"),
    Case("plain", "queue.print();", "queue.dequeue();\n", "  queue.dequeue();"),
    Case("plain", "while (!queue.isEmpty())", "while (queue.isEmpty())"),
    Case("plain", "return yards <= 0;", "return yards <= 20;"),
    Case("tail", "size--;", "", "front = old.getAfter()"),
    Case("tail", "<= rear.get", ">= rear.get"),
    Case("tail", "fresh.setAfter(at);", "fresh.setAfter(at.getAfter());"),
    Case("tail", "fresh.setAfter(at);", "", "front = fresh"),
    Case("tail", "else before.set", "else at.set", plan=1),
    Case("tail", "{ this.after = after; }", "{ after = after; }"),
    Case("doubly", "else at.prev = n;", "else at.prev = n.prev;", plan=2),
    Case("doubly", "else head.prev = null;", "", "head = head.next"),
    Case("sentinels", "right.prev = n;", "", "left.next = n"),
    Case("sentinels", "walk.p.yards < p.yards", "walk.p.yards > p.yards"),
    Case("sentinels", "header.next == trailer;", "header.next == null;"),
    Case("dummy", "cell.link = rest;", "", "spot.link = cell"),
    Case("dummy", "cell.key = p.yards;", "cell.key = p.strokes;"),
    Case("ring", "if (isLast) last = n;", "", "at.next = n"),
    Case("recursive", "new Link(e, l);", "new Link(e, null);"),
    Case("recursive", "l.rest = insert(l.rest, e);", "insert(l.rest, e);"),
    Case("recursive", "compare(other.yards, yards)", "compare(yards, other.yards)"),
    Case("players", "first = p.behind;", "p.behind = null ;\nfirst = p.behind;", "null ;"),
    Case("players", "a.yards >= b.yards", "a.yards <= b.yards"),
    Case("searching", "n.next.p.yards > best", "n.next.p.yards < best"),
    Case("searching", "beforeBest.next = best.next;", "beforeBest.next = null;", plan=1),
    Case("held", "list.add(i, p);", "list.add(i + 1, p);"),
    Case("held", "return;", "break;", "list.add(p)"),
    Case("held", "list.add(p);", "list.add(0, p);"),
    Case("held", "int i = 0", "int i = 1"),
    Case("extended", "it.previous();", "", "it.add(p)"),
    Case("extended", "removeFirst()", "removeLast()"),
]


@pytest.fixture(scope="module")
def list_of():
    with watched_lists(jdk_or_skip(), [*SLIPS, TREE, *map(Case, STYLES)]) as function:
        yield function


@pytest.mark.parametrize("case", SLIPS, ids=lambda case: f"{case.style}: {case.old[:24]}")
def test_a_slip_is_traced_to_its_line_and_the_steps_open_there(list_of, case):
    own = list_of(case)
    found = first_blame(own)
    line = found.node.source.text.split("\n")[found.node.line - 1]
    assert (case.blamed or case.new) in line, found.sentence
    shown = StepWriter(own).around(found)
    step = shown.steps[shown.fault]
    assert (step.file, step.line) == (found.node.source.name, found.node.line)
    seats = [step.state.seat_of(node) for node in step.state.order]
    assert seats == list(own.chain(found.time).held)
    assert f"ine {step.line}" in shown.sentence


@pytest.mark.parametrize("style", STYLES)
def test_a_right_list_has_no_fault_and_is_what_it_should_be_after_each_call(list_of, style):
    own = list_of(Case(style), plan=1)
    assert first_blame(own) is None
    shown = StepWriter(own).whole()
    assert shown.is_sorted == (style != "searching")
    ends = [step for step in shown.steps if step.words.endswith(" is over")]
    assert len(ends) > len(own.turns.all)
    for step in ends:
        seats = [step.state.seat_of(node) for node in step.state.order]
        held, right = [s for s in seats if s is not None], [s for s, _ in step.should_be]
        assert held == right if shown.is_sorted else sorted(held) == sorted(right)
    assert not any(step.state.adrift for step in shown.steps)


@pytest.mark.parametrize(
    ("case", "bug"),
    [(LOST_TAIL, Bug.FORGOTTEN_NEXT), (SWAPPED, Bug.SWAPPED), (NO_HEAD_CASE, Bug.NO_HEAD_CASE)],
)
def test_a_classic_bug_is_named_as_the_lesson_names_it(list_of, case, bug):
    assert Bug[first_blame(list_of(case)).bug] is bug


def test_a_stale_tail_is_drawn_where_it_points(list_of):
    own = list_of(STALE_TAIL)
    shown = StepWriter(own).around(first_blame(own))
    assert shown.bug == ""
    assert step_lines(shown.steps[shown.fault], own.watched.round.players) == [
        "your list:   front -> [Davdra 640] -> [Keluna 640] -> null",
        "variables:   rear -> Davdra, size = 2",
        "should be:   [Davdra 640] -> [Keluna 640]",
    ]


def test_a_tree_is_not_taken_for_a_list(list_of):
    assert list_of(TREE) is None


def test_the_marks_of_a_lost_tail_have_its_line_and_its_picture_and_can_be_saved(tmp_path):
    for name, text in LOST_TAIL.texts().items():
        (tmp_path / name).write_text(text)
    with Marker(jdk_or_skip(), RUBRICS["golf"]) as marker:
        marks = marker.mark(tmp_path, shows=True)
    first = next(each for each in marks.criteria if each.criterion == "queue").findings[0]
    assert (first.kind, first.file, first.source_line) == ("lost-player", "PriorityQueue.java", 18)
    assert first.message == "after line 18, nothing points to Davdra"
    assert fault_lines(marks.runs[first.run]) == [
        "your list:   head -> [Tormir 505] -> [Keluna 430] -> null",
        "variables:   node -> Keluna, cur -> Tormir",
        "lost:        [Davdra 355]",
        "should be:   [Tormir 505] -> [Keluna 430] -> [Davdra 355]",
    ]
    assert marks.shown is None  # a round is played for show only once the queue works
    assert Marks.from_json(json.loads(json.dumps(marks.to_json()))) == marks
