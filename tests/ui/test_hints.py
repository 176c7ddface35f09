import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.table.remark import Badge
from tests.matches import DUCK, ENDS, game, record
from tests.ui.looking import FAMILY, SOLO, said


def duck(kinds=SOLO):
    return record(kinds, hands=DUCK, actions="king 9H KH", chooser=1)


def ask(robot):
    robot.press(Qt.Key.Key_H)
    robot.wait(lambda: robot.board.remark)
    return said(robot.board.remark)


def ringed(robot):
    poses = robot.board.cloth.poses.items()
    return [str(piece) for piece, pose in poses if isinstance(piece, Card) and pose.ring]


def test_a_hint_marks_the_card_gives_a_reason_and_makes_the_match_assisted(launch):
    robot = launch(Game.from_record(duck()))
    heard = []
    robot.window.play.announced.connect(heard.append)
    assert "It stays under K♥" in ask(robot)
    assert ringed(robot) == ["10H"]
    assert robot.window.play.session.game.to_record()["assisted"]
    robot.click("compare")
    assert "A♥: Expected points −100" in said(robot.board.remark)
    assert not heard
    robot.click("10H")
    assert robot.board.remark is None and not ringed(robot)


@pytest.mark.parametrize(("actions", "neve"), [("", False), ("", True), ("rentz", False)])
def test_a_pick_neve_and_a_refusal_have_hints_too(launch, actions, neve):
    robot = launch(game(SOLO, hands=ENDS, actions=actions, neve=neve))
    ask(robot)
    [badge] = robot.board.prompt.findChildren(Badge)
    assert badge.parent().objectName() == str(robot.board.marked)
    assert not robot.board.remark.geometry().intersects(robot.board.prompt.geometry())


def test_the_cover_clears_a_hint(launch):
    robot = launch(Game.from_record(duck(FAMILY)))
    assert robot.find("hint") is None
    robot.click("reveal")
    ask(robot)
    robot.press(Qt.Key.Key_C)
    assert robot.board.remark is None and "10♥" not in said(robot.window)
    robot.click("reveal")
    assert robot.board.remark is None and not ringed(robot)


def test_a_seat_without_hints_gets_none(launch):
    data = duck(FAMILY)
    data["players"][0]["hints"] = False
    robot = launch(Game.from_record(data))
    robot.click("reveal")
    assert robot.find("hint") is None
    robot.click("10H")
    robot.wait_to_be_asked()
    assert not robot.window.play.session.setup.assisted
