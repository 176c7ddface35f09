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
from rentz_desktop.ui.graphics import card_renderer
from rentz_desktop.ui.graphics.pixmap_cache import PixmapCache
from rentz_desktop.ui.screens.home import three_cards
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.overlays.seat_plate import SeatPlate
from rentz_desktop.ui.table.scene.sprite import Sprite
from rentz_desktop.ui.widgets.card_painter import CardPainter
from tests.matches import ENDS, game
from tests.ui.looking import SOLO

BRISK = Pace(0.05)
START = game(SOLO, hands=ENDS, actions="tricks")
FIRST_FRAME = """
import json, pathlib, sys
import rentz_desktop.cli
from PySide6.QtWidgets import QApplication
from rentz_desktop.ui.app.startup import open_window
from rentz_desktop.ui.screens.home.picture import HomePicture

window = open_window(pathlib.Path(sys.argv[1]))
window.grab()
while window.findChild(HomePicture).picture.isNull():
    QApplication.processEvents()
print(json.dumps([window.front.resume.isVisible(), list(sys.modules)]))
window.close()
"""
LATER = [
    "ai",
    "coach",
    "engine.deal",
    "engine.table",
    "ui.graphics.card_renderer",
    "ui.app.navigation",
    "ui.widgets.panels",
]


def forbidden(*arguments):
    raise AssertionError("this should have come from a cache")


def test_a_start_loads_only_what_the_home_screen_needs(launch, tmp_path):
    driver = launch()
    driver.click("solo")
    driver.click("deal")
    driver.window.close()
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
    driver = launch(START, pace=Pace(0.01))
    driver.wait_to_be_asked()
    timers = [*qapp.findChildren(QTimer), *driver.window.findChildren(QTimer)]
    driver.wait(lambda: not any(timer.isActive() for timer in timers), "the timers to stop")


def test_garbage_is_collected_on_the_gui_thread_alone(launch):
    driver, threads = launch(START), set()
    gc.callbacks.append(lambda phase, details: threads.add(threading.current_thread()))
    try:
        driver.play_until("round-over")
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}


def test_matches_leave_no_widgets_behind(qapp, launch):
    driver, counts = launch(), []
    for _ in range(3):
        driver.window.start_match(START)
        driver.play_until("round-over")
        driver.window.go_home()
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
    bake, threads = card_renderer.bake, set()

    def watched(order):
        threads.add(threading.current_thread())
        return bake(order)

    def watch():
        monkeypatch.setattr(card_renderer, "_cards", PixmapCache(megabytes=6))
        monkeypatch.setattr(card_renderer, "bake", watched)
        return threads

    return watch


def comes_to_look_like(driver, wanted):
    driver.wait(lambda: driver.window.grab().toImage() == wanted, "the finished picture")


def test_a_card_that_travels_is_not_baked_on_the_gui_thread(launch, bakers):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    threads = bakers()
    driver.click("9C")
    driver.wait(lambda: threads)
    assert threading.main_thread() not in threads


def test_the_pickers_cards_come_from_the_kiln_even_if_its_cache_is_too_small(
    launch, bakers, monkeypatch
):
    choosing = game(SOLO, hands=ENDS, neve=False)
    wanted = launch(choosing).window.grab().toImage()
    threads = bakers()
    monkeypatch.setattr(card_renderer, "_cards", PixmapCache(megabytes=0))
    driver = launch(pace=BRISK)
    driver.window.start_match(choosing)
    threads.clear()  # A table that opens has its first picture at once.
    comes_to_look_like(driver, wanted)
    assert driver.prompt == "picker"
    assert threads and threading.main_thread() not in threads


def test_the_picker_does_not_fade_in_with_blank_cards(launch, bakers, monkeypatch):
    driver = launch(game(SOLO, hands=ENDS, neve=True), pace=BRISK)
    driver.wait_to_be_asked()
    bakers()
    place = card_renderer.place
    monkeypatch.setattr(card_renderer, "place", lambda order, urgent=True: urgent and place(order))
    driver.click("look")
    driver.wait(
        lambda: (
            driver.prompt == "picker"
            and driver.table_widget.prompt.findChild(CardPainter).is_unfinished
        )
    )
    QTest.qWait(100)
    spot = driver.spot("king")
    assert driver.window.grab().toImage().pixel(
        spot
    ) == driver.table_widget.scene_view.grab().toImage().pixel(spot)
    monkeypatch.setattr(card_renderer, "place", place)
    driver.wait(lambda: driver.table_widget.prompt.graphicsEffect() is None, "the end of the fade")


def test_the_first_start_does_not_wait_for_its_picture(launch, bakers, tmp_path):
    window = launch().window
    wanted = window.grab().toImage()
    window.close()
    (tmp_path / "data" / "home.cache").unlink()
    threads = bakers()
    comes_to_look_like(launch(pace=BRISK), wanted)
    assert threads and threading.main_thread() not in threads


def test_a_plate_is_not_drawn_again_for_a_card_that_passes_beneath(launch, monkeypatch):
    driver = launch(START)
    wanted = driver.window.grab().toImage()
    monkeypatch.setattr(SeatPlate, "_draw", forbidden)
    assert driver.window.grab().toImage() == wanted


def test_a_plate_keeps_its_lettering_when_only_the_turn_moves_on(launch, monkeypatch):
    driver = launch(START)
    table_widget, wanted = driver.table_widget, driver.window.grab().toImage()
    state = table_widget.state
    monkeypatch.setattr(SeatPlate, "_draw_lettering", forbidden)
    table_widget.present(replace(state, turn=2), INSTANT)
    plates = table_widget.findChildren(SeatPlate)
    assert ["To play" in plate.accessibleName() for plate in plates] == [False, False, True]
    assert driver.window.grab().toImage() != wanted
    table_widget.present(state, INSTANT)
    assert driver.window.grab().toImage() == wanted


def test_a_moves_first_frame_bakes_nothing(launch, monkeypatch):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    with monkeypatch.context() as patch:
        patch.setattr(Sprite, "bake", forbidden)
        driver.window.play.session.submit(driver.legal[0])
        assert driver.table_widget.scene_view.is_moving
