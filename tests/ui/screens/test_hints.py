from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.table.prompts.coach_panel import HintMark
from tests.matches import DUCK, ENDS, game, random_match, record
from tests.ui.looking import FAMILY, SOLO, face_of, said


def duck(kinds=SOLO):
    return record(kinds, hands=DUCK, actions="king 9H KH", chooser=1)


def ask(driver):
    driver.press(Qt.Key.Key_H)
    driver.wait(lambda: driver.table_widget.coach_panel)
    return said(driver.table_widget.coach_panel)


def ringed(driver):
    poses = driver.table_widget.scene_view.poses.items()
    return [str(piece) for piece, pose in poses if isinstance(piece, Card) and pose.ring]


def test_a_hint_marks_the_card_gives_a_reason_and_makes_the_match_assisted(launch):
    driver = launch(Game.from_record(duck()))
    heard = []
    driver.play.announced.connect(heard.append)
    assert "Stay under. 10♥ cannot take this trick, and leaves K♥ to someone else." in ask(driver)
    assert ringed(driver) == ["10H"]
    assert driver.play.match.session.game.to_record()["assisted"]
    driver.click("compare")
    assert "A♥: −100" in said(driver.table_widget.coach_panel)
    assert not heard
    driver.click("10H")
    assert driver.table_widget.coach_panel is None and not ringed(driver)


@pytest.mark.parametrize(("actions", "neve"), [("", False), ("", True), ("rentz", False)])
def test_a_pick_neve_and_a_refusal_have_hints_too(launch, actions, neve):
    driver = launch(game(SOLO, hands=ENDS, actions=actions, neve=neve))
    ask(driver)
    [badge] = driver.table_widget.prompt.findChildren(HintMark)
    assert badge.parent().objectName() == str(driver.table_widget.marked)
    assert not driver.table_widget.coach_panel.geometry().intersects(
        driver.table_widget.prompt.geometry()
    )


def test_the_cover_clears_a_hint(launch):
    driver = launch(Game.from_record(duck(FAMILY)))
    assert driver.find("hint") is None
    driver.click("reveal")
    ask(driver)
    driver.press(Qt.Key.Key_C)
    assert driver.table_widget.coach_panel is None and "10♥" not in said(driver.window)
    driver.click("reveal")
    assert driver.table_widget.coach_panel is None and not ringed(driver)


def test_a_seat_without_hints_gets_none(launch):
    data = duck(FAMILY)
    data["players"][0]["hints"] = False
    driver = launch(Game.from_record(data))
    driver.click("reveal")
    assert driver.find("hint") is None
    driver.click("10H")
    driver.wait_to_be_asked()
    assert not driver.play.match.session.setup.assisted


@pytest.mark.parametrize(("seats", "size"), [(3, 100), (4, 150), (5, 150), (6, 100)])
def test_a_hint_covers_no_card_even_with_open_hands(launch, seats, size):
    now = next(
        m
        for m in random_match(seats, 1, contracts=["queens"])
        if m.table.tricks and len(m.legal_actions()) > 5
    )
    driver = launch(replace(now, setup=replace(now.setup, open_hands=True)))
    driver.app.preferences.change(text_size=size)
    ask(driver)
    for _ in range(2):
        covered = QRectF(driver.table_widget.coach_panel.geometry())
        for piece, pose in driver.table_widget.scene_view.poses.items():
            assert not (isinstance(piece, Card) and face_of(pose).intersects(covered)), piece
        driver.click("compare")
