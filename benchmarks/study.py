"""Times each way to study, on a small input and on one ten times the usual size."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from rentz_desktop import clock
from rentz_desktop.coach.puzzles import starters
from rentz_desktop.engine import Game
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.daily import DailyEntry, DailyResult
from rentz_desktop.storage.puzzles import Progress
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.screens.study.real_hand import RealHandScreen
from rentz_desktop.ui.screens.study.screen import StudyScreen
from rentz_desktop.ui.services.timing import INSTANT
from rentz_desktop.ui.widgets.players_form import usual_players

_Actions = Iterator[tuple[str, Callable[[], object]]]
_HAND = "AS KH 10H 7D 8D QC 9S JS"


def played_match(*, is_large: bool) -> Game:
    """Four rounds, or the longest match that the rules allow: six seats and every contract."""
    own = [{"name": f"Own {n}", "cards": {"Q": -n}} for n in range(1, 9)]
    contracts = [
        *Rules.parse(4, {}).contracts,
        "whist",
        "ten-of-clubs",
        *(f"own-{n}" for n in range(1, 9)),
    ]
    rules = (
        Rules.parse(6, {"own": own, "contracts": contracts})
        if is_large
        else Rules.parse(4, {"picks": 1})
    )
    players = [
        replace(usual_players(1)[min(seat, 1)], name=str(seat)) for seat in range(rules.seats)
    ]
    game = Game.begin(replace(new_match(players, rules).setup, seed=1, first_chooser=0))
    while game.to_move is not None:
        game = game.apply(game.legal_actions()[0])
    return game


def board(driver: UiDriver, is_large: bool) -> _Actions:
    game, controllers = played_match(is_large=is_large), driver.app.controllers
    last = len(game.sheet.results)
    analysis = controllers.coach.analysis_of("match", game, last)
    analysis.complete()
    while not analysis.is_complete:
        done = len(analysis.rounds)
        driver.wait(lambda done=done: len(analysis.rounds) > done)  # type: ignore[misc]
    yield "Open the board", lambda: controllers.study.show_round(analysis, last)
    screen = driver.window.front
    assert isinstance(screen, StudyScreen)
    yield "Go to a decision", lambda: driver.press(Qt.Key.Key_Down)
    yield "Step forward", lambda: driver.press(Qt.Key.Key_Right)
    yield "Expert in my seat", screen.board.let_expert_play
    mistakes = [v for each in analysis.rounds.values() for v in each.verdicts if v.is_mistake]
    yield "Guess first", lambda: controllers.study.guess_first(analysis, mistakes[::-1])


def real_hand(driver: UiDriver, is_large: bool) -> _Actions:
    """The large input is a paste as long as the field holds."""
    driver.app.controllers.study.show_real_hand()
    screen = driver.window.front
    assert isinstance(screen, RealHandScreen)
    screen.form.contract.setCurrentIndex(1)
    yield "A real hand", lambda: screen.form.write(_HAND, "9S " * 10_000 * is_large)


def past_deals(driver: UiDriver, is_large: bool) -> _Actions:
    days = (clock.today() - timedelta(back) for back in range(1, 3651 if is_large else 8))
    entry = DailyEntry("gone.rentz", DailyResult(0, 0, False))
    driver.app.user_data.daily.change({day.isoformat(): entry for day in days})
    yield "Earlier deals", driver.app.controllers.daily.show_past_deals


def old_puzzles(driver: UiDriver, is_large: bool) -> _Actions:
    """Unchecked puzzles: 10, or 100 for each of ten people. The wait ends with the first one."""
    today, stored = clock.today(), driver.app.user_data.puzzles
    old = [replace(p, grade=None, is_checked=False) for p in starters()[: 100 if is_large else 10]]
    entries = (Progress(str(n), p, today, today) for n in range(10 if is_large else 1) for p in old)
    stored.change({each.key: each for each in entries})
    yield "Open the puzzles", driver.app.controllers.puzzles.show_puzzles

    def pose() -> None:
        driver.click("due")
        driver.wait(lambda: driver.find("task"))

    yield "The first old puzzle", pose
    progress = next(iter(stored.entries.values()))

    def note() -> None:
        stored.change({progress.key: progress})
        driver.app.user_data.save_queue.flush()

    yield "Note one check", note


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    startup.prepare(QApplication([]))
    print(
        "Processor time in ms: of the window's thread until it has painted, and of all until done."
    )
    for feature in (board, real_hand, past_deals, old_puzzles):
        for is_large in (False, True):
            with tempfile.TemporaryDirectory() as folder:
                app = Application(Path(folder), INSTANT)
                app.window.show()
                driver = UiDriver(app)
                for name, act in feature(driver, is_large):
                    window, whole = time.thread_time(), time.process_time()
                    act()
                    app.window.repaint()
                    window = time.thread_time() - window
                    if feature is not old_puzzles:
                        tasks = app.window.findChildren(Task)
                        while any(task.is_running for task in tasks):
                            time.sleep(0.005)
                            QApplication.processEvents()
                    whole, size = time.process_time() - whole, "large" if is_large else "small"
                    print(f"{name:22} {size} {1000 * window:6.0f} {1000 * whole:6.0f}", flush=True)
                app.quitting.quit_at_once()


if __name__ == "__main__":
    main()
