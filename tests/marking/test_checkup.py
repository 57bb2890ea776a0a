"""A student's own project: how it is found and read, and what its checklist says."""

import os
import random

import pytest

from tests.checker.students import STYLES, output
from tests.marking.downloads import CLASS, as_folder, as_zip
from tests.marking.own_project import change, right_project
from tests.programs.kit import jdk_or_skip
from tests.support import round_of, write
from whoseturn.marking.checkup.checking import _compiler, check
from whoseturn.marking.checkup.checklist import (
    CheckLine,
    State,
    checklist_of,
    first_to_mend,
    line_to_show,
)
from whoseturn.marking.checkup.checkup import Dropped
from whoseturn.marking.checkup.plain_words import in_plain_words
from whoseturn.marking.checkup.project import read_project
from whoseturn.marking.checkup.sample import copy_sample
from whoseturn.marking.race.judge import COPIED
from whoseturn.marking.results import Criterion, Finding, Marks, Status
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.student import Marker
from whoseturn.programs.java.source import Source

RACE = "class Race { static void PlayGame(String a, int aSteps, String b, int bSteps) {} }"
JAVA_FILES = ["Golf.java", "Player.java", "PriorityQueue.java"]


@pytest.fixture(scope="module")
def compiler():
    compiler = _compiler(jdk_or_skip())
    yield compiler
    compiler.close()


def checked(*paths):
    *_, last = check(Dropped(paths, round_of()), None)
    return last


def states(checkup):
    return {line.name: line.state for line in checkup.lines if line.state is not State.WORKS}


def test_a_folder_a_zip_and_one_java_file_all_give_the_whole_program(tmp_path):
    folder = copy_sample(tmp_path)
    archive = as_zip(tmp_path / "p4.zip", {n: (folder / n).read_text() for n in JAVA_FILES})
    for dropped in (folder, archive):
        assert sorted(read_project([dropped]).files) == JAVA_FILES
    write(folder / "Race.java", RACE)
    write(folder / "Hello.java", "class Hello { public static void main(String[] a) {} }")
    for name in JAVA_FILES:
        assert sorted(read_project([folder / name]).files) == JAVA_FILES


def test_a_file_that_no_main_beside_it_uses_asks_for_the_whole_folder(tmp_path, compiler):
    (finding,) = checked(write(tmp_path / "Node.java", "class Node {}")).lines[0].findings
    assert "drop the whole folder" in in_plain_words(finding.message)[0]


def test_of_two_exercises_the_one_saved_last_is_checked(tmp_path):
    folder = copy_sample(tmp_path)
    race = write(folder / "Race.java", RACE * 9)
    os.utime(race, (1, 1))
    assert read_project([folder]).exercise == "golf"
    os.utime(race, (2**31, 2**31))
    assert read_project([folder]).exercise == "race"


def test_an_edited_sample_is_never_overwritten(tmp_path):
    first = copy_sample(tmp_path)
    assert copy_sample(tmp_path) == first
    write(first / "Golf.java", "mine")
    assert copy_sample(tmp_path) != first and (first / "Golf.java").read_text() == "mine"


def test_what_cannot_be_checked_is_refused_with_its_cause(tmp_path, monkeypatch):
    assert "class's download; use Classroom > Marking" in checked(
        as_zip(tmp_path / "class.zip", CLASS)
    )
    assert "damaged" in checked(write(tmp_path / "cut.zip", "PK"))
    assert "no longer there" in checked(tmp_path / "Gone.java")
    assert "whoseturn-cli check" in checked(write(tmp_path / "a.txt", ""), tmp_path / "b.txt")
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    assert "adoptium.net" in checked(copy_sample(tmp_path))


def test_only_a_change_to_the_source_runs_it_again(tmp_path):
    folder = copy_sample(tmp_path)
    request = Dropped([folder], round_of())
    look = next(check(request, None))
    as_folder(folder, {"out/Golf.class": "", ".Golf.java.swp": ""})
    (again,) = check(request, look.contents)
    assert folder / "out" in again.watched


def test_a_teachers_rubric_applies_to_the_student_and_not_to_the_marker(tmp_path, compiler):
    folder = right_project(tmp_path)
    change(folder / "Golf.java", "nextInt(151)", "nextInt(150)")
    write(folder / "rubric.toml", "comments = 0\n[assignment]\nshots = [50, 199]")
    checkup = checked(folder)
    assert states(checkup) == {} and "comments" not in [line.name for line in checkup.lines]
    marks = Marker(compiler.jdk, RUBRICS["golf"], compiler=compiler).mark(folder)
    assert (marks.points, marks.out_of) == (98, 100)


