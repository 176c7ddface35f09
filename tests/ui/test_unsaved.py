"""A match that the disk does not take, and errors that must not stop the table."""

import os

import pytest

from rentz_desktop.ai.player import ComputerPlayer
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.mishaps import Mishaps
from rentz_desktop.ui.screens.matches import Shelf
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
def robot(launch, disk):
    """The first round has been played since the last save that worked."""
    robot = launch(START)
    robot.window.keeper.flush()
    disk.fail()
    robot.click("9C")
    robot.wait(lambda: robot.window.dialogs)
    robot.click("ok")
    robot.play_until("round-over")
    return robot


def test_the_menu_says_that_the_match_is_not_saved_and_saves_it_elsewhere(robot, tmp_path):
    robot.click("menu")
    assert "not saved" in said(robot.window.front)
    assert "every move" not in said(robot.window.front)
    robot.click("export")
    choose_file(robot, tmp_path / "m.rentz")
    assert read_match(tmp_path / "m.rentz") == robot.window.play.session.game


def test_home_and_the_list_show_what_was_played_and_export_writes_it(robot, tmp_path):
    newest = robot.window.play.session.game
    robot.window.go_home()
    assert robot.find("resume").accessibleDescription() == "Round 2 of 3 · Not saved"
    robot.click("solo")
    assert "every move" not in said(robot.window.front)
    robot.click("cancel")
    robot.click("matches")
    model = robot.window.front.model
    assert model.rowCount() == 1 and model.index(0).data().startswith("Not saved. Round 2 of 3")
    assert robot.find("delete") is None
    robot.click("export")
    choose_file(robot, tmp_path / "m.rentz")
    assert read_match(tmp_path / "m.rentz") == newest
    assert robot.window.close()


def test_a_match_begun_after_the_fault_stays_listed(robot):
    later = game(SOLO, hands=ENDS, actions="queens")
    robot.window.start_match(later)
    robot.window.go_home()
    robot.click("resume")
    assert robot.window.play.session.game == later
    robot.window.go_home()
    robot.click("matches")
    assert [entry.is_saved for entry in robot.window.front.model.entries] == [False, False]


def test_an_unsaved_finished_match_is_not_continued_and_opens_once_it_is_saved(robot, disk):
    robot.play_until("match-over")
    robot.window.go_home()
    assert robot.find("resume") is None
    robot.click("matches")
    assert not robot.window.front.model.entries
    robot.click(robot.window.front.shelf.buttons[Shelf.FINISHED])
    disk.mend()
    robot.click("open")
    assert robot.prompt == "match-over"


def test_quitting_offers_to_save_each_unsaved_match_elsewhere(robot, tmp_path):
    games = [robot.window.play.session.game, game(SOLO, hands=ENDS, actions="queens")]
    robot.window.start_match(games[1])
    for number, title in enumerate(["2 matches not saved", "1 match not saved"]):
        assert not robot.window.close()
        assert [dialog.accessibleName() for dialog in robot.window.dialogs] == [title]
        robot.click("export")
        choose_file(robot, tmp_path / f"{number}.rentz")
    assert not robot.window.isVisible()
    assert [read_match(tmp_path / f"{number}.rentz") for number in (0, 1)] == games


def test_the_question_on_quitting_can_be_cancelled_or_overruled(robot):
    robot.window.close()
    robot.click("cancel")
    robot.click("continue")
    robot.wait_to_be_asked()
    assert robot.board.picture.table.round_number == 2
    robot.window.close()
    robot.click("quit")
    assert not robot.window.isVisible()


def test_a_warning_about_the_settings_does_not_hide_a_later_one_about_a_match(
    launch, disk, tmp_path
):
    robot = launch(START)
    robot.window.keeper.flush()
    (tmp_path / "data" / "settings.json").mkdir()
    robot.window.preferences.change(volume=10)
    robot.wait(lambda: robot.window.dialogs)
    robot.click("ok")
    disk.fail()
    robot.click("9C")
    robot.wait(lambda: robot.window.dialogs)
    assert "Read-only" in said(robot.window.front)


def test_any_error_in_a_save_is_reported_and_the_match_goes_on(launch, monkeypatch, tmp_path):
    robot = launch(START)
    robot.window.keeper.flush()
    monkeypatch.setattr(os, "fsync", lambda handle: 1 / 0)
    robot.click("9C")
    robot.wait(lambda: robot.window.dialogs)
    assert "ZeroDivisionError" in said(robot.window.front)
    assert "ZeroDivisionError" in (tmp_path / "data" / "errors.log").read_text("utf-8")
    robot.click("ok")
    robot.play_until("round-over")
    assert robot.window.keeper.unprotected_matches()


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: "no card"])
def test_an_opponent_that_fails_is_reported_and_the_match_goes_on(launch, monkeypatch, choose):
    robot = launch(START)
    monkeypatch.setattr("sys.excepthook", Mishaps(robot.window).note)
    monkeypatch.setattr(ComputerPlayer, "choose", choose)
    robot.click("9C")
    robot.wait(lambda: robot.window.dialogs)
    robot.click("play-on")
    robot.play_until("round-over")
    assert len(played(robot).split()) == 24
    assert not robot.window.dialogs
