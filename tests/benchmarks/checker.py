"""Checking a round of 100 players on 18 holes, beside playing it with `whoseturn-cli golf`."""

import subprocess
import tempfile
from pathlib import Path

from tests.benchmarks.measure import report, timed
from tests.support import CLI

RUNS = 5
USUAL_HOLES = [(3, 180), (4, 420), (5, 560)] * 6
LONGEST_HOLES = [(20, 5_000)] * 18


def command(*words, output):
    with output.open("wb") as file:
        line = [*CLI, *map(str, words)]
        subprocess.run(line, stdin=subprocess.DEVNULL, stdout=file, check=True)


def play_and_check(folder, holes):
    """Return the best seconds to play the round and to check it, and its number of lines."""
    players, course, played = folder / "players.txt", folder / "holes.txt", folder / "output.txt"
    players.write_text("".join(f"Student {number}\n" for number in range(1, 101)))
    course.write_text("".join(f"{par},{yards}\n" for par, yards in holes))
    files = ["--players", players, "--holes", course]
    playing, checking = [], []
    for _ in range(RUNS):
        playing.append(timed(lambda: command("golf", *files, "--seed", 1, output=played)))
        checking.append(timed(lambda: command("check", played, *files, output=folder / "found")))
    return min(playing), min(checking), played.read_bytes().count(b"\n")


def main():
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for holes in (USUAL_HOLES, LONGEST_HOLES):
            playing, checking, lines = play_and_check(Path(folder), holes)
            report(f"{lines:,} lines", checking, playing, "s", at_most=3)
            costs.append(1e6 * checking / lines)
    report("a line of the longer round, against the shorter", costs[1], costs[0], "µs", at_most=1.5)
