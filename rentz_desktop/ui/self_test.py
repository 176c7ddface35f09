"""`rentz --self-test`: a whole match in the real window."""

import sys
import time
import traceback
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest

from ..engine.cards import deck
from ..storage.matches import read_match
from .assets import read_asset
from .robot import Robot, Stuck
from .screens.setup import SetupDialog
from .window import MainWindow

# What Qt says about the system that it runs on, and not about the game.
_PLATFORM_REMARKS = ("This plugin does not support", "QStandardPaths:", "Populating font family")


def play_a_match(window: MainWindow, folder: Path) -> int:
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
        rounds = _play(window, folder)
    except (Stuck, OSError, ValueError) as error:
        problems.append(str(error))
    finally:
        window.close()
        qInstallMessageHandler(None)
    if problems:
        print("The self-test failed:", *dict.fromkeys(problems), sep="\n", file=sys.stderr)
        return 1
    print(f"The self-test passed: {rounds} rounds in {time.monotonic() - began:.1f} s.")
    return 0


def _play(window: MainWindow, folder: Path) -> int:
    for card in deck(6):
        read_asset(f"cards/two-colour/{card}.svg")
        read_asset(f"cards/four-colour/{card}.svg")
    if not QTest.qWaitForWindowExposed(window):
        raise Stuck("the window did not appear")
    robot = Robot(window, seed=1)
    robot.click("solo")
    if not isinstance(window.front, SetupDialog):
        raise Stuck("the setup dialog did not open")
    robot.click(window.front.neve)
    robot.click("deal")
    robot.play_until("match-over")
    shown = robot.board.picture
    robot.click("sheet")
    robot.click("back")
    window.close()
    saved = [read_match(path) for path in folder.rglob("*.rentz")]
    if not shown or [game.table for game in saved] != [shown.table]:
        raise Stuck("the saved match is not the one on the screen")
    return len(shown.table.results)
