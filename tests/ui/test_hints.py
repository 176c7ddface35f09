from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui import art
from rentz_desktop.ui.table.remark import Badge
from rentz_desktop.ui.theme import THEME
from tests.matches import DUCK, ENDS, game, random_match, record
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


@pytest.mark.parametrize(("seats", "size"), [(3, 100), (4, 150), (5, 150), (6, 100)])
def test_a_hint_covers_no_card_even_with_open_hands(launch, seats, size):
    now = next(
        m
        for m in random_match(seats, 1, contracts=["queens"])
        if m.table.tricks and len(m.legal_actions()) > 5
    )
    robot = launch(replace(now, setup=replace(now.setup, open_hands=True)))
    robot.window.preferences.change(text_size=size)
    ask(robot)
    for _ in range(2):
        covered = QRectF(robot.board.remark.geometry())
        for piece, pose in robot.board.cloth.poses.items():
            face = art.card_rect(pose.width * THEME.zoom)
            face.translate(pose.x * THEME.zoom, pose.y * THEME.zoom)
            assert not (isinstance(piece, Card) and face.intersects(covered)), piece
        robot.click("compare")
