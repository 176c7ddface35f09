"""`rentz --self-test`: a whole match in the real window."""

import importlib
import pkgutil
import sys
import tempfile
import time
import traceback
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QImageReader
from PySide6.QtTest import QTest

from rentz_desktop.ai import create_player
from rentz_desktop.ai.kernel import is_compiled
from rentz_desktop.engine.cards import deck
from rentz_desktop.engine.players import Kind, Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.match.factories import new_match
from rentz_desktop.storage.matches import read_match
from rentz_desktop.ui.runtime.assets import asset_path
from rentz_desktop.ui.screens.setup.dialog import SetupDialog
from rentz_desktop.ui.services import sounds
from rentz_desktop.ui.services.timing import INSTANT
from rentz_desktop.ui.text import translation

from . import startup
from .application import Application
from .ui_driver import Stuck, UiDriver

# These warnings from Qt are about the system that it runs on, so they do not fail the test.
_PLATFORM_REMARKS = ("This plugin does not support", "QStandardPaths:", "Populating font family")


def run() -> int:
    """Run the self-test in a temporary data folder, and return the exit status."""
    startup.start_qt()
    with tempfile.TemporaryDirectory(prefix="rentz-") as folder:
        app = Application(Path(folder), INSTANT)
        app.preferences.change(sound=False)
        app.window.show()
        return play_a_match(app, Path(folder))


def play_a_match(app: Application, folder: Path) -> int:
    """Returns the exit status. An exception in a slot, or a warning from Qt, is a failure."""
    began = time.monotonic()
    problems: list[str] = []
    sys.excepthook = lambda kind, error, trace: problems.append(
        "".join(traceback.format_exception(error))
    )

    def on_message(kind: QtMsgType, context: object, message: str) -> None:
        if kind != QtMsgType.QtDebugMsg and not message.startswith(_PLATFORM_REMARKS):
            problems.append(message)

    qInstallMessageHandler(on_message)
    try:
        problems += _missing_assets()
        if getattr(sys, "frozen", False):
            problems += _missing_code()
        rounds = 0 if problems else _play(app, folder)
    except (Stuck, OSError, ValueError, ImportError) as error:
        problems.append(str(error))
    except Exception:  # A windowed bundle would show it in a box, and wait for a click.
        problems.append(traceback.format_exc())
    finally:
        app.window.close()
        qInstallMessageHandler(None)
    if problems:
        print("The self-test failed:", *dict.fromkeys(problems), sep="\n", file=sys.stderr)
        return 1
    print(f"The self-test passed: {rounds} rounds in {time.monotonic() - began:.1f} s.")
    return 0


def _missing_assets() -> list[str]:
    """Check every asset, because one muted match in one language uses only some of them."""
    names = [
        "cards/back.svg",
        "web/index.html",
        "web/main.js",
        *(f"cards/{look}/{card}.svg" for look in ("two-colour", "four-colour") for card in deck(6)),
        *(f"translations/rentz_{code}.qm" for code in translation.NAMES),
        *(f"sounds/{name}.wav" for name in sounds.NAMES),
    ]
    return [f"{name} is missing" for name in names if not asset_path(name).is_file()]


def _missing_code() -> list[str]:
    """A bundle must have every module, library and plug-in, and the compiled kernel."""
    if not is_compiled():
        return ["the compiled kernel is missing"]
    if not all(kind in QImageReader.supportedImageFormats() for kind in (b"jpeg", b"webp")):
        return ["a plug-in for pictures is missing"]
    package = importlib.import_module("rentz_desktop")
    for module in pkgutil.walk_packages(package.__path__, "rentz_desktop."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    importlib.import_module("miniaudio")
    # The match in the window has no Expert, who alone uses the whole kernel.
    game = new_match([Player(name, Kind.EXPERT) for name in "ABC"], Rules.parse(3, {}))
    while game.to_move is not None and not game.table.sheet.results:
        game = game.apply(create_player(Kind.EXPERT).choose(game.view(game.to_move)))
    return []


def _play(app: Application, folder: Path) -> int:
    window = app.window
    if not QTest.qWaitForWindowExposed(window):
        raise Stuck("the window did not appear")
    driver = UiDriver(app, seed=1)
    driver.click("solo")
    if not isinstance(window.front, SetupDialog):
        raise Stuck("the setup dialog did not open")
    driver.click(window.front.neve)
    driver.click("deal")
    driver.play_until("match-over")
    shown = driver.table_widget.state
    driver.click("sheet")
    driver.click("back")
    window.close()
    saved = [read_match(path) for path in folder.rglob("*.rentz")]
    if not shown or [match.sheet for match in saved] != [shown.table.sheet]:
        raise Stuck("the saved match is not the one on the screen")
    return len(shown.table.sheet.results)
