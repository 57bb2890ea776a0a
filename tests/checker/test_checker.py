import csv
import json
import random
import re
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker.students import BUGS, EXTRAS, STYLES, Program, output, with_extra
from tests.support import COURSE_SAMPLE, cli, round_of, write
from whoseturn.files.golf_files import read_setup
from whoseturn.marking.checker import replay
from whoseturn.marking.checker.findings import Findings
from whoseturn.marking.checker.marking import MARKING_LIST, check_files, marks
from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.referee.cadence import ShotInHole, check_cadence
from whoseturn.marking.referee.faults import Fault, PrintedShot, Rule
from whoseturn.marking.referee.printed_round import printed_match
from whoseturn.match import Match
from whoseturn.transcript import passage, passages

SEEDS = range(12)
CASES = Path(__file__).parents[1] / "cases"
LABELS = json.loads((CASES / "outputs.json").read_text("utf-8"))
AWKWARD = ["Ann", "Mary Ann", "Anna", "Player 1", "Player 10", "Zoë", "李明", "Sam", "Sam", "R&D"]


def transcript(setup, seed):
    match = Match.rolled(setup, seed)
    match.play_out()
    return "\n".join(passages(match))


def faults(text, setup=None):
    return check_text(text, setup or round_of()).faults


@pytest.mark.skipif(not COURSE_SAMPLE.is_dir(), reason="the course's sample is not ours to ship")
def test_the_course_sample_has_exactly_one_fault():
    files = [f"--{name}={COURSE_SAMPLE / name}.txt" for name in ("players", "holes")]
    done = cli("check", COURSE_SAMPLE / "output.txt", *files, "--json")
    ((fault,),) = (report["faults"] for report in json.loads(done.stdout)["reports"])
    assert (done.returncode, fault["line"], fault["rule"]) == (1, 148, "hole")


@settings(max_examples=10 * len(SEEDS))
@given(
    st.lists(
        st.sampled_from([*AWKWARD, "Par", "Hole", "E", "7", "=1+1", "Name"]), min_size=2, max_size=9
    ),
    st.lists(st.tuples(st.integers(1, 20), st.integers(1, 900)), min_size=1, max_size=4),
    st.sampled_from(["active", "field"]),
    st.integers(0, 10**6),
)
def test_our_own_transcripts_pass(players, holes, rule, seed):
    setup = round_of(players, holes, pause_every=rule)
    assert faults(transcript(setup, seed), setup) == ()


@pytest.mark.parametrize("name", LABELS)
def test_a_known_output_is_judged_as_it_is_labelled(name):
    folder = CASES / "outputs"
    setup = read_setup(folder / "players.txt", folder / "holes.txt")[0]
    ((report, _),) = check_files([folder / name], setup)
    rules = {fault.rule for fault in report.findings.faults}
    assert len(rules) == (0 if LABELS[name]["right"] else 1)
    assert not rules & {"not-understood", "no-shots"}


@pytest.mark.parametrize(("seed", "style"), list(enumerate(STYLES)))
def test_a_right_program_passes_in_any_wording(seed, style):
    setup = round_of(["Ada", "Ben", "Cleo"][: 2 + seed % 2], [(3, 180), (5, 620), (4, 420)])
    assert faults(output(setup, STYLES[style], seed), setup) == ()


@pytest.mark.parametrize("style", list(STYLES)[:16])
def test_a_right_program_passes_with_awkward_names(style):
    setup = round_of(AWKWARD, [(6, 700), (3, 180), (5, 630)])
    for seed in range(3):
        assert faults(output(setup, STYLES[style], seed), setup) == (), seed


@pytest.mark.parametrize(("seed", "extra"), list(enumerate(EXTRAS)))
def test_an_extra_number_or_line_is_never_blamed(seed, extra):
    rounds = [round_of(), round_of(["Ada", "Ben"], [(3, 180), (4, 420)])]
    for style in ["plain", "no rest", list(STYLES)[2 + seed]]:
        for setup in rounds:
            text = output(setup, with_extra(STYLES[style], extra), seed)
            assert faults(text, setup) == (), (style, setup.players)


