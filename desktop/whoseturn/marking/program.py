"""A student's program, compiled and ready to run, and how to say where it stopped."""

from collections.abc import Sequence
from typing import NamedTuple

from whoseturn.errors import brief
from whoseturn.marking.assignment import Assignment
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Reason
from whoseturn.programs.java.hosts import MEMORY_MEGABYTES
from whoseturn.programs.java.probes import SourceLine, holds_any
from whoseturn.programs.java.runner import Ending, Outcome, Runner
from whoseturn.programs.java.tree import CLASSES, LOOPS, Node, find_in
from whoseturn.programs.scratch import SCRATCH_MEGABYTES

STOPS = {
    Ending.TIME: "an endless loop: the program goes round and round, and prints nothing more",
    Ending.OUTPUT: "an endless loop: the program was still printing when it was stopped",
    Ending.DRAWS: "an endless loop: the program was still drawing numbers when it was stopped",
    Ending.ASKING: "the program keeps asking, and takes none of the answers that were tried",
    Ending.MEMORY: f"the program used up its {MEMORY_MEGABYTES} MB",
    Ending.THREADS: "the program starts too many threads or processes",
    Ending.DISK: f"the program writes more than {SCRATCH_MEGABYTES} MB of files",
    Ending.STALLED: "the program waits for something that never comes",
    Ending.LOST: "Java itself ended in the middle of the run",
}
# These come of being run unattended, and might not happen on the student's own computer.
NOT_ITS_FAULT = (
    *("HeadlessException", "AWTError", "UnsatisfiedLinkError", "NoClassDefFoundError"),
    *("Cannot run program", "FileNotFoundException", "NoSuchFileException", "NoSuchMethod"),
    *("InstantiationException", "FileSystemException", "java.net.", "native thread"),
)


class Program(NamedTuple):
    """A program's resolved files, the starting one first, and what runs it."""

    files: Sequence[Node]
    runner: Runner
    assignment: Assignment
    shows: bool = False  # whether a whole round is wanted, for a page to play

    def why_stopped(self, outcome: Outcome, run: Run) -> Reason:
        """Name a crash or a limit, with its line in the source and the end of the output."""
        if outcome.ending is Ending.CRASHED:
            message = f"the program crashes with {brief(outcome.error, 200)}"
        else:
            message = STOPS[outcome.ending]
        output_line = run.output.rstrip().count("\n") + 1 if run.output.strip() else None
        lines = self.lines_of(outcome)
        if not lines:
            return Reason(message, run, output_line)
        is_loop = outcome.ending in (Ending.TIME, Ending.OUTPUT, Ending.DRAWS)
        return Reason(
            message, run, output_line, *(self._loop_around(lines) if is_loop else lines[0])
        )

    def lines_of(self, outcome: Outcome) -> list[SourceLine]:
        """List the lines at which a run's calls were when it stopped, the innermost first."""
        homes = {each.symbol: each.source.name for each in find_in(self.files, *CLASSES)}
        places = [(owner.partition("$")[0], line) for owner, line in outcome.stack if line > 0]
        return [SourceLine(homes[owner], line) for owner, line in places if owner in homes]

    def _loop_around(self, lines: list[SourceLine]) -> SourceLine:
        """Find the innermost loop that some lines are in. A `while` is likelier than a `for`."""
        for line in lines:
            loops = [each for each in find_in(self.files, *LOOPS) if holds_any(each, [line])]
            whiles = [each for each in loops if "WHILE" in each.kind]
            if loops:
                return SourceLine(line.file, (whiles or loops)[-1].line)
        return lines[0]


def main_of(files: Sequence[Node]) -> Node | None:
    """Find the method that starts the program. Of several in a file, it is the public class's."""
    public = [each for each in files[0].parts(*CLASSES) if each.has_modifier("public")]
    own = [method for each in public for method in each.parts("METHOD")]
    for method in own + find_in(files[:1], "METHOD"):
        if method.symbol.endswith(("#main(java.lang.String[])", "#main()")):
            return method
    return None


def is_its_own_fault(outcome: Outcome) -> bool:
    """Whether a program that did not end would surely fail for its author too."""
    if outcome.ending in (Ending.STALLED, Ending.LOST, Ending.ASKING):
        return False
    return not any(sign in outcome.error for sign in NOT_ITS_FAULT)
