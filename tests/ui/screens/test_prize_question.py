"""Asking for the prizes at a table for which a set of rules has none."""

import pytest
from PySide6.QtCore import Qt

from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.ui.screens.coach import own_table
from rentz_desktop.ui.screens.setup.prize_question import PrizeQuestion, ask_for_guessed_prizes
from rentz_desktop.ui.widgets.players_form import usual_players
from tests.ui.looking import said
from tests.ui.setting_up import fill, open_setup, rule_set, tap

MINUS = {"name": "Minus", "prizes": [0, -400, -800, -1200]}
OURS = rule_set(own=[MINUS], contracts=["rentz", "own-1"], rentz_prizes=[400, 200, 100, 0])


def played_rules(driver):
    return driver.play.match.match.setup.rules


def test_the_setup_asks_once_for_what_does_not_go_on_evenly(launch):
    driver = launch()
    setup = open_setup(driver, OURS)
    tap(driver, setup.seats.size_choice.buttons[5], "deal")
    driver.press(Qt.Key.Key_Escape)
    assert (driver.window.front, driver.play) == (setup, None)
    driver.click("deal")
    question = driver.window.front
    assert question.content() == {"rentz": (400, 200, 100, 0, 0)}
    assert "With 4 players: +400, +200, +100, 0" in said(question)
    fill(driver, question.prizes["rentz"].inputs[4], "500")
    driver.click("agree")
    assert "A later place" in said(question)
    fill(driver, question.prizes["rentz"].inputs[4], "50")
    assert "A later place" not in said(question)
    driver.click("agree")
    rules = played_rules(driver)
    assert rules.rentz_prizes == (400, 200, 100, 50, 0)
    assert rules.own[0].prizes == (0, -400, -800, -1200, -1600)

    driver = launch()
    driver.click("solo")
    driver.click("deal")
    assert played_rules(driver) == rules
    assert driver.app.preferences.settings.rule_sets[0].rules == OURS.rules


def test_a_set_that_lacks_nothing_is_handed_on_at_once(launch):
    window, answers = launch().window, []
    ask_for_guessed_prizes(window, OURS, Rules.parse(4, OURS.settings(4)), answers.append)
    assert (answers, window.dialogs) == ([OURS], [])
    ask_for_guessed_prizes(window, OURS, Rules.parse(6, OURS.settings(6)), answers.append)
    window.front.default.click()
    assert answers[1].other_prizes == (("rentz", (400, 200, 100, 0, 0, 0)),)


@pytest.mark.parametrize(("contract", "is_asked"), [(None, True), ("rentz", True), ("king", False)])
def test_the_next_match_and_practice_ask_too(launch, contract, is_asked):
    driver = launch()
    preferences = driver.app.preferences
    preferences.change(rule_sets=(OURS,), solo_table=SavedSetup(usual_players(1)[:3], OURS))
    driver.click("statistics")
    driver.window.front.match_wanted.emit(
        own_table.practice_match(preferences.settings, "Ana", contract)
        if contract
        else own_table.match_against(preferences.settings, "Ana", usual_players(1)[1].kind)
    )
    assert isinstance(driver.window.front, PrizeQuestion) == is_asked
    if is_asked:
        fill(driver, driver.window.front.prizes["rentz"].inputs[2], "150")
        driver.click("agree")
    prizes = (400, 150, 0) if is_asked else (400, 200, 0)
    assert played_rules(driver).rentz_prizes == prizes
    assert preferences.settings.solo_table.rules.rentz_prizes == prizes
