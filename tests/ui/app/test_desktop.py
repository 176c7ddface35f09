"""The menu bar and the file-open event of macOS, and the name that Linux desktops go by."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction

from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.app import main_window
from rentz_desktop.ui.app.desktop import APP_ID
from rentz_desktop.ui.screens.help.rules import RulesScreen
from rentz_desktop.ui.screens.settings.dialog import SettingsDialog
from rentz_desktop.ui.widgets.commands import Command
from tests.matches import ENDS, game, record
from tests.ui.looking import SOLO

# The tests' own application is Qt's plain one, so these start the program anew.
START = """
import sys
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.request import Request
from rentz_desktop.ui.widgets.commands import Command

def instead_of_the_event_loop():
    global app, window
    app = QApplication.instance()
    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]

QApplication.exec = instead_of_the_event_loop
startup.play(Request(), print, Path(sys.argv[1]))
"""


def output_of(script, *arguments, **environment):
    command = [sys.executable, "-c", f"{START}{script}\nwindow.close()", *map(str, arguments)]
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def entries(bar):
    actions = (action for menu in bar.actions() for action in menu.menu().actions())
    return {action.text(): action for action in actions if not action.isSeparator()}


@pytest.fixture
def mac(launch, monkeypatch):
    monkeypatch.setattr(main_window, "sys", SimpleNamespace(platform="darwin"))
    return launch()


def test_the_menu_bar_runs_the_commands(mac):
    entries(mac.window.menuBar())["Settings"].trigger()
    assert isinstance(mac.window.front, SettingsDialog)
    mac.window.front.reject()
    entries(mac.window.menuBar())["Rules"].trigger()
    assert isinstance(mac.window.front, RulesScreen)


def test_the_menu_bar_holds_the_one_action_of_every_command(mac):
    actions, shown = mac.window.commands.actions, entries(mac.window.menuBar()).values()
    assert all(actions[command] in shown for command in Command)
    bound = [key.toString() for action in shown for key in action.shortcuts()]
    assert len(bound) == len(set(bound)), "Qt gives a key that two actions have to neither"


def test_only_what_can_be_done_now_is_enabled(mac):
    def enabled():
        return {text for text, each in entries(mac.window.menuBar()).items() if each.isEnabled()}

    assert "Settings" in enabled() and not {"Hint", "Undo", "Home", "Paste"} & enabled()
    mac.start(game(SOLO, hands=ENDS, actions="tricks"))
    mac.wait_to_be_asked()
    assert {"Hint", "Undo", "Home"} <= enabled() and "Penalty or bonus" not in enabled()
    mac.press(Qt.Key.Key_Escape)
    assert "Quit" in enabled() and "Hint" not in enabled()


def test_the_edit_menu_works_in_a_name(mac):
    mac.click("solo")
    mac.click("name-0")
    for entry in ("Select all", "Cut", "Paste", "Paste"):
        entries(mac.window.menuBar())[entry].trigger()
    assert mac.find("name-0").text() == "AnaAna"


def test_the_menu_bar_follows_the_language_and_keeps_its_roles(mac, qapp):
    english = set(entries(mac.window.menuBar()))
    mac.app.preferences.change(language=Language.ROMANIAN)
    qapp.processEvents()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    romanian = {text: action.menuRole() for text, action in entries(mac.window.menuBar()).items()}
    mac.app.preferences.change(language=Language.ENGLISH)
    assert len(romanian) == len(english)
    assert english & set(romanian) == {"Zoom"}
    assert romanian["Setări"] == QAction.MenuRole.PreferencesRole


def test_a_file_from_the_finder_opens_over_any_dialog_and_only_once(tmp_path):
    path = tmp_path / "seara de ieri.rentz"
    path.write_text(json.dumps(record()))
    script = """
window.commands.actions[Command.SETTINGS].trigger()
for _ in range(2):
    app.sendEvent(app, QFileOpenEvent(sys.argv[2]))
    print(type(window.front).__name__)
print(window.front.match.session.setup.players[0].name)
"""
    # The first event only repeats the command line.
    assert output_of(script, tmp_path / "data", path) == ["SettingsDialog", "PlayScreen", "Ana"]


@pytest.mark.skipif(sys.platform != "linux", reason="menu entries are Linux's")
@pytest.mark.parametrize("installed", [True, False])
def test_the_program_names_its_menu_entry_if_it_has_one(tmp_path, installed):
    (tmp_path / "applications").mkdir()
    if installed:
        (tmp_path / "applications" / f"{APP_ID}.desktop").touch()
    places = {"XDG_DATA_HOME": str(tmp_path), "XDG_DATA_DIRS": str(tmp_path)}
    named = output_of("print(app.desktopFileName())", tmp_path / "data", **places)
    assert named == ([APP_ID] if installed else [])


@pytest.mark.parametrize(("width", "height", "scale"), [(1366, 768, 1.5), (1920, 1080, 2)])
def test_the_window_fits_a_small_screen_with_large_scaling(tmp_path, width, height, scale):
    screen = {"name": "laptop", "x": 0, "y": 0, "width": width, "height": height}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    platform = f"offscreen:configfile={os.path.relpath(tmp_path / 'screens.json')}"
    script = "print(*window.size().toTuple(), *window.screen().availableSize().toTuple())"
    sizes = output_of(script, tmp_path, QT_QPA_PLATFORM=platform, QT_SCALE_FACTOR=str(scale))
    *window_size, screen_width, screen_height = map(int, sizes)
    assert screen_height == height / scale
    assert window_size[0] <= screen_width and window_size[1] <= screen_height - 32  # A title bar.


def test_the_rest_of_the_program_loads_before_the_first_click(tmp_path):
    script = """
from rentz_desktop.ui.app.ui_driver import wait_until
from rentz_desktop.ui.app.context import Controller
print(bool(window.findChild(Controller)))
wait_until(lambda: window.findChild(Controller))
"""
    assert output_of(script, tmp_path) == ["False"]
