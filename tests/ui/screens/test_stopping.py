"""A match that the players end before its last round."""

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine import Game, amend
from rentz_desktop.match.factories import copy_of, same_deals
from rentz_desktop.storage import copies
from tests.matches import DUCK, ENDS, blunder, game, played_until, record
from tests.ui.looking import FAMILY, SOLO, faces, said


def open_question(driver):
    driver.click("menu")
    driver.click("finish")


def stop(driver):
    open_question(driver)
    driver.click("stop")
    driver.wait(lambda: driver.prompt == "match-over")


def test_the_table_stops_in_the_middle_of_a_round_and_shows_no_card(launch):
    start = game(FAMILY, hands=DUCK, actions="king 9H KH AH", chooser=1).apply("tricks")
    driver = launch(copy_of(start))
    stop(driver)
    shown = said(driver.window)
    assert "stopped after round 1 of 21" in shown and "1 round, Finished" in shown
    assert "Mihai and Ioana share first place" in shown and "Choose" not in shown
    assert (faces(driver), driver.find("undo")) == (set(), None)
    driver.click("menu")
    assert not (driver.find("finish") or driver.find("players"))

    driver = launch()
    assert not driver.find("resume")
    driver.click("matches")
    driver.click("open")
    driver.wait(lambda: driver.prompt == "match-over")
    driver.click("rematch")
    assert (driver.play.match.match.sheet.rounds, driver.play.match.match.setup.ended) == (21, None)


@pytest.mark.parametrize(("finished", "is_offered"), [(0, True), (3, False), (4, False)])
def test_an_even_finish_is_offered_only_if_it_is_neither_now_nor_the_end(
    launch, finished, is_offered
):
    start = game(FAMILY, contracts=["king", "queens"])
    driver = launch(played_until(start, lambda now: len(now.round_scores) == finished))
    open_question(driver)
    assert (bool(driver.find("agree")), bool(driver.find("stop"))) == (is_offered, True)
    driver.press(Qt.Key.Key_Return)
    assert not driver.window.dialogs and driver.play.match.match.to_move is not None


@pytest.mark.parametrize("hands", [None, ENDS])
def test_a_match_with_no_finished_round_is_a_draw_with_nothing_to_report(launch, hands):
    data = record(SOLO, hands=hands) | {"ended": True, "open_hands": True, "to_beat": [[1, 2, 3]]}
    driver = launch(Game.from_record(data))
    assert "before any round was finished" in said(driver.window)
    assert not (faces(driver) or driver.find("report") or driver.find("to-beat"))
    driver.click("sheet")
    assert "Total: Ana 0, Mihai 0, Ioana 0" in said(driver.window.front)


def test_the_finished_rounds_can_be_tried_and_played_again(launch):
    driver = launch(amend.stop(blunder()))
    driver.click("report")
    driver.wait(lambda: driver.window.front.mistakes.rows.rows)
    driver.press(Qt.Key.Key_Return)
    driver.click("10H")
    driver.wait(lambda: "This time 0" in said(driver.window))
    driver.press(Qt.Key.Key_Escape, Qt.Key.Key_Escape)
    driver.click("replay")
    again = driver.play.match.match
    assert (again.sheet.rounds, again.setup.to_beat) == (3, ((-100, 0, 0),))


def test_the_same_deals_include_every_finished_round():
    four = played_until(game(), lambda now: len(now.round_scores) == 4)
    again = played_until(same_deals(amend.stop(four)))
    assert (len(again.round_scores), again.setup.planned_picks) == (6, 7)
    assert again.deals[3].dealt == four.deals[3].dealt


def test_a_stopped_copy_goes_beyond_its_beginning_and_nothing_goes_beyond_it():
    start = game(contracts=["king"]).apply("king")
    stopped, end = amend.stop(start), played_until(start)
    assert copies.continues(stopped, start)
    assert copies.is_ahead(stopped, copies.first_copy(start))
    assert not (copies.continues(end, stopped) or copies.continues(stopped, end))
