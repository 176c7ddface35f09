"""Keeping a score pad as a person does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

ESC, ENTER = Qt.Key.Key_Escape, Qt.Key.Key_Return


def tap(driver, names):
    for name in names.split():
        driver.click(name)


def write(driver, keys):
    """A space stands for Enter."""
    driver.press(*(ENTER if key == " " else Qt.Key(ord(key)) for key in keys))


def scores(driver):
    return [result.scores for result in driver.window.front.open_pad.sheet.results]


def stored(driver):
    driver.app.user_data.save_queue.flush()
    (path,) = driver.app.user_data.matches.store.paths()
    return path


def correct(driver, number):
    view = driver.window.front.view
    view.scrollTo(view.model().index(number - 1, 1))
    spot = view.visualRect(view.model().index(number - 1, 1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
