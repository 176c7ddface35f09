"""Times each kind of tap on the longest score pad, until the window has been painted."""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rentz_desktop.engine import pad_edits
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.pad import Pad
from rentz_desktop.engine.pad_rounds import MOST_ENTRIES
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_pad
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver

_SEATS = 6
_PAUSE_MS = 30
# A round of Totals fills the pad. The sheet is then looked at, and the round is undone.
_TAPS = (
    *("totals-minus", "key-8", "cell-Q-0", "key-4", "cell-D-0", "key-12", "cell-KH-0", "save"),
    *("sheet", "back", "undo", "menu", "names", "down-0", "done", "undo"),
)


def nearly_full_pad() -> Pad:
    """Six players, and only Totals, which takes the most work to score and to store."""
    players = [Player(f"Player {seat + 1}", Kind.HUMAN) for seat in range(_SEATS)]
    pad = pad_edits.with_length(new_pad(players, Rules.parse(_SEATS, {}), 0), MOST_ENTRIES)
    rng = random.Random(0)
    for _ in range(MOST_ENTRIES - 1):
        draft, taker = pad.new_draft(Contract.TOTALS_MINUS), rng.randrange(_SEATS)
        for part in draft.parts:
            draft = draft.with_count(part, taker, draft.rules.supply(part))
        pad = pad.with_draft_written(draft)
    return pad


def main(folder: Path, repeats: int) -> None:
    app = Application(folder)
    app.window.resize(1920, 1080)
    app.window.show()
    driver, times = UiDriver(app), defaultdict[str, list[float]](list)
    driver.start(nearly_full_pad())
    for name in _TAPS * repeats:
        QTest.qWait(_PAUSE_MS)
        spot, began = driver.spot(name), time.perf_counter()
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        QApplication.processEvents()  # Lays the window out, and paints it.
        times[name].append(1000 * (time.perf_counter() - began))
    for name, taken in times.items():
        print(f"{name}: median {statistics.median(taken):.0f} ms, longest {max(taken):.0f} ms")
    app.window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=20)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    startup.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), options.repeats)
