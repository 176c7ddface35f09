"""Finding one's way in a review, the count of mistakes, and the coach who speaks up."""

import pytest
from PySide6.QtCore import QRectF, Qt

from rentz_desktop.coach import analysis
from rentz_desktop.coach.review import judge, mistakes
from rentz_desktop.engine.cards import Card
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.table.overlays import seat_plate
from tests.matches import DUCK, FAULTS, blunder, game, played_until
from tests.ui.looking import FAMILY, SOLO, played, said

Key = Qt.Key


def duck(kinds=SOLO):
    return game(kinds, hands=DUCK, actions="king 9H KH", chooser=1)


def review(driver):
    driver.press(Key.Key_S)
    driver.click("review")
    driver.wait(lambda: driver.find("mistakes"))


def test_a_review_jumps_to_my_decision_marks_both_cards_and_plays_both_out(launch):
    driver = launch(blunder())
    review(driver)
    driver.press(Key.Key_Down)
    driver.wait(lambda: driver.find("example"))
    assert {str(c): label for c, label in driver.table_widget.state.tags} == {
        "AH": "Played",
        "10H": "Better",
    }
    assert driver.find("decision") is None
    driver.click("example")
    shown = said(driver.window.front)
    assert "With 10♥: 0 this round: 9♥ K♥ 10♥. Ioana takes the trick." in shown
    assert "With A♥: −100 this round: 9♥ K♥ A♥. Ana takes the trick." in shown


def test_the_list_of_tricks_leads_to_a_trick(launch):
    start = game(SOLO, hands=DUCK, actions="tricks 9H KH AH", chooser=1)
    driver = launch(played_until(start, lambda now: now.round_scores))
    review(driver)
    driver.press(Key.Key_L)
    assert driver.find("trick-list").rows.rowCount() == 8
    driver.press(Key.Key_Down, Key.Key_Return)
    assert played(driver) == "9H KH AH"


@pytest.mark.parametrize("seats", [3, 6])
def test_no_plate_covers_an_open_hand(launch, seats):
    start = game(["human"] + ["easy"] * (seats - 1), contracts=["queens"])
    driver = launch(played_until(start, lambda now: now.round_scores))
    review(driver)
    left, top, right, bottom = (THEME.px(margin) for margin in seat_plate.MARGINS)
    plates = driver.table_widget.findChildren(seat_plate.SeatPlate)
    covers = [QRectF(plate.geometry().adjusted(left, top, -right, -bottom)) for plate in plates]
    poses = driver.table_widget.scene_view.poses.items()
    others = [pose for piece, pose in poses if isinstance(piece, Card) and pose.plain]
    assert len(others) == 8 * (seats - 1)
    for pose in others:
        face = images.card_rect(pose.width * THEME.zoom)
        face.translate(pose.x * THEME.zoom, pose.y * THEME.zoom)
        assert not any(face.intersects(cover) for cover in covers)
        covers.append(face)


def test_the_result_counts_the_mistakes_and_the_report_analyses_nothing_again(launch, monkeypatch):
    driver = launch(duck())
    driver.click("AH")
    driver.wait(lambda: "1 mistake, which cost about 100." in said(driver.window))
    monkeypatch.setattr(analysis, "judge", None)
    driver.click("sheet")
    driver.click("report")
    assert driver.window.front.is_complete


def speaking_up(launch, start):
    driver = launch(start)
    driver.app.preferences.change(coach_speaks_up=True)
    return driver, driver.play.match.session


def test_a_costly_move_can_be_taken_back_before_anybody_has_seen_it(launch):
    driver, session = speaking_up(launch, duck())
    driver.click("AH")
    driver.wait(lambda: driver.find("take-back"))
    assert "A♥ loses about 100" in said(driver.window) and played(driver) == "9H KH"
    assert session.setup.assisted
    driver.press(Key.Key_Return)
    assert driver.table_widget.coach_panel is None
    driver.click("10H")
    driver.wait(lambda: "No mistakes." in said(driver.window))


def test_a_costly_move_can_be_kept(launch):
    driver, session = speaking_up(launch, duck())
    driver.click("AH")
    driver.wait(lambda: driver.find("keep"))
    driver.click("keep")
    driver.wait(lambda: driver.prompt == "round-over")
    assert session.game.totals[0] == -100 and driver.table_widget.coach_panel is None


def test_a_good_move_goes_through_and_leaves_the_match_unaided(launch):
    driver, session = speaking_up(launch, duck())
    driver.click("10H")
    driver.wait(lambda: driver.prompt == "round-over")
    assert not session.setup.assisted


def test_the_cover_clears_the_coachs_doubt(launch):
    driver, _ = speaking_up(launch, duck(FAMILY))
    driver.click("reveal")
    driver.click("AH")
    driver.wait(lambda: driver.find("keep"))
    driver.press(Key.Key_C)
    assert driver.table_widget.coach_panel is None and "10♥" not in said(driver.window)


def test_the_last_rounds_result_counts_only_its_own_mistakes(launch):
    end = read_match(FAULTS / "last-round-count.rentz")
    driver = launch(
        next(earlier for earlier in end.rewind() if earlier.to_move == 0), pace=Pace(0.001)
    )
    counts = []
    for prompt in ("round-over", "match-over"):
        driver.play_until(prompt)
        driver.wait(lambda: "Analysing" not in said(driver.find("mistake-count")))
        counts.append(int(said(driver.find("mistake-count")).split()[0].replace("No", "0")))
    last_round = mistakes(judge(end, 4))
    assert counts[0] == len(last_round) < counts[1]
