"""The study board, guessing first, Expert in my seat, and a hand from a real game."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from rentz_desktop.coach.puzzles import starters
from rentz_desktop.engine.cards import Card
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.table.overlays import seat_plate
from rentz_desktop.ui.table.overlays.seat_badge import SeatBadge
from tests.matches import DUCK, blunder, game, played_until
from tests.ui.looking import SOLO, face_of, faces, played, remark, said

Key = Qt.Key


def study(driver):
    driver.press(Key.Key_S)
    driver.click("review")
    return driver


def tags(driver):
    return {str(card): label for card, label in driver.table_widget.state.tags}


def test_the_board_jumps_to_my_decision_and_shows_both_cards_and_their_worth(launch):
    driver = study(launch(blunder()))
    driver.press(Key.Key_Down)
    assert "Ana plays A♥ (−100)" in remark(driver) and len(faces(driver)) == 24
    assert tags(driver) == {"AH": "Played", "10H": "Better"} and not driver.find("decision")
    assert (said(driver.find("choice-10H")), said(driver.find("choice-AH"))) == (
        "10♥: 0",
        "A♥: −100\nPlayed",
    )
    assert "Mistakes: A♥" in said(driver.find("trick-list"))
    driver.click("deeper")
    driver.wait(lambda: driver.find("example") and "Look deeper" not in said(driver.window))
    driver.click("example")
    assert "With 10♥: 0 this round: 9♥ K♥ 10♥. Ioana takes the trick." in said(driver.window.front)


def test_another_card_is_played_out_and_the_round_comes_back_as_it_was(launch):
    driver = launch(blunder())
    before = driver.play.match.match
    study(driver).press(Key.Key_Down)
    driver.click("10H")
    driver.wait(lambda: "This time 0, and in the match −100" in said(driver.window))
    assert "9♥ K♥ 10♥" in said(driver.find("trick-list"))
    driver.press(Key.Key_Escape)
    assert played(driver) == "9H KH" and "9♥ K♥ A♥" in said(driver.find("trick-list"))
    driver.press(Key.Key_Escape, Key.Key_Escape)
    assert driver.window.front is driver.play and driver.play.match.match == before


def test_another_seats_card_can_be_changed_and_the_computers_play_on_to_my_choice(launch):
    driver = study(launch(blunder()))
    driver.press(Key.Key_Right, Key.Key_Right)
    driver.click("choice-QH")
    driver.wait(lambda: "Hint" in tags(driver).values())
    assert played(driver) == "9H QH" and not driver.find("next")


def test_the_list_and_the_graph_lead_to_their_moments_and_never_to_the_round_in_play(launch):
    start = game(SOLO, hands=DUCK, actions="tricks 9H KH AH", chooser=1)
    driver = study(launch(played_until(start, lambda now: now.round_scores)))
    tricks, graph = driver.find("trick-list"), driver.find("graph")
    place, *_ = list(tricks.places())[3]
    QTest.mouseClick(tricks, Qt.MouseButton.LeftButton, pos=(place.center() * THEME.zoom).toPoint())
    assert played(driver) == "9H KH AH"
    driver.wait(lambda: said(graph).count(",") >= 8)
    QTest.mouseClick(graph, Qt.MouseButton.LeftButton, pos=graph.rect().bottomLeft())
    assert played(driver) == "9H KH"
    driver.press(Key.Key_End, Key.Key_Right, Key.Key_PageDown, Key.Key_Down)
    table = driver.table_widget.state.table
    assert (table.round_number, table.is_scored) == (1, True)


def test_expert_plays_my_cards_and_says_where_we_part(launch):
    driver = study(launch(blunder()))
    driver.click("expert")
    driver.wait(lambda: "Here you part: you chose A♥." in said(driver.window))
    assert "Expert plays 10♥" in remark(driver)
    assert tags(driver) == {"AH": "Played", "10H": "Expert"}
    driver.press(Key.Key_Return)
    driver.wait(lambda: "This time 0, and in the match −100" in said(driver.window))


def test_tab_reaches_every_part_of_the_board(launch):
    driver, reached = study(launch(blunder())), set()
    driver.press(Key.Key_Down)
    remark(driver)
    for _ in range(35):
        driver.press(Key.Key_Tab)
        reached.add(driver.window.focusWidget().objectName())
    assert {
        "graph",
        "trick-list",
        "remark",
        "choice-AH",
        "AH",
        "deeper",
        "expert",
        "back",
    } <= reached


@pytest.mark.parametrize("seats", [3, 6])
def test_no_plate_covers_an_open_hand(launch, seats):
    start = game(["human"] + ["easy"] * (seats - 1), contracts=["queens"])
    driver = study(launch(played_until(start, lambda now: now.round_scores)))
    left, top, right, bottom = (THEME.px(margin) for margin in seat_plate.MARGINS)
    plates = driver.table_widget.findChildren(seat_plate.SeatPlate)
    covers = [QRectF(plate.geometry().adjusted(left, top, -right, -bottom)) for plate in plates]
    poses = driver.table_widget.scene_view.poses.items()
    others = [pose for piece, pose in poses if isinstance(piece, Card) and pose.plain]
    assert len(others) == 8 * (seats - 1)
    for pose in others:
        face = face_of(pose)
        assert not any(face.intersects(cover) for cover in covers)
        covers.append(face)


@pytest.mark.parametrize(
    ("card", "verdict", "right"), [("10H", "Right", 1), ("AH", "Better: 10♥", 0)]
)
def test_a_guess_hides_the_better_card_and_the_other_hands_until_it_is_made(
    launch, card, verdict, right
):
    driver = launch(blunder())
    driver.press(Key.Key_S)
    driver.click("report")
    driver.wait(lambda: driver.find("guess"))
    assert "10♥" not in driver.window.front.mistakes.currentIndex().data()
    driver.click("guess")
    driver.wait_to_be_asked()
    assert len(faces(driver)) == 10 and driver.table_widget.marked is None
    assert not (driver.find("study") or driver.find("idea"))
    driver.click(card)
    driver.wait(lambda: verdict in said(driver.window) and "you chose A♥" in said(driver.window))
    driver.click("next")
    assert f"You put right {right} of 1." in said(driver.window.front)


def test_a_failed_puzzle_leads_to_its_idea_with_more_puzzles_and_to_the_board(launch):
    driver, puzzle = launch(), next(each for each in starters() if each.idea)
    driver.app.controllers.puzzles.pose_idea(puzzle.idea)
    driver.wait_to_be_asked()
    driver.click(str(next(card for card in driver.legal if card not in puzzle.answers)))
    driver.wait(lambda: driver.find("idea"))
    driver.click("study")
    assert "Play " in remark(driver) and len(faces(driver)) > len(puzzle.view().hand)
    assert played(driver).split() == puzzle.played.split()
    driver.press(Key.Key_Escape)
    driver.click("idea")
    driver.click("idea-puzzles")
    driver.wait(lambda: driver.find("task"))
    assert played(driver).split() != puzzle.played.split()


def test_a_real_hand_gets_advice_refuses_an_impossible_tap_and_outlasts_the_screen(launch):
    driver = launch()
    driver.click("learn")
    driver.click("real-hand")
    form = driver.window.front.form
    driver.click(form.seats.buttons[3])
    QTest.keyClicks(form.hand, DUCK[0].removesuffix(" 10S").lower())
    driver.click("10S")
    driver.wait(lambda: "Pick " in said(driver.window))
    for choice in (form.contract, form.leader):
        QTest.keyClick(choice, Key.Key_Down)
    for card in ("9H", "AH"):
        driver.click(card)
    assert "A♥ is among your cards, but it was Player 3’s turn." in said(driver.window)
    driver.click("KH")
    driver.wait(lambda: "Play 10♥" in said(driver.window))
    driver.press(Key.Key_Escape)
    driver.click("real-hand")
    driver.click("undo")
    assert "What did Player 3 play?" in said(driver.window)


@pytest.mark.parametrize("size", [100, 150])
def test_the_top_seats_badge_touches_no_open_hand(launch, size):
    start = game(["human"] + ["easy"] * 5, contracts=["rentz"], refusals=0)
    driver = study(launch(played_until(start, lambda now: now.round_scores)))
    driver.app.preferences.change(text_size=size)
    badge = QRectF(min(driver.table_widget.findChildren(SeatBadge), key=SeatBadge.y).geometry())
    others = [pose for pose in driver.table_widget.scene_view.poses.values() if pose.plain]
    assert len(others) > 35
    assert not [pose for pose in others if face_of(pose).intersects(badge)]
