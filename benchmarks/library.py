"""Times the screens, an outside file and a move over many stored files, with the longest pause."""

import argparse
import gc
import os
import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.pad_rounds import PadRound, Points
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match, new_pad
from rentz_desktop.storage.files import as_json
from rentz_desktop.storage.matches import FINISHED, Match, suffix_of
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.screens.moving.progress_dialog import ProgressDialog
from rentz_desktop.ui.widgets.players_form import usual_players
from rentz_desktop.ui.widgets.screen import Screen

_DIFFERENT = 10
_TICK_MS = 10
_REST_SECONDS = 2.0  # Long enough for the garbage collection that follows the work.


def whole_match(rng: random.Random) -> Match:
    """A match with help, so that the statistics do not go on to analyse it."""
    game = new_match(usual_players(1), Rules.parse(4, {}), open_hands=True)
    while game.to_move is not None:
        game = game.apply(rng.choice(game.legal_actions()))
    return game


def whole_pad(rng: random.Random) -> Match:
    pad = new_pad(usual_players(4), Rules.parse(4, {}), 0)
    while not pad.sheet.is_complete:
        pick = Pick(rng.choice(pad.sheet.remaining(pad.sheet.next_chooser)), False)
        points = Points(tuple(rng.randrange(-300, 300) for _ in range(4)))
        pad = pad.with_entry(len(pad.entries), PadRound(pad.sheet.next_chooser, pick, points))
    return pad


def fill(folder: Path, count: int, make: Callable[[random.Random], Match]) -> None:
    """Each file gets a start of its own, or the statistics would count it as a copy."""
    originals = [make(random.Random(seed)) for seed in range(_DIFFERENT)]
    (folder / FINISHED).mkdir(parents=True)
    for number in range(count):
        match, started = (
            originals[number % _DIFFERENT],
            datetime(2020, 1, 1) + timedelta(hours=number),
        )
        match = replace(match, setup=replace(match.setup, started=started.isoformat()))
        (folder / FINISHED / f"{number}{suffix_of(match)}").write_bytes(as_json(match.to_record()))


def measure(label: str, act: Callable[[], object], is_done: Callable[[], bool]) -> None:
    """Print how long something takes, and the longest time for which no timer could fire."""
    loop, ticks, took = QEventLoop(), [time.perf_counter()], list[float]()
    began = time.process_time()

    def tick() -> None:
        ticks.append(time.perf_counter())
        if not took and is_done():
            took.extend([ticks[-1] - ticks[0], time.process_time() - began])
        if took and ticks[-1] - ticks[0] > took[0] + _REST_SECONDS:
            loop.quit()

    timer = QTimer(loop, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    act()
    timer.start()
    loop.exec()
    timer.stop()
    pause = max(later - earlier for earlier, later in pairwise(ticks))
    print(
        f"{label}: {took[0]:.2f} s, processor {took[1]:.2f} s, longest pause {pause:.3f} s",
        flush=True,
    )


def main(folder: Path, count: int, kind: str) -> None:
    make = whole_pad if kind == "pads" else whole_match
    fill(folder / kind, count, make)
    gc.collect()  # The garbage of writing the files is not the window's.
    app = Application(folder)
    app.window.show()
    driver = UiDriver(app)
    driver.wait_until_loaded()

    def is_shown() -> bool:
        return isinstance(front := app.window.front, Screen) and not front.is_loading

    def press(name: str) -> None:
        QTest.mouseClick(
            app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=driver.spot(name)
        )

    for screen, cache in (
        ("statistics", "no cache"),
        ("statistics", "cached"),
        ("matches", "cached"),
    ):
        measure(f"{count} {kind}, {screen}, {cache}", partial(press, screen), is_shown)
        measure("  leaving", partial(press, "back"), is_shown)
    match = make(random.Random(_DIFFERENT))
    (outside := folder / f"outside{suffix_of(match)}").write_bytes(as_json(match.to_record()))
    measure(
        "opening a file from outside", partial(app.controllers.files.open_file, outside), is_shown
    )
    move(app, folder / "all.rentzdata")


def move(old: Application, file: Path) -> None:
    """Save everything, bring it in on a new computer, and then try that a second time."""

    def has_ended(app: Application) -> Callable[[], bool]:
        return lambda: not isinstance(app.window.front, ProgressDialog)

    measure("saving everything", partial(old.controllers.moving.save_all, file), has_ended(old))
    old.window.close()
    new = Application(file.with_name("new computer"))
    new.window.show()
    driver, bring_in = UiDriver(new), partial(new.controllers.moving.bring_in, file)
    measure(f"reading that file of {file.stat().st_size / 1e6:.1f} MB", bring_in, has_ended(new))
    measure("adding it", partial(driver.click, "add"), has_ended(new))
    driver.click("ok")
    measure("reading it again", bring_in, has_ended(new))
    new.window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["pads", "matches"])
    parser.add_argument("--count", type=int, default=2000)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    startup.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), options.count, options.kind)
