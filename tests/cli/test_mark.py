"""The mark command, from a download to a gradebook."""

import json
import multiprocessing

import pytest

from tests.marking.downloads import (
    BROKEN,
    CLASS,
    EXPORT,
    GOLF,
    WRONG_ORDER,
    as_folder,
    as_zip,
    fault,
    files_in,
    found,
    saved_marking,
    take_in,
)
from tests.programs.kit import jdk_or_skip
from tests.support import cli, cli_json
from whoseturn.marking.kinds import Kind
from whoseturn.marking.work.marking import Marking


def test_late_work_joins_a_marked_class_whose_changes_are_kept(tmp_path):
    jdk_or_skip()
    out = saved_marking(tmp_path / "marks")
    late = {"raodev_14_907_Golf-1.java": GOLF, "wufay_16_906_Golf.zip": "cut short"}
    (tmp_path / "export.csv").write_text(EXPORT)
    download = as_zip(tmp_path / "late.zip", late)
    marks = cli_json("mark", "golf", download, "--out", out, "--gradebook", tmp_path / "export.csv")
    assert [(each["id"], each["status"], each["points"]) for each in marks["students"]] == [
        ("13", "marked", 85),
        ("15", "nothing-to-run", None),
        ("12", "marked", 100),
        ("11", "marked", 100),
        ("14", "marked", 100),
        ("16", "needs-a-look", None),
    ]
    assert marks["students"][4]["identical_to"] == ["okaforben", "parkada"]
    assert '"Rao, Dev",14,1,100\n' in (out / "gradebook.csv").read_text()
    assert [each["student"] for each in marks["unmatched"]] == ["okaforben"]
    assert multiprocessing.active_children() == []


