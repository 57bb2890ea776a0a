"""One turn of 100 players on 18 holes, click to painted, beside two refilled QTableWidgets."""

from itertools import count
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QHBoxLayout, QTableWidget, QTableWidgetItem, QWidget

from tests.benchmarks.measure import open_window, report, timed
from whoseturn.files.samples import sample

CLICKS = 300


class Plain(QWidget):
    """The baseline."""

    def __init__(self):
        super().__init__()
        self.tables = [QTableWidget(100, 3), QTableWidget(100, 23)]
        self.numbers = count()
        layout = QHBoxLayout(self)
        for table in self.tables:
            layout.addWidget(table)

    def refill(self):
        number = next(self.numbers)
        for table in self.tables:
            columns = range(table.columnCount())
            for row in range(100):
                for column in columns:
                    table.setItem(row, column, QTableWidgetItem(str(number + row + column)))


def main():
    files = ["--players", str(sample("players-100.txt")), "--holes", str(sample("holes-18.txt"))]
    application, window = open_window(*files, "--seed", "1")
    plain = Plain()
    plain.resize(window.size())
    plain.move(window.geometry().topRight())
    plain.show()
    QTest.qWaitForWindowExposed(plain)

    def painted(click):
        click()
        application.processEvents()
        application.processEvents()

    scene = window.pages.game.stage.scene
    turns = window.controller.match.turns
    last_tee = next(index for index, shot in enumerate(turns) if shot.hole == 17)
    times = {"first": [], "last": [], "back": [], "plain": []}
    for _ in range(2):
        for hole, tee in (("first", 0), ("last", last_tee)):
            window.controller.seek(tee)
            for _ in range(CLICKS):
                times[hole].append(timed(painted, window.pages.game.transport.next_turn.click))
                scene.animate(0)  # or its frames would be charged to the baseline
                painted(lambda: None)
                times["plain"].append(timed(painted, plain.refill))
        times["back"] += [
            timed(painted, window.pages.game.transport.back.click) for _ in range(CLICKS)
        ]
    first, last, back, baseline = (1000 * median(each) for each in times.values())
    report("a turn on the first hole", first, baseline, "ms", at_most=1)
    report("a turn on the last hole", last, baseline, "ms", at_most=1)
    report("the last hole against the first", last, first, "ms", at_most=1.2)
    report("Back against a turn", back, last, "ms", at_most=3)
    plain.close()
    window.close()
