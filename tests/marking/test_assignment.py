"""A course's own settings and costs, late work, mends, and what the feedback says of them."""

import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.marking.downloads import BROKEN, CLASS, GOLF, fault, found, take_in
from tests.support import ROOT
from whoseturn.cli.mark_output import print_marks
from whoseturn.errors import FileError, SetupError
from whoseturn.games.golf.course import Hole
from whoseturn.marking.assignment import Assignment
from whoseturn.marking.gradebook.export import read_export
from whoseturn.marking.gradebook.filling import Gradebook
from whoseturn.marking.handing_back.feedback import feedback_text
from whoseturn.marking.handing_back.hand_back import Destination, hand_back
from whoseturn.marking.kinds import Kind
from whoseturn.marking.points import marks_of
from whoseturn.marking.results import Run
from whoseturn.marking.rubric import RUBRICS, read_rubric, rubric_text
from whoseturn.marking.verdict import Reason, undecided
from whoseturn.marking.work.languages import files_in_other_languages
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.mending import read_copy
from whoseturn.marking.work.overview import faults_of, figures_of, spread_of
from whoseturn.marking.work.solution import fit_of
from whoseturn.marking.work.whole_class import attempts_to_mark

USUAL = RUBRICS["golf"]
SHORT_SHOTS = fault(Kind.RANGE, differs=("shots", (40, 180)))


def rubric_of(tmp_path, text, exercise="golf"):
    (tmp_path / "rubric.toml").write_text(text, encoding="utf-8")
    return read_rubric(exercise, tmp_path / "rubric.toml")


def points_in(marking):
    return [each.points for each in Marking(marking.folder).standings()]


def decide(marking, standing):
    for line in USUAL.lines:
        marking.set_points(standing, line.criterion, 1)


def sample(tmp_path, version):
    folder = ROOT / "tests" / "saves" / f"marking-version-{version}"
    return Marking(Path(shutil.copytree(folder, tmp_path / "marks")))


def test_a_rubric_file_has_settings_and_costs_and_is_saved_as_it_was_read(tmp_path):
    text = """queue = 30
        comments = 0
        [assignment]
        shots = [40, 180]
        holes_file = "côte 1.txt"
        hole_line = "{yards}\\t{par}"
        [costs]
        sign = 0.5
        late = 10"""
    rubric = rubric_of(tmp_path, text)
    assert rubric.assignment == Assignment((40, 180), "players.txt", "côte 1.txt", "{yards}\t{par}")
    assert [rubric.cost_of(kind) for kind in (Kind.SIGN, Kind.LATE)] == [0.5, 10]
    assert rubric.cost_of(Kind.ORDER) == 30 * Kind.ORDER.share
    assert rubric_of(tmp_path, rubric_text(rubric)) == rubric
    race = rubric_of(tmp_path, "[assignment]\nfinish = 50\nshots = [50, 200]", "race")
    assert rubric_of(tmp_path, rubric_text(race), "race").assignment.finish == 50


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[assignment]\nshots = [200, 50]", "from shorter to longer"),
        ('[assignment]\nshots = "50-200"', "two numbers"),
        ("[assignment]\nshots = [0.5, 200]", "whole number"),
        ('[assignment]\nhole_line = "{par}"', "{par} and {yards}"),
        ('[assignment]\nhole_line = "{par}{yards}"', "set apart"),
        ('[assignment]\nhole_line = "{par},{par}"', "once each"),
        ('[assignment]\nholes_file = "../holes.txt"', "without a folder"),
        ("[assignment]\nholes_file = 'C:\\holes.txt'", "without a folder"),
        ('[assignment]\nholes_file = "Players.txt"', "cannot both be"),
        ("[assignment]\nfinish = true", "whole number"),
        ("[assignment]\nqueue = 20", '"queue" is not a setting'),
        ("[costs]\nsing = 1", '"sing" is not a kind of fault'),
        ("[costs]\nsign = -1", "sign must cost 0 to 20"),
        ("scores = 5\n[costs]\nsign = 6", "sign must cost 0 to 5"),
        ("[cost]\nsign = 1", "[cost] is not a table"),
        ("costs = 1", "must be a table"),
        ("shots = [40, 180]", "below a line [assignment]"),
        ("late = 5", "below a line [costs]"),
    ],
)
def test_a_setting_or_a_cost_that_cannot_be_meant_is_refused(tmp_path, text, cause):
    with pytest.raises(FileError, match=re.escape(cause)):
        rubric_of(tmp_path, text)