def test_a_student_sees_their_own_feedback_and_their_folder_is_not_touched(tmp_path):
    jdk_or_skip()
    project = as_folder(tmp_path / "Program4", {"src/Golf.java": BROKEN})
    before = files_in(project)
    done = cli("mark", "golf", project, "--gradescope", tmp_path / "results.json")
    assert done.returncode == 0
    assert "src/Golf.java, line 40" in done.stdout and "next.strokes++" in done.stdout
    assert len(json.loads((tmp_path / "results.json").read_text())["tests"]) == 8
    assert files_in(project) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("class.zip --gradebook export.csv", "--out"),
        ("class.zip --out used --gradebook export.csv", "--force"),
        ("class.zip --out other", "--force"),
        ("class.zip --out used --gradebook used/gradebook.csv --force", "own inputs"),
        ("class.zip --out new --gradebook export.csv --grade-column Race", "--grade-column"),
        ("class.zip --jobs 0", "jobs"),
        ("ada --mended", "already has"),
        ("ada --gradescope export.csv", "--force"),
        ("ada --out ada/marks --force", "never changed"),
        ("missing.zip", "no such file"),
    ],
)
def test_what_would_do_harm_is_refused_before_any_work(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    as_zip(tmp_path / "class.zip", CLASS)
    files = {"export.csv": EXPORT, "used/gradebook.csv": EXPORT, "other/marking.json": "{}"}
    before = files_in(as_folder(tmp_path, files | {"ada/Golf.java": GOLF}))
    done = cli("mark", "golf", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert files_in(tmp_path) == before


def test_a_zero_does_not_stand_once_an_archive_that_cannot_be_opened_is_handed_in(tmp_path):
    jdk_or_skip()
    marking = Marking(saved_marking(tmp_path / "marks"))
    for line in marking.rubric.lines:
        marking.set_points(marking.standings()[1], line.criterion, 0)
    download = as_zip(tmp_path / "late.zip", {"ngeve_15_990_Golf.rar": "Rar!"})
    eve = cli_json("mark", "golf", download, "--out", marking.folder)["students"][1]
    assert (eve["student"], eve["status"]) == ("ngeve", "needs-a-look")


def test_a_marking_keeps_its_rubric_and_its_exercise(tmp_path):
    jdk_or_skip()
    project = as_folder(tmp_path / "ada", {"Golf.java": WRONG_ORDER})
    (tmp_path / "rubric.toml").write_text("queue = 5")
    command = ["mark", "golf", project, "--out", tmp_path / "marks"]
    first = cli_json(*command, "--rubric", tmp_path / "rubric.toml")
    assert first["students"][0]["out_of"] == 85
    assert cli_json(*command) == first == cli_json(*command, "--again")
    done = cli("mark", "race", *command[2:])
    assert done.returncode == 2 and "a marking of golf" in done.stderr


def test_the_next_assignment_needs_a_folder_of_its_own(tmp_path):
    jdk_or_skip()
    out = saved_marking(tmp_path / "marks")
    before = files_in(out)
    week_2 = as_zip(tmp_path / "in.zip", dict.fromkeys(CLASS, "class Week2 {}"))
    done = cli("mark", "golf", week_2, "--out", out)
    assert done.returncode == 2 and "another assignment" in done.stderr
    assert files_in(out) == before
    students = cli_json("mark", "golf", week_2, "--out", out, "--force")["students"]
    assert [(each["points"], each["remark"]) for each in students] == [(None, "")] * 5


def test_gradescope_gets_a_results_file_even_from_a_refusal(tmp_path):
    download = as_zip(tmp_path / "class.zip", CLASS)
    done = cli("mark", "golf", download, "--gradescope", tmp_path / "results.json")
    assert done.returncode == 2 and "--one-student" in done.stderr
    assert "not been marked" in json.loads((tmp_path / "results.json").read_text())["output"]


def test_a_marking_keeps_what_its_column_is_out_of(tmp_path):
    jdk_or_skip()
    project = as_folder(tmp_path / "Ada Park", {"Golf.java": GOLF})
    (tmp_path / "own.csv").write_text("Name,Golf\nAda Park,\n")
    command = [
        "mark",
        "golf",
        project,
        "--out",
        tmp_path / "m",
        "--gradebook",
        tmp_path / "own.csv",
    ]
    for more in (["--out-of", 20], []):
        cli_json(*command, *more)
        assert "Ada Park,20\n" in (tmp_path / "m" / "gradebook.csv").read_text()


def test_the_terminal_leaves_open_what_most_of_a_class_does_and_says_how_to_settle_it(tmp_path):
    jdk_or_skip()
    short_shots = fault(Kind.RANGE, differs=("shots", (40, 180)))
    marking = found(tmp_path / "marks", dict.fromkeys("abcde", short_shots))
    download = as_zip(tmp_path / "in.zip", {"a_11_901_Golf.java": "// a"})
    command = ["mark", "golf", download, "--out", marking.folder]
    done = cli(*command, "--json")
    assert [each["points"] for each in json.loads(done.stdout)["students"]] == [None] * 5
    assert "5 of the 5" in done.stderr and "shots = [40, 180] below [assignment]" in done.stderr
    (tmp_path / "rubric.toml").write_text("[costs]\nrange = 1")
    done = cli(*command, "--deduct", "--rubric", tmp_path / "rubric.toml")
    assert "median 99" in done.stdout and "a; b; c; d; …" in done.stdout
    assert [each.final_points for each in Marking(marking.folder).standings()] == [99] * 5


def test_a_mended_copy_is_marked_and_another_language_is_left_to_a_person(tmp_path):
    jdk_or_skip()
    take_in(tmp_path / "marks", {"dev/src/Golf.java": BROKEN, "fay/golf.py": "print('Fore')"})
    copy = as_folder(tmp_path / "dev", {"Golf.java": GOLF})
    dev, fay = cli_json("mark", "golf", copy, "--out", tmp_path / "marks", "--mended")["students"]
    assert (dev["points"], dev["off_the_total"]) == (100, {"mended": 0})
    assert "now: next.strokes++;" in (tmp_path / "marks" / "feedback" / "dev.txt").read_text(
        "utf-8"
    )
    assert (fay["status"], fay["points"]) == ("needs-a-look", None)
    marking = Marking(tmp_path / "marks")
    shown = marking.with_evidence(marking.standings()[1])
    assert (shown.summary, shown.result.sources) == ("in Python", {"golf.py": "print('Fore')"})
