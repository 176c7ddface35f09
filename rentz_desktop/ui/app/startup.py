"""Starting and ending the program."""

import os
import signal
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QStandardPaths,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QToolTip

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.gc_control import GarbageCollector
from rentz_desktop.ui.services.timing import INSTANT

from .application import Application, quit_on_signals
from .crash_reporter import CrashReporter
from .main_window import MainWindow


def prepare_core(app: QCoreApplication) -> None:
    """Set up what a match needs, with or without a window."""
    app.setApplicationName("rentz-desktop")
    GarbageCollector(app)
    sys.setswitchinterval(0.0005)  # So that a thinking opponent does not hold up a frame.


def usual_folder() -> Path:
    """The platform's place for the user's data."""
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def prepare(app: QApplication) -> None:
    """Set up the application as every window of the game expects."""
    prepare_core(app)
    prepare_look(app)


def prepare_look(app: QApplication) -> None:
    """Make the widgets look and behave alike on every system."""
    app.setStyle("fusion")
    # On macOS, Qt's default is that Tab stops only at text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.setPalette(theme.palette())
    QToolTip.setPalette(theme.palette())
    # Qt would share each large fill among threads, and wait for one that an opponent holds up.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")


def _start() -> Application:
    said: list[str] = []

    def explain(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt would abort, and blame xcb-cursor whatever the cause was.
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            no_display = any("connect to display" in line or "wl_display" in line for line in said)
            cause = "the display does not answer" if no_display else said[0].splitlines()[0]
            print(f"rentz: no window can be opened: {cause.rstrip('.')}.", file=sys.stderr)
            os._exit(1)

    qInstallMessageHandler(explain)
    app = Application()
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # `quit_on_signals` replaces this later.
    prepare(app)
    return app


def open_window(folder: Path | None = None) -> MainWindow:
    """Start the program, with the user's data in `folder` or else in the platform's place."""
    app = _start()
    window = MainWindow(folder or usual_folder(), shown=True)
    sys.excepthook = CrashReporter(window).report
    quit_on_signals(window, window.quit_at_once)
    app.file_opened.connect(window.open_copy)
    return window


def play(file: Path | None) -> int:
    window = open_window()
    if file:
        window.open_copy(file)
    return QApplication.exec()


def self_test() -> int:
    _start()
    from .self_test import play_a_match  # It loads the other screens, and QtTest.

    with tempfile.TemporaryDirectory(prefix="rentz-") as folder:
        window = MainWindow(Path(folder), INSTANT)
        window.preferences.change(sound=False)
        window.show()
        return play_a_match(window, Path(folder))
