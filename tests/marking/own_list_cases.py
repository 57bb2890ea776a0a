"""Model-written queues in eleven styles, and slips in them. All are compiled as one program."""

from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from whoseturn.marking.assignment import Assignment
from whoseturn.marking.golf.own_list.showing import list_in
from whoseturn.marking.golf.playing import Starter
from whoseturn.marking.golf.rounds import PLANS, round_of
from whoseturn.marking.golf.witnesses.distance import Distance
from whoseturn.marking.golf.witnesses.watched import Watched
from whoseturn.marking.program import Program
from whoseturn.programs.java.building import build
from whoseturn.programs.java.compiler import Compiler
from whoseturn.programs.java.runner import Runner
from whoseturn.programs.java.source import Source

FOLDER = Path(__file__).parent / "own_lists"
STYLES = sorted(path.stem for path in FOLDER.glob("*.java") if path.stem != "Golf")


class Case(NamedTuple):
    """A queue with one text put for another. `blamed` is on the line that must be named."""

    style: str
    old: str = ""
    new: str = ""
    blamed: str = ""  # by default, the new text
    plan: int = 0  # the smallest round that shows it

    def texts(self):
        golf = (FOLDER / "Golf.java").read_text()
        if self.style == "players":
            golf = golf.replace("// its own link", "Player behind;")
        queue = (FOLDER / f"{self.style}.java").read_text()
        if self.old in queue:
            queue = queue.replace(self.old, self.new, 1)
        else:
            assert self.old in golf
            golf = golf.replace(self.old, self.new, 1)
        return {"Golf.java": golf, "PriorityQueue.java": queue}


@contextmanager
def watched_lists(jdk, cases):
    """Give a function that plays a case step by step. Each has a package of its own in one JVM."""
    sources = [
        Source(f"c{number}/{name}", f"package c{number}; {text}")
        for number, case in enumerate(cases)
        for name, text in case.texts().items()
    ]
    with closing(Compiler(jdk)) as compiler:
        files, classes, _ = build(compiler, sources, is_watched=True)

    def list_of(case, plan=None):
        package = f"c{cases.index(case)}"
        # The other files stay, though empty, since places count through them all.
        own = [
            f if f.source.name.startswith(f"{package}/") else replace(f, children=[]) for f in files
        ]
        program = Program(own, runner, Assignment())
        starter = Starter(program, f"{package}.Golf#main(java.lang.String[])")
        given = round_of(PLANS[case.plan if plan is None else plan], *Assignment().shots)
        # The one main needs no answers, and its distance is known, so nothing need be tried.
        watched = Watched(program, starter._attempt(given, starter.way, True))
        watched.read_turns(Distance(f"{package}.Player.yards", False))
        return list_in(watched, None)

    with closing(Runner(jdk, classes)) as runner:
        yield list_of
