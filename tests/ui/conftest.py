import os

import pytest
from PySide6.QtCore import QEvent

from rentz_desktop.ui.app import startup
from rentz_desktop.ui.app.main_window import MainWindow
from rentz_desktop.ui.app.ui_driver import UiDriver
from rentz_desktop.ui.services.timing import INSTANT

# No test plays aloud, and neither does a game that a test starts as another process.
os.environ["RENTZ_AUDIO"] = "null"

EXPECTED = ("another program", "QFileDialog", "QComboBoxPrivateContainer", "MainWindow")


@pytest.fixture(scope="session", autouse=True)
def prepared(qapp):
    startup.prepare(qapp)


@pytest.fixture
def launch(qapp, qtbot, tmp_path, monkeypatch):
    """Start the program, optionally at a match, and return a `UiDriver` that operates it."""
    windows, strays = [], []

    def note_stray(shown):
        ours = [window.windowHandle() for window in windows]
        if shown and shown not in ours and not shown.objectName().startswith(EXPECTED):
            strays.append(shown.objectName())

    qapp.focusWindowChanged.connect(note_stray)

    def launch(game=None, size=(960, 540), pace=INSTANT):
        for earlier in windows:
            earlier.quit_at_once()
        window = MainWindow(tmp_path / "data", pace)
        windows.append(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        driver = UiDriver(window)
        if game:
            window.start_match(game)
            if pace is INSTANT:
                driver.wait_to_be_asked()
        return driver

    yield launch
    qapp.focusWindowChanged.disconnect(note_stray)
    for window in windows:
        window.quit_at_once()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not strays, "a widget was shown before it had a parent, as a window of its own"