def test_the_docs_list_each_kind_of_fault_with_its_usual_cost():
    text = (ROOT / "docs" / "marking-rules.md").read_text(encoding="utf-8")
    listed = re.findall(r"`([a-z-]+)` (\d+)", text.partition("## The kinds of fault")[2])
    usual = {kind: rubric.usual_cost(kind) for rubric in RUBRICS.values() for kind in rubric.kinds}
    assert sorted(listed) == sorted((kind.key, f"{usual[kind]:g}") for kind in Kind)


def test_a_cost_changes_for_everyone_with_nothing_to_run_and_the_graders_points_stay(tmp_path):
    sign = fault(Kind.SIGN)
    marking = found(tmp_path / "m", {"ada": sign, "ben": sign, "cleo": {}})
    marking.set_points(marking.standings()[1], "scores", 12)
    marking.set_cost(Kind.SIGN, 0.5)
    assert points_in(marking) == [99.5, 92, 100]
    marking.set_cost(Kind.SIGN, 0)
    assert points_in(marking) == [100, 92, 100] and attempts_to_mark(marking) == []
    standings = marking.standings()
    assert faults_of(standings) == {Kind.SIGN: standings[:2]}
    assert spread_of(standings) == [0] * 9 + [1, 2]
    assert figures_of(standings) == {"median": 100, "mean": 97.3, "lowest": 92, "highest": 100}


def test_another_setting_has_everyone_marked_again(tmp_path):
    marking = found(tmp_path / "m", {"ada": {}, "ben": SHORT_SHOTS})
    with marking.editing() as register:
        register.rubric = USUAL.with_settings({"shots": (40, 180)})
    assert len(attempts_to_mark(marking)) == 2
    assert [each.final_points for each in marking.standings()] == [None, None]


@pytest.mark.parametrize(("differing", "others", "is_asked"), [(5, 4, 1), (5, 5, 0), (4, 0, 0)])
def test_over_half_and_at_least_five_lose_nothing_until_the_grader_has_answered(
    tmp_path, differing, others, is_asked
):
    faults = [SHORT_SHOTS] * differing + [fault(Kind.RANGE, differs=("shots", (1, 9)))] * others
    marking = found(tmp_path / "m", dict(zip("abcdefghij", faults, strict=False)))
    charged = 100 - USUAL.cost_of(Kind.RANGE)
    assert points_in(marking) == [None if is_asked else charged] * differing + [charged] * others
    for difference in marking.standings()[0].to_settle:
        assert "5 of the 9 programs have 40 to 180" in feedback_text(marking.standings()[0])
        marking.deduct_for(difference)
    assert set(points_in(marking)) == {charged}


def test_late_work_costs_nothing_until_the_teacher_says_so_and_can_be_excused(tmp_path):
    marking = sample(tmp_path, 1)
    assert marking.standings()[2].points == 100
    marking.set_cost(Kind.LATE, 10)
    ben = marking.standings()[2]
    assert ben.points == 90 and "\n -10         Handed in late\n" in feedback_text(ben)
    marking.excuse_lateness(ben, is_excused=True)
    assert marking.standings()[2].points == 100


@pytest.mark.parametrize(("version", "points"), [(1, [85, None, 100, 100, None]), (2, [85, None])])
def test_costs_leave_the_stored_points_of_earlier_versions_as_they_are(tmp_path, version, points):
    marking = sample(tmp_path, version)
    marking.set_cost(Kind.ORDER, 1)
    assert points_in(marking) == points
    assert json.loads((marking.folder / "marking.json").read_text())["version"] == 3


def test_a_marking_of_version_3_still_opens_whole(tmp_path):
    marking = sample(tmp_path, 3)
    cleo, ben, dev, fay = marking.standings()
    assert marking.rubric.assignment.finish == 50 and marking.register.deducted
    assert (cleo.points, cleo.kinds) == (88, {Kind.ORDER})
    assert (ben.points, ben.attempt.feedback_name) == (90, "okaforben_LATE_12_902_Golf-1.java")
    assert (dev.points, dev.kinds, fay.summary) == (100, {Kind.MENDED}, "in Python")
    assert read_copy(marking.folder, dev.attempt) == {"Golf.java": BROKEN.encode()}


