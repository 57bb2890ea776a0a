import json
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from tests.marking.downloads import as_folder, files_in
from tests.marking.golf_cases import RIGHT, WRONG
from tests.marking.second_class import GOLF, Case
from tests.programs.kit import jdk_or_skip
from whoseturn.marking.results import Marks, Status
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.student import Marker
from whoseturn.programs.java.compiler import Compiler

CASES = {f"golf: {name}": case for name, case in GOLF.items()}
PLAIN_RACE = Case("plain_race").files()["RedLight.java"]
STREAMS = GOLF["streams"].files()["GolfGame.java"]
STUB = 'public class Main { public static void main(String[] a) { System.out.println("Hi"); } }'


@pytest.fixture(scope="module")
def markers():
    """Make a marker for each exercise. They share a compiler, since one is slow to start."""
    compiler = Compiler(jdk_or_skip())
    with ExitStack() as stack:
        with patch("whoseturn.marking.student.Compiler", return_value=compiler):
            made = {name: Marker(compiler.jdk, rubric) for name, rubric in RUBRICS.items()}
        yield {name: stack.enter_context(marker) for name, marker in made.items()}


@pytest.fixture
def mark(markers, tmp_path):
    return lambda files, exercise="golf": markers[exercise].mark(as_folder(tmp_path, files))


def losses(marks):
    lost = {each.criterion for each in marks.criteria if any(f.kind for f in each.findings)}
    return lost, {each.criterion for each in marks.criteria if each.points is None}


def findings(marks, criterion):
    return next(each.findings for each in marks.criteria if each.criterion == criterion)


@pytest.mark.parametrize("name", CASES)
def test_one_slip_costs_one_criterion(markers, tmp_path, name):
    case = CASES[name]
    marks = markers[name[:4]].mark(as_folder(tmp_path, case.files()))
    assert losses(marks) == (set(case.fails.split()), set(case.undecided.split()))
    assert marks.status is (Status.NEEDS_A_LOOK if case.undecided else Status.MARKED)
    said = [finding.message for each in marks.criteria for finding in each.findings]
    assert case.says in " ".join(said)
    for criterion in (case.fails + " " + case.undecided).split():
        assert all(each.run is not None or each.source_line for each in findings(marks, criterion))
    assert Marks.from_json(json.loads(json.dumps(marks.to_json()))) == marks


@pytest.mark.parametrize("name", RIGHT | WRONG)
def test_watching_golf_finds_just_the_kind_of_fault_that_there_is(mark, name):
    case = (RIGHT | WRONG)[name]
    marks = mark(case.files())
    found = [each for criterion in marks.criteria for each in criterion.findings]
    told = [marks.told(each) for each in found]
    assert {each.kind for each in found} - {"", "comments"} == set(case.fails.split()), told
    if case.undecided != "*":  # no round gets far enough to show the rest
        assert losses(marks)[1] == set(case.undecided.split()), told


@pytest.mark.parametrize(
    ("name", "source", "says"),
    [
        ("skips the first hole", "for (int h = 1;", "hole 1 of 2 is never played"),
        ("skips a heading line", '"players.txt"', "never plays"),
        ("no listing", "while (queue.head != null)", "not listed"),
        ("always the first par", "signed(p.score)", "against a par of 15, so the final score is -"),
    ],
)
def test_a_fault_names_the_line_to_look_at(mark, name, source, says):
    files = WRONG[name].files()
    finding = next(each for one in mark(files).criteria for each in one.findings)
    assert source in files[finding.file].split("\n")[finding.source_line - 1]
    assert says in finding.message


def test_the_real_program_is_found_among_stubs_and_old_copies(mark, tmp_path):
    files = {f"Golf/src/edu/golf/{name}": text for name, text in GOLF["own nodes"].files().items()}
    real = set(files)
    files |= {f"Golf/old/{name}": text for name, text in GOLF["no head case"].files().items()}
    files["Golf/src/Main.java"] = STUB
    files["Golf/src/module-info.java"] = "module golf {}"
    files["Golf/src/Notes.java"] = "class Notes { this does not compile"
    player = "Golf/src/edu/golf/Player.java"
    files[player] = ("// Sam’s own\r\n" + files[player]).encode("cp1252")
    before = files_in(as_folder(tmp_path, files))
    marks = mark({})
    assert (marks.status, marks.points, set(marks.files)) == (Status.MARKED, 100, real)
    assert "Golf/old/Main.java" in marks.notes[0]
    assert files_in(tmp_path) == before


