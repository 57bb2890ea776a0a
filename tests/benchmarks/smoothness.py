"""Frames of a live race of four in each place, beside an empty window animated at 60 Hz."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.benchmarks.measure import open_window, report, wait
from whoseturn.games.live_race.lineup import first_lineup, with_child, with_figure
from whoseturn.games.looks import PLACES
from whoseturn.match import Match
from whoseturn_ui.games.live_race.round_timer import FRAME_MILLISECONDS

SECONDS = 30


class Empty(QWidget):
    """The baseline: one colour, which changes at every tick of the same kind of timer."""

    def __init__(self):
        super().__init__()
        self.shade = 0
        self.timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.PreciseTimer)
        self.timer.timeout.connect(self.update)

    def paintEvent(self, event):
        self.shade = (self.shade + 1) % 256
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.shade, 0, 0))


class Counter(QObject):
    frames = 0

    def eventFilter(self, watched, event):
        self.frames += event.type() == QEvent.Paint
        return False


def frames_of(widget):
    counter = Counter()
    widget.installEventFilter(counter)
    wait(1000 * SECONDS)
    widget.removeEventFilter(counter)
    return counter.frames / SECONDS


def frames_of_race(window, place):
    setup = with_figure(with_child(with_child(first_lineup(), "L"), "C"), 2, "cheetah")
    setup = replace(with_figure(setup, 3, "child-1"), level="fair", place=place)
    window.session.start(Match(setup, 1))
    wait(1500)
    scene = window.pages.game.stage.scene

    def play():
        """Everyone runs on green. The last child never lets go in time, and so is caught."""
        if scene.timer.light == "green":
            QTest.keyRelease(scene, Qt.Key_C)
            for key in (Qt.Key_A, Qt.Key_L, Qt.Key_C):
                QTest.keyPress(scene, key)
        else:
            QTest.keyRelease(scene, Qt.Key_A)
            QTest.keyRelease(scene, Qt.Key_L)

    reaction = QTimer(singleShot=True, interval=300)
    reaction.timeout.connect(play)
    scene.timer.light_changed.connect(reaction.start)
    window.pages.game.step()
    frames = frames_of(scene)
    assert scene.is_racing and window.session.match.game.times_caught[3]
    assert max(window.session.match.game.totals) > setup.finish / 2  # as far as the twist
    scene.timer.light_changed.disconnect(reaction.start)
    return frames


def main():
    _, window = open_window()
    window.setGeometry(0, 0, 1920, 1080)
    window.activateWindow()
    ours = {place: frames_of_race(window, place) for place in PLACES}
    window.close()
    empty = Empty()
    empty.setGeometry(0, 0, 1920, 1080)
    empty.show()
    QTest.qWaitForWindowExposed(empty)
    empty.timer.start()
    baseline = frames_of(empty)
    empty.close()
    for place, frames in ours.items():
        report(f"frames, {place}", frames, baseline, "a second", at_least=0.95)