def test_a_mend_is_marked_in_place_of_the_source_that_was_seen_and_of_no_other(tmp_path):
    marking = take_in(tmp_path / "m", {"raodev_14_904_Golf.java": BROKEN})
    (seen,) = marking.standings()
    marking.mend(seen, {"Golf.java": GOLF.encode()})
    (to_mark,) = attempts_to_mark(marking)
    assert read_copy(marking.folder, to_mark) == {"Golf.java": GOLF.encode()}
    assert read_copy(marking.folder, seen.attempt) == {"Golf.java": BROKEN.encode()}
    told = "Golf.java, line 40\n    was: next.strokes++\n    now: next.strokes++;\n"
    assert told in feedback_text(marking.standings()[0])
    marking.set_remark(seen, "One ; short.")
    marking = take_in(marking.folder, {"raodev_14_950_Golf.java": "// new"})
    with pytest.raises(SetupError, match="other source"):
        marking.mend(seen, {"Golf.java": b""})
    marking.decide_again(marking.standings()[0], keep=True)
    assert read_copy(marking.folder, attempts_to_mark(marking)[0]) == {"Golf.java": b"// new"}
    assert "mended" not in feedback_text(marking.standings()[0])


@pytest.mark.parametrize(
    ("sizes", "others"),
    [
        ({"src/golf.CPP": 9, "golf.h": 1, "notes.txt": 99}, ["golf.h", "src/golf.CPP"]),
        ({"Main.java": 9, "golf.py": 99}, ["golf.py"]),
        ({"Golf.java": 99, "make_players.py": 9, "doc/jquery.js": 999}, []),
    ],
)
def test_work_is_in_another_language_if_that_outweighs_its_java(sizes, others):
    assert files_in_other_languages(sizes) == others


def test_feedback_tells_a_crash_once_with_its_cost_what_followed_and_the_files(tmp_path):
    output = "".join(f"line {number}\n" for number in range(1, 21))
    run = Run("2 players on 1 hole", output, ("Ada", "Ben"), (Hole(4, 310),))
    crash = fault(Kind.HOLES_STOP, "it crashes", run=run, output_line=10)
    crash["queue"] = crash["scores"] = undecided(Reason("not checked, since it crashes", run, 10))
    take_in(tmp_path / "m", {"ada_11_901_Golf.java": "// ada"})
    with Marking(tmp_path / "m").editing() as register:
        register.rubric = USUAL.with_settings(
            {"holes_file": "c.txt", "hole_line": "{yards}\t{par}"}
        )
    marking = found(tmp_path / "m", {"ada": crash})
    text = feedback_text(marking.with_evidence(marking.standings()[0]))
    assert text.count("it crashes") == 1
    assert f"{Kind.HOLES_STOP.title}: {USUAL.cost_of(Kind.HOLES_STOP):g} points off" in text
    assert re.findall(r"\| line (\d+)", text) == ["7", "8", "9", "10", "11", "12", "13"]
    assert text.endswith("--- players.txt\nAda\nBen\n\n--- c.txt\n310\t4\n")


def test_feedback_tells_a_compile_error_once(tmp_path):
    marking = sample(tmp_path, 2)
    assert feedback_text(marking.with_evidence(marking.standings()[1])).count("';' expected") == 1


BRIGHTSPACE = "11-77 - Ada Park - Dec 5, 2024 120 PM"


@pytest.mark.parametrize(
    ("entry", "name"),
    [
        ("all/parkada_LATE_11_901_Golf-1.java", "parkada_LATE_11_901_Golf-1.java"),
        ("Ada Park_11_assignsubmission_file/a/G.java", "Ada Park_11_assignsubmission_file/"),
        ("Ada Park_11_assignsubmission_file_G.java", "Ada Park_11_assignsubmission_file_"),
        (f"{BRIGHTSPACE}/Golf.java", f"{BRIGHTSPACE}/"),
        (f"{BRIGHTSPACE} - Golf.java", f"{BRIGHTSPACE} - "),
        ("Golf_apark_attempt_2024-12-05-13-20-00_Golf.java", None),
        ("ada/Golf.java", None),
    ],
)
def test_the_feedback_is_zipped_in_the_downloads_own_names(tmp_path, entry, name):
    marking = take_in(tmp_path / "m", {entry: GOLF})
    decide(marking, marking.standings()[0])
    hand_back(marking, Destination(tmp_path / "out"))
    assert (tmp_path / "out" / "feedback.zip").exists() == bool(name)
    if name:
        (feedback,) = (tmp_path / "out" / "feedback").iterdir()
        with zipfile.ZipFile(tmp_path / "out" / "feedback.zip") as archive:
            (only,) = archive.namelist()
            assert only in (name, f"{name}feedback.txt")
            assert archive.read(only) == feedback.read_bytes()


