"""Starting from a data folder that was copied, damaged, edited, or left by a crash."""

import json
import os
import sys

import pytest
from PySide6.QtCore import QSysInfo

from rentz_desktop.storage import summary_cache
from rentz_desktop.storage.files import write_json
from tests.matches import ENDS, game, record
from tests.ui.looking import SOLO, said

START = game(SOLO, hands=ENDS, actions="tricks")
ELSEWHERE = "123\nrentz\n<b>laptop</b>\nmachine\nboot\n"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def lock(launch, data):
    """The place of the lock of the only match."""
    launch(START).window.close()
    (match,) = data.rglob("*.rentz")
    return data / "locks" / f"{match.stem}.lock"


def notices(driver):
    """What each of the dialogs at the start says."""
    found = []
    driver.wait(lambda: True)
    while driver.window.dialogs:
        found.append(said(driver.window.front))
        driver.click("ok")
    return found


@pytest.mark.parametrize("content", ["", "\0" * 40, "rubbish", "{pid}\npython\n{host}\n"])
def test_a_lock_that_nobody_holds_is_no_obstacle(launch, lock, content):
    lock.write_text(content.format(pid=os.getpid(), host=QSysInfo.machineHostName()))
    driver = launch()
    driver.click("resume")
    assert driver.window.front is driver.play


@pytest.mark.parametrize("buttons", [["resume"], ["matches", "delete"]])
def test_another_computers_lock_gives_way_after_a_question(launch, lock, buttons, data):
    lock.write_text(ELSEWHERE)
    driver = launch()
    for name in (*buttons, "cancel", buttons[-1]):
        driver.click(name)
    assert "<b>laptop</b>" in said(driver.window.front)
    assert lock.read_text() == ELSEWHERE
    driver.click("take-over")
    assert driver.play or list(data.glob("matches/deleted/*.rentz"))


def test_a_lock_that_cannot_be_removed_still_lets_a_copy_be_played(launch, lock):
    lock.mkdir()
    driver = launch()
    driver.click("resume")
    driver.click("copy")
    assert driver.window.front.match.session.game.deals == START.deals


@pytest.mark.skipif(sys.platform == "win32", reason="a folder there never looks read-only")
def test_a_lock_left_in_a_read_only_folder_is_no_obstacle(launch, lock, monkeypatch):
    lock.mkdir()  # Even root cannot remove this as a lock.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    driver = launch()
    driver.click("resume")
    assert driver.window.front is driver.play


def test_a_bad_setting_is_named_once_and_the_others_survive_quitting(launch, data):
    write_json(data / "settings.json", {"version": 1, "volume": 101, "lessons": "guided"})
    [notice] = notices(launch())
    assert '"volume" must be' in notice
    again = launch()
    assert (notices(again), again.app.preferences.settings.lessons) == ([], "guided")


def test_a_newer_releases_settings_are_used_and_left_alone(launch, data):
    write_json(data / "settings.json", {"version": 2, "volume": 30})
    driver = launch()
    assert "newer version" in notices(driver)[0]
    assert driver.app.preferences.settings.volume == 30
    driver.window.close()
    assert json.loads((data / "settings.json").read_bytes()) == {"version": 2, "volume": 30}


def test_a_cache_of_the_wrong_shape_does_not_stop_the_start(launch, data):
    launch(START).window.close()
    text = (data / "continue.cache").read_text()
    assert "[0, 0, 0]" in text
    (data / "continue.cache").write_text(text.replace("[0, 0, 0]", "[]"))
    assert launch().find("resume").accessibleDescription() == "Round 1 of 21"


def test_an_unwritable_cache_does_not_shorten_the_list(launch, data):
    (data / "summaries.cache").mkdir(parents=True)
    for seed in range(210):
        write_json(data / "matches" / f"{seed}.rentz", record(seed=seed))
    driver = launch()
    driver.click("matches")
    assert driver.window.front.model.rowCount() == 210


def test_the_list_keeps_its_dates_when_the_folder_is_copied(launch, data):
    write_json(data / "matches" / "old.rentz", record() | {"started": "2021-03-15T12:00:00Z"})
    driver = launch(START)
    driver.app.go_home()
    driver.click("matches")
    before = [driver.window.front.model.index(row).data() for row in (0, 1)]
    assert "March 2021" in before[1]
    for path in data.rglob("*.rentz"):
        os.utime(path, (2e9, 2e9))
    driver = launch()
    driver.click("matches")
    assert [driver.window.front.model.index(row).data() for row in (0, 1)] == before


@pytest.fixture
def damaged(data):
    for number in range(12):
        write_json(data / "matches" / f"{number}.rentz", record(hands=ENDS, actions="king KH"))


def test_many_damaged_matches_get_one_notice_at_one_start(launch, damaged):
    [notice] = notices(launch())
    assert "12 saved matches" in notice
    assert notices(launch()) == []


def test_the_list_reads_damaged_matches_only_once(launch, damaged, monkeypatch):
    driver = launch()
    notices(driver)
    driver.click("matches")
    driver.click("back")
    monkeypatch.delattr(summary_cache, "read_match")
    driver.click("matches")
    assert driver.window.front.model.rowCount() == 12
    assert "does not hold KH" in driver.window.front.model.index(11).data()
