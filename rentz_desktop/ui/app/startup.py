"""Starting and ending the program."""

import ctypes
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QLibraryInfo,
    QMessageLogContext,
    QStandardPaths,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QToolTip

from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.runtime.gc_control import GarbageCollector
from rentz_desktop.ui.text.translation import tr

from .application import Application
from .crash_reporter import CrashReporter
from .desktop import DesktopApplication, quit_on_signals
from .request import Reply, Request, Say, StartFailed
from .single_instance import SingleInstance

_HOME_PAINTED_MS = 400  # By then, Home and its cards are on the screen.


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


def start_qt() -> DesktopApplication:
    said: list[str] = []

    def explain(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt would abort, and blame xcb-cursor whatever the cause was.
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"rentz: no window can be opened: {_why_no_window(said)}.", file=sys.stderr)
            os._exit(1)

    qInstallMessageHandler(explain)
    app = DesktopApplication()
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # `quit_on_signals` replaces this later.
    prepare(app)
    return app


def _why_no_window(said: list[str]) -> str:
    """The cause behind what Qt has said. Loading its X11 plug-in names a missing library."""
    if any("connect to display" in line or "wl_display" in line for line in said):
        return "the display does not answer"
    if any('plugin "xcb"' in line for line in said):
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            return str(error)
    return said[0].splitlines()[0].rstrip(".")


def play(request: Request, say: Say, folder: Path | None = None) -> int:
    """Run the window, or hand the request to the one that is running. Raises StartFailed.

    The user's data is in `folder`, or else in the platform's place.
    """
    qt_app, folder = start_qt(), folder or usual_folder()
    instance = SingleInstance(qt_app, folder)
    try:
        reply = instance.take_or_hand_over(request)
    except TimeoutError:
        raise StartFailed(tr("Rentz is already running, but does not answer")) from None
    if reply is not None:
        _report(reply, say)
        return 0
    app = Application(folder)
    app.window.show()
    sys.excepthook = CrashReporter(app).report
    app.quitting.ended.connect(instance.release)
    quit_on_signals(app, app.quitting.quit_unasked)
    qt_app.commitDataRequest.connect(app.quitting.commit_data, Qt.ConnectionType.DirectConnection)
    qt_app.aboutToQuit.connect(app.quitting.quit_unasked)
    qt_app.file_opened.connect(lambda path: app.controllers.files.open_file(path))
    outcome = _carry_out(app, request)
    if outcome.has_failed:
        app.quitting.quit_at_once()
    _report(outcome, say)
    if rescued := app.user_data.rescues.waiting():
        app.controllers.files.offer_rescued(rescued)
    # The rest of the program loads while the user reads Home, and not after the first click.
    QTimer.singleShot(_HOME_PAINTED_MS, app, lambda: app.controllers)
    instance.answer_with(partial(_answer_later_start, app))
    return QApplication.exec()


def _answer_later_start(app: Application, request: Request) -> Reply:
    app.window.bring_to_front()
    return _carry_out(app, request)


def _carry_out(app: Application, request: Request) -> Reply:
    if request.on_phones:
        try:
            return Reply(app.controllers.files.host(request))
        except StartFailed as failure:
            return Reply(str(failure), has_failed=True)
    if request.file:
        app.controllers.files.open_file(Path(request.file))
    return Reply()


def _report(reply: Reply, say: Say) -> None:
    if reply.has_failed:
        raise StartFailed(reply.text)
    if reply.text:
        say(f"{reply.text}\n")