def test_feedback_for_canvas_opens_as_the_kind_of_file_that_it_is_named_after(tmp_path):
    marking = take_in(tmp_path / "m", CLASS | {"wufay_16_906_Golf.zip": "cut short"})
    for standing in marking.standings()[1:]:
        decide(marking, standing)
    report = hand_back(marking, Destination(tmp_path / "out")).report
    with zipfile.ZipFile(tmp_path / "out" / "feedback.zip") as archive:
        inner = zipfile.ZipFile(io.BytesIO(archive.read("wufay_16_906_Golf.zip")))
        assert len(archive.namelist()) == 4 and b"wufay" in inner.read("feedback.txt")
    assert "feedback by hand:\n  ngeve (15)\n" in "\n".join(report)
    assert "decided their marks:\n  diazcleo (13)\n" in "\n".join(report)


def test_a_solution_says_which_settings_fit_and_what_it_has_instead():
    verdicts = {line.criterion: () for line in USUAL.lines} | SHORT_SHOTS | fault(Kind.SIGN, "no +")
    fit = fit_of(marks_of(USUAL, verdicts, None), USUAL)
    assert fit == (["players_file", "holes_file", "hole_line"], {"shots": (40, 180)}, ["no +"])


@pytest.mark.parametrize("keep", [True, False])
def test_points_for_other_source_wait_after_a_mend_and_after_undoing_it(tmp_path, keep):
    marking = take_in(tmp_path / "m", {"raodev_14_904_Golf.java": BROKEN})
    for source, why, is_mended in ((GOLF, "mended", True), (BROKEN, "mend undone", False)):
        for line in USUAL.lines:
            marking.set_points(marking.standings()[0], line.criterion, 0)
        assert marking.standings()[0].final_points == 0
        marking.mend(marking.standings()[0], {"Golf.java": source.encode()})
        (dev,) = Marking(marking.folder).standings()
        assert (dev.final_points, dev.why_outdated, dev.change.points) == (None, why, {})
        marking.decide_again(dev, keep=keep)
        (dev,) = marking.standings()
        assert dev.outdated_change is None and bool(dev.change.mended) == is_mended
        assert dev.final_points == (0 if keep else None)


def out_of_20(tmp_path):
    (tmp_path / "own.csv").write_text("Name,Golf\nada,\n")
    return Gradebook(read_export(tmp_path / "own.csv"), 1, 20)


def test_a_plain_table_replaces_a_plain_table_but_never_a_filled_gradebook(tmp_path):
    marking, out = found(tmp_path / "m", {"ada": {}}), tmp_path / "out"
    for gradebook in (None, None, out_of_20(tmp_path)):
        hand_back(marking, Destination(out, gradebook))
    assert not (out / "table.csv").exists()
    report = hand_back(marking, Destination(out, force=True)).report
    assert (out / "gradebook.csv").read_text() == "Name,Golf\nada,20\n"
    assert '"marked",100' in (out / "table.csv").read_text("utf-8-sig")
    assert "Wrote table.csv" in report[0] and "gradebook.csv was left as it is" in report[2]


def test_feedback_gives_the_gradebooks_figure_too(tmp_path):
    marking = found(tmp_path / "m", {"ada": {}})
    marking.set_points(marking.standings()[0], "queue", 13)
    hand_back(marking, Destination(tmp_path / "out", out_of_20(tmp_path)))
    (feedback,) = (tmp_path / "out" / "feedback").iterdir()
    assert "93 of 100 points, which is 18.6 of 20" in feedback.read_text()


def test_the_rows_of_feedback_add_up_even_if_lateness_costs_more_than_is_left(tmp_path):
    marking = sample(tmp_path, 3)
    decide(marking, marking.standings()[1])
    rows = re.findall(r"^ +(-?\d+) (?:of|  )", feedback_text(marking.standings()[1]), re.M)
    assert rows == ["1"] * 8 + ["-8"] and marking.standings()[1].points == 0


def test_the_terminals_table_names_another_language_as_the_report_does(tmp_path, capsys):
    print_marks(sample(tmp_path, 3), is_kept=True)
    table = capsys.readouterr().out.partition("Status")[2]
    assert "in Python" in table and "needs a look" not in table
