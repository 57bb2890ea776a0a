"""The grader's work is kept, and is what is handed back."""

import csv
import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.marking.downloads import CLASS, EXPORT, GOLF, files_in, saved_marking, take_in
from tests.support import ROOT
from whoseturn.errors import FileError, SetupError
from whoseturn.marking.gradebook.export import read_export
from whoseturn.marking.gradebook.filling import Gradebook
from whoseturn.marking.handing_back.gradescope import RESULTS, write_results
from whoseturn.marking.handing_back.hand_back import Destination, hand_back
from whoseturn.marking.work.late_work import OtherAssignmentError
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.shelf import delete_marking, shelved_in
from whoseturn.marking.work.whole_class import attempts_to_mark


@pytest.fixture
def marking(tmp_path):
    return Marking(saved_marking(tmp_path / "kept" / "marks"))


def standing(marking, name):
    """Read a student's row from the disk."""
    return next(each for each in Marking(marking.folder).standings() if each.student.name == name)


def test_a_marking_of_version_1_still_opens_whole(marking):
    assert [(each.student.name, each.summary, each.points) for each in marking.standings()] == [
        ("diazcleo", "marked", 85),
        ("ngeve", "nothing to run", None),
        ("okaforben", "same code", 100),
        ("parkada", "same code", 100),
        ("raodev", "does not compile", None),
    ]
    cleo = marking.standings()[0]
    assert cleo.change.remark == "The comparison is the wrong way round."
    assert "class PriorityQueue" in marking.with_evidence(cleo).result.sources["Golf.java"]
    assert cleo.result.sources == {} and not any(run.output for run in cleo.result.marks.runs)


def test_two_windows_keep_each_others_changes_and_a_change_can_be_taken_back(marking):
    other = Marking(marking.folder)
    cleo, _, _, ada, _ = marking.standings()
    marking.set_points(ada, "comments", 7.5)
    other.set_points(cleo, "queue", None)
    with pytest.raises(SetupError, match="from 0 to 10"):
        other.set_points(ada, "comments", 11)
    assert (standing(marking, "parkada").points, standing(marking, "diazcleo").points) == (97.5, 80)


def test_a_marking_of_version_1_stays_whole_once_it_is_written_again(marking):
    before = marking.standings()
    with marking.editing():
        pass
    assert json.loads((marking.folder / "marking.json").read_text())["version"] == 3
    assert Marking(marking.folder).standings() == before
    assert before[2].attempt.is_late and marking.register.name == "marks"


def test_a_marking_of_version_2_still_opens_whole(tmp_path):
    sample = ROOT / "tests" / "saves" / "marking-version-2"
    marking = Marking(Path(shutil.copytree(sample, tmp_path / "marks")))
    ada, dev = marking.standings()
    assert (marking.register.name, marking.register.column) == ("Golf, section 2", "Golf (901)")
    assert (ada.name, ada.points, ada.out_of, ada.change.remark) == ("Park, Ada", 85, 90, "Neat.")
    assert (dev.name, dev.summary) == ("Wu, Fay", "does not compile")
    assert len(attempts_to_mark(marking, [ada.student.key, dev.student.key])) == 2


def test_work_on_replaced_source_goes_to_nobody_until_the_grader_has_decided(marking, tmp_path):
    take_in(marking.folder, {"diazcleo_13_950_Golf.java": GOLF})
    cleo = standing(marking, "diazcleo")
    assert (cleo.change.remark, cleo.change.points, cleo.final_points) == ("", {}, None)
    with pytest.raises(SetupError, match="other source"):
        marking.set_looked_at(cleo)
    hand_back(marking, Destination(tmp_path / "out"))
    assert not any(b"wrong way round" in each for each in files_in(tmp_path / "out").values())
    marking.decide_again(cleo, keep=True)
    assert "wrong way round" in standing(marking, "diazcleo").change.remark


