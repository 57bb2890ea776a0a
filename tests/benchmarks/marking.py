"""Marking 200 submissions, beside a plain loop of one javac and one java a student.

WHOSETURN_STUDENTS sets another number. The memory is compared with that for a tenth of the class.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measure import report, timed
from tests.marking.downloads import BROKEN, GOLF, WRONG_ORDER, as_folder, as_zip, zipped
from tests.support import CLI, ROOT
from whoseturn.programs.java.jdk import NoJdkError, find_jdk


def program(number):
    """Give each student other code. Of every ten, two are wrong and one does not compile."""
    source = {3: WRONG_ORDER, 6: WRONG_ORDER, 9: BROKEN}.get(number % 10, GOLF)
    return source.replace("Final results:", f"Final results{'!' * number}")


def plain_loop(jdk, folder, students):
    inputs = {name: (ROOT / "data" / name).read_text() for name in ("players.txt", "holes.txt")}
    for number in range(students):
        own = as_folder(folder / f"plain-{number}", inputs | {"Golf.java": program(number)})
        built = subprocess.run([jdk.program("javac"), "Golf.java"], cwd=own, capture_output=True)
        if built.returncode == 0:
            command = [jdk.program("java"), "-cp", ".", "Golf"]
            subprocess.run(command, cwd=own, input=b"\n" * 1000, capture_output=True, check=True)


def megabytes(pid):
    """Return the memory of a process itself, and with all that it has started. It needs /proc."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            child
            for path in Path(f"/proc/{pid}/task").glob("*/children")
            for child in path.read_text().split()
        ]
    except OSError:
        return 0, 0
    own = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
    return own, own + sum(megabytes(child)[1] for child in children)


def mark(folder, students):
    """Mark a Canvas download, and return the seconds and the two peaks of memory."""
    files = {
        f"student{number}_{1000 + number}_{number}_P4.zip": zipped({"Golf.java": program(number)})
        for number in range(students)
    }
    download = as_zip(folder / f"{students}.zip", files)
    command = [*CLI, "mark", "golf", download, "--json", "--out", folder / f"marks-{students}"]
    samples = []
    with (folder / "out").open("w") as out:
        start = time.perf_counter()
        run = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        while run.poll() is None:
            samples.append(megabytes(run.pid))
            time.sleep(0.2)
        seconds = time.perf_counter() - start
    marks = json.loads((folder / "out").read_text())["students"]
    full_marks = sum(each["points"] == each["out_of"] for each in marks)
    right = sum(number % 10 not in (3, 6, 9) for number in range(students))
    print(f"  {len(marks)} students: {full_marks} with full marks, of {right} who are right")
    return seconds, max(own for own, _ in samples), max(whole for _, whole in samples)


def main():
    try:
        jdk = find_jdk()
    except NoJdkError:
        print("  skipped: there is no JDK")
        return
    students = int(os.environ.get("WHOSETURN_STUDENTS", "200"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _, few_own, few_whole = mark(folder, max(2, students // 10))
        seconds, own, whole = mark(folder, students)
        report("time", seconds, timed(plain_loop, jdk, folder, students), "s", at_most=0.45)
        if not few_own:
            return
        report("peak memory of the command itself", own, few_own, "MB", at_most=1.25)
        report("peak memory with its workers and Java", whole, few_whole, "MB", at_most=1.25)
