"""The named ideas on the screen: each leads to its lesson, and that to its puzzles."""

from dataclasses import replace

from PySide6.QtCore import Qt

from rentz_desktop.coach.ideas import IDEAS
from rentz_desktop.coach.puzzles import starters
from rentz_desktop.storage.matches import read_match
from tests.matches import DUCK, FAULTS, blunder, game
from tests.ui.looking import SOLO, said

STAY_UNDER = IDEAS["stay-under"]


def last_to_the_king():
    return game(SOLO, hands=DUCK, actions="king 9H KH", chooser=1)


def rows(listed):
    return [(row.title, row.detail, row.figure) for row in listed.rows.rows]


def open_first(driver, listed):
    listed.setFocus()
    driver.press(Qt.Key.Key_Return)
    return said(driver.window.front)


def open_report(driver, match):
    coach = driver.app.controllers.coach
    coach.show_report(coach.analysis_of("match", match, len(match.sheet.results)))
    report = driver.window.front
    driver.wait(lambda: report.is_complete)
    return report


def test_a_hint_leads_to_its_lesson_but_not_away_from_the_match(launch):
    driver = launch(last_to_the_king())
    driver.click("hint")
    driver.wait(lambda: driver.table_widget.coach_panel)
    driver.click("idea")
    assert STAY_UNDER.lesson in said(driver.window.front) and not driver.find("idea-puzzles")
    driver.press(Qt.Key.Key_Return)
    assert driver.window.front is driver.play and len(driver.legal) == 2


def test_a_deeper_look_replaces_the_hint_once_for_each_question(launch):
    driver = launch(game(SOLO, actions="", seed=4).apply("totals-minus"))
    for _ in range(2):
        driver.click("hint")
        driver.wait(lambda: driver.table_widget.coach_panel)
        driver.click("compare")
        assert "Look deeper" in said(driver.table_widget.coach_panel)
        driver.click("deeper")
        driver.wait(lambda: "Looked deeper" in said(driver.table_widget.coach_panel))
        driver.play.answer(driver.legal[0])
        driver.wait_to_be_asked()


def test_the_report_lists_the_ideas_missed_and_keeps_the_better_card_back(launch):
    driver = launch()
    report = open_report(driver, blunder())
    assert rows(report.ideas.list) == [("Stay under", "Missed once", "−100")]
    assert rows(report.mistakes)[0][1] == "Chosen: A♥. Stay under."
    assert STAY_UNDER.lesson in open_first(driver, report.ideas.list)


def test_cards_that_are_better_than_average_show_as_a_gain(launch):
    shown = said(open_report(launch(), read_match(FAULTS / "good-cards-shown-red.rentz")))
    assert "The table’s average: −340. Your cards, against average ones: +" in shown


def test_the_statistics_add_up_the_ideas_missed_with_help_too(launch):
    driver = launch()
    for month, assisted in ((1, False), (2, True)):
        now = last_to_the_king()
        setup = replace(now.setup, started=f"2026-0{month}-01T10:00:00Z", assisted=assisted)
        driver.start(replace(now, setup=setup))
        driver.wait_to_be_asked()
        driver.click("AH")
        driver.play_until("round-over")
        driver.wait(lambda: not driver.app.controllers.analyses.is_running)
    driver.app.go_home()
    driver.click("statistics")
    ideas = driver.window.front.rating.ideas
    driver.wait(ideas.isVisible)
    assert rows(ideas.list) == [("Stay under", "Missed 2 times", "−200")]
    assert STAY_UNDER.lesson in open_first(driver, ideas.list)


def test_learn_lists_every_idea_and_a_lesson_leads_to_its_puzzles(launch):
    driver = launch()
    driver.click("learn")
    driver.click("ideas")
    listed, wanted = driver.window.front.list, IDEAS[next(p.idea for p in starters() if p.idea)]
    assert [row.value for row in listed.rows.rows] == list(IDEAS.values())
    listed.setCurrentIndex(listed.rows.index(list(IDEAS).index(wanted.id)))
    assert wanted.lesson in open_first(driver, listed)
    driver.click("idea-puzzles")
    driver.wait_to_be_asked()
    assert driver.table_widget.coach_panel.objectName() == "task"
