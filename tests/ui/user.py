"""Somebody at the window, who clicks real buttons and reads real models."""

from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QTableView,
)


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def match(self):
        return self.window.controller.match

    @property
    def page(self):
        return self.window.pages.game

    @property
    def other_page(self):
        return self.window.pages.currentWidget()

    @property
    def scene(self):
        return self.page.stage.scene

    @property
    def banner(self):
        return self.page.banner.text

    @property
    def log(self):
        return self.page.side.log.toPlainText()

    @property
    def notes(self):
        notices = self.window.notices
        return "\n".join(
            each.text() for each in (notices.warning, notices.words) if each.isVisible()
        )

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def wait(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
        for _ in range(8):  # a layout asks its parent's, which on a busy machine may take longer
            QApplication.sendPostedEvents(None, QEvent.LayoutRequest)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def click(self, name, times=1):
        for _ in range(times):
            QTest.mouseClick(self.window.findChild(QAbstractButton, name), Qt.LeftButton)

    def click_text(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (found,) = (b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)
        QTest.mouseClick(found, Qt.LeftButton, pos=found.rect().center() / 2)

    def click_at(self, point, scene=None):
        scene = scene or self.scene
        QTest.mouseClick(scene, Qt.LeftButton, pos=(QPointF(point) * scene.unit).toPoint())

    def pixel_of(self, widget, point=None):
        """Where in the window a widget's middle is, or a point of a scene."""
        inside = widget.rect().center() if point is None else (point * widget.unit).toPoint()
        return widget.mapTo(widget.window(), inside)

    def double_click(self, widget, point=None):
        """Click twice on one spot of the window, whatever lies there the second time."""
        QTest.mouseDClick(
            widget.window().windowHandle(), Qt.LeftButton, pos=self.pixel_of(widget, point)
        )

    def drag(self, start, end):
        window = self.window.windowHandle()
        QTest.mousePress(window, Qt.LeftButton, pos=self.pixel_of(self.scene, start))
        QTest.mouseMove(window, self.pixel_of(self.scene, end))
        QTest.mouseRelease(window, Qt.LeftButton, pos=self.pixel_of(self.scene, end))

    def hold(self, key, repeats=12, milliseconds=0):
        """Press a key, and let the keyboard repeat it."""
        for count in range(1 + repeats):
            focus = QApplication.focusWidget() or self.window
            QTest.simulateEvent(focus, True, key, Qt.NoModifier, "", count > 0)
            self.wait(milliseconds)
        QTest.keyRelease(QApplication.focusWidget() or self.window, key)

    def resize(self, width, height):
        self.window.resize(width, height)
        self.window.appearance.apply()
        self.wait(10)

    def project_on(self, width, height):
        """Be the projector view on a screen of this size, which the offscreen platform lacks."""
        with (
            patch.object(self.window, "isFullScreen", return_value=True),
            patch.object(QScreen, "size", return_value=QSize(width, height)),
        ):
            self.resize(width, height)

    def play_again(self):
        self.until(self.page.transport.next_turn.isEnabled)
        self.click_text("Play again")

    def press(self, *keys, modifier=Qt.NoModifier):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)

    def choose(self, action):
        self.window.findChild(QAction, action).trigger()

    def dialog(self, kind=QDialog):
        *_, found = (each for each in self.window.findChildren(kind) if each.isVisible())
        return found

    def pick_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def through_menu(self, action, path):
        self.choose(action)
        self.pick_file(path)

    def dismiss_problem(self):
        box = self.dialog(QMessageBox)
        assert box.textFormat() == Qt.PlainText
        text = box.text()
        box.accept()
        return text

    def column(self, table, title):
        model = self.window.findChild(QTableView, table).model()
        titles = [model.headerData(i, Qt.Horizontal) for i in range(model.columnCount())]
        return [model.index(row, titles.index(title)).data() for row in range(model.rowCount())]
