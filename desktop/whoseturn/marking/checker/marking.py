"""Checking many outputs, and setting the results against the course's marking list."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from whoseturn.errors import FileError, UnreadableError
from whoseturn.files.disk import MEGABYTE, first_bytes, read_bytes
from whoseturn.files.reader.text import refuse_garbled, text_of
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checker.findings import RULES, Findings
from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.referee.faults import Fault, Rule
from whoseturn.names import counted

LARGEST_OUTPUT = 20 * MEGABYTE
MOST_OUTPUTS = 2_000
NOT_OUTPUT = (".java", ".class", ".jar", ".py", ".sh", ".zip")
BY_HAND = "check by hand"

# The table's columns. No output can show the last two.
MARKING_LIST: dict[str, tuple[Rule, ...]] = {
    "Reads the files": RULES["files"],
    "Order of turns": RULES["queue"],
    "Random shots and distance": RULES["shots"],
    "Queue printed every N": RULES["listing"],
    "Counts turns": RULES["strokes"],
    "Loops over holes": RULES["holes"],
    "Final scores": RULES["scores"],
    "Comments": (),
    "Linked list": (),
}
MARKING_TITLES = ("Student", "Faults", *MARKING_LIST, "First fault")


class Report(NamedTuple):
    """What was found in one student's file."""

    path: Path
    student: str
    findings: Findings


def outputs_in(paths: Sequence[Path], setup: GolfSetup) -> list[tuple[Path, str]]:
    """List each output with its student's name: a file as it is, and a folder's files in order."""
    if len(paths) > 1:  # as after a wildcard, which also matches the marks of an earlier run
        paths = [path for path in paths if not _is_marking_table(path)] or paths
    found: list[tuple[Path, str]] = []
    for path in paths:
        if path.is_dir():
            found += _outputs_in_folder(path, setup)
        elif path.exists():
            found.append((path, _student_of(path, paths)))
        else:
            raise FileError(f"{path}: there is no such file or folder")
    return found


def _student_of(path: Path, paths: Sequence[Path]) -> str:
    """Name a student after their file and, if other files have the same name, its folder."""
    same_name = [other for other in paths if other.stem == path.stem]
    if len(same_name) > 1:
        return f"{path.parent.name}/{path.name}"
    return path.stem


def _outputs_in_folder(folder: Path, setup: GolfSetup) -> list[tuple[Path, str]]:
    """List a folder's outputs, leaving out hidden files, programs, their inputs and our marks."""
    inputs = {"players.txt", "holes.txt", setup.players_from, setup.holes_from}
    found = []
    for file in folder.rglob("*"):
        name = file.relative_to(folder)
        is_hidden = any(part.startswith((".", "__")) for part in name.parts)
        if is_hidden or file.name in inputs or file.suffix in NOT_OUTPUT:
            continue
        if file.is_file() and not _is_marking_table(file):
            found.append((file, name.with_suffix("").as_posix()))
        if len(found) > MOST_OUTPUTS:
            raise FileError(f"{folder}: the folder holds more than {MOST_OUTPUTS:,} files")
    if not found:
        raise FileError(f"{folder}: the folder holds no output to check")
    return sorted(found)


def _is_marking_table(path: Path) -> bool:
    """Whether a file is our table of marks, even after a spreadsheet saved it, or an empty CSV."""
    start = first_bytes(path)
    if not start:
        return path.suffix == ".csv" and path.is_file()
    first_line = start.splitlines()[0]
    return all(title.encode() in first_line for title in MARKING_TITLES)


def check_files(paths: Sequence[Path], setup: GolfSetup) -> Iterator[tuple[Report, int]]:
    """Check each output, and yield its report with the number of files in all."""
    outputs = outputs_in(paths, setup)
    for path, student in outputs:
        try:
            findings = check_text(read_output(path, setup), setup)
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
        elif not findings.shots:
            verdicts.append("not checked")
        elif faults := sum(fault.rule in rules for fault in findings.faults):
            verdicts.append(counted(faults, "fault"))
        else:
            is_unchecked = any(gap.rule in (*rules, None) for gap in findings.gaps)
            verdicts.append("not checked" if is_unchecked else "pass")
    return verdicts


def verdict(findings: Findings) -> str:
    """Sum up one output in a few words."""
    if not findings.faults:
        return f"no faults in {counted(len(findings.shots), 'shot')}"
    if findings.faults[0].rule is Rule.NOT_UNDERSTOOD:
        return "not understood"
    return counted(len(findings.faults), "fault")


def marking_table(reports: Sequence[Report]) -> list[list[object]]:
    """Make the table: a row a student, and a column for each line of the marking list."""
    rows: list[list[object]] = [list(MARKING_TITLES)]
    for _, student, findings in reports:
        first = told(findings.faults[0]) if findings.faults else ""
        rows.append([student, len(findings.faults), *marks(findings), first])
    return rows


def told(fault: Fault) -> str:
    """Put a fault after its line."""
    return f"line {fault.line}: {with_count(fault)}"


def with_count(fault: Fault) -> str:
    """Word a fault, and how often it is made."""
    if fault.count == 1:
        return fault.message
    return f"{fault.message} (and {fault.count - 1:,} more like it)"


def read_output(path: Path, setup: GolfSetup) -> str:
    """Read an output in whatever encoding its console used. Only the names must come out right."""
    content = read_bytes(path, LARGEST_OUTPUT)
    text, encoding = text_of(content)
    if not all(name.isascii() or name in text for name in setup.players):
        refuse_garbled(content, encoding, str(path))
    return text if "\n" in text else text.replace("\r", "\n")
