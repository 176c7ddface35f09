"""Kill the running game at random moments, and check what it left on the disk."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Call
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.files import read_json
from rentz_desktop.storage.matches import MatchStore
from rentz_desktop.storage.settings import SettingsFile


def _moves(game: Game) -> int:
    """The count leaves out the private answers, which change nothing on the table."""
    return sum(a not in (Call.ACCEPT, Call.PASS) for deal in game.deals for a in deal.actions)


def _play(folder: Path) -> None:
    """Continue the match as fast as it will go, print each move's number, and change settings."""
    from PySide6.QtWidgets import QApplication

    from rentz_desktop.storage.saved_setups import SavedSetup
    from rentz_desktop.ui.app import startup
    from rentz_desktop.ui.app.main_window import MainWindow
    from rentz_desktop.ui.app.ui_driver import UiDriver
    from rentz_desktop.ui.services.timing import INSTANT
    from rentz_desktop.ui.widgets.players_form import usual_players

    startup.prepare(QApplication([]))
    window, table = MainWindow(folder, INSTANT), SavedSetup(usual_players(1), neve=True)
    window.preferences.change(solo_table=table, sound=False)
    window.show()
    driver = UiDriver(window)
    if driver.find("resume"):
        driver.click("resume")
    else:
        window.start_match(new_match(table.players, table.rules))
    assert window.play is not None, "the match of a killed game must not stay locked"
    window.user_data.save_queue.flush()
    print(_moves(window.play.match.session.game), flush=True)
    window.play.match.moved.connect(lambda game: print(_moves(game), flush=True))
    while True:
        driver.wait_to_be_asked()
        if driver.prompt != "match-over":
            driver.answer()
        window.preferences.change(volume=random.randrange(100))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        _play(options.play)
    rng, missing = random.Random(1), Counter[int]()
    with tempfile.TemporaryDirectory(suffix=" acasă șțăîâ") as name:
        folder, environment = Path(name), os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, "-m", "benchmarks.kills", "--play", name]
        environment["QT_LOGGING_RULES"] = "default.warning=false"
        for _ in range(options.kills):
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
                assert child.stdout is not None
                made = [int(child.stdout.readline())]
                time.sleep(rng.uniform(0, 0.4))
                child.kill()
                made += map(int, child.stdout.read().split())
            paths = MatchStore(folder / "matches").paths()
            newest = max(paths, key=lambda path: path.stat().st_mtime_ns)
            missing[max(0, made[-1] - _moves(Game.from_record(read_json(newest))))] += 1
            assert SettingsFile(folder / "settings.json").load().solo_table is not None
        mid_save = len(list(folder.rglob("*.tmp")))
    print(f"{options.kills} kills, {mid_save} in mid-save. Kills by moves lost: {dict(missing)}")
    return max(missing) > 1


if __name__ == "__main__":
    sys.exit(main())
