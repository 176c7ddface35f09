"""What keeps the game quick and small, as far as that can be seen without a clock."""

import gc
import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rentz_desktop.storage import summary_cache
from rentz_desktop.ui import kiln
from rentz_desktop.ui.pace import INSTANT, Pace
from rentz_desktop.ui.pixmaps import PixmapCache
from rentz_desktop.ui.screens import three_cards
from rentz_desktop.ui.table.plate import Plate
from rentz_desktop.ui.table.rack import Rack
from rentz_desktop.ui.table.sprite import Sprite
from tests.matches import ENDS, game
from tests.ui.looking import SOLO

BRISK = Pace(0.05)
START = game(SOLO, hands=ENDS, actions="tricks")
FIRST_FRAME = """
import json, pathlib, sys
import rentz_desktop.cli
from PySide6.QtWidgets import QApplication
from rentz_desktop.ui.app import open_window
from rentz_desktop.ui.screens.still import Still

window = open_window(pathlib.Path(sys.argv[1]))
window.grab()
while window.findChild(Still).picture.isNull():
    QApplication.processEvents()
print(json.dumps([window.front.resume.isVisible(), list(sys.modules)]))
window.close()
"""
LATER = ["ai", "coach", "engine.deal", "engine.table", "ui.kiln", "ui.routes", "ui.widgets.panels"]


def forbidden(*arguments):
    raise AssertionError("this should have come from a cache")


def test_a_start_loads_only_what_the_home_screen_needs(launch, tmp_path):
    robot = launch()
    robot.click("solo")
    robot.click("deal")
    robot.window.close()
    command = [sys.executable, "-c", FIRST_FRAME, tmp_path / "data"]
    for _ in range(2):  # The first start at a size draws the picture.
        can_continue, modules = json.loads(subprocess.check_output(command, timeout=120))
    assert can_continue
    assert not {f"rentz_desktop.{name}" for name in LATER} & set(modules)


def test_a_start_replays_no_match(launch, monkeypatch):
    launch(START).window.close()
    monkeypatch.setattr(summary_cache, "read_match", forbidden)
    assert launch().find("resume").accessibleDescription() == "Round 1 of 21"


def test_the_kept_home_picture_is_the_drawn_one(launch, monkeypatch):
    drawn = launch().window.grab().toImage()
    monkeypatch.setattr(three_cards, "three_cards", forbidden)
    assert launch().window.grab().toImage() == drawn


@pytest.mark.parametrize("content", [b"", b"{", b"\xff" * 3_000_000], ids=len)
def test_spoiled_caches_change_nothing(launch, tmp_path, content):
    launch(START).window.close()
    window = launch().window
    before = window.grab().toImage()
    window.close()
    for name in ("home", "continue"):
        (tmp_path / "data" / f"{name}.cache").write_bytes(content)
    assert launch().window.grab().toImage() == before


def test_no_timer_runs_while_the_table_waits_for_a_person(qapp, launch):
    robot = launch(START, tempo=Pace(0.01))
    robot.wait_to_be_asked()
    timers = [*qapp.findChildren(QTimer), *robot.window.findChildren(QTimer)]
    robot.wait(lambda: not any(timer.isActive() for timer in timers), "the timers to stop")


def test_garbage_is_collected_on_the_gui_thread_alone(launch):
    robot, threads = launch(START), set()
    gc.callbacks.append(lambda phase, details: threads.add(threading.current_thread()))
    try:
        robot.play_until("round-over")
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}


def test_matches_leave_no_widgets_behind(qapp, launch):
    robot, counts = launch(), []
    for _ in range(3):
        robot.window.start_match(START)
        robot.play_until("round-over")
        robot.window.go_home()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        counts.append(sum(isinstance(each, QWidget) for each in gc.get_objects()))
    assert counts[1] == counts[2]


def test_a_full_cache_drops_the_pixmap_that_was_used_longest_ago():
    cache, half = PixmapCache(megabytes=1), QImage(512, 256, QImage.Format.Format_RGB32)
    for key in "aab":
        cache.store(key, half)
    cache.find("a")
    cache.store("c", half)
    assert [key for key in "abc" if cache.find(key)] == ["a", "c"]