def test_a_remark_typed_while_new_source_comes_in_belongs_to_the_source_that_was_seen(marking):
    seen = standing(marking, "parkada")
    take_in(marking.folder, {"parkada_11_950_Golf.java": GOLF + "// new"})
    marking.set_remark(seen, "Never moves.")
    now = standing(marking, "parkada")
    assert (now.change.remark, now.outdated_change.remark) == ("", "Never moves.")
    marking.decide_again(now, keep=False)
    assert standing(marking, "parkada").outdated_change is None


def test_the_next_assignment_is_refused_as_late_work_and_changes_nothing(marking):
    before = files_in(marking.folder)
    week_2 = {name: f"{text} // week 2" for name, text in CLASS.items() if name.endswith(".java")}
    with pytest.raises(OtherAssignmentError, match="4 of the 5"):
        take_in(marking.folder, week_2)
    assert files_in(marking.folder) == before
    two = dict(list(week_2.items())[:2])
    assert sum(each.is_unmarked for each in take_in(marking.folder, two).standings()) == 2
    assert sum(each.is_unmarked for each in take_in(marking.folder, week_2, True).standings()) == 4


def test_an_earlier_download_does_not_undo_late_work(marking):
    take_in(marking.folder, {"raodev_14_950_Golf.java": GOLF})
    late = standing(marking, "raodev").attempt
    take_in(marking.folder, CLASS)
    assert standing(marking, "raodev").attempt == late
    assert standing(marking, "diazcleo").points == 85


def test_a_damaged_result_is_left_to_be_marked_again(marking):
    for path in (marking.folder / "results").iterdir():
        path.write_bytes(path.read_bytes()[:200])
    cleo = standing(marking, "diazcleo")
    assert (cleo.summary, cleo.points) == ("not marked yet", None)
    assert cleo.change.remark


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [("version", 4, "newer"), ("students", [1], "damaged"), ("format", "x", "not a saved")],
)
def test_a_marking_that_cannot_be_read_says_why(marking, key, value, cause):
    path = marking.folder / "marking.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {key: value}))
    with pytest.raises(FileError, match=cause):
        Marking(marking.folder)


def test_deleting_a_marking_leaves_what_was_handed_back(marking):
    hand_back(take_in(marking.folder, CLASS), Destination(marking.folder))
    assert [each.register.name for each in shelved_in(marking.folder.parent)] == ["marks"]
    delete_marking(marking.folder)
    assert shelved_in(marking.folder.parent) == []
    left = {path.name for path in marking.folder.iterdir()}
    assert left == {"feedback", "feedback.zip", "gradebook.csv", "report.txt"}


def test_handing_back_fills_the_export_and_lists_who_is_left(marking, tmp_path):
    (tmp_path / "export.csv").write_text(EXPORT)
    out = tmp_path / "out"
    hand_back(marking, Destination(out, Gradebook(read_export(tmp_path / "export.csv"), 3)))
    expected = EXPORT.replace("11,1,", "11,1,100").replace("13,1,", "13,1,85")
    assert (out / "gradebook.csv").read_text() == expected
    report = (out / "report.txt").read_text(encoding="utf-8")
    for line in ("okaforben (12): no row", "  Wu, Fay", "raodev (14): does not compile"):
        assert line in report
    feedback = {path.stem: path.read_text("utf-8") for path in (out / "feedback").iterdir()}
    assert len(feedback) == 5 and "parkada" not in feedback["okaforben_12"]
    assert "85 of 100" in feedback["diazcleo_13"] and "wrong way round" in feedback["diazcleo_13"]
    assert "next.strokes++" in feedback["raodev_14"]


