"""One human at the table, through real input events."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from rentz_desktop.engine import events
from rentz_desktop.ui.pace import Pace
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, faces, played, said, screenshot

Key = Qt.Key
STANDSTILL = Pace(10_000)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_match_is_played_to_its_final_points(launch, seats):
    kinds = ["easy", "human", *["normal"] * (seats - 2)]
    robot = launch(game(kinds, neve=True, ace="may", contracts=["rentz", "king"], picks=1))
    robot.play_until("match-over")
    assert len(robot.board.picture.table.results) == seats
    assert f"Final +{10 * seats}" in said(robot.board.prompt)
    robot.click("rematch")
    robot.wait_to_be_asked()
    assert robot.board.picture.table.round_number == 1


def test_a_table_of_computers_plays_by_itself_and_shows_no_hand(launch):
    robot = launch(game(["easy"] * 3, picks=1), tempo=Pace(0.001))
    robot.wait(lambda: robot.board.picture.frame.hands or robot.prompt == "match-over")
    assert robot.prompt == "match-over"


@pytest.mark.parametrize(
    "play",
    [
        lambda robot: robot.click("KS"),
        lambda robot: robot.drag("KS", QPoint(0, -150)),
        lambda robot: robot.press(Key.Key_Right, Key.Key_Right, Key.Key_Return),
        lambda robot: robot.press(Key.Key_2),
    ],
    ids=["click", "drag", "arrows", "digit"],
)
def test_a_card_is_played_by(launch, play):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"))
    play(robot)
    assert played(robot) == "KS"


def test_a_card_that_is_dragged_back_stays_in_the_hand(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"))
    before = robot.board.cloth.poses
    robot.drag("KS", QPoint(60, -5))
    QTest.mouseMove(robot.window.windowHandle(), QPoint(300, 200))
    assert played(robot) == ""
    assert robot.board.cloth.poses == before


@pytest.mark.parametrize(
    ("actions", "chooser", "reason"),
    [("tricks JC", 2, "play clubs"), ("rentz accept", 0, "The queen of spades must be laid")],
)
def test_an_illegal_card_says_why(launch, actions, chooser, reason):
    robot = launch(game(SOLO, hands=ENDS, actions=actions, chooser=chooser))
    robot.click("KS")
    assert reason in said(robot.board.prompt)
    assert "KS" not in played(robot)


def test_the_neve_question_comes_before_any_card_shows(launch):
    robot = launch(game(SOLO, hands=ENDS, neve=True))
    robot.press(Key.Key_Return, Key.Key_Space)
    assert (robot.prompt, faces(robot)) == ("neve", set())
    robot.click("blind")
    assert (robot.prompt, faces(robot)) == ("picker", set())
    robot.click("neve:queens")
    assert "every score is doubled" in said(robot.board.prompt)
    robot.wait_to_be_asked()
    assert faces(robot) == set(ENDS[0].split())
    assert "−50" in said(robot.board.bar)


def test_the_picker_shows_the_hand_and_what_the_others_have_left(launch):
    moment = next(m for m in random_match(3, 3) if len(m.round_scores) == 3)
    robot = launch(replace(moment, setup=game(SOLO).setup))
    used = moment.table.results[0].pick
    assert robot.find(str(used)) is None
    robot.click("others")
    assert "Back to the contracts" in said(robot.board.prompt)
    assert faces(robot) == set(map(str, moment.view(0).hand))


def test_a_refusal_is_announced_and_the_cards_are_dealt_again(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="rentz"))
    robot.click("refuse")
    assert "Ana refuses Rentz" in said(robot.board.prompt)
    robot.wait_to_be_asked()
    assert robot.prompt == "picker"
    assert faces(robot) != set(ENDS[0].split())


def test_the_end_of_a_round_explains_itself_before_the_next_deal_shows(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="king"))
    robot.play_until("round-over")
    table = robot.board.picture.table
    assert "−100" in said(robot.board.prompt)
    assert ("Ended early" in said(robot.board.prompt)) == (len(table.tricks) < 8)
    assert faces(robot) <= set(ENDS[0].split())


def test_undo_goes_back_to_the_humans_last_decision(launch):
    robot = launch(game(SOLO, hands=ENDS))
    assert robot.find("undo") is None
    robot.click("tricks")
    robot.wait_to_be_asked()
    before = robot.board.picture.table
    robot.click("9C")
    robot.wait_to_be_asked()
    robot.click("undo")
    assert robot.board.picture.table == before
    assert robot.window.play.session.setup.assisted
    robot.click("undo")
    assert robot.prompt == "picker"


def test_a_click_finishes_an_animation_and_does_nothing_else(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"), tempo=STANDSTILL)
    robot.click("KS")
    assert robot.board.cloth.is_moving
    on_another_card = robot.find("AD").geometry().center()
    QTest.mouseClick(robot.window.windowHandle(), Qt.MouseButton.LeftButton, pos=on_another_card)
    robot.wait(lambda: robot.board.picture.turn == 1)
    assert played(robot) == "KS"


def test_a_resize_in_mid_flight_lands_on_the_same_picture(launch):
    start = game(SOLO, hands=ENDS)
    expected = launch(start, size=(1280, 800), tempo=STANDSTILL)
    expected.board.finish()
    poses = expected.board.cloth.poses
    robot = launch(start, tempo=STANDSTILL)
    robot.window.resize(1280, 800)
    robot.wait(lambda: not robot.board.cloth.is_moving)
    assert robot.board.cloth.poses == poses


def test_a_player_who_is_out_can_skip_to_the_result(launch):
    moments = (m for seed in range(20) for m in random_match(4, seed, contracts=["rentz"]))
    moment = next(m for m in moments if m.table.out == (0,))
    setup = replace(moment.setup, players=game([*SOLO, "easy"]).setup.players)
    robot = launch(replace(moment, setup=setup), tempo=STANDSTILL)
    robot.click("aside")
    robot.wait(lambda: robot.prompt == "round-over")
    assert robot.board.picture.frame.event == events.RoundEnded()


def test_a_trick_can_be_kept_until_a_click(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="tricks"))
    robot.window.preferences.change(keep_trick=True)
    robot.click("AC")
    robot.wait_to_be_asked()
    assert "Ana takes the trick" in said(robot.board.prompt)
    assert robot.board.picture.turn == 0
    robot.press(Key.Key_Return)
    robot.wait(lambda: robot.legal)
    assert len(robot.board.picture.table.tricks) == 1


def test_the_rules_open_at_the_contract_with_the_numbers_in_force(launch):
    robot = launch(game(SOLO, hands=ENDS, actions="queens", points={"queen": 40}))
    before = screenshot(robot)
    robot.press(Key.Key_F1)
    assert "−40 each queen" in robot.window.front.text.toPlainText()
    robot.press(Key.Key_Escape)
    assert screenshot(robot) == before
