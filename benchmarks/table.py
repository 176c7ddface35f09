"""Measure the table with six players, in a real window: frames, memory, and the idle processor.

It needs a display of at least 1920×1080, and reads the memory from Linux's /proc.
"""

import argparse
import math
import os
import random
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from rentz_desktop.engine import Game
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.pictures import PictureUse
from rentz_desktop.storage.settings import Settings
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.graphics import own_picture
from rentz_desktop.ui.graphics.looks import BACKS, TABLES
from rentz_desktop.ui.services.timing import INSTANT, Pace
from rentz_desktop.ui.table.scene.view import SceneView

_FULL_HD = QSize(1920, 1080)
_PAINTS = (QEvent.Type.UpdateRequest, QEvent.Type.Expose)
_IDLE_MS = 1.5

Clock = Callable[[], float]  # In milliseconds.


def _clock(slower: float | None) -> Clock:
    """The wall clock, or the GUI thread's processor time on a processor that is so much slower."""
    if slower is None:
        return lambda: 1000 * time.perf_counter()
    return lambda: 1000 * slower * time.thread_time()


class _Stopwatch(QObject):
    """Times frames by a pulse of 1 ms, which stops whenever the GUI thread is held up.

    A frame takes from when the thread was last idle, or the frame before it was done, until it is
    on the screen. So it holds the move that began it, garbage collection and waits for the GIL.
    """

    def __init__(self, window: QWidget, now: Clock, scene_view: SceneView | None = None) -> None:
        super().__init__(window)
        self._now = now
        self.frames: list[float] = []
        self.steps: list[float] = []  # The frames in which the window's size has changed.
        self.gaps: list[float] = []  # From one frame to the next, while cards travel.
        self._scene_view, self._painted, self._kind = scene_view, False, self.frames
        self._last_pulse = self._began = now()
        self._last_in_motion: float | None = None
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)
        pulse = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(self._on_pulse)
        pulse.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() in _PAINTS
        if event.type() == QEvent.Type.Resize:
            self._kind = self.steps
        return False

    def _on_pulse(self) -> None:
        now, moving = self._now(), self._scene_view is not None and self._scene_view.is_moving
        if self._painted:
            self._kind.append(now - self._began)
            self._kind = self.frames
            if self._last_in_motion:
                self.gaps.append(now - self._last_in_motion)
            self._last_in_motion = now
        if self._painted or now - self._last_pulse < _IDLE_MS:
            self._began = now
        if not moving:
            self._last_in_motion = None
        self._last_pulse, self._painted = now, False


def _report(what: str, times: list[float], limit: int) -> None:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    quick = sum(ms < limit for ms in times) / len(times)
    print(f"{len(times)} {what}: {quick:.1%} under {limit} ms; median {cuts[49]:.1f} ms,", end=" ")
    print(f"mean {statistics.mean(times):.1f} ms,", end=" ")
    print(f"99th percentile {cuts[98]:.1f} ms, longest {max(times):.0f} ms")


def _deal(app: Application, first: Kind, others: Kind, picks: int, played: int = 0) -> None:
    players = [Player(name, first if name == "A" else others) for name in "ABCDEF"]
    setup = new_match(players, Rules.parse(6, {"picks": picks})).setup
    game = Game.begin(replace(setup, seed=random.getrandbits(32), first_chooser=0))
    while len(game.round_scores) < played:
        game = game.apply(random.choice(game.legal_actions()))
    app.controllers.current.start(game)


