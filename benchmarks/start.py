"""Time the way from launch to a painted home screen, beside a bare PySide6 window.

It needs a display, and Linux for the folder of the user's data. The bare window is a
QMainWindow of the same size with one line of text, so it loads a font too.
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rentz_desktop
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.saved_setups import SavedSetup
from rentz_desktop.storage.settings import Language, SettingsFile

# Both programs report the end of their first frame, and then that of the home screen's picture.
_UNTIL_PAINTED = """
def until_painted():
    import os, sys, time
    from PySide6.QtWidgets import QApplication
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print(time.process_time(), flush=True)
    if "rentz_desktop" in sys.modules:
        from PySide6.QtCore import QEventLoop
        from rentz_desktop.ui.graphics.card_renderer import card_renderer
        while card_renderer().is_busy:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
    print(flush=True)
    window.close()
    os._exit(0)
"""
_BARE = """
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Rentz"))
window.resize(1280, 800)
window.show()
until_painted()
"""
# The real command, up to where it would enter the event loop.
_GAME = """
from rentz_desktop import cli
from PySide6.QtWidgets import QApplication
QApplication.exec = until_painted
cli.main([])
"""


def _launch(program: str, data: Path) -> tuple[float, float, float]:
    """Seconds to the first frame, on the clock and of the processor; and to the picture."""
    command = [sys.executable, "-c", _UNTIL_PAINTED + program]
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        busy = float(child.stdout.readline())
        clock = time.perf_counter() - began
        child.stdout.readline()
        return clock, busy, time.perf_counter() - began


def _furnish(data: Path, language: Language, half_played: bool) -> Path:
    """The folder of someone who has started the game before."""
    folder, players = data / "rentz-desktop", tuple(Player(name, Kind.HUMAN) for name in "ABCD")
    settings = {"language": language, "shared_table": SavedSetup(players)}
    SettingsFile(folder / "settings.json").update(settings)
    if half_played:
        game = new_match(players, Rules.parse(4, {}))
        while len(game.round_scores) < 14:
            game = game.apply(random.choice(game.legal_actions()))
        MatchStore(folder).add(game)
    _launch(_GAME, data)
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    compileall.compile_dir(Path(rentz_desktop.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        root, empty = Path(name), Path(name, "empty")
        cases = {
            "bare window": (_BARE, empty),
            "a match to continue": (_GAME, _furnish(root / "en", Language.ENGLISH, True)),
            "the same in Romanian": (_GAME, _furnish(root / "ro", Language.ROMANIAN, True)),
            "no match": (_GAME, _furnish(root / "none", Language.ENGLISH, False)),
            "the very first start": (_GAME, empty),
        }
        rounds = []
        for _ in range(runs):
            shutil.rmtree(empty, ignore_errors=True)
            rounds.append([_launch(*case) for case in cases.values()])
    medians = [
        [statistics.median(times) for times in zip(*case, strict=True)]
        for case in zip(*rounds, strict=True)
    ]
    for label, (clock, busy, whole) in zip(cases, medians, strict=True):
        print(f"{label}: {clock:.3f} s, {clock / medians[0][0]:.2f} times;", end=" ")
        print(f"processor {busy:.3f} s, {busy / medians[0][1]:.2f} times;", end=" ")
        print(f"with the picture {whole:.3f} s, {whole / medians[0][0]:.2f} times")


if __name__ == "__main__":
    main()
