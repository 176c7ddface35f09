"""Time the way from launch to a painted home screen, beside a bare PySide6 window.

It needs a display. The game starts with a half-played match to continue.
"""

import compileall
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rentz_desktop
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Kind, Player
from rentz_desktop.storage.matches import MatchStore, new_match

_RUNS = 15
_BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
"""
_GAME = """
import pathlib, sys
import rentz_desktop.cli
from rentz_desktop.ui.app import QApplication, open_window
window = open_window(pathlib.Path(sys.argv[1]))
"""
_UNTIL_PAINTED = """
import os, time
while not window.windowHandle().isExposed():
    QApplication.processEvents()
QApplication.processEvents()
print(time.process_time(), flush=True)
os._exit(0)
"""


def _launch(program: str, folder: str) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""
    began = time.perf_counter()
    command = [sys.executable, "-c", program + _UNTIL_PAINTED, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        busy = float(child.stdout.readline())
        return time.perf_counter() - began, busy


def main() -> None:
    compileall.compile_dir(Path(rentz_desktop.__file__).parent, quiet=1)
    game = new_match([Player(name, Kind.HUMAN) for name in "ABCD"], Rules.parse(4, {}))
    while len(game.round_scores) < 14:
        game = game.apply(random.choice(game.legal_actions()))
    with tempfile.TemporaryDirectory() as folder:
        MatchStore(Path(folder, "matches")).new_file().save(game)
        runs = [(_launch(_BARE, folder), _launch(_GAME, folder)) for _ in range(_RUNS)]
    for index, name in enumerate(("clock", "processor")):
        bare, ours = (statistics.median(run[side][index] for run in runs) for side in (0, 1))
        print(f"{name}: bare {bare:.3f} s, Rentz {ours:.3f} s, {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