def test_names_stay_text_and_an_edited_file_is_in_the_way(tmp_path):
    marking = take_in(tmp_path / "marks", {f"{name}/A.java": "" for name in ("=1+1", "a?", "A*")})
    out = tmp_path / "out"
    hand_back(marking, Destination(out))
    rows = list(csv.reader((out / "gradebook.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][:4] == ["'=1+1", "", "needs a look", ""]
    assert len({path.name.lower() for path in (out / "feedback").iterdir()}) == 3
    hand_back(marking, Destination(out))
    (out / "report.txt").write_text("Well done.")
    with pytest.raises(FileError, match=r"report\.txt.*--force"):
        hand_back(marking, Destination(out))


def test_a_second_section_does_not_replace_the_first_ones_gradebook(marking, tmp_path):
    hand_back(marking, Destination(tmp_path / "out"))
    assert marking.register.hand_back_folder == str((tmp_path / "out").resolve())
    second = take_in(tmp_path / "second", {"wufay_16_906_Golf.java": GOLF})
    with pytest.raises(FileError, match=r"gradebook\.csv"):
        hand_back(second, Destination(tmp_path / "out"))


def test_handing_back_reads_what_other_windows_and_terminals_have_done(marking, tmp_path):
    Marking(marking.folder).set_points(standing(marking, "parkada"), "comments", 3)
    take_in(marking.folder, {"wufay_16_906_Golf.java": GOLF})
    hand_back(marking, Destination(tmp_path / "out"))
    feedback = files_in(tmp_path / "out" / "feedback")
    assert b"93 of 100" in feedback["parkada_11.txt"] and "wufay_16.txt" in feedback


def fail_on_moving(monkeypatch, name, failure):
    """Let one move of a draft into its place fail."""
    replace, failures = Path.replace, [failure]

    def failing(path, target):
        if Path(target).name == name and failures:
            failures.pop()()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)


def test_handing_back_writes_all_or_nothing(marking, tmp_path, monkeypatch):
    def refuse():
        raise PermissionError(13, "It is open in another program")

    hand_back(marking, Destination(tmp_path / "out"))
    before = files_in(tmp_path / "out")
    marking.set_points(standing(marking, "parkada"), "comments", 3)
    fail_on_moving(monkeypatch, "gradebook.csv", refuse)
    with pytest.raises(FileError, match="Nothing was handed back"):
        hand_back(marking, Destination(tmp_path / "out"))
    assert files_in(tmp_path / "out") == before


def test_after_a_kill_a_marking_knows_its_own_files(marking, tmp_path, monkeypatch):
    hand_back(marking, Destination(tmp_path / "out"))
    marking.set_points(standing(marking, "parkada"), "comments", 3)
    as_killed = tmp_path / "killed"

    def photograph():
        shutil.copytree(tmp_path / "out", as_killed / "out")
        shutil.copytree(marking.folder, as_killed / "marks")

    fail_on_moving(monkeypatch, "raodev_14.txt", photograph)
    hand_back(marking, Destination(tmp_path / "out"))
    hand_back(Marking(as_killed / "marks"), Destination(as_killed / "out"))
    assert files_in(as_killed / "out" / "feedback") == files_in(tmp_path / "out" / "feedback")
    assert not (as_killed / "out" / ".whoseturn-drafts").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_a_marking_and_its_feedback(tmp_path):
    hand_back(take_in(tmp_path / "all" / "marks", CLASS), Destination(tmp_path / "all" / "out"))
    assert [path for path in (tmp_path / "all").rglob("*") if path.stat().st_mode & 0o077] == []


def test_gradescope_neither_passes_nor_fails_what_a_person_must_decide(marking, tmp_path):
    def results(name):
        row, path = standing(marking, name), tmp_path / "results.json"
        write_results(path, marking.with_evidence(row))
        assert RESULTS.matches(path)
        return json.loads(path.read_text())

    cleo = results("diazcleo")
    assert cleo["score"] == sum(test["score"] for test in cleo["tests"]) == 85
    assert [test["status"] for test in cleo["tests"][:2]] == ["passed", "failed"]
    assert set(results("raodev")["tests"][0]) == {"name", "max_score", "output"}


def test_a_total_by_an_earlier_rubric_is_held_back(marking):
    with marking.editing() as register:
        register.rubric = marking.rubric._replace(lines=marking.rubric.lines[:-1])
    ada = standing(marking, "parkada")
    assert (ada.status, ada.final_points) == ("needs-a-look", None)
    assert "another rubric" in ada.doubts[0]