def _let_pass(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def _status(key: str) -> int:
    found = re.search(rf"^{key}:\s*(\d+)", Path("/proc/self/status").read_text(), re.MULTILINE)
    assert found is not None
    return int(found[1])


def _stolen() -> float:
    """Seconds for which a virtual machine's host has kept the processors from it."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _drag_the_corner(window: QWidget) -> None:
    """To two thirds of the size or back, in two seconds of sixty steps; then it rests for two."""
    began = time.perf_counter()

    def step() -> None:
        drags, seconds = divmod(time.perf_counter() - began, 4)
        shrunk = (1 - math.cos((drags + min(1, seconds / 2)) * math.pi)) / 6
        window.windowHandle().resize(_FULL_HD * (1 - shrunk))

    hand = QTimer(window, interval=16, timerType=Qt.TimerType.PreciseTimer)
    hand.timeout.connect(step)
    hand.start()
    window.windowHandle().visibleChanged.connect(hand.stop)


def _drag_a_bare_window(seconds: float, now: Clock) -> None:
    window = QMainWindow()
    window.resize(_FULL_HD)
    window.show()
    _let_pass(0.2)
    stopwatch = _Stopwatch(window, now)
    _drag_the_corner(window)
    _let_pass(seconds)
    window.close()
    _report("steps of a bare window's drag", stopwatch.steps, 33)


def frames(folder: Path, options: argparse.Namespace) -> None:
    seconds, human, resizing = options.seconds, options.human, options.what == "resize"
    app, now = Application(folder, Pace(0.5)), _clock(options.slower)
    app.preferences.change(table=options.table, back=options.back)
    for use in PictureUse if options.picture else ():
        app.preferences.keep_picture(use, own_picture.as_jpeg(options.picture, use))
    window = app.window
    window.resize(_FULL_HD)
    window.show()
    _deal(app, Kind.HUMAN if human else Kind.EXPERT, Kind.EXPERT, 7, options.played)
    _let_pass(0.2)
    driver, end, stolen = UiDriver(app), time.monotonic() + seconds, _stolen()
    stopwatch = _Stopwatch(window, now, driver.table_widget.scene_view)
    if resizing:
        _drag_the_corner(window)
    while time.monotonic() < end:
        if human:
            driver.wait_to_be_asked()
        _let_pass(0.4)
        if human:
            driver.answer()
    window.close()
    print(f"The host took the processors away for {_stolen() - stolen:.1f} s")
    _report("frames", stopwatch.frames, 16)
    if options.slower is None:
        _report("gaps between frames", stopwatch.gaps, 25)
    if resizing:
        _report("steps of a drag", stopwatch.steps, 33)
        window.deleteLater()
        _drag_a_bare_window(seconds, now)


def memory(folder: Path, matches: int) -> None:
    app = Application(folder, INSTANT)
    window = app.window
    window.resize(1280, 800)
    window.show()
    driver, sizes = UiDriver(app), []
    for _ in range(matches):
        _deal(app, Kind.HUMAN, Kind.HARD, 2)
        driver.play_until("match-over")
        sizes.append(round(_status("VmRSS") / 1024, 1))
    _deal(app, Kind.HUMAN, Kind.EXPERT, 1)
    driver.play_until("round-over")
    print(f"MB after each match: {sizes}; peak {_status('VmHWM') / 1024:.0f}")
    _let_pass(3)
    busy, sleeps = time.process_time(), _status("voluntary_ctxt_switches")
    _let_pass(20)
    busy, sleeps = time.process_time() - busy, _status("voluntary_ctxt_switches") - sleeps
    print(f"In 20 idle seconds: {1000 * busy:.1f} ms of the processor, {sleeps - 1} wake-ups")
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["frames", "resize", "memory"])
    parser.add_argument("--human", action="store_true", help="one seat's hand is on the screen")
    parser.add_argument("--slow-disk", action="store_true", help="each save takes half a second")
    parser.add_argument("--seconds", type=float, default=90, help="of frames or of resizing")
    parser.add_argument("--slower", type=float, help="count processor time, times this factor")
    parser.add_argument("--seed", type=int, default=1, help="of the deals")
    parser.add_argument("--table", choices=TABLES, default=Settings.table)
    parser.add_argument("--back", choices=BACKS, default=Settings.back)
    parser.add_argument("--picture", type=Path, help="to use for the table and for the back")
    parser.add_argument("--played", type=int, default=0, help="rounds before the first frame")
    parser.add_argument("--matches", type=int, default=10, help="for the memory")
    options = parser.parse_args()
    random.seed(options.seed)
    startup.prepare(QApplication([]))
    if options.slow_disk:
        os.fsync = lambda fd: time.sleep(0.5)
    with tempfile.TemporaryDirectory() as name:
        if options.what == "memory":
            memory(Path(name), options.matches)
        else:
            frames(Path(name), options)


if __name__ == "__main__":
    main()
