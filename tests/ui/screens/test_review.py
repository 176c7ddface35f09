"""The count of mistakes, and the coach who speaks up."""

from PySide6.QtCore import Qt

from rentz_desktop.coach import analysis
from rentz_desktop.coach.review import judge, mistakes
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.services.timing import Pace
from tests.matches import DUCK, FAULTS, game
from tests.ui.looking import FAMILY, SOLO, played, said

Key = Qt.Key


def duck(kinds=SOLO):
    return game(kinds, hands=DUCK, actions="king 9H KH", chooser=1)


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