@pytest.fixture
def bakers(monkeypatch):
    """Call it to empty the kiln. It returns the threads that bake from then on."""
    bake, threads = kiln.bake, set()

    def watched(order):
        threads.add(threading.current_thread())
        return bake(order)

    def watch():
        monkeypatch.setattr(kiln, "_cards", PixmapCache(megabytes=6))
        monkeypatch.setattr(kiln, "bake", watched)
        return threads

    return watch


def comes_to_look_like(robot, wanted):
    robot.wait(lambda: robot.window.grab().toImage() == wanted, "the finished picture")


def test_a_card_that_travels_is_not_baked_on_the_gui_thread(launch, bakers):
    robot = launch(START, tempo=BRISK)
    robot.wait_to_be_asked()
    threads = bakers()
    robot.click("9C")
    robot.wait(lambda: threads)
    assert threading.main_thread() not in threads


def test_the_pickers_cards_come_from_the_kiln_even_if_its_cache_is_too_small(
    launch, bakers, monkeypatch
):
    choosing = game(SOLO, hands=ENDS, neve=False)
    wanted = launch(choosing).window.grab().toImage()
    threads = bakers()
    monkeypatch.setattr(kiln, "_cards", PixmapCache(megabytes=0))
    robot = launch(tempo=BRISK)
    robot.window.start_match(choosing)
    threads.clear()  # A table that opens has its first picture at once.
    comes_to_look_like(robot, wanted)
    assert robot.prompt == "picker"
    assert threads and threading.main_thread() not in threads


def test_the_picker_does_not_fade_in_with_blank_cards(launch, bakers, monkeypatch):
    robot = launch(game(SOLO, hands=ENDS, neve=True), tempo=BRISK)
    robot.wait_to_be_asked()
    bakers()
    place = kiln.place
    monkeypatch.setattr(kiln, "place", lambda order, urgent=True: urgent and place(order))
    robot.click("look")
    robot.wait(
        lambda: robot.prompt == "picker" and robot.board.prompt.findChild(Rack).is_unfinished
    )
    QTest.qWait(100)
    spot = robot.spot("king")
    assert robot.window.grab().toImage().pixel(spot) == robot.board.cloth.grab().toImage().pixel(
        spot
    )
    monkeypatch.setattr(kiln, "place", place)
    robot.wait(lambda: robot.board.prompt.graphicsEffect() is None, "the end of the fade")


def test_the_first_start_does_not_wait_for_its_picture(launch, bakers, tmp_path):
    window = launch().window
    wanted = window.grab().toImage()
    window.close()
    (tmp_path / "data" / "home.cache").unlink()
    threads = bakers()
    comes_to_look_like(launch(tempo=BRISK), wanted)
    assert threads and threading.main_thread() not in threads


def test_a_plate_is_not_drawn_again_for_a_card_that_passes_beneath(launch, monkeypatch):
    robot = launch(START)
    wanted = robot.window.grab().toImage()
    monkeypatch.setattr(Plate, "_draw", forbidden)
    assert robot.window.grab().toImage() == wanted


def test_a_plate_keeps_its_lettering_when_only_the_turn_moves_on(launch, monkeypatch):
    robot = launch(START)
    board, wanted = robot.board, robot.window.grab().toImage()
    picture = board.picture
    monkeypatch.setattr(Plate, "_draw_lettering", forbidden)
    board.present(replace(picture, turn=2), INSTANT)
    plates = board.findChildren(Plate)
    assert ["To play" in plate.accessibleName() for plate in plates] == [False, False, True]
    assert robot.window.grab().toImage() != wanted
    board.present(picture, INSTANT)
    assert robot.window.grab().toImage() == wanted


def test_a_moves_first_frame_bakes_nothing(launch, monkeypatch):
    robot = launch(START, tempo=BRISK)
    robot.wait_to_be_asked()
    with monkeypatch.context() as patch:
        patch.setattr(Sprite, "bake", forbidden)
        robot.window.play.session.submit(robot.legal[0])
        assert robot.board.cloth.is_moving