@pytest.mark.parametrize(("extra", "bug"), list(zip(EXTRAS, cycle(BUGS))))
def test_an_extra_does_not_hide_a_bug(extra, bug):
    setup = round_of(holes=[(3, 700), (4, 550), (5, 630)])
    text = output(setup, with_extra(STYLES["plain"], extra), 1, bug)
    assert {fault.rule for fault in faults(text, setup)} & BUGS[bug]


def plant(lines, pattern, change, dice):
    """Change one line that matches, and return its number."""
    index = dice.choice([i for i, line in enumerate(lines) if re.search(pattern, line)])
    lines[index] = re.sub(pattern, change, lines[index], count=1)
    return index + 1


def plus(amount):
    return lambda found: str(int(found[0]) + amount)


PLANTS = {
    "wrong par": (r"(?<=Par )\d+", plus(1), "hole"),
    "wrong length": (r"(?<=Distance: )\d+", plus(-20), "hole"),
    "wrong number": (r"(?<=Hole #)\d+", plus(5), "hole"),
    "long shot": (r"(?<=hits it )\d+", "201", "shot"),
    "short shot": (r"(?<=hits it )\d+", "49", "shot"),
    "wrong rest": (r"\d+(?= yards to go)", plus(10), "subtraction"),
    "wrong distance listed": (r"(?<=\w\()\d+(?=\)$)", plus(7), "listing"),
    "wrong strokes": (r"(?<=after )\d+", plus(1), "strokes"),
    "wrong total": (r"\d+(?= \| )", plus(1), "strokes"),
    "wrong score": (r"(?<=   )[-+]?\d+$", "+40", "score"),
    "wrong sign": (r"(?<=   )[-+](?=\d+$)", lambda sign: "+-"[sign[0] == "+"], "score"),
}


@pytest.mark.parametrize("kind", PLANTS)
def test_one_planted_slip_is_one_fault_on_its_line(kind):
    pattern, change, rule = PLANTS[kind]
    for seed in SEEDS:
        lines = transcript(round_of(), seed).split("\n")
        line = plant(lines, pattern, change, random.Random(seed))
        assert [fault[:2] for fault in faults("\n".join(lines))] == [(line, rule)], seed


@pytest.mark.parametrize("style", [each for each in list(STYLES)[:16] if each != "no rest"])
def test_a_slip_is_found_in_any_wording(style):
    for seed in range(4):
        text = output(round_of(), STYLES[style], seed)
        shot = random.Random(seed).choice(
            [s for s in check_text(text, round_of()).shots if s.to_go > 200]
        )
        lines = text.split("\n")
        line = next(n for n in (shot.line, shot.line + 1) if str(shot.to_go) in lines[n - 1])
        lines[line - 1] = str(shot.to_go + 9).join(lines[line - 1].rsplit(str(shot.to_go), 1))
        assert [fault[:2] for fault in faults("\n".join(lines))] == [(line, "subtraction")], seed


def test_a_wrong_distance_is_found_in_the_smallest_round():
    setup = round_of(["Ada", "Ben"], [(4, 420)])
    text = transcript(setup, 3)
    for found in re.finditer(r"\d+(?= yards to go)", text):
        changed = f"{text[: found.start()]}{int(found[0]) + 10}{text[found.end() :]}"
        assert [fault.rule for fault in faults(changed, setup)] == ["subtraction"]


def test_a_shot_out_of_turn_names_who_was_farther():
    lines = transcript(round_of(), 42).split("\n")
    first = lines.index("Ada hits it 141 yards (505 yards to go)")
    lines[first : first + 2] = lines[first + 1], lines[first]
    assert faults("\n".join(lines)) == (
        (first + 1, "order", "Ben hit, but Ada was farther: 646 against 572", 1, ""),
    )


