import gc
import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent

from rentz_desktop.ai import advice, levels
from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.graphics.card_renderer import card_renderer
from rentz_desktop.ui.graphics.pixmap_cache import PixmapCache
from rentz_desktop.ui.services.timing import INSTANT
from tests.pads import paper

# No test plays aloud, and neither does a game that a test starts as another process.
os.environ["RENTZ_AUDIO"] = "null"

EXPECTED = ("another program", "QFileDialog", "QComboBoxPrivateContainer", "MainWindow")


@pytest.fixture(scope="session", autouse=True)
def prepared(qapp):
    startup.prepare(qapp)
    # The tests use many sizes of window, and would draw the same cards again and again.
    card_renderer().cache = PixmapCache(megabytes=128)


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Leaving a match collects all garbage. That need not look through what pytest has loaded."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """The coach searches less here. The tests in tests/coach see its whole search."""
    usual = levels.coach_params()
    quick = replace(usual, playouts=min(usual.playouts, 400))
    monkeypatch.setattr(advice, "coach_params", lambda: quick)


@pytest.fixture
def launch(qapp, qtbot, tmp_path, monkeypatch):
    """Start the program, optionally at a match, and return a `UiDriver` that operates it."""
    apps, strays = [], []

    def note_stray(shown):
        ours = [app.window.windowHandle() for app in apps]
        if shown and shown not in ours and not shown.objectName().startswith(EXPECTED):
            strays.append(shown.objectName())

    qapp.focusWindowChanged.connect(note_stray)

    def launch(game=None, size=(960, 540), pace=INSTANT):
        for earlier in apps:
            earlier.quitting.quit_at_once()
        app = Application(tmp_path / "data", pace)
        window = app.window
        apps.append(app)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        driver = UiDriver(app)
        if game:
            app.controllers.current.start(game)
            if pace is INSTANT:
                driver.wait_to_be_asked()
        return driver

    yield launch
    qapp.focusWindowChanged.disconnect(note_stray)
    for app in apps:
        app.quitting.quit_at_once()
        app.window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not strays, "a widget was shown before it had a parent, as a window of its own"


@pytest.fixture
def keep(launch):
    """Open a score pad with these entries and rules."""

    def keep(*entries, **rules):
        driver = launch()
        driver.start(paper(*entries, **rules))
        return driver

    return keep
