"""Checking many outputs, and setting the results against the course's marking list."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from whoseturn.classroom.checker.findings import Fault, Findings, Rule
from whoseturn.classroom.checker.replay import check_text
from whoseturn.errors import FileError, UnreadableError
from whoseturn.files.disk import MEGABYTE, read_bytes
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.names import counted

LARGEST_OUTPUT = 20 * MEGABYTE
MOST_OUTPUTS = 2_000
NOT_OUTPUT = (".java", ".class", ".jar", ".py", ".sh", ".zip")
BY_HAND = "check by hand"

# Each line of the marking list, and the rules that bear on it. No output can show the last two.
MARKING_LIST: dict[str, tuple[Rule, ...]] = {
    "Reads the files": (Rule.PLAYERS, Rule.HOLE),
    "Order of turns": (Rule.ORDER, Rule.FINISH),
    "Random shots and distance": (Rule.SHOT, Rule.RANDOM, Rule.SUBTRACTION),
    "Queue printed every N": (Rule.LISTING,),
    "Counts turns": (Rule.STROKES,),
    "Loops over holes": (Rule.INCOMPLETE,),
    "Final scores": (Rule.SCORE,),
    "Comments": (),
    "Linked list": (),
}


class Report(NamedTuple):
    """What was found in one student's file."""

    path: Path
    student: str
    findings: Findings


def outputs_in(paths: Sequence[Path], inputs: Sequence[str] = ()) -> list[tuple[Path, str]]:
    """List each output with its student's name: a file as it is, and a folder's files in order."""
    found: list[tuple[Path, str]] = []
    skipped = {"players.txt", "holes.txt", *inputs}
    for path in paths:
        if not path.is_dir():
            if not path.exists():
                raise FileError(f"{path}: there is no such file or folder")
            shares_name = sum(other.stem == path.stem for other in paths) > 1
            found.append((path, f"{path.parent.name}/{path.name}" if shares_name else path.stem))
            continue
        inside = []
        for file in path.rglob("*"):
            name = file.relative_to(path)
            is_hidden = any(part.startswith((".", "__")) for part in name.parts)
            if file.is_file() and not (
                is_hidden or file.name in skipped or file.suffix in NOT_OUTPUT
            ):
                inside.append((file, name.with_suffix("").as_posix()))
            if len(inside) > MOST_OUTPUTS:
                raise FileError(f"{path}: the folder holds more than {MOST_OUTPUTS:,} files")
        if not inside:
            raise FileError(f"{path}: the folder holds no output to check")
        found += sorted(inside)
    return found


def check_files(paths: Sequence[Path], setup: GolfSetup) -> Iterator[tuple[Report, int]]:
    """Check each output, and yield its report with the number of files in all."""
    outputs = outputs_in(paths, (setup.players_from, setup.holes_from))
    for path, student in outputs:
        try:
            findings = check_text(_text_of(path), setup)
        except UnreadableError as error:
            if list(paths) == [path]:
                raise
            # One student's unreadable file must not hold up the rest of the class.
            findings = Findings((Fault(1, Rule.NO_SHOTS, error.cause),))
        yield Report(path, student, findings), len(outputs)


def marks(findings: Findings) -> list[str]:
    """Give the verdict on each line of the marking list."""
    verdicts = []
    for rules in MARKING_LIST.values():
        if not rules:
            verdicts.append(BY_HAND)
        elif faults := sum(fault.rule in rules for fault in findings.faults):
            verdicts.append(counted(faults, "fault"))
        else:
            is_unchecked = not findings.shots or any(
                gap.rule in (*rules, None) for gap in findings.gaps
            )
            verdicts.append("not checked" if is_unchecked else "pass")
    return verdicts


def marking_table(reports: Sequence[Report]) -> list[list[object]]:
    """Make the table: a row a student, and a column for each line of the marking list."""
    rows: list[list[object]] = [["Student", "Faults", *MARKING_LIST, "First fault"]]
    for _, student, findings in reports:
        first = told(findings.faults[0]) if findings.faults else ""
        rows.append([student, len(findings.faults), *marks(findings), first])
    return rows


def told(fault: Fault) -> str:
    """Put a fault after its line."""
    return f"line {fault.line}: {fault.message}"


def _text_of(path: Path) -> str:
    """Read an output in whatever encoding its console used. A stray byte is no reason to refuse."""
    content = read_bytes(path, LARGEST_OUTPUT)
    text = content.decode(json.detect_encoding(content), "replace")
    return text if "\n" in text else text.replace("\r", "\n")