@pytest.mark.parametrize("kind", ["shot", "entry", "listing", "swap", "name", "again", "heading"])
def test_a_lost_or_misplaced_line_is_one_fault(kind):
    tried = 0
    for seed in SEEDS:
        text, dice = transcript(round_of(), seed), random.Random(seed)
        pattern, change = {
            "shot": (r"(?<=\n\n)\w+ hits it .*to go\)\n", ""),
            "entry": (r"(?<=\)\n)\w+\(\d+\)\n", ""),
            "listing": (r"Current order.*\n-+\n(.+\n){4}", ""),
            "swap": (r"(?<=-\n)(\w+\((\d+)\)\n)(\w+\((?!\2)\d+\)\n)", r"\3\1"),
            "name": (r"(?<=\n\n)Ada( hits it .*to go\)\n)", r"Ben\1"),
            "again": (r"\*(\w+) finishes.*\n(?=\w)", r"\g<0>\1 hits it 90 yards\n"),
            "heading": (r"\|.*Hole #[23].*\n", ""),
        }[kind]
        if found := list(re.finditer(pattern, text)):
            spot = dice.choice(found)
            changed = text[: spot.start()] + spot.expand(change) + text[spot.end() :]
            assert len(faults(changed)) == 1, (seed, faults(changed))
            tried += 1
    assert tried > len(SEEDS) / 2


def test_output_that_stops_anywhere_is_one_fault():
    lines = transcript(round_of(), 42).split("\n")[:-2]
    last_shot = check_text("\n".join(lines), round_of()).shots[-1].line
    for count in range(6, len(lines)):
        rule = "incomplete" if count < last_shot else "score"
        assert [fault.rule for fault in faults("\n".join(lines[:count]))] == [rule], count


@pytest.mark.parametrize(("place", "bug"), list(enumerate(BUGS)))
def test_a_bug_in_the_program_is_charged_to_its_own_rule(place, bug):
    setup = round_of(holes=[(3, 700), (4, 550), (5, 630)])
    for name in list(STYLES)[place :: len(BUGS)]:
        text = output(setup, STYLES[name], 1, bug)
        found = {fault.rule for fault in faults(text, setup)}
        assert found, name
        assert found <= BUGS[bug], name


def test_a_mistake_on_every_line_is_one_finding_with_a_count():
    text = output(round_of(), STYLES["plain"], 1, "last shot uncounted")
    assert [(fault.rule, fault.count) for fault in faults(text)] == [("strokes", 12)]


@pytest.mark.parametrize(
    ("shot", "rules"),
    [
        ("{name} hits {yards} yards ({left} to go)", []),
        ("{name} ({before} to go) hits {yards} yards", []),
        ("{name} hits {yards} yards from {before} yards out", []),
        ("{name} hits {yards} yards ({gone} so far)", []),
        ("{name} hits {yards} yards ({before} to go)", ["subtraction"]),
        ("{name} hits {yards} yards ({gone} to go)", ["subtraction"]),
    ],
)
def test_a_distance_may_be_before_after_or_travelled_but_must_be_what_it_is_called(shot, rules):
    text = output(round_of(), replace(STYLES["plain"], shot=shot), 1)
    assert [fault.rule for fault in faults(text)] == rules


@pytest.mark.parametrize("style", ["array-card", "long-card", "no rest"])
def test_a_wrong_count_on_a_scorecard_is_found(style):
    text = output(round_of(), STYLES[style], 1)
    start = text.rindex("Dev")
    changed = text[:start] + re.sub(r"(?<!Hole )\b\d\b", "11", text[start:], count=1)
    assert [fault.rule for fault in faults(changed)] == ["strokes"]


@pytest.mark.parametrize("shot", ["{name} is now {left} away", "{name} hit {yards}.5 yards"])
def test_an_output_that_cannot_be_followed_blames_nobody_and_is_no_pass(shot, tmp_path):
    text = output(round_of(), replace(STYLES["plain"], shot=shot, last_shot=shot), 1, "fifo")
    assert [fault.rule for fault in faults(text)] == ["not-understood"]
    done = cli("check", write(tmp_path / "ada.txt", text))
    assert done.returncode == 1
    assert "ada.txt: not understood" in done.stdout


