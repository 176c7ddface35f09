"""One human at the table, through real input events."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from rentz_desktop.engine import events
from rentz_desktop.ui.services.timing import Pace
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, faces, played, said, screenshot

Key = Qt.Key
STANDSTILL = Pace(10_000)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_match_is_played_to_its_final_points(launch, seats):
    kinds = ["easy", "human", *["normal"] * (seats - 2)]
    driver = launch(game(kinds, neve=True, ace="may", contracts=["rentz", "king"], picks=1))
    driver.play_until("match-over")
    assert len(driver.table_widget.state.table.sheet.results) == seats
    assert f"Final +{10 * seats}" in said(driver.table_widget.prompt)
    driver.click("rematch")
    driver.wait_to_be_asked()
    assert driver.table_widget.state.table.round_number == 1


def test_a_table_of_computers_plays_by_itself_and_shows_no_hand(launch):
    driver = launch(game(["easy"] * 3, picks=1), pace=Pace(0.001))
    driver.wait(lambda: driver.table_widget.state.frame.hands or driver.prompt == "match-over")
    assert driver.prompt == "match-over"


@pytest.mark.parametrize(
    "play",
    [
        lambda driver: driver.click("KS"),
        lambda driver: driver.drag("KS", QPoint(0, -150)),
        lambda driver: driver.press(Key.Key_Right, Key.Key_Right, Key.Key_Return),
        lambda driver: driver.press(Key.Key_2),
    ],
    ids=["click", "drag", "arrows", "digit"],
)
def test_a_card_is_played_by(launch, play):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    play(driver)
    assert played(driver).split()[0] == "KS"


def test_a_card_that_is_dragged_back_stays_in_the_hand(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    before = driver.table_widget.scene_view.poses
    driver.drag("KS", QPoint(60, -5))
    QTest.mouseMove(driver.window.windowHandle(), QPoint(300, 200))
    assert played(driver) == ""
    assert driver.table_widget.scene_view.poses == before


@pytest.mark.parametrize(
    ("actions", "chooser", "reason"),
    [("tricks JC", 2, "play clubs"), ("rentz accept", 0, "The queen of spades must be laid")],
)
def test_an_illegal_card_says_why(launch, actions, chooser, reason):
    driver = launch(game(SOLO, hands=ENDS, actions=actions, chooser=chooser))
    driver.click("KS")
    assert reason in said(driver.table_widget.prompt)
    assert "KS" not in played(driver)


def prompts_after(driver, button):
    """Click a button, and return the words of all that the table shows up to the next question."""
    shown = []
    driver.play.match.driver.shown.connect(lambda: shown.append(said(driver.table_widget)))
    driver.click(button)
    driver.wait_to_be_asked()
    return "\n".join(shown)


def test_the_neve_question_comes_before_any_card_shows(launch):
    driver = launch(game(SOLO, hands=ENDS, neve=True))
    driver.press(Key.Key_Return, Key.Key_Space)
    assert (driver.prompt, faces(driver)) == ("neve", set())
    driver.click("blind")
    assert (driver.prompt, faces(driver)) == ("picker", set())
    assert "every score counts ×2" in prompts_after(driver, "neve:queens")
    assert faces(driver) == set(ENDS[0].split())
    assert "−50" in said(driver.table_widget)


def test_the_picker_shows_the_hand_and_what_the_others_have_left(launch):
    moment = next(m for m in random_match(3, 3) if len(m.round_scores) == 3)
    driver = launch(replace(moment, setup=game(SOLO).setup))
    used = moment.table.sheet.results[0].pick
    assert driver.find(str(used)) is None
    driver.click("others")
    assert "Back to the contracts" in said(driver.table_widget.prompt)
    assert faces(driver) == set(map(str, moment.view(0).hand))


def test_a_refusal_is_announced_and_the_cards_are_dealt_again(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="rentz"))
    assert "Ana refuses Rentz" in prompts_after(driver, "refuse")
    assert driver.prompt == "picker"
    assert faces(driver) != set(ENDS[0].split())


def test_the_end_of_a_round_explains_itself_before_the_next_deal_shows(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="king"))
    driver.play_until("round-over")
    table = driver.table_widget.state.table
    assert "−100" in said(driver.table_widget.prompt)
    assert ("Ended early" in said(driver.table_widget.prompt)) == (len(table.tricks) < 8)
    assert faces(driver) <= set(ENDS[0].split())


def test_undo_goes_back_to_the_humans_last_decision(launch):
    driver = launch(game(SOLO, hands=ENDS))
    assert driver.find("undo") is None
    driver.click("tricks")
    driver.wait_to_be_asked()
    before = driver.table_widget.state.table
    driver.click("9C")
    driver.wait_to_be_asked()
    driver.click("undo")
    assert driver.table_widget.state.table == before
    assert driver.play.match.session.setup.assisted
    driver.click("undo")
    assert driver.prompt == "picker"


def test_a_click_finishes_an_animation_and_does_nothing_else(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"), pace=STANDSTILL)
    driver.click("KS")
    assert driver.table_widget.scene_view.is_moving
    on_another_card = driver.find("AD").geometry().center()
    QTest.mouseClick(driver.window.windowHandle(), Qt.MouseButton.LeftButton, pos=on_another_card)
    driver.wait(lambda: driver.table_widget.state.turn == 1)
    assert played(driver) == "KS"


def test_a_resize_in_mid_flight_lands_on_the_same_picture(launch):
    start = game(SOLO, hands=ENDS)
    expected = launch(start, size=(1280, 800), pace=STANDSTILL)
    expected.table_widget.finish()
    poses = expected.table_widget.scene_view.poses
    driver = launch(start, pace=STANDSTILL)
    driver.window.resize(1280, 800)
    driver.wait(lambda: not driver.table_widget.scene_view.is_moving)
    assert driver.table_widget.scene_view.poses == poses


def test_a_player_who_is_out_can_skip_to_the_result(launch):
    moments = (m for seed in range(20) for m in random_match(4, seed, contracts=["rentz"]))
    moment = next(m for m in moments if m.table.out == (0,))
    setup = replace(moment.setup, players=game([*SOLO, "easy"]).setup.players)
    driver = launch(replace(moment, setup=setup), pace=STANDSTILL)
    driver.click("cover-or-skip")
    driver.wait(lambda: driver.prompt == "round-over")
    assert driver.table_widget.state.frame.event == events.RoundEnded()


def test_a_trick_can_be_kept_until_a_click(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="tricks"))
    driver.app.preferences.change(keep_trick=True)
    driver.click("AC")
    driver.wait_to_be_asked()
    assert "Ana takes the trick" in said(driver.table_widget.prompt)
    assert driver.table_widget.state.turn == 0
    driver.press(Key.Key_Return)
    driver.wait(lambda: driver.legal)
    assert len(driver.table_widget.state.table.tricks) == 1


def test_the_rules_open_at_the_contract_with_the_numbers_in_force(launch):
    driver = launch(game(SOLO, hands=ENDS, actions="queens", points={"queen": 40}))
    before = screenshot(driver)
    driver.press(Key.Key_F1)
    assert "−40 each queen" in driver.window.front.text.toPlainText()
    driver.press(Key.Key_Escape)
    assert screenshot(driver) == before
