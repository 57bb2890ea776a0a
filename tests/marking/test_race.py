import pytest

from tests.marking.downloads import as_folder
from tests.marking.race_class import RIGHT, WRONG
from tests.programs.kit import jdk_or_skip
from whoseturn.marking.assignment import Assignment
from whoseturn.marking.rubric import RACE
from whoseturn.marking.student import Marker


@pytest.fixture(scope="module")
def marker():
    with Marker(jdk_or_skip(), RACE) as marker:
        yield marker


@pytest.fixture
def mark(marker, tmp_path):
    return lambda case: marker.mark(as_folder(tmp_path, case.files()))


def findings(marks):
    return [finding for each in marks.criteria for finding in each.findings]


def told(marks):
    return "\n".join(map(marks.told, findings(marks)))


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_race_gets_full_marks(mark, name):
    marks = mark(RIGHT[name])
    assert marks.points == 100, told(marks)


@pytest.mark.parametrize("name", WRONG)
def test_a_slip_is_charged_once_as_its_own_kind(mark, name):
    case = WRONG[name]
    marks = mark(case)
    kinds = [finding.kind for finding in findings(marks) if finding.kind]
    undecided = [each.criterion for each in marks.criteria if each.points is None]
    assert (kinds, undecided) == (case.fails.split(), case.undecided.split()), told(marks)
    assert case.says in told(marks)
    assert all(finding.source_line for finding in findings(marks))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("stops on thirty", "while (total1 < 30"),
        ("one speed for both", "total2 += dice"),
        ("always the first", "else if (total2 > total1)"),
        ("compares with ==", '== "yes"'),
        ("one player twice", "first, secondSteps);"),
    ],
)
def test_a_finding_names_the_line_to_mend(mark, name, code):
    finding = next(each for each in findings(mark(WRONG[name])) if each.kind)
    assert code in WRONG[name].files()[finding.file].splitlines()[finding.source_line - 1]


def test_the_marks_say_which_answers_led_to_each_method(mark):
    said = told(mark(RIGHT["plain"]))
    assert 'Zelda, 5, y, output line 4: main calls PlayGame("Wilma", 2, "Zelda", 5)' in said
    assert 'main calls PlayGame("Wilma", 2, "Zelda", 5, 20)' in said


def test_the_regular_game_is_held_to_the_teachers_own_finish_line(mark, marker, monkeypatch):
    monkeypatch.setattr(marker, "_rubric", RACE._replace(assignment=Assignment(finish=50)))
    assert mark(WRONG["runs to fifty"]).points == 100
    differing = [each.differs for each in findings(mark(RIGHT["plain"])) if each.kind]
    assert differing == [("finish", 30)]
