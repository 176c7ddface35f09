"""What keeps the game quick and small, as far as that can be seen without a clock."""

import gc
import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QSize, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from rentz_desktop.storage import summary_cache
from rentz_desktop.ui.graphics import card_renderer as rendering
from rentz_desktop.ui.graphics import felt, images, shapes, text
from rentz_desktop.ui.graphics.pixmap_cache import PixmapCache
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.overlays.seat_plate import SeatPlate
from tests.matches import ENDS, game
from tests.ui.looking import SOLO, said, screenshot

BRISK = Pace(0.05)
START = game(SOLO, hands=ENDS, actions="tricks")
FIRST_FRAME = """
import json, pathlib, sys
import rentz_desktop.cli
from rentz_desktop.ui.app import application, startup

startup.start_qt()
window = application.Application(pathlib.Path(sys.argv[1])).window
window.show()
window.grab()
print(json.dumps([window.front.resume.isVisible(), list(sys.modules)]))
window.close()
"""
LATER = ["ai", "coach", "match", "remote.messages", "ui.app.controllers", "ui.table"]


def is_running(animation):
    return animation.state() == QAbstractAnimation.State.Running


def forbidden(*arguments):
    raise AssertionError("this should have come from a cache")


def test_a_start_loads_only_what_the_home_screen_needs(launch, tmp_path):
    driver = launch()
    driver.click("solo")
    driver.click("deal")
    driver.window.close()
    command = [sys.executable, "-c", FIRST_FRAME, tmp_path / "data"]
    can_continue, modules = json.loads(subprocess.check_output(command, timeout=120))
    assert can_continue
    assert not {f"rentz_desktop.{name}" for name in LATER} & set(modules)


def test_a_match_loads_no_server_sound_library_or_kernel_until_it_needs_them():
    script = "import sys, rentz_desktop.ui.app.controllers; print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", script], text=True, timeout=120
    ).split()
    late = {"aiohttp", "asyncio", "segno", "wakepy", "miniaudio", "rentz_desktop.ai.kernel.policy"}
    assert not late & set(modules)


def test_the_source_of_the_screens_is_not_kept_in_memory():
    script = "import linecache, rentz_desktop.ui.app.startup; print(*linecache.cache)"
    kept = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
    assert "screens" not in kept


def test_a_start_replays_no_match(launch, monkeypatch):
    launch(START).window.close()
    monkeypatch.setattr(summary_cache, "read_match", forbidden)
    assert launch().find("resume").accessibleDescription() == "Round 1 of 21"


@pytest.mark.parametrize("content", [b"", b"{", b"\xff" * 3_000_000], ids=len)
def test_spoiled_caches_change_nothing(launch, tmp_path, content):
    launch(START).window.close()
    driver = launch()
    before = screenshot(driver)
    driver.window.close()
    for name in ("notices", "continue"):
        (tmp_path / "data" / f"{name}.cache").write_bytes(content)
    assert screenshot(launch()) == before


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
        driver.start(START)
        driver.play_until("round-over")
        driver.app.go_home()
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


def watch_rendering(monkeypatch, megabytes=3):
    """Empty the cache of cards, and return the threads that render from now on."""
    draw, threads = rendering.draw_card, set()

    def watched(spec):
        threads.add(threading.get_ident())
        return draw(spec)

    monkeypatch.setattr(rendering.card_renderer(), "cache", PixmapCache(megabytes))
    monkeypatch.setattr(rendering, "draw_card", watched)
    return threads


def test_the_home_screens_cards_are_not_rendered_on_the_gui_thread(launch, monkeypatch):
    threads = watch_rendering(monkeypatch)
    screenshot(launch())
    assert threads and threading.get_ident() not in threads


def test_a_card_that_travels_is_not_rendered_on_the_gui_thread(launch, monkeypatch):
    driver = launch(START, pace=BRISK)
    driver.wait_to_be_asked()
    threads = watch_rendering(monkeypatch)
    driver.click("9C")
    driver.wait(lambda: threads)
    assert threading.get_ident() not in threads


