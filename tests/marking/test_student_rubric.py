import pytest

from whoseturn.errors import FileError
from whoseturn.marking.kinds import Kind
from whoseturn.marking.points import marks_of
from whoseturn.marking.results import Status
from whoseturn.marking.rubric import GOLF, RACE, read_rubric
from whoseturn.marking.verdict import MET, Reason, failed, undecided


def test_each_default_rubric_is_out_of_a_hundred():
    assert read_rubric("golf").out_of == read_rubric("race").out_of == 100


def test_a_rubric_file_changes_points_and_drops_a_criterion_with_none(tmp_path):
    path = tmp_path / "rubric.toml"
    path.write_text("# Ours\nplay-game = 12.5\nquestions = 0\n", encoding="utf-8-sig")
    verdicts = {
        "play-game": MET,
        "overload": failed(Kind.NO_GAME_5, Reason("")),
        "questions": undecided(Reason("")),
    }
    marks = marks_of(read_rubric("race", path), verdicts, None)
    assert (marks.status, marks.points, marks.out_of) == (Status.MARKED, 12.5, 52.5)
    assert marks_of(RACE, verdicts, None).points is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("queu = 5", '"queu" is not a criterion'),
        ("queue = -1", "queue must have 0 to"),
        ("queue = nan", "queue must have 0 to"),
        ('queue = "ten"', "queue must have 0 to"),
        ("queue: 5", "line 1"),
        ("", "empty"),
        ("\n".join(f"{line.criterion} = 0" for line in GOLF.lines), "nothing to mark"),
    ],
)
def test_a_bad_rubric_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "rubric.toml").write_text(text)
    with pytest.raises(FileError, match=cause):
        read_rubric("golf", tmp_path / "rubric.toml")


@pytest.mark.parametrize(("out_of", "points"), [(10, 9), (0.5, 0.44), (2.5, 2.2)])
def test_a_share_is_rounded_to_whole_points_only_if_the_rubrics_are_whole(out_of, points):
    rubric = GOLF._replace(lines=(GOLF.lines[-1]._replace(out_of=out_of),))
    assert (
        marks_of(rubric, {"comments": failed(Kind.COMMENTS, Reason("", weight=0.12))}, None).points
        == points
    )
