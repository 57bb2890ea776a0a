"""Somebody at the window, who clicks real buttons and reads real models."""

from PySide6.QtCore import QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QAction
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
    def scene(self):
        return self.window.playfield.scene

    @property
    def banner(self):
        return self.window.playfield.banner.text

    @property
    def log(self):
        return self.window.playfield.log.toPlainText()

    @property
    def notes(self):
        notice = self.window.notice
        return notice.words.text() if notice.isVisible() else ""

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def wait(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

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
