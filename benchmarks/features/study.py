"""The ways to study."""

from dataclasses import replace
from datetime import timedelta

from PySide6.QtCore import Qt

from rentz_desktop import clock
from rentz_desktop.coach.puzzles import starters
from rentz_desktop.storage.daily import DailyEntry, DailyResult
from rentz_desktop.storage.puzzles import Progress
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.screens.study.real_hand import RealHandScreen
from rentz_desktop.ui.screens.study.screen import StudyScreen

from .inputs import played_match
from .steps import Steps

_HAND = "AS KH 10H 7D 8D QC 9S JS"


def board(driver: UiDriver, is_large: bool) -> Steps:
    game, controllers = played_match(is_large=is_large), driver.app.controllers
    last = len(game.sheet.results)
    analysis = controllers.coach.analysis_of("match", game, last)
    analysis.complete()
    while not analysis.is_complete:
        done = len(analysis.rounds)
        driver.wait(lambda done=done: len(analysis.rounds) > done)  # type: ignore[misc]
    yield "Study: the report", lambda: controllers.coach.show_report(analysis)
    yield "Study: open the board", lambda: controllers.study.show_round(analysis, last)
    screen = driver.window.front
    assert isinstance(screen, StudyScreen)
    yield "Study: go to a decision", lambda: driver.press(Qt.Key.Key_Down)
    yield "Study: step forward", lambda: driver.press(Qt.Key.Key_Right)
    yield "Study: Expert in my seat", screen.board.let_expert_play
    mistakes = [v for each in analysis.rounds.values() for v in each.verdicts if v.is_mistake]
    yield "Study: guess first", lambda: controllers.study.guess_first(analysis, mistakes[::-1])


def real_hand(driver: UiDriver, is_large: bool) -> Steps:
    """The large input is a paste as long as the field holds."""
    driver.app.controllers.study.show_real_hand()
    screen = driver.window.front
    assert isinstance(screen, RealHandScreen)
    screen.form.contract.setCurrentIndex(1)
    yield "Study: a real hand", lambda: screen.form.write(_HAND, "9S " * 10_000 * is_large)


def past_deals(driver: UiDriver, is_large: bool) -> Steps:
    days = (clock.today() - timedelta(back) for back in range(1, 3651 if is_large else 8))
    entry = DailyEntry("gone.rentz", DailyResult(0, 0, False))
    driver.app.user_data.daily.change({day.isoformat(): entry for day in days})
    yield "Study: earlier deals", driver.app.controllers.daily.show_past_deals


def old_puzzles(driver: UiDriver, is_large: bool) -> Steps:
    """Unchecked puzzles: 10, or 100 for each of ten people. The wait ends with the first one."""
    today, stored = clock.today(), driver.app.user_data.puzzles
    old = [replace(p, grade=None, is_checked=False) for p in starters()[: 100 if is_large else 10]]
    entries = (Progress(str(n), p, today, today) for n in range(10 if is_large else 1) for p in old)
    stored.change({each.key: each for each in entries})
    yield "Study: open the puzzles", driver.app.controllers.puzzles.show_puzzles

    def pose() -> None:
        driver.click("due")
        driver.wait(lambda: driver.find("task"))

    yield "Study: the first old puzzle", pose
    progress = next(iter(stored.entries.values()))

    def note() -> None:
        stored.change({progress.key: progress})
        driver.app.user_data.save_queue.flush()

    yield "Study: note one check", note


FEATURES = board, real_hand, past_deals, old_puzzles
