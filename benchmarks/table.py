"""Measure the table with six players, in a real window: frames, memory, and the idle processor.

It needs a display of at least 1920×1080, and reads the memory from Linux's /proc.
"""

import argparse
import re
import statistics
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Kind, Player
from rentz_desktop.storage.matches import new_match
from rentz_desktop.ui import app
from rentz_desktop.ui.pace import INSTANT, Pace
from rentz_desktop.ui.robot import Robot
from rentz_desktop.ui.window import MainWindow


class _TimedWindow(MainWindow):
    """A frame is one update of the window: all its painting, and the flush to the screen."""

    frames: list[float] | None = None

    def event(self, event: QEvent) -> bool:
        began, is_frame = time.perf_counter(), event.type() == QEvent.Type.UpdateRequest
        handled = super().event(event)
        if is_frame and self.frames is not None:
            self.frames.append(1000 * (time.perf_counter() - began))
        return handled


def _deal(window: MainWindow, first: Kind, others: Kind, picks: int) -> None:
    players = [Player(name, first if name == "A" else others) for name in "ABCDEF"]
    window.start_match(new_match(players, Rules.parse(6, {"picks": picks})))


def _let_pass(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def _megabytes(key: str) -> float:
    found = re.search(rf"{key}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")


def frames(folder: Path) -> None:
    window = _TimedWindow(folder, Pace(0.5))
    window.resize(1920, 1080)
    window.show()
    _deal(window, Kind.EXPERT, Kind.EXPERT, 1)
    _let_pass(0.2)
    window.frames = times = list[float]()
    _let_pass(90)
    window.close()
    cuts = statistics.quantiles(times, n=100)
    quick = sum(ms < 16 for ms in times) / len(times)
    print(f"{len(times)} frames: {quick:.1%} under 16 ms; median {cuts[49]:.1f} ms, ", end="")
    print(f"99th percentile {cuts[98]:.1f} ms, longest {max(times):.0f} ms")


def memory(folder: Path) -> None:
    window = MainWindow(folder, INSTANT)
    window.resize(1280, 800)
    window.show()
    robot, sizes = Robot(window), []
    for _ in range(10):
        _deal(window, Kind.HUMAN, Kind.HARD, 2)
        robot.play_until("match-over")
        sizes.append(round(_megabytes("VmRSS")))
    _deal(window, Kind.HUMAN, Kind.EXPERT, 1)
    robot.wait_to_be_asked()
    _let_pass(1)
    busy = time.process_time()
    _let_pass(20)
    print(f"MB after each match: {sizes}; peak {_megabytes('VmHWM'):.0f}")
    print(f"Processor time in 20 idle seconds: {1000 * (time.process_time() - busy):.0f} ms")
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["frames", "memory"])
    parser.add_argument("--slow-disk", action="store_true", help="each save takes half a second")
    options = parser.parse_args()
    app.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "frames":
            slow = mock.patch("os.fsync", lambda handle: time.sleep(0.5))
            with slow if options.slow_disk else nullcontext():
                frames(Path(folder))
        else:
            memory(Path(folder))


if __name__ == "__main__":
    main()
