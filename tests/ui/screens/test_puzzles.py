import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt

from rentz_desktop import clock
from rentz_desktop.coach.puzzles import starters
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.puzzles import Progress, puzzles_file
from tests.matches import DUCK, FAULTS, blunder, game
from tests.ui.looking import SOLO, faces, played, said

Key = Qt.Key
FIRST_DAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(number):
        monkeypatch.setattr(clock, "today", lambda: FIRST_DAY + timedelta(number - 1))

    set_day(1)
    return set_day


def open_puzzles(driver):
    driver.app.go_home()
    driver.click("learn")
    driver.click("puzzles")
    return driver


def answer(driver, card):
    driver.wait_to_be_asked()
    driver.click(str(card))
    driver.wait(lambda: driver.find("next"))
    return said(driver.table_widget.coach_panel)


def test_a_mistake_comes_back_over_the_days_and_outlives_the_analysis(launch, tmp_path, set_day):
    driver = launch(game(SOLO, hands=DUCK, actions="king 9H KH", chooser=1))
    driver.click("AH")
    open_puzzles(driver).wait(lambda: driver.find("due"))
    driver.click("due")
    assert "Better: 10♥" in answer(driver, "AH") and str(driver.table_widget.marked) == "10H"
    assert "It comes back tomorrow." in said(driver.window) and played(driver) == "9H KH"
    driver.click("10H")  # Playing it now does not make up for the first answer.
    driver.wait(lambda: played(driver) == "9H KH 10H")
    driver.press(Key.Key_Return)
    assert "1 puzzle will come back tomorrow" in said(driver.window) and not driver.find("due")
    driver.app.quitting.quit_at_once()
    shutil.rmtree(tmp_path / "data" / "analyses")
    for day, outlook in ((2, "in 3 days"), (5, "in 7 days"), (12, "Solved.")):
        set_day(day - 1)
        assert not open_puzzles(launch()).find("due")
        set_day(day)
        driver = launch()
        assert "your puzzles" in said(driver.window)
        open_puzzles(driver).press(Key.Key_Return)
        assert outlook in answer(driver, "10H")


def test_a_match_from_before_there_were_puzzles_gives_its_own(launch, tmp_path):
    MatchStore(tmp_path / "data").add(blunder())
    driver = open_puzzles(launch())
    driver.wait(lambda: "1 puzzle waiting" in said(driver.window))


def test_starters_hide_the_answer_and_the_other_hands_and_follow_one_another(launch):
    driver = open_puzzles(launch())
    driver.click(driver.window.front.grade.buttons["hard"])
    driver.click("queens")
    for puzzle in [p for p in starters() if (p.contract, p.grade) == ("queens", "hard")][:3]:
        driver.wait_to_be_asked()
        view = puzzle.game().view(puzzle.seat())
        assert faces(driver) <= {*map(str, (*view.hand, *view.table.played))}
        assert driver.table_widget.marked is None and not driver.find("hint")
        assert "Solved." in answer(driver, puzzle.answers[-1])
        driver.wait(lambda: driver.table_widget.coach_panel.accessibleDescription(), "the reason")
        assert played(driver).split()[len(view.table.played) :] == [str(puzzle.answers[-1])]
        driver.press(Key.Key_Return)
    driver.press(Key.Key_Escape)
    assert driver.find("queens").accessibleDescription().startswith("3 of 1")


def test_a_damaged_puzzle_is_set_aside_with_its_cause(launch, tmp_path):
    damaged = Progress("Ana", replace(starters()[0], played="XX"), FIRST_DAY, FIRST_DAY)
    puzzles_file(tmp_path / "data").update({damaged.key: damaged})
    driver = open_puzzles(launch())
    driver.click("due")
    assert "'XX' is not a card" in said(driver.window.front)
    driver.click("ok")
    assert not driver.find("due") and damaged.key in driver.app.user_data.puzzles.entries


def test_a_stored_puzzle_is_checked_again_before_it_is_posed_and_keeps_its_tries(launch, tmp_path):
    (tmp_path / "data").mkdir()
    file = puzzles_file(tmp_path / "data")
    shutil.copy(FAULTS / "two-answers.puzzles.json", file.path)
    file.update({key: replace(old, tries=4, streak=1) for key, old in file.load().items()})
    driver = open_puzzles(launch())
    driver.click("due")
    driver.wait(lambda: driver.find("7C"))
    shown = answer(driver, "7C")
    assert "Right" in shown and "in 7 days" in shown
    assert [each.tries for each in driver.app.user_data.puzzles.entries.values()] == [5]
