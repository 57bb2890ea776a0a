"""What the marker says when the guard, the JDK or the machine stands in a program's way."""

import shutil

import pytest

from tests.marking.downloads import as_folder
from tests.marking.test_student import GOLF, findings, losses
from tests.programs.kit import jdk_or_skip
from whoseturn.marking.results import Status
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.student import Marker
from whoseturn.programs.java import stand_ins

# Model-written, in the style that Java 25 allows.
COMPACT = """
class Golfer { String name; int left, strokes, total; Golfer next; }
class PriorityQueue {
    Golfer head;
    /** Links a golfer in behind those who are as far away. */
    void enqueue(Golfer golfer) {
        if (head == null || golfer.left > head.left) { golfer.next = head; head = golfer; return; }
        Golfer before = head;
        while (before.next != null && before.next.left >= golfer.left) before = before.next;
        golfer.next = before.next;
        before.next = golfer;
    }
    /** Takes the farthest. */
    Golfer dequeue() { Golfer first = head; head = head.next; return first; }
}
/** Plays the round. */
void main() throws IOException {
    var golfers = new ArrayList<Golfer>();
    for (String name : Files.readAllLines(Path.of("players.txt"))) {
        golfers.add(new Golfer());
        golfers.getLast().name = name;
    }
    int number = 0, pars = 0;
    for (String line : Files.readAllLines(Path.of("holes.txt"))) {
        int par = Integer.parseInt(line.split(",")[0]);
        int yards = Integer.parseInt(line.split(",")[1]);
        pars += par;
        IO.println("Hole " + ++number + ": par " + par + ", " + yards + " yards");
        var queue = new PriorityQueue();
        for (Golfer each : golfers) { each.left = yards; each.strokes = 0; queue.enqueue(each); }
        for (int turn = 1; queue.head != null; turn++) {
            Golfer golfer = queue.dequeue();
            int shot = RandomGenerator.getDefault().nextInt(50, 201);
            golfer.left -= shot;
            golfer.strokes++;
            golfer.total++;
            IO.println(golfer.name + " hits it " + shot + " yards");
            if (golfer.left > 0) queue.enqueue(golfer);
            else IO.println(golfer.name + " finished the hole in " + golfer.strokes + " strokes");
            if (turn % golfers.size() == 0 && queue.head != null) {
                IO.println("Current order of turns:");
                for (Golfer g = queue.head; g != null; g = g.next)
                    IO.println(g.name + "(" + g.left + ")");
                IO.readln("Press Enter to continue");
            }
        }
    }
    IO.println("Final scores:");
    for (Golfer each : golfers) IO.println(each.name + ": " + "%+d".formatted(each.total - pars));
}
"""


@pytest.fixture(scope="module")
def marker():
    with Marker(jdk_or_skip(), RUBRICS["golf"]) as marker:
        yield marker


@pytest.fixture
def streams(tmp_path):
    """Write a right program, with one more statement in it."""
    text = GOLF["streams"].files()["GolfGame.java"]

    def streams(statement):
        changed = text.replace("var queue =", f"{statement} var queue =")
        return as_folder(tmp_path, {"GolfGame.java": changed})

    streams.line = text[: text.index("var queue =")].count("\n") + 1
    return streams


def is_all_for_a_person(marks):
    return marks.status is Status.NEEDS_A_LOOK and all(c.points is None for c in marks.criteria)


def test_off_the_list_a_program_needs_bubblewrap_or_trust(marker, streams, is_confined):
    folder = streams('System.clearProperty("golf");')
    marks = marker.mark(folder)
    assert marks.needs_trust != is_confined
    if not is_confined:
        assert is_all_for_a_person(marks)
        assert marks.told(findings(marks, "files")[0]).startswith(
            f"GolfGame.java, line {streams.line}: not run: it uses java.lang.System.clearProperty"
        )
        marks = marker.mark(folder, is_trusted=True)
    assert (marks.points, marks.needs_trust, marks.is_final) == (100, False, True)


def test_a_full_disk_is_not_the_students(marker, streams, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    marks = marker.mark(streams(""))
    assert is_all_for_a_person(marks) and not marks.is_final
    assert "No space left" in findings(marks, "files")[0].message


def test_a_stand_in_that_does_not_fit_is_not_the_students(marker, streams, monkeypatch):
    monkeypatch.setitem(stand_ins.STATIC_METHODS, "java.lang.Math#random(", "whoseturn.Dice.none")
    marks = marker.mark(streams("Math.random();"))
    assert is_all_for_a_person(marks) and not marks.is_final


@pytest.mark.parametrize("is_split", [False, True])
def test_a_compact_source_file_is_marked_or_waits_for_a_newer_jdk(marker, tmp_path, is_split):
    cut = COMPACT.index("/** Plays") if is_split else 0
    files = {"Golf.java": COMPACT[cut:], "Golfer.java": COMPACT[:cut]}
    marks = marker.mark(as_folder(tmp_path, files))
    if jdk_or_skip().version >= 25:
        assert (losses(marks), marks.points) == ((set(), set()), 100)
    else:
        assert is_all_for_a_person(marks) and not marks.is_final
        assert "needs JDK 25" in findings(marks, "queue")[0].message
