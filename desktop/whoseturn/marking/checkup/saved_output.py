"""The checklist of a saved output, which may come from a program in any language."""

import re
from collections.abc import Sequence
from pathlib import Path

from whoseturn.errors import FileError
from whoseturn.files.golf_files import with_files
from whoseturn.files.samples import HOLES, PLAYERS
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checker.findings import RULES, Findings
from whoseturn.marking.checker.marking import read_output, with_count
from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.checkup.checklist import STARTS, CheckLine, State
from whoseturn.marking.checkup.checkup import Checkup
from whoseturn.marking.referee.faults import Rule
from whoseturn.marking.results import Finding, Marks, Run, Status
from whoseturn.marking.rubric import GOLF
from whoseturn.names import counted

ONE_OUTPUT = "drop one saved output. For those of a whole class, run: whoseturn-cli check FOLDER"
CONTROL_CODE = re.compile("[\x00-\x06\x0e-\x1a\x1c-\x1f]")  # but for those that a console uses
MOST_CONTROL_CODES = 0.03  # of a text. A picture or a document has three times as many.
FEWEST_SHOTS_EACH = 2
TOO_SHORT = Finding("not checked, since the output ends after so few shots", 0)
WHICH_FILES = (
    f"If it was run on other files, put its {PLAYERS} and {HOLES} beside it, or load them in Golf"
)


def files_of_output(paths: Sequence[Path]) -> tuple[Path, Path, Path]:
    """Return the output, and where its players and holes may be: dropped too, or beside it."""
    named = {path.name.lower(): path for path in paths}
    outputs = [path for path in paths if path.name.lower() not in (PLAYERS, HOLES)]
    if len(outputs) != 1:
        raise FileError(ONE_OUTPUT if outputs else "that is an input file; drop the program itself")
    players, holes = (named.get(name, outputs[0].with_name(name)) for name in (PLAYERS, HOLES))
    return outputs[0], players, holes


def check_output(paths: Sequence[Path], usual: GolfSetup) -> Checkup:
    """Check an output against its own input files, or else against those of the usual round."""
    path, players, holes = files_of_output(paths)
    own_players, own_holes = (each if each.is_file() else None for each in (players, holes))
    setup, _ = with_files(usual, own_players, own_holes)
    text = read_output(path, setup)
    if len(CONTROL_CODE.findall(text)) > MOST_CONTROL_CODES * len(text):
        raise FileError(f"{path.name}: that is not a program or its output")
    found = check_text(text, setup)
    run = Run(path.name, text, setup.players, setup.holes, found.shots)
    subject = f"An output of {counted(len(setup.players), 'player')}"
    lines = _lines_of(found, len(setup.players))
    return Checkup(subject, lines, Marks(Status.MARKED, (), (run,), shown=run), {})


def _lines_of(found: Findings, players: int) -> list[CheckLine]:
    """Give a line to each criterion that an output can show."""
    titles = {line.criterion: line.title for line in GOLF.lines if line.criterion in RULES}
    if not found.shots:
        why = [Finding(_with_advice(each.message), 0, each.line) for each in found.faults]
        rest = [CheckLine(name, title, State.UNCHECKED) for name, title in titles.items()]
        return [CheckLine(STARTS, "It could not be checked", State.IN_DOUBT, tuple(why)), *rest]
    is_cut = any(fault.rule is Rule.INCOMPLETE for fault in found.faults)
    is_too_short = is_cut and len(found.shots) < FEWEST_SHOTS_EACH * players
    lines = []
    for name, title in titles.items():
        rules = RULES[name]
        faults = [Finding(with_count(f), 0, f.line) for f in found.faults if f.rule in rules]
        gaps = [
            Finding(g.message, 0, is_doubt=True) for g in found.gaps if g.rule in (*rules, None)
        ]
        state = State.TO_MEND if faults else State.IN_DOUBT if gaps else State.WORKS
        if is_too_short and not faults:
            state, gaps = State.UNCHECKED, [TOO_SHORT]
        lines.append(CheckLine(name, title, state, (*faults, *gaps)))
    return lines


def _with_advice(message: str) -> str:
    """Follow a message, which may be a question, with where the input files are looked for."""
    stop = "" if message.endswith((".", "?", "!")) else "."
    return f"{message}{stop} {WHICH_FILES}"
