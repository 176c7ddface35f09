"""Time hints, the analysis and the report, or count how often Expert's play is called a mistake."""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from rentz_desktop.ai import create_player
from rentz_desktop.coach.analysis import analyse_round
from rentz_desktop.coach.hints import hint_for
from rentz_desktop.coach.review import judge, mistakes, moments
from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.setup import Setup
from rentz_desktop.engine.shuffle import player_seed
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.services.timing import INSTANT


def expert_match(seats: int, seed: int) -> Game:
    players = tuple(Player(f"P{seat}", Kind.EXPERT) for seat in range(seats))
    game = Game.begin(Setup(seed, 0, players, Rules.parse(seats, {"neve": seed % 2 == 0})))
    experts = [create_player("expert", player_seed(seed, seat)) for seat in range(seats)]
    while (seat := game.to_move) is not None:
        game = game.apply(experts[seat].choose(game.view(seat)))
    return game


def with_humans(game: Game, count: int) -> Game:
    seated = enumerate(game.setup.players)
    return amend.with_players(
        game, [replace(p, kind=Kind.HUMAN) if s < count else p for s, p in seated]
    )


def timed(work: Callable[..., object], *arguments: object) -> tuple[float, float]:
    """The wall-clock seconds and the CPU seconds that a call takes."""
    clock, processor = time.perf_counter(), time.process_time()
    work(*arguments)
    return time.perf_counter() - clock, time.process_time() - processor


def show(label: str, times: list[tuple[float, float]]) -> None:
    clock, processor = zip(*times, strict=True)
    print(
        f"  {label}: mean {fmean(clock):.2f} s, longest {max(clock):.2f} s"
        f" (CPU {fmean(processor):.2f} s and {max(processor):.2f} s; {len(times)} timed)"
    )


def measure_speed(seats: int) -> None:
    match = expert_match(seats, 1)
    rounds = range(1, match.setup.rules.rounds + 1)
    views = [m.view for number in rounds for m in moments(match, number) if m.view]
    show("a hint", [timed(hint_for, view) for view in views[::5] if len(view.legal) > 1])
    for humans in (1, seats):
        game = with_humans(match, humans)
        show(f"a round, {humans} human", [timed(analyse_round, game, n) for n in rounds])
        show(f"the report, {humans} human", [time_report(game)])


def time_report(game: Game) -> tuple[float, float]:
    """From the click on Report to the painted screen, with the analysis in the store."""
    with tempfile.TemporaryDirectory() as folder:
        app = Application(Path(folder), INSTANT)
        window = app.window
        window.show()
        app.controllers.current.start(game)
        driver = UiDriver(app)
        driver.wait_to_be_asked()
        loop = QEventLoop()
        app.controllers.analyses.finished.connect(loop.quit)
        loop.exec()

        def open_report() -> None:
            driver.click("report")
            window.grab()

        times = timed(open_report)
        app.quitting.quit_at_once()
    return times


def measure_noise(seats: int) -> None:
    """Count the mistakes found in Experts' play with neve. No player had the review's seed, 0."""
    game = with_humans(expert_match(seats, 2), seats)
    rounds = range(1, game.setup.rules.rounds + 1)
    verdicts = [verdict for number in rounds for verdict in judge(game, number)]
    flagged = len(mistakes(verdicts))
    print(f"  flagged: {flagged} of {len(verdicts)} choices, {flagged / len(verdicts):.2%}")


def main() -> None:
    measures = {"speed": measure_speed, "noise": measure_noise}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("seats", type=int, nargs="*", default=[4])
    options = parser.parse_args()
    startup.prepare(QApplication(["", "-platform", "offscreen"]))
    for seats in options.seats:
        print(f"{seats} players")
        measures[options.what](seats)


if __name__ == "__main__":
    main()
