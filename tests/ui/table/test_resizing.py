"""Dragging the window's edge."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QListWidget

from rentz_desktop.ui.graphics.kept_painting import KeptPainting
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.table.overlays.seat_plate import SeatPlate
from tests.matches import ENDS, game
from tests.ui.looking import FAMILY, SOLO, faces, played, screenshot

START = game(SOLO, hands=ENDS, actions="tricks")
BRISK = Pace(0.02)
REGULAR = 1160, 730
LARGER = QSize(1400, 860)


def drag(driver, size=LARGER):
    driver.window.windowHandle().resize(size)
    driver.wait(lambda: driver.window.size() == size, "the new size")


def test_the_table_is_laid_out_at_each_step_of_a_drag(launch):
    driver = launch(START)
    for size in (LARGER, QSize(1920, 1080)):
        drag(driver, size)
        assert driver.table_widget.size() == size


@pytest.mark.parametrize("actions", ["", "tricks 9C 10C JC"])
def test_after_a_drag_the_table_is_as_sharp_as_a_new_one(launch, actions):
    moment = game(["human", "human", "human"], hands=ENDS, actions=actions, neve=False)
    wanted = screenshot(launch(moment, LARGER.toTuple()))
    driver = launch(moment, REGULAR, BRISK)
    driver.wait_to_be_asked()
    drag(driver)
    driver.wait(lambda: driver.window.grab().toImage() == wanted, "a sharp picture")


def test_a_dialog_follows_a_drag(launch):
    driver = launch(START, LARGER.toTuple())
    driver.press(Qt.Key.Key_Escape)
    wanted = screenshot(driver)
    driver = launch(START, REGULAR)
    driver.press(Qt.Key.Key_Escape)
    drag(driver)
    driver.wait(lambda: driver.window.grab().toImage() == wanted, "the same dialog")


@pytest.mark.parametrize("size", [LARGER, QSize(1100, 540), QSize(960, 900)])
def test_the_rules_keep_their_place(launch, size):
    driver = launch(game(FAMILY, hands=ENDS, actions="diamonds"), REGULAR)
    driver.click("contract")
    page = driver.window.front

    def place():
        top = page.text.cursorForPosition(QPoint(0, 8)).block().text()
        return top, page.findChild(QListWidget).currentItem().text()

    assert place() == ("Diamonds", "Diamonds")
    drag(driver, size)
    driver.wait(lambda: page.size() == size)
    driver.wait(lambda: True)
    assert place() == ("Diamonds", "Diamonds")


def test_the_opponents_play_on_during_a_drag(launch):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    driver.click("9C")
    for width in range(961, 1900):
        drag(driver, QSize(width, 600))
        if len(played(driver).split()) >= 3:
            break
    assert len(played(driver).split()) >= 3


def test_a_drag_does_not_set_a_paused_table_going(launch):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    driver.click("9C")
    driver.press(Qt.Key.Key_Escape)
    drag(driver)
    driver.wait(lambda: driver.table_widget.size() == LARGER)
    timers, scene = driver.window.findChildren(QTimer), driver.table_widget.scene_view
    driver.wait(lambda: not scene.is_moving and not any(map(QTimer.isActive, timers)), "a halt")
    assert played(driver) == "9C" and driver.play.match.driver.feed.is_paused


def test_a_drag_leaves_an_open_hand_open(launch):
    driver = launch(game(FAMILY, hands=ENDS, actions="tricks"))
    driver.click("reveal")
    drag(driver)
    driver.wait(lambda: driver.table_widget.size() == LARGER)
    assert faces(driver) == set(ENDS[0].split())


def test_a_step_of_a_drag_paints_the_table_once(launch, monkeypatch):
    driver, painted = launch(START, REGULAR), []
    screenshot(driver)
    monkeypatch.setattr(KeptPainting, "paint", lambda self, widget, *how: painted.append(widget))
    driver.window.windowHandle().resize(driver.window.size() + QSize(20, 0))
    for _ in range(4):  # The step, the scene's report, and a painting that would follow that.
        QApplication.processEvents()
    assert painted.count(driver.table_widget.findChild(SeatPlate)) == 1
