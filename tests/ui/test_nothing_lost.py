"""Slow and full disks, a second running copy, unforeseen errors, and a monkey."""

import gc
import os
import threading
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from benchmarks.monkey import BRISK, Monkey
from rentz_desktop.storage.matches import read_match
from rentz_desktop.storage.settings import Language, Speed
from rentz_desktop.ui.language import speak
from rentz_desktop.ui.mishaps import Mishaps
from rentz_desktop.ui.pace import INSTANT
from rentz_desktop.ui.robot import Robot
from rentz_desktop.ui.window import MainWindow
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, played, said

START = game(SOLO, hands=ENDS, actions="tricks")


def full(handle):
    raise OSError(28, "No space left on device")


def saved(tmp_path):
    (path,) = (tmp_path / "data").rglob("*.rentz")
    return " ".join(map(str, read_match(path).table.played))


def test_quitting_at_once_keeps_the_move_whose_save_was_waiting(launch, tmp_path):
    robot = launch(START, tempo=BRISK)
    robot.wait_to_be_asked()
    robot.window.play.session.submit(card := robot.legal[0])
    robot.window.close()
    assert saved(tmp_path) == str(card)


def test_on_a_slow_disk_the_card_is_shown_but_the_next_move_waits(launch, qtbot, monkeypatch):
    robot, written = launch(START), threading.Event()
    robot.window.keeper.flush()
    monkeypatch.setattr(os, "fsync", lambda handle: written.wait(20))
    session = robot.window.play.session
    try:
        with qtbot.waitSignal(session._thinker.answered):
            robot.click("9C")
        robot.wait(lambda: not session._playback.current and not session._playback.upcoming)
        assert (played(robot), len(session.game.table.played)) == ("9C", 1)
    finally:
        written.set()
    robot.wait(lambda: len(played(robot).split()) > 1)


def test_saving_resumes_when_the_disk_has_room_again(launch, monkeypatch, tmp_path):
    robot = launch(START)
    robot.window.keeper.flush()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        robot.click("9C")
        robot.wait(lambda: robot.window.dialogs)
        assert "No space left" in said(robot.window.front)
        robot.click("ok")
        robot.wait_to_be_asked()
        assert (robot.window.dialogs, saved(tmp_path)) == ([], "")
    shown = played(robot)
    robot.window.close()
    assert saved(tmp_path) == shown


@pytest.fixture
def two_copies(launch, tmp_path):
    first = launch(START)
    first.window.keeper.flush()
    second = MainWindow(tmp_path / "data", INSTANT)
    second.show()
    yield first, Robot(second)
    second.quit_at_once()
    second.deleteLater()


def test_a_match_is_open_in_one_copy_at_a_time(two_copies):
    first, second = two_copies
    second.click("resume")
    second.wait(lambda: second.window.dialogs)
    assert "another window" in said(second.window.front)
    second.click("ok")
    first.click("9C")
    first.window.close()
    second.click("resume")
    assert played(second).startswith("9C")


def leave_unsaved(robot, disk):
    """Play on a full disk and go home. Returns what was played."""
    disk.setattr(os, "fsync", full)
    robot.click("9C")
    robot.wait(lambda: robot.window.dialogs)
    robot.click("ok")
    robot.wait_to_be_asked()
    shown = played(robot)
    robot.window.go_home()
    return shown


def test_a_match_with_unsaved_moves_is_kept_from_other_copies(two_copies, monkeypatch, tmp_path):
    first, second = two_copies
    (path,) = second.window.keeper.matches.paths()
    with monkeypatch.context() as disk:
        shown = leave_unsaved(first, disk)
        assert not second.window.keeper.claim(path)
    first.window.go_home()
    assert second.window.keeper.claim(path)
    assert saved(tmp_path) == shown


def test_continue_has_the_moves_that_the_disk_did_not_take(launch, monkeypatch):
    robot = launch(START)
    robot.window.keeper.flush()
    shown = leave_unsaved(robot, monkeypatch)
    robot.click("resume")
    assert played(robot) == shown


def test_a_late_save_does_not_bring_a_deleted_match_back(launch, monkeypatch):
    robot = launch(START)
    keeper = robot.window.keeper
    keeper.flush()
    with monkeypatch.context() as disk:
        leave_unsaved(robot, disk)
        keeper.delete_match(*keeper.matches.paths())
    keeper.flush()
    assert [keeper.matches.is_deleted(path) for path in keeper.matches.paths()] == [True]


def test_looking_at_a_finished_match_leaves_its_file_alone(launch):
    *_, end = random_match(3, 2, picks=1)
    window = launch().window
    window.keeper.matches.new_file().save(end)
    (path,) = window.keeper.matches.paths()
    os.utime(path, (1e9, 1e9))
    window.routes.resume(path)
    window.keeper.flush()
    assert path.stat().st_mtime == 1e9


def test_one_copy_keeps_the_settings_that_another_has_changed(two_copies, launch):
    for robot, change in zip(two_copies, ({"speed": Speed.SLOW}, {"volume": 10}), strict=True):
        robot.window.preferences.change(**change)
        robot.window.close()
    settings = launch().window.preferences.settings
    assert (settings.speed, settings.volume) == (Speed.SLOW, 10)


def test_an_unforeseen_error_is_logged_and_the_match_can_be_exported(launch, tmp_path):
    robot, error = launch(START), ZeroDivisionError("șapte")
    mishaps = Mishaps(robot.window)
    for _ in range(2):
        mishaps.note(type(error), error, None)
    robot.click("export")
    dialog = robot.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(tmp_path / "bug.rentz"))
    dialog.accept()
    assert read_match(tmp_path / "bug.rentz") == START
    assert (tmp_path / "data" / "errors.log").read_text("utf-8").count(
        "ZeroDivisionError: șapte"
    ) == 1
    robot.click("home")
    assert robot.find("resume")


def test_a_match_that_is_left_is_freed(qapp, launch):
    robot = launch(START)
    screen = weakref.ref(robot.window.play)
    robot.window.go_home()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert screen() is None


def test_leaving_a_match_frees_the_one_before(qapp, launch):
    robot = launch(START)
    sprite = weakref.ref(next(iter(robot.board.cloth._sprites.values())))
    gc.collect()  # Now only a full collection would come to it.
    robot.window.start_match(START)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    robot.window.go_home()
    assert sprite() is None


def test_a_monkey_breaks_nothing(launch):
    monkey = Monkey(launch(tempo=BRISK).window, seed=2)
    try:
        monkey.run(750)
    finally:
        speak(Language.ENGLISH)
    assert len(monkey.visited) > 3
