"""Dragging the window's edge."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from rentz_desktop.ui import stretch
from rentz_desktop.ui.pace import Pace
from rentz_desktop.ui.stretch import Stretch
from rentz_desktop.ui.theme import THEME
from tests.matches import ENDS, game
from tests.ui.looking import FAMILY, SOLO, faces, played, screenshot

START = game(SOLO, hands=ENDS, actions="tricks")
BRISK = Pace(0.02)
REGULAR = 1160, 730
LARGER = QSize(1400, 860)


@pytest.fixture
def endless(monkeypatch):
    """The drag does not rest by itself."""
    monkeypatch.setattr(stretch, "_RESTED_MS", 600_000)


def drag(robot, size=LARGER):
    robot.window.windowHandle().resize(size)
    robot.wait(lambda: robot.window.size() == size, "the new size")
    return robot.window.findChild(Stretch)


def test_a_drag_stretches_the_picture_and_lays_nothing_out(launch, endless):
    robot = launch(START)
    before, zoom = screenshot(robot), THEME.zoom
    drag(robot)
    drag(robot, QSize(1920, 1080))
    assert (robot.board.size(), THEME.zoom) == (QSize(960, 540), zoom)
    assert screenshot(robot) == before.scaled(1920, 1080)


@pytest.mark.parametrize("actions", ["", "tricks 9C 10C JC"])
def test_after_a_drag_the_table_is_as_sharp_as_a_new_one(launch, actions):
    moment = game(["human", "human", "human"], hands=ENDS, actions=actions, neve=False)
    wanted = screenshot(launch(moment, LARGER.toTuple()))
    robot = launch(moment, REGULAR, BRISK)
    robot.wait_to_be_asked()
    drag(robot)
    robot.wait(lambda: robot.window.grab().toImage() == wanted, "a sharp picture")


def test_a_dialog_follows_a_drag(launch):
    robot = launch(START, LARGER.toTuple())
    robot.press(Qt.Key.Key_Escape)
    wanted = screenshot(robot)
    robot = launch(START, REGULAR)
    robot.press(Qt.Key.Key_Escape)
    drag(robot)
    robot.wait(lambda: robot.window.grab().toImage() == wanted, "the same dialog")


@pytest.mark.parametrize("size", [LARGER, QSize(1100, 540), QSize(960, 900)])
def test_the_rules_keep_their_place(launch, size):
    robot = launch(game(FAMILY, hands=ENDS, actions="diamonds"), REGULAR)
    robot.click("contract")
    page = robot.window.front

    def place():
        top = page.text.cursorForPosition(QPoint(0, 8)).block().text()
        return top, page.findChild(QListWidget).currentItem().text()

    assert place() == ("Diamonds", "Diamonds")
    drag(robot, size)
    robot.wait(lambda: page.size() == size)
    robot.wait(lambda: True)
    assert place() == ("Diamonds", "Diamonds")


def test_the_opponents_wait_for_the_drag(launch, endless):
    robot = launch(START, tempo=BRISK)
    robot.wait_to_be_asked()
    robot.click("9C")
    picture = drag(robot)
    assert not robot.board.cloth.is_moving
    QTest.qWait(200)
    assert played(robot) == "9C"
    picture.end()
    robot.wait(lambda: len(played(robot).split()) >= 3, "the opponents")


def test_a_drag_does_not_set_a_paused_table_going(launch):
    robot = launch(START, tempo=BRISK)
    robot.wait_to_be_asked()
    robot.click("9C")
    robot.press(Qt.Key.Key_Escape)
    drag(robot)
    robot.wait(lambda: robot.board.size() == LARGER)
    QTest.qWait(200)
    assert played(robot) == "9C"


def test_a_drag_leaves_an_open_hand_open(launch):
    robot = launch(game(FAMILY, hands=ENDS, actions="tricks"))
    robot.click("reveal")
    drag(robot)
    robot.wait(lambda: robot.board.size() == LARGER)
    assert faces(robot) == set(ENDS[0].split())


@pytest.mark.parametrize("way", ["key", "focus", "message"])
def test_what_may_cover_a_hand_takes_the_stretched_picture_away(qapp, launch, endless, way):
    robot = launch(game(FAMILY, hands=ENDS, actions="tricks"))
    robot.click("reveal")
    picture = drag(robot)
    assert picture.isVisible()
    if way == "key":
        robot.press(Qt.Key.Key_C)
    elif way == "focus":
        qapp.sendEvent(robot.window.windowHandle(), QFocusEvent(QEvent.Type.FocusOut))
    else:
        robot.window.tell("A title", "Some words")
    assert not picture.isVisible()
    assert robot.board.size() == LARGER
