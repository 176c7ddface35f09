"""Times the start, the list of matches and the statistics, with no match stored and with 2,000."""

import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from rentz_desktop.ai import create_player
from rentz_desktop.engine import Game
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.matches import MatchStore
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.main_window import MainWindow
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.services.match_index import MatchIndex
from rentz_desktop.ui.widgets.players_form import usual_players

MATCHES = 2000
_DIFFERENT = 10


def whole_match() -> Game:
    game, player = new_match(usual_players(1), Rules.parse(4, {})), create_player("normal")
    while game.to_move is not None:
        game = game.apply(player.choose(game.view(game.to_move)))
    return game


def fill(folder: Path) -> None:
    store = MatchStore(folder / "matches")
    for _ in range(_DIFFERENT):
        store.new_file().save(whole_match())
    originals = store.paths()
    for number in range(_DIFFERENT, MATCHES):
        original = originals[number % _DIFFERENT]
        original.with_stem(str(number)).write_bytes(original.read_bytes())


def timed(label: str, work: Callable[[], object]) -> None:
    clock, processor = time.perf_counter(), time.process_time()
    work()
    clock, processor = time.perf_counter() - clock, time.process_time() - processor
    print(f"{label}: {clock:.3f} s (CPU {processor:.3f} s)")


def open_screens(window: MainWindow, cache: str) -> None:
    driver = UiDriver(window)

    def show(screen: str) -> None:
        driver.click(screen)
        window.grab()

    for screen in ("matches", "statistics"):
        timed(f"{screen}, {cache}", partial(show, screen))
        driver.click("back")


def main(folder: Path) -> None:
    def start() -> MainWindow:
        window = MainWindow(folder)
        window.show()
        window.grab()
        return window

    start().close()  # The first window also loads the fonts and the art.
    timed("the window, no match", lambda: start().close())
    fill(folder)
    timed(f"the window, {MATCHES} matches", lambda: start().close())
    window = start()
    open_screens(window, "no cache")
    UiDriver(window).click("statistics")
    match_index = window.front.findChild(MatchIndex)
    assert match_index is not None

    def read_all() -> None:
        while match_index.progress:
            QApplication.processEvents()
            time.sleep(0.02)

    timed("filling the cache in the background", read_all)
    assert len(match_index.entries) == MATCHES
    UiDriver(window).click("back")
    open_screens(window, "cached")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    startup.prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
