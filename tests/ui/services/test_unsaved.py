"""A match that the disk does not take, and errors that must not stop the table."""

import os

import pytest

from rentz_desktop.ai.player import ComputerPlayer
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.app.crash_reporter import CrashReporter
from rentz_desktop.ui.screens.matches.screen import Category
from tests.matches import ENDS, game
from tests.ui.looking import SOLO, choose_file, played, said

START = game(SOLO, hands=ENDS, actions="tricks", contracts=["tricks"])


def read_only(handle):
    raise OSError(30, "Read-only file system")


@pytest.fixture
def disk(monkeypatch, tmp_path):
    """From `disk.fail()` until `disk.mend()`, only files outside the data folder can be written."""
    replace, data = os.replace, tmp_path / "data"

    class Disk:
        def fail(self):
            monkeypatch.setattr(os, "replace", self.refuse)

        def mend(self):
            monkeypatch.setattr(os, "replace", replace)

        def refuse(self, source, target):
            return (
                read_only(target) if str(target).startswith(str(data)) else replace(source, target)
            )

    return Disk()


@pytest.fixture
def driver(launch, disk):
    """The first round has been played since the last save that worked."""
    driver = launch(START)
    driver.app.user_data.save_queue.flush()
    disk.fail()
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    driver.click("ok")
    driver.play_until("round-over")
    return driver


def test_the_menu_says_that_the_match_is_not_saved_and_saves_it_elsewhere(driver, tmp_path):
    driver.click("menu")
    assert "not saved" in said(driver.window.front)
    assert "every move" not in said(driver.window.front)
    driver.click("export")
    choose_file(driver, tmp_path / "m.rentz")
    assert read_match(tmp_path / "m.rentz") == driver.play.match.session.game


def test_home_and_the_list_show_what_was_played_and_export_writes_it(driver, tmp_path):
    newest = driver.play.match.session.game
    driver.app.go_home()
    assert driver.find("resume").accessibleDescription() == "Round 2 of 3 · Not saved"
    driver.click("solo")
    assert "every move" not in said(driver.window.front)
    driver.click("cancel")
    driver.click("matches")
    model = driver.window.front.model
    assert model.rowCount() == 1 and model.index(0).data().startswith("Not saved. Round 2 of 3")
    assert driver.find("delete") is None
    driver.click("export")
    choose_file(driver, tmp_path / "m.rentz")
    assert read_match(tmp_path / "m.rentz") == newest
    assert driver.window.close()


def test_a_match_begun_after_the_fault_stays_listed(driver):
    later = game(SOLO, hands=ENDS, actions="queens")
    driver.start(later)
    driver.app.go_home()
    driver.click("resume")
    assert driver.play.match.session.game == later
    driver.app.go_home()
    driver.click("matches")
    assert [entry.is_saved for entry in driver.window.front.model.entries] == [False, False]


def test_an_unsaved_finished_match_is_not_continued_and_opens_once_it_is_saved(driver, disk):
    driver.play_until("match-over")
    driver.app.go_home()
    assert driver.find("resume") is None
    driver.click("matches")
    assert driver.window.front.category.value() is Category.FINISHED
    disk.mend()
    driver.click("open")
    assert driver.prompt == "match-over"


def test_quitting_offers_to_save_each_unsaved_match_elsewhere(driver, tmp_path):
    games = [driver.play.match.session.game, game(SOLO, hands=ENDS, actions="queens")]
    driver.start(games[1])
    for number, title in enumerate(["2 matches not saved", "1 match not saved"]):
        assert not driver.window.close()
        assert [dialog.accessibleName() for dialog in driver.window.dialogs] == [title]
        driver.click("export")
        choose_file(driver, tmp_path / f"{number}.rentz")
    assert not driver.window.isVisible()
    assert [read_match(tmp_path / f"{number}.rentz") for number in (0, 1)] == games


def test_the_question_on_quitting_can_be_cancelled_or_overruled(driver):
    driver.window.close()
    driver.click("cancel")
    driver.click("continue")
    driver.wait_to_be_asked()
    assert driver.table_widget.state.table.round_number == 2
    driver.window.close()
    driver.click("quit")
    assert not driver.window.isVisible()


def test_a_warning_about_the_settings_does_not_hide_a_later_one_about_a_match(
    launch, disk, tmp_path
):
    driver = launch(START)
    driver.app.user_data.save_queue.flush()
    (tmp_path / "data" / "settings.json").mkdir()
    driver.app.preferences.change(volume=10)
    driver.wait(lambda: driver.window.dialogs)
    driver.click("ok")
    disk.fail()
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    assert "Read-only" in said(driver.window.front)


def test_any_error_in_a_save_is_reported_and_the_match_goes_on(launch, monkeypatch, tmp_path):
    driver = launch(START)
    driver.app.user_data.save_queue.flush()
    monkeypatch.setattr(os, "fsync", lambda handle: 1 / 0)
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    assert "ZeroDivisionError" in said(driver.window.front)
    assert "ZeroDivisionError" in (tmp_path / "data" / "errors.log").read_text("utf-8")
    driver.click("ok")
    driver.play_until("round-over")
    assert driver.app.user_data.matches_at_risk()


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "no card"])
def test_an_opponent_that_fails_is_reported_and_the_match_goes_on(launch, monkeypatch, choose):
    driver = launch(START)
    monkeypatch.setattr("sys.excepthook", CrashReporter(driver.app).report)
    monkeypatch.setattr(ComputerPlayer, "choose", choose)
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    driver.click("play-on")
    driver.play_until("round-over")
    assert len(played(driver).split()) == 24
    assert not driver.window.dialogs
