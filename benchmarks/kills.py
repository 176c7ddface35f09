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
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.settings import SettingsFile


def _moves(game: Game) -> int:
    """The count leaves out the private answers, which change nothing on the table."""
    return sum(a not in (Call.ACCEPT, Call.PASS) for deal in game.deals for a in deal.actions)


def _play(folder: Path) -> None:
    """Continue the match as fast as it will go, print each move's number, and change settings."""
    from PySide6.QtWidgets import QApplication

    from rentz_desktop.storage.saved_setups import SavedSetup
    from rentz_desktop.ui.app import startup
    from rentz_desktop.ui.app.application import Application
    from rentz_desktop.ui.app.ui_driver import UiDriver
    from rentz_desktop.ui.services.timing import INSTANT
    from rentz_desktop.ui.widgets.players_form import usual_players

    startup.prepare(QApplication([]))
    app, table = Application(folder, INSTANT), SavedSetup(usual_players(1), neve=True)
    app.preferences.change(solo_table=table, sound=False)
    app.window.show()
    driver = UiDriver(app)
    if driver.find("resume"):
        driver.click("resume")
    else:
        app.controllers.current.start(new_match(table.players, table.rules))
    assert driver.play is not None, "the match of a killed game must not stay locked"
    app.user_data.save_queue.flush()
    print(_moves(driver.play.match.session.game), flush=True)
    driver.play.match.driver.moved.connect(lambda game: print(_moves(game), flush=True))
    while True:
        driver.wait_to_be_asked()
        if driver.prompt != "match-over":
            driver.answer()
        app.preferences.change(volume=random.randrange(100))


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
            paths = list(MatchStore(folder).paths())
            newest = max(paths, key=lambda path: path.stat().st_mtime_ns)
            missing[max(0, made[-1] - _moves(Game.from_record(read_json(newest))))] += 1
            assert SettingsFile(folder / "settings.json").load().solo_table is not None
        mid_save = len(list(folder.rglob("*.tmp")))
    print(f"{options.kills} kills, {mid_save} in mid-save. Kills by moves lost: {dict(missing)}")
    return max(missing) > 1


if __name__ == "__main__":
    sys.exit(main())