def test_a_bad_rubric_is_named_and_the_rest_goes_on(tmp_path, compiler):
    checkup = checked(as_folder(tmp_path, {"rubric.toml": "qeue = 5", "Golf.java": "golf {"}))
    assert "rubric.toml was not used" in checkup.warning and "qeue" in checkup.warning
    assert checkup.lines[0].title == "It does not compile yet"
    assert {line.state for line in checkup.lines[1:]} == {State.UNCHECKED}


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("void f() { int a = 1 }", "a ; missing"),
        ("void f() {", "A { is never closed"),
        ("} void f() {", "outside any class"),
        ("void f() { size++; }", "Nothing called size"),
        ("void f() { g(); }", "no method g"),
        ("Scanner in;", "no class called Scanner"),
        ("int a = 1.5;", "type is double"),
        ('int a = "1";', "needed here is int"),
        ("int f() { }", "without returning"),
        ("int f() { int a; return a; }", "variable a may be used"),
        ("int a; static int f() { return a; }", "a belongs to an object"),
        ("void f() { Thread.sleep(1); }", "throw InterruptedException"),
        ("void f(int a) { f(); }", "parameters of f"),
        ("void f() { int a; int a; }", "a is declared twice"),
    ],
)
def test_javacs_own_messages_are_retold(compiler, code, words):
    error = compiler.resolve([Source("A.java", f"class A {{ {code} }}")]).errors[0]
    own = "; ".join(" ".join(line.split()) for line in error.message.splitlines())
    plain, original = in_plain_words(f"does not compile with Java 17: {own}")
    assert words in plain and original == own


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ('NullPointerException: Cannot read field "next" because "this.head" is null', "uses head"),
        ("ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 2", "index 3 where"),
        ('NumberFormatException: For input string: " 700"', 'takes " 700" for a number'),
        ("OddException", "crashes with java.lang.OddException"),
    ],
)
def test_a_crash_is_retold_or_else_left_as_it_is(error, words):
    assert words in in_plain_words(f"the program crashes with java.lang.{error}")[0]


def lines(**states):
    return [CheckLine(name, name, State[state]) for name, state in states.items()]


def test_comments_wait_for_the_rest():
    assert first_to_mend(lines(comments="TO_MEND", queue="IN_DOUBT", holes="TO_MEND")) == 2
    assert first_to_mend(lines(queue="UNCHECKED", comments="TO_MEND")) == 1


def test_a_save_keeps_the_place_until_it_is_mended_or_something_else_breaks():
    two = lines(files="WORKS", queue="TO_MEND", scores="TO_MEND")
    assert line_to_show(two, two, "scores") == 2
    assert line_to_show(lines(files="WORKS", queue="TO_MEND", scores="WORKS"), two, "scores") == 1
    assert (
        line_to_show(lines(files="TO_MEND", queue="TO_MEND", scores="TO_MEND"), two, "queue") == 0
    )


def test_a_saved_output_is_checked_against_the_files_beside_it(tmp_path):
    path = write(tmp_path / "out.txt", output(round_of(["Zed", "Yan"]), STYLES["plain"], 1, "fifo"))
    assert "players.txt and holes.txt beside it" in checked(path).lines[0].findings[0].message
    write(tmp_path / "players.txt", "Zed\nYan")
    assert states(checked(path))["queue"] is State.TO_MEND


def race_line(name, points, *findings):
    criterion = Criterion(criterion=name, points=points, out_of=30, findings=findings)
    return checklist_of(Marks(Status.MARKED, (criterion,)), RUBRICS["race"])[0]


def test_a_slip_that_costs_nothing_the_second_time_is_still_to_mend():
    line = race_line("overload", 30, Finding(COPIED, file="Main.java", source_line=27))
    assert (line.state, line.remarks) == (State.TO_MEND, ["The same slip as above"])
    assert "charged" not in line.findings[0].message


def test_a_file_that_is_not_text_is_refused_but_a_consoles_text_is_not(tmp_path):
    path = tmp_path / "a.png"
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(9000))
    assert checked(path) == "a.png: that is not a program or its output"
    path.write_text(output(round_of(), STYLES["plain"], 1), encoding="utf-16")
    assert states(checked(path)) == {}


@pytest.mark.parametrize("text", ["Student,ID\nPark,11", "Ada hits it 75 yards\n"])
def test_an_output_with_hardly_a_shot_gets_no_tick(tmp_path, text):
    found = checked(write(tmp_path / "out.txt", text)).lines
    assert State.WORKS not in [line.state for line in found]
    assert not any("?." in each.message for line in found for each in line.findings)


def test_a_remark_beside_a_fault_has_its_own_words_and_is_no_fault():
    remark = Finding("main calls PlayGame()", file="Main.java", source_line=22)
    line = race_line("questions", 20, remark, Finding("no answer chooses it", kind="choice"))
    assert line.remarks[1] == remark.message
    assert [line.is_aside(each) for each in line.findings] == [False, True]
