import os

import pytest
from PySide6.QtCore import QEvent

from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.application import Application
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.services.timing import INSTANT
from tests.pads import paper

# No test plays aloud, and neither does a game that a test starts as another process.
os.environ["RENTZ_AUDIO"] = "null"

EXPECTED = ("another program", "QFileDialog", "QComboBoxPrivateContainer", "MainWindow")


@pytest.fixture(scope="session", autouse=True)
def prepared(qapp):
    startup.prepare(qapp)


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
