"""Prints how long each step of each feature takes, on a small input and on a large one.

Of steps with the same name, the slowest counts. The window is drawn off screen at 1920×1080.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.services.analyses import Analyses
from rentz_desktop.ui.services.puzzle_checker import PuzzleChecker
from rentz_desktop.ui.services.puzzle_finder import PuzzleFinder
from rentz_desktop.ui.services.timing import INSTANT

from . import outside, study, window
from .steps import Feature

_FEATURES = {each.__name__: each for part in (window, study, outside) for each in part.FEATURES}
_QUIET_TICKS = 3
_UNAWAITED = Analyses, PuzzleChecker, PuzzleFinder  # The user does not wait for their work.


class _Time(NamedTuple):
    done: float  # Seconds until the window is painted and its background work has ended.
    pause: float  # The most processor time for which the window's thread could take no input.


def _is_working(app: Application) -> bool:
    running = (task for task in app.window.findChildren(Task) if task.is_running)
    return not all(isinstance(task.parent(), _UNAWAITED) for task in running)


def _time(app: Application, act: Callable[[], object]) -> _Time:
    loop, began, busy = QEventLoop(), time.perf_counter(), time.thread_time()
    pause, quiet, is_acting = 0.0, 0, True

    def tick() -> None:
        nonlocal busy, pause, quiet
        pause = max(pause, time.thread_time() - busy)
        quiet = 0 if is_acting or _is_working(app) else quiet + 1
        if quiet == _QUIET_TICKS:
            loop.quit()
        busy = time.thread_time()

    timer = QTimer(loop, interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    act()
    is_acting = False
    loop.exec()
    timer.stop()
    return _Time(time.perf_counter() - began, pause)


def _run(feature: Feature, is_large: bool) -> dict[str, _Time]:
    slowest: dict[str, _Time] = {}
    with tempfile.TemporaryDirectory() as folder:
        app = Application(Path(folder), INSTANT)
        app.window.resize(1920, 1080)
        app.window.show()
        for name, act in feature(UiDriver(app), is_large):
            _time(app, lambda: None)  # What the feature has prepared is not timed.
            slowest[name] = _Time(*map(max, _time(app, act), slowest.get(name, (0, 0))))
        app.quitting.quit_at_once()
        app.window.deleteLater()
    return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_FEATURES, default=_FEATURES)
    names = parser.parse_args().only
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    startup.prepare(QApplication([]))
    QApplication.setQuitOnLastWindowClosed(False)
    print(f"{'Milliseconds, small and large':36}{'until done':>16}{'longest pause':>16}")
    for name in names:
        small, large = (_run(_FEATURES[name], is_large) for is_large in (False, True))
        for step in small:
            figures = chain(*zip(small[step], large[step], strict=True))
            print(f"{step:36}" + "".join(f"{1000 * s:8.0f}" for s in figures), flush=True)


if __name__ == "__main__":
    main()