def test_where_two_likely_programs_differ_a_person_decides(mark):
    files = {f"one/{name}": text for name, text in GOLF["streams"].files().items()}
    files |= {f"two/{name}": text for name, text in GOLF["one stroke short"].files().items()}
    marks = mark(files)
    assert losses(marks) == (set(), {"strokes"})
    assert "which is the one" in findings(marks, "strokes")[0].message


def test_evidence_is_a_line_of_the_smallest_run_that_shows_the_slip(mark):
    marks = mark(GOLF["signs swapped"].files())
    finding = findings(marks, "scores")[0]
    run = marks.runs[finding.run]
    assert (len(run.players), len(run.holes)) == (2, 1)
    assert "strokes (" in run.output.split("\n")[finding.output_line - 1]


def test_a_program_that_does_not_compile_gets_its_line_and_no_points_either_way(mark):
    files = GOLF["own nodes"].files()
    files["Player.java"] = files["Player.java"].replace("card[hole]++;", "card[hole]++")
    marks = mark(files | {"Stub.java": STUB.replace("Main", "Stub")})
    assert marks.status is Status.DOES_NOT_COMPILE
    assert all(each.points is None for each in marks.criteria)
    assert marks.told(findings(marks, "files")[0]).startswith("Player.java, line 21: does not")


@pytest.mark.parametrize("files", [{"report.pdf": "%PDF"}, {"Empty.java": ""}])
def test_a_folder_without_a_program_has_nothing_to_run(mark, files):
    marks = mark(files)
    assert (marks.status, marks.points, marks.fingerprint) == (Status.NOTHING_TO_RUN, None, "")


def test_a_program_that_never_opens_the_files_loses_that_alone(mark):
    text = GOLF["streams"].files()["GolfGame.java"]
    reading = 'Files.readAllLines(Paths.get("src", "data", "players.txt"))'
    marks = mark({"GolfGame.java": text.replace(reading, 'List.of("Robin", "Jamie")')})
    assert losses(marks)[0] == {"files"}
    assert "never opens players.txt" in findings(marks, "files")[0].message


def test_comments_are_a_share_of_the_methods_that_need_one(mark):
    text = """class Golf {
        int par;
        int getPar() { return par; }
        void setPar(int par) { this.par = par; }
        /** Starts the round. */
        public static void main(String[] holes) { new Golf().hit(); } // end of main
        void hit() { System.out.println("// no comment"); }
        void putt() { // TODO Auto-generated method stub
            // par = par + 1;
            par++;
        }
        void chip() { par++; /* el metodo suma a todos */ }
    }"""
    comments = mark({"Golf.java": text}).criteria[-1]
    assert comments.points == 5
    assert [each.source_line for each in comments.findings] == [7, 8]


def test_a_queue_class_that_is_never_used_is_no_pass(mark):
    text = STREAMS.replace("TurnQueue", "Turns").replace("new LinkedList", "new ArrayList")
    text += "class PriorityQueue { LinkedList<String> line; }"
    assert losses(mark({"GolfGame.java": text})) == ({"queue"}, set())


def test_dice_that_are_seeded_from_the_clock_at_each_shot_are_left_to_a_person(mark):
    dice = "50 + new Random(new Date().getTime() / 1000).nextInt(151)"
    text = STREAMS.replace("ThreadLocalRandom.current().nextInt(50, 201)", dice)
    assert losses(mark({"GolfGame.java": text})) == (set(), {"shots"})


def test_a_rival_that_does_not_compile_is_named_under_a_shortened_rubric(
    mark, markers, monkeypatch
):
    rubric = RUBRICS["race"]._replace(lines=RUBRICS["race"].lines[:2])
    monkeypatch.setattr(markers["race"], "_rubric", rubric)
    broken = PLAIN_RACE.replace("total1 += ", "total += ")
    marks = mark({"one/RedLight.java": PLAIN_RACE, "two/RedLight.java": broken}, "race")
    assert losses(marks) == (set(), {"play-game", "overload"})
    assert "which is the one" in findings(marks, "overload")[0].message
