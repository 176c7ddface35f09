"""Midnight, and dates that a wrong clock has left."""

import os
import shutil
import time
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QTimer

from rentz_desktop import clock
from rentz_desktop.storage.files import read_json, write_json
from tests.matches import ENDS, FAULTS, blunder, game, record
from tests.ui.looking import SOLO, said

DAY = date(2027, 1, 2)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data" / "matches").mkdir(parents=True)
    return tmp_path / "data"


@pytest.fixture
def calendar(monkeypatch):
    """The first item is today's date."""
    monkeypatch.setattr(clock, "today", lambda: days[0])
    return (days := [DAY])


def offered(driver):
    return driver.find("resume").accessibleDescription()


def test_a_date_in_the_future_does_not_make_a_match_the_latest(launch, data):
    for picks, played in ((1, "2999-01-01T10:00:00Z"), (2, "2021-01-01"), (3, "2020-01-01")):
        write_json(
            data / "matches" / f"{picks}.rentz", record(picks=picks) | {"last_played": played}
        )
    driver = launch()
    assert offered(driver) == "Round 1 of 6"
    driver.click("matches")
    assert [entry.rounds for entry in driver.window.front.model.entries] == [6, 9, 3]


@pytest.mark.parametrize("wrong", ["2999-01-01", "2001-01-01"])
def test_the_match_played_last_is_continued_whatever_the_clock_said(launch, data, wrong):
    launch(game(SOLO, hands=ENDS, picks=1)).window.close()
    (path,) = data.rglob("*.rentz")
    write_json(path, read_json(path) | {"last_played": wrong})
    write_json(data / "matches" / "older.rentz", record() | {"last_played": "2020-01-01"})
    assert offered(launch()) == "Round 1 of 3"


def open_puzzles(driver):
    driver.click("learn")
    driver.click("puzzles")
    return driver


def test_a_puzzle_that_was_tried_in_the_future_is_due(launch, data, calendar):
    shutil.copy(FAULTS / "wrong-clock.puzzles.json", data / "puzzles.json")
    shown = said(open_puzzles(launch()).window.front)
    assert "3 puzzles waiting" in shown and "366" not in shown


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot switch the time zone")
@pytest.mark.parametrize(
    ("zone", "started"), [("EST5", "0001-01-01T00:00:00Z"), ("EET-2", "9999-12-31T23:59:59Z")]
)
def test_an_odd_date_hides_no_puzzle_and_no_match(launch, data, monkeypatch, zone, started):
    write_json(data / "matches" / "1.rentz", blunder().to_record() | {"started": started})
    shutil.copy(FAULTS / "year-one.rentz", data / "matches" / "2.rentz")
    os.utime(data / "matches" / "2.rentz", (1e13, 1e13))
    try:
        with monkeypatch.context() as abroad:
            abroad.setenv("TZ", zone)
            time.tzset()
            driver = launch()
            driver.click("statistics")
            assert (
                sum(c.rounds for c in driver.window.front.overview.figures.contracts.values()) == 4
            )
            driver.click("back")
            puzzles = open_puzzles(driver).app.user_data.puzzles
            driver.wait(lambda: any(p.puzzle.answer == "10H" for p in puzzles.entries.values()))
    finally:
        time.tzset()


@pytest.mark.parametrize(
    ("clicks", "before", "after"),
    [([], "Done for today", "Today’s deal is waiting"), (["learn"], "against", "Can you beat")],
)
def test_todays_deal_waits_again_after_midnight(launch, data, calendar, clicks, before, after):
    done = {"match": "gone.rentz", "total": 5, "expert": -10}
    write_json(data / "daily.json", {"version": 1, "entries": {DAY.isoformat(): done}})
    driver = launch(game(SOLO, hands=ENDS))
    driver.app.go_home()
    for name in clicks:
        driver.click(name)
    assert before in said(driver.window.front)
    calendar[0] += timedelta(1)
    (timer,) = (each for each in driver.window.front.findChildren(QTimer) if each.isActive())
    assert timer.interval() <= 25 * 3600 * 1000
    timer.start(0)
    driver.wait(lambda: after in said(driver.window.front))
