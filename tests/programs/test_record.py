from contextlib import closing
from pathlib import Path

import pytest

from tests.programs.kit import needs_jdk, run
from whoseturn.programs.java.building import build
from whoseturn.programs.java.probes import line_at
from whoseturn.programs.java.record import Act, replayed
from whoseturn.programs.java.runner import Ending, Job, Place, Runner
from whoseturn.programs.java.source import Source

SHAPES = Source("Shapes.java", Path(__file__).with_name("Shapes.java").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def shapes(compiler):
    files, classes, _ = build(compiler, [SHAPES], is_watched=True)
    with closing(Runner(compiler.jdk, classes)) as runner:
        yield files, runner


def test_probes_fit_every_shape_of_statement_and_change_nothing(shapes):
    outcome = shapes[1].run(Job("Shapes#run(java.lang.String[])", keeps_steps=True))
    assert (outcome.ending, outcome.output) == (Ending.FINISHED, "15 6 22hi1")


def test_probes_fit_newer_java(compiler):
    needs_jdk(compiler, 17)
    members = "record Pair(int n) { Pair { if (n < 0) n = 0; } }"
    body = """Object one = new Pair(-1);
        int n = switch (2) { case 1 -> 1; default -> { yield 2; } };
        switch (n) { case 1 -> show(1); case 2, 3 -> { show(2); } default -> throw new Error(); }
        while (one instanceof Pair pair && pair.n() == 0) one = null;
        if (!(one instanceof Pair other)) show(n); else show(other);"""
    assert run(compiler, body, members)[0].output == "2 2 "


def test_a_record_has_the_scripted_draws_and_each_change_with_its_line(shapes):
    files, runner = shapes
    outcome = runner.run(
        Job("Shapes#link()", script=(0.999, 0.35), keeps_steps=True, most_steps=99)
    )
    assert outcome.output == "150 3"
    draws = [(each.bound, line_at(files, each.site[0]).line) for each in outcome.acts(Act.DRAW)]
    assert draws == [(151, 44), (0, 44)]
    for event, things in replayed(outcome.events):
        if event.act is Act.PRINT:
            head = things[-1].fields["head"]
            assert things[head.number].fields == {"name": "Ada", "next": head}


def test_an_endless_loop_is_stopped_by_counting_in_its_own_method(shapes):
    outcomes = [shapes[1].run(Job("Shapes#link()", keeps_steps=True, most_steps=99)) for _ in "ab"]
    assert (outcomes[0].ending, outcomes[0].stack) == (Ending.TIME, [Place("Shapes", 45)])
    assert outcomes[0] == outcomes[1]