def test_the_picker_gets_its_cards_even_if_the_cache_is_too_small(launch, monkeypatch):
    choosing = game(SOLO, hands=ENDS, neve=False)
    wanted = screenshot(launch(choosing))
    watch_rendering(monkeypatch, megabytes=0)
    assert screenshot(launch(choosing)) == wanted


def test_the_picker_does_not_fade_in_with_blank_cards(launch, monkeypatch):
    driver, may_render = launch(game(SOLO, hands=ENDS, neve=True), pace=BRISK), threading.Event()
    driver.wait_to_be_asked()
    watch_rendering(monkeypatch)
    draw = rendering.draw_card
    monkeypatch.setattr(rendering, "draw_card", lambda spec: may_render.wait(20) and draw(spec))
    driver.click("look")
    driver.wait(lambda: driver.prompt == "picker")
    driver.wait(lambda: not any(map(is_running, driver.window.findChildren(QAbstractAnimation))))
    spot, table = driver.spot("king"), driver.table_widget.scene_view.grab().toImage()
    shown = driver.window.grab().toImage()
    may_render.set()
    assert shown.pixel(spot) == table.pixel(spot)
    driver.wait(lambda: driver.table_widget.prompt.graphicsEffect() is None, "the end of the fade")


def test_nothing_is_drawn_again_for_a_passing_card_or_a_step_of_a_drag(launch, monkeypatch):
    driver = launch(START)
    wanted = screenshot(driver)
    monkeypatch.setattr(shapes, "box", None)  # Drawing any part of the table needs one of these.
    monkeypatch.setattr(text, "draw_line", None)
    monkeypatch.setattr(felt, "draw_surface", None)
    assert screenshot(driver) == wanted
    driver.table_widget.resize(driver.table_widget.size() + QSize(21, 0))
    assert driver.table_widget.grab().width() == wanted.width() + 21
    monkeypatch.undo()


def test_a_plate_keeps_its_text_when_only_the_turn_moves_on(launch, monkeypatch):
    driver = launch(START)
    table_widget, wanted = driver.table_widget, screenshot(driver)
    state = table_widget.state
    monkeypatch.setattr(images, "draw_emblem", None)  # It is drawn with the text.
    table_widget.present(replace(state, turn=2), INSTANT)
    plates = table_widget.findChildren(SeatPlate)
    assert ["To play" in plate.accessibleName() for plate in plates] == [False, False, True]
    assert driver.window.grab().toImage() != wanted
    table_widget.present(state, INSTANT)
    assert screenshot(driver) == wanted


def test_the_panels_follow_a_travelling_card_and_end_as_without_motion(launch):
    driver = launch(START)
    table_widget = driver.table_widget
    state = table_widget.state
    following = replace(state, turn=2, legal=None)
    table_widget.present(following, INSTANT)
    wanted = said(table_widget), screenshot(driver)
    for end_early in (False, True):
        table_widget.present(state, INSTANT)
        table_widget.present(following, Pace(1))
        assert "Your turn" in said(table_widget)
        if end_early:
            table_widget.finish()
        driver.wait(lambda: not table_widget.scene_view.is_moving)
        assert (said(table_widget), screenshot(driver)) == wanted


def test_no_panel_lags_behind_the_covering_of_a_hand(launch):
    driver = launch(START)
    driver.app.preferences.change(tracker=True)
    table_widget, tracker = driver.table_widget, driver.find("tracker")
    state = table_widget.state
    covered = replace(state, frame=replace(state.frame, hands={}), owner=None, legal=None)
    table_widget.present(covered, INSTANT)
    wanted = tracker.accessibleName()
    table_widget.present(state, INSTANT)
    assert tracker.accessibleName() != wanted
    table_widget.present(covered, Pace(1))
    assert table_widget.scene_view.is_moving and tracker.accessibleName() == wanted