@pytest.mark.parametrize("error", [-3, 1])
def test_a_total_that_follows_the_strokes_but_is_off_is_no_extra(error):
    text = re.sub(r"\d+(?= \| )", plus(error), transcript(round_of(), 42))
    assert [(fault.rule, fault.count) for fault in faults(text)] == [("strokes", 4)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_distance_that_equals_the_next_holes_length_is_no_heading(seed):
    style = STYLES["current-player"]
    first = check_text(output(round_of(), style, seed), round_of()).shots[0].to_go
    setup = round_of(holes=[(6, 700), (4, first)])
    assert faults(output(setup, style, seed), setup) == ()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_without_a_total_is_not_taken_for_a_wrong_total(seed):
    setup = round_of(["Ada", "Ben"], [(3, 180), (5, 620)])
    assert faults(output(setup, STYLES["markdown"], seed), setup) == ()


def test_a_shot_exactly_to_the_marker_may_have_a_wording_of_its_own():
    setup = round_of(["Ben", "Gus"], [(4, 550), (5, 550)])
    text = output(setup, STYLES["versus-par"], 103801)
    assert "1. Gus - 183 yards" in text
    assert text.count("under par on this hole") == 1
    assert "Gus hit the ball 183 yds and finished 1 under par on this hole" in text
    assert faults(text, setup) == ()


def test_a_minus_may_stand_apart_before_an_extra():
    setup = round_of(holes=[(9, 420), (9, 300)])
    text = output(setup, with_extra(STYLES["spaced-signs"], "own longest"), 1)
    assert "Score: - " in text
    assert faults(text, setup) == ()


@pytest.mark.parametrize(
    ("style", "seed", "players", "holes"),
    [
        (STYLES["italian"], 955624, "Cleo Gus", [(3, 180), (4, 530), (4, 270)]),
        (with_extra(STYLES["lets-go"], "course record"), 1, "Ada Ben", [(5, 370), (3, 210)]),
    ],
)
def test_a_heading_is_known_whatever_numbers_come_before_it(style, seed, players, holes):
    setup = round_of(players.split(), holes)
    assert faults(output(setup, style, seed), setup) == ()


def test_a_scorecard_may_have_a_column_for_each_player():
    program = Program(round_of(), STYLES["plain"], 1, "no finals")
    lines = [program.run(), "Final scores", "Hole " + " ".join(program.names)]
    for number, strokes in enumerate(zip(*program.cards, strict=True), 1):
        lines.append(" ".join(map(str, [number, *strokes])))
    scores = [program.final_score(seat) for seat in program.seats]
    assert faults("\n".join([*lines, "Score " + " ".join(scores)])) == ()
    wrong = faults("\n".join([*lines, "Score +30 " + " ".join(scores[1:])]))
    assert [fault.rule for fault in wrong] == ["score"]


def test_a_listing_may_leave_out_whoever_is_about_to_hit():
    text = output(round_of(), STYLES["plain"], 1)
    assert faults(re.sub(r"(?m)^1\. .*\n", "", text)) == ()


@pytest.mark.parametrize("players", [2, 3, 7])
@pytest.mark.parametrize(("every", "rules"), [(4, set()), (5, {"listing"})])
def test_the_order_may_be_listed_every_four_shots_whatever_the_field(players, every, rules):
    shots = [
        ShotInHole(line, range(players, players + 1), None if line % every else line)
        for line in range(1, 30)
    ]
    assert {fault.rule for fault in check_cadence([shots], players)} == rules


def test_a_last_shot_may_stop_at_the_marker():
    style = replace(STYLES["plain"], last_shot="{name} hit the ball {before} yds, 0 left")
    assert faults(output(round_of(), style, 1)) == ()


def test_a_cut_at_the_line_limit_is_said(monkeypatch):
    monkeypatch.setattr(replay, "MOST_LINES", 100)
    findings = check_text(transcript(round_of(), 42), round_of())
    assert [fault[:2] for fault in findings.faults] == [(101, "incomplete")]
    assert "after line 100" in findings.gaps[-1].message


def test_a_player_who_is_never_read_is_one_fault():
    text = transcript(round_of(["Ada", "Ben", "Cleo"]), 1)
    assert [fault.rule for fault in faults(text)] == ["players"]


@pytest.mark.parametrize("text", ["", "Ada\nBen\nCleo\nDev", "Hole 1 Par 6 700\nAda: +2\nBen: 0"])
def test_output_without_shots_never_passes(text):
    assert [fault.rule for fault in faults(text)] == ["no-shots"]


def test_what_could_not_be_checked_is_said():
    gaps = check_text(output(round_of(), STYLES["array-list"], 1), round_of()).gaps
    assert [gap.rule for gap in gaps] == ["subtraction", "strokes"]


@settings(max_examples=5 * len(SEEDS))
@given(st.sampled_from(list(STYLES)), st.randoms(use_true_random=False))
def test_any_jumble_of_lines_gets_a_report_that_opens_on_the_timeline(style, dice):
    lines = output(round_of(), STYLES[style], 1).split("\n")
    for _ in range(dice.randint(1, 30)):
        line = re.sub(
            r"\d+", lambda n: dice.choice([n[0], n[0], "0", "-5", "99999"]), dice.choice(lines)
        )
        start = dice.randrange(len(lines))
        lines[start : start + dice.choice([0, 1, 9])] = [line]
    findings = check_text("\n".join(lines), round_of())
    assert list(findings.faults) == sorted(findings.faults)
    if findings.shots:
        match = printed_match(findings.shots, "", round_of(), len(lines))
        assert match.is_over
        assert all(passage(match, index, -1, for_log=True) for index in range(match.cursor))


def test_a_folder_gives_a_table_with_a_row_a_student(tmp_path):
    write(
        tmp_path / "=ada.txt",
        output(round_of(), STYLES["plain"], 1).replace("\n", "\r\n"),
        "utf-16",
    )
    write(tmp_path / "ben.txt", output(round_of(), STYLES["plain"], 1, "constant"))
    write(tmp_path / "Ben.java", "class Ben {}")
    (tmp_path / "cleo.txt").write_bytes(b"\xca\xfe\xba\xbe\0\0")
    assert cli("check", tmp_path, "--csv", tmp_path / "marks.csv").returncode == 1
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        ada, ben, cleo = csv.DictReader(file)
    assert (ada["Student"], ada["Faults"], ada["Comments"]) == ("'=ada", "0", "check by hand")
    assert (ben["Random shots and distance"], ben["Final scores"]) == ("1 fault", "pass")
    assert cleo["Order of turns"] == "not checked"
    assert cli("check", tmp_path / "=ada.txt").returncode == 0
    assert cli("check", tmp_path / "nobody.txt").returncode == 2


@pytest.mark.parametrize("seed", SEEDS)
def test_a_list_of_each_holes_score_is_not_taken_for_strokes(seed):
    setup = round_of(holes=((4, 700), (3, 550), (4, 630)))
    match = Match.rolled(setup, seed)
    match.play_out()
    lines = list(passages(match))[:-1]
    for golfer in match.game.golfers:
        scores = [
            strokes - hole.par for strokes, hole in zip(golfer.card, setup.holes, strict=True)
        ]
        lines.append(f"{golfer.name} {scores} Total: {sum(scores):+}")
    assert faults("\n".join(lines), setup) == ()


def test_a_wrong_heading_counts_against_the_holes():
    findings = Findings((Fault(1, Rule.HOLE, "wrong par"),), shots=(PrintedShot(2, 0, 0, 90, 10),))
    verdicts = dict(zip(MARKING_LIST, marks(findings), strict=True))
    assert (verdicts["Reads the files"], verdicts["Loops over holes"]) == ("pass", "1 fault")
