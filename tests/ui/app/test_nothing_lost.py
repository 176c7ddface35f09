"""Slow and full disks, a second running copy, unexpected errors, and random input."""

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
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.crash_reporter import CrashReporter
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.services.saved_matches import MatchInUse
from rentz_desktop.ui.services.timing import INSTANT
from rentz_desktop.ui.table.scene.sprite import Sprite
from rentz_desktop.ui.text.translation import set_language
from tests.matches import ENDS, game, random_match
from tests.ui.looking import SOLO, played, said

START = game(SOLO, hands=ENDS, actions="tricks")


def full(handle):
    raise OSError(28, "No space left on device")


def saved(tmp_path):
    (path,) = (tmp_path / "data").rglob("*.rentz")
    return " ".join(map(str, read_match(path).table.played))


def test_quitting_at_once_keeps_the_move_whose_save_was_waiting(launch, tmp_path):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    driver.play.answer(card := driver.legal[0])
    driver.window.close()
    assert saved(tmp_path) == str(card)


def test_on_a_slow_disk_the_card_is_shown_but_the_next_move_waits(launch, qtbot, monkeypatch):
    driver, written = launch(START), threading.Event()
    driver.app.user_data.save_queue.flush()
    monkeypatch.setattr(os, "fsync", lambda handle: written.wait(20))
    match = driver.play.match
    try:
        with qtbot.waitSignal(match.driver.findChild(Task).done):
            driver.click("9C")
        driver.wait(lambda: match.driver.feed.has_caught_up)
        assert (played(driver), len(match.session.game.table.played)) == ("9C", 1)
    finally:
        written.set()
    driver.wait(lambda: len(played(driver).split()) > 1)


def test_saving_resumes_when_the_disk_has_room_again(launch, monkeypatch, tmp_path):
    driver = launch(START)
    driver.app.user_data.save_queue.flush()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        driver.click("9C")
        driver.wait(lambda: driver.window.dialogs)
        assert "No space left" in said(driver.window.front)
        driver.click("ok")
        driver.wait_to_be_asked()
        assert (driver.window.dialogs, saved(tmp_path)) == ([], "")
    shown = played(driver)
    driver.window.close()
    assert saved(tmp_path) == shown


@pytest.fixture
def two_copies(launch, tmp_path):
    """Two programs on one folder, as when it is shared between two computers."""
    first = launch(START)
    first.app.user_data.save_queue.flush()
    second = Application(tmp_path / "data", INSTANT)
    second.window.show()
    yield first, UiDriver(second)
    second.quitting.quit_at_once()
    second.window.deleteLater()


def test_a_match_is_open_in_one_copy_at_a_time(two_copies):
    first, second = two_copies
    second.click("resume")
    second.wait(lambda: second.window.dialogs)
    assert "open elsewhere" in said(second.window.front)
    second.click("ok")
    first.click("9C")
    first.window.close()
    second.click("resume")
    assert played(second).startswith("9C")


def leave_unsaved(driver, disk):
    """Play on a full disk and go home. Returns what was played."""
    disk.setattr(os, "fsync", full)
    driver.click("9C")
    driver.wait(lambda: driver.window.dialogs)
    driver.click("ok")
    driver.wait_to_be_asked()
    shown = played(driver)
    driver.app.go_home()
    return shown


def test_a_match_with_unsaved_moves_is_kept_from_other_copies(two_copies, monkeypatch, tmp_path):
    first, second = two_copies
    (path,) = second.app.user_data.matches.store.paths()
    with monkeypatch.context() as disk:
        shown = leave_unsaved(first, disk)
        with pytest.raises(MatchInUse):
            second.app.user_data.matches.open(path)
    first.app.go_home()
    assert second.app.user_data.matches.open(path)
    assert saved(tmp_path) == shown


def test_continue_has_the_moves_that_the_disk_did_not_take(launch, monkeypatch):
    driver = launch(START)
    driver.app.user_data.save_queue.flush()
    shown = leave_unsaved(driver, monkeypatch)
    driver.click("resume")
    assert played(driver) == shown


def test_a_match_with_unsaved_moves_cannot_be_deleted(launch, monkeypatch, tmp_path):
    driver = launch(START)
    user_data = driver.app.user_data
    user_data.save_queue.flush()
    with monkeypatch.context() as disk:
        shown = leave_unsaved(driver, disk)
        with pytest.raises(OSError, match="not saved"):
            user_data.matches.delete(*user_data.matches.store.paths())
    user_data.save_queue.flush()
    assert saved(tmp_path) == shown


def test_looking_at_a_finished_match_leaves_its_file_alone(launch):
    *_, end = random_match(3, 2, picks=1)
    app = launch().app
    app.user_data.matches.store.add(end)
    (path,) = app.user_data.matches.store.paths()
    os.utime(path, (1e9, 1e9))
    app.controllers.files.resume(path)
    app.user_data.save_queue.flush()
    assert path.stat().st_mtime == 1e9


def test_one_copy_keeps_the_settings_that_another_has_changed(two_copies, launch):
    for driver, change in zip(two_copies, ({"speed": Speed.SLOW}, {"volume": 10}), strict=True):
        driver.app.preferences.change(**change)
        driver.window.close()
    settings = launch().app.preferences.settings
    assert (settings.speed, settings.volume) == (Speed.SLOW, 10)


def test_an_unforeseen_error_is_logged_and_the_match_can_be_exported(launch, tmp_path):
    driver, error = launch(START), ZeroDivisionError("șapte")
    reporter = CrashReporter(driver.app)
    for _ in range(2):
        reporter.report(type(error), error, None)
    driver.click("export")
    dialog = driver.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(tmp_path / "bug.rentz"))
    dialog.accept()
    assert read_match(tmp_path / "bug.rentz") == START
    assert (tmp_path / "data" / "errors.log").read_text("utf-8").count(
        "ZeroDivisionError: șapte"
    ) == 1
    driver.click("home")
    assert driver.find("resume")


def test_a_match_that_is_left_is_freed(qapp, launch):
    driver = launch(START)
    screen = weakref.ref(driver.play)
    driver.app.go_home()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert screen() is None


def test_leaving_a_match_frees_the_one_before(qapp, launch):
    gc.collect()  # So that every sprite that is left belongs to this match.
    driver = launch(START)
    sprite = weakref.ref(
        next(each for each in reversed(gc.get_objects()) if isinstance(each, Sprite))
    )
    gc.collect()  # Now only a full collection would come to it.
    driver.start(START)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    driver.app.go_home()
    assert sprite() is None


def test_a_monkey_breaks_nothing(launch):
    monkey = Monkey(launch(pace=BRISK).app, seed=2)
    try:
        monkey.run(750)
    finally:
        set_language(Language.ENGLISH)
    assert len(monkey.visited) > 3
