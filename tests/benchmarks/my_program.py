"""From a save to the new checklist, beside a plain javac and one java of the same project.

The project is the sample, with its bug and mended. The longest stall of the window is shown too.
"""

import subprocess
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from tests.benchmarks.measure import open_window, report, timed, wait
from tests.marking.own_project import mended
from whoseturn.marking.checkup.sample import copy_sample
from whoseturn.programs.java.jdk import NoJdkError, find_jdk

SAVES = 7


def plain(jdk, project, classes):
    sources = list(project.glob("*.java"))
    subprocess.run([jdk.program("javac"), "-d", classes, *sources], check=True)
    command = [jdk.program("java"), "-cp", classes, "Golf"]
    subprocess.run(command, cwd=project, input=b"\n" * 1000, capture_output=True, check=True)


def save(page, path, text, stalls):
    """Save a file, and let the window run until it shows the new checklist."""
    loop, ticks = QEventLoop(), [time.perf_counter()]
    ticker = QTimer(interval=5, timeout=lambda: ticks.append(time.perf_counter()))
    ticker.start()
    page.follower.checked.connect(loop.quit)
    path.write_text(text)
    loop.exec()
    page.repaint()
    ticks.append(time.perf_counter())
    page.follower.checked.disconnect(loop.quit)
    stalls.append(max(later - earlier for earlier, later in pairwise(ticks)))


def main():
    try:
        jdk = find_jdk()
    except NoJdkError:
        print("  skipped: there is no JDK")
        return
    with tempfile.TemporaryDirectory() as name:
        project = copy_sample(Path(name))
        path = project / "PriorityQueue.java"
        _, window = open_window(str(project))
        page = window.pages.currentWidget()
        while page.follower.is_busy:
            wait(50)
        assert page.view.checkup, page.front.words.text()
        texts = {
            "with a broken list": path.read_text(),
            "a right program": mended(path.read_text()),
        }
        for what, text in texts.items():
            ours, plains, stalls = [], [], []
            for number in range(1 + SAVES):
                ours.append(timed(save, page, path, f"{text}// {number}\n", stalls))
                wait(700)
                plains.append(timed(plain, jdk, project, Path(name, "classes")))
            report(what, median(ours[1:]), median(plains[1:]), "s", at_most=1)
            print(f"    the window's longest stall: {1000 * median(stalls[1:]):.0f} ms a save")
        window.close()
